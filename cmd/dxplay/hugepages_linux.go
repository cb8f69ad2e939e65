package main

import (
	"runtime"
	"syscall"
)

// useHugePages has the next 24 MiB of the heap come in pages of 2 MiB. In small ones,
// a large module spends two fifths of a run on touching its memory for the first time.
func useHugePages() {
	afterCollection.Stop()
	// The advice outlasts the slice, whose room the collection then frees for reuse.
	_ = syscall.Madvise(make([]byte, 24<<20), syscall.MADV_HUGEPAGE) // A kernel may decline.
	runtime.GC()
	tuneCollector()
}
