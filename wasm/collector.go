//go:build js && wasm

package main

import (
	"runtime"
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
)

func newCollector() *collector {
	return &collector{ballast: make([]byte, ballastSize), pause: time.AfterFunc(pauseLength, runtime.GC)}
}

func (c *collector) afterEvent() { c.pause.Reset(pauseLength) }
