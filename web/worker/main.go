//go:build js && wasm

// Worker is the snippet API as a Cloudflare Worker. index.js runs it, and
// wrangler.toml names its bindings.
package main

import (
	"context"
	"syscall/js"

	"example.com/dxplay/web"
)

func main() {
	bindings := js.Global().Get("bindings")
	Serve(web.API(d1{bindings.Get("DB")}, limiter(bindings.Get("WRITES"))))
}

// limiter asks a rate-limit binding.
func limiter(binding js.Value) web.Limiter {
	return func(_ context.Context, client string) (bool, error) {
		outcome, err := await(binding.Call("limit", map[string]any{"key": client}))
		return err == nil && outcome.Get("success").Bool(), err
	}
}
