//go:build js && wasm

// Wasm is the playground's Go side, which runs in a Web Worker. It defines one
// global function, dxplay, that takes an event and returns the reply.
package main

import (
	"syscall/js"

	"example.com/dxplay/components"
)

func main() {
	var app components.App
	collector := newCollector()
	js.Global().Set("dxplay", js.FuncOf(func(_ js.Value, args []js.Value) (reply any) {
		collector.run(args[0].Get("data").Length(), func() { reply = replyToJS(app.Handle(eventFromJS(args[0]))) })
		return reply
	}))
	select {}
}
