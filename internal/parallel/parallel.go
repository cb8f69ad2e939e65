// Package parallel spreads a stream of work over the cores.
package parallel

import (
	"iter"
	"runtime"
)

// Map yields what do makes of each item, in order, without waiting for later items:
// those are asked for on another goroutine. It works only a few items ahead of
// its caller, which bounds its memory, and leaves no call running.
func Map[In, Out any](items iter.Seq[In], do func(In) Out) iter.Seq[Out] {
	return func(yield func(Out) bool) {
		pending, stop := make(chan chan Out, 2*runtime.GOMAXPROCS(0)-2), make(chan struct{})
		go func() {
			defer close(pending)
			for item := range items {
				done := make(chan Out, 1)
				go func() { done <- do(item) }()
				pending <- done
				select {
				case <-stop:
					return
				default:
				}
			}
		}()
		defer func() {
			close(stop)
			for done := range pending {
				<-done
			}
		}()
		for done := range pending {
			if !yield(<-done) {
				return
			}
		}
	}
}
