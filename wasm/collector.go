//go:build js && wasm

package main

import (
	"runtime"
	"runtime/debug"
	"sync"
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
	c, prepare := &collector{ballast: make([]byte, ballastSize)}, sync.OnceFunc(touchHeap)
	c.pause = time.AfterFunc(pauseLength, func() {
		prepare()
		runtime.GC()
	})
	return c
}

// touchHeap has the system supply the memory that keys will use. Left to them, that takes longer than their work.
func touchHeap() {
	const pageSize = 4096
	heap := make([]byte, ballastSize)
	for i := 0; i < len(heap); i += pageSize {
		heap[i] = 1
	}
	runtime.KeepAlive(heap)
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
