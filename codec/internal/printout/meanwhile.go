package printout

import "sync"

// meanwhile starts work on another core, and returns a function that waits for its result.
// A panic comes out of that function too, since nobody could recover it from the goroutine.
func meanwhile[T any](work func() T) (wait func() T) {
	wait = sync.OnceValue(work)
	go func() {
		defer func() { _ = recover() }()
		wait()
	}()
	return wait
}
