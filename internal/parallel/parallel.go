// Package parallel spreads a stream of work over the cores.
package parallel

import (
	"iter"
	"runtime"
)

// Map yields what do makes of each item, in order. It works only a few items
// ahead of its caller, which bounds its memory, and leaves no call running.
func Map[In, Out any](items iter.Seq[In], do func(In) Out) iter.Seq[Out] {
	return func(yield func(Out) bool) {
		var pending []chan Out
		next := func() Out {
			oldest := pending[0]
			pending = pending[1:]
			return <-oldest
		}
		defer func() {
			for len(pending) > 0 {
				next()
			}
		}()
		ahead := 2 * runtime.GOMAXPROCS(0)
		for item := range items {
			done := make(chan Out, 1)
			go func() { done <- do(item) }()
			if pending = append(pending, done); len(pending) >= ahead && !yield(next()) {
				return
			}
		}
		for len(pending) > 0 {
			if !yield(next()) {
				return
			}
		}
	}
}
