package main

import (
	"os"
	"runtime"
	"runtime/debug"
)

// softMemoryLimit keeps the largest input within 512 MiB. Left alone, the
// collector lets the heap grow to twice what is live.
const softMemoryLimit = 400 << 20

// firstGCPercent puts the first collection off from 4 MiB to 48, which most
// runs never reach. Collecting would take a third of their time.
const (
	firstGCPercent = 1200
	usualGCPercent = 100
)

// Below these sizes, [useHugePages] costs more than it saves.
const (
	largeContainer = 64 << 10
	largeListing   = 512 << 10
)

// afterCollection restores the usual percentage.
var afterCollection runtime.Cleanup

// tuneCollector leaves alone what the environment has set.
func tuneCollector() {
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(softMemoryLimit)
	}
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(firstGCPercent)
		garbage := new([64]byte) // a tiny object could share its place with one that lives on
		afterCollection = runtime.AddCleanup(garbage, restoreGCPercent, usualGCPercent)
	}
}

func restoreGCPercent(usual int) {
	if since := debug.SetGCPercent(usual); since != firstGCPercent {
		debug.SetGCPercent(since) // a command has chosen its own
	}
}
