//go:build js && wasm

package main

import (
	"runtime"
	"runtime/debug"
	"time"
)

// WebAssembly has one thread, so a collection in the midst of a key delays it.
// A collector moves that work to the pauses between keys.
type collector struct {
	// The runtime collects when the heap has doubled. This is never touched, but counts.
	ballast []byte
	pause   *time.Timer
}

const (
	ballastSize = 32 << 20
	pauseLength = 400 * time.Millisecond

	largeInput   = 1 << 20
	heldBackHeap = 1 << 30
)

func newCollector() *collector {
	return &collector{ballast: make([]byte, ballastSize), pause: time.AfterFunc(pauseLength, runtime.GC)}
}

// run handles an event that came with size bytes. A large one doubles the heap
// several times with little to free, so collecting waits until memory is short.
func (c *collector) run(size int, handle func()) {
	defer c.pause.Reset(pauseLength)
	if size >= largeInput {
		defer debug.SetMemoryLimit(debug.SetMemoryLimit(heldBackHeap))
		defer debug.SetGCPercent(debug.SetGCPercent(-1))
	}
	handle()
}
