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
const firstGCPercent = 1200

// tuneCollector leaves alone what the environment has set.
func tuneCollector() {
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(softMemoryLimit)
	}
	if os.Getenv("GOGC") == "" {
		usual := debug.SetGCPercent(firstGCPercent)
		garbage := new([64]byte) // a tiny object could share its place with one that lives on
		runtime.AddCleanup(garbage, restoreGCPercent, usual)
	}
}

func restoreGCPercent(usual int) {
	if since := debug.SetGCPercent(usual); since != firstGCPercent {
		debug.SetGCPercent(since) // a command has chosen its own
	}
}
