// Package reduce looks for the smallest container that still passes a test, by
// delta debugging.
//
// A pass walks over the things that it could take out, and asks a picker about
// each. The driver picks all of them, then each half, and so on down to one at
// a time, and keeps whatever passes. It repeats the passes until none helps.
package reduce

import (
	"context"
	"crypto/sha256"
	"errors"
	"iter"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/document"
	"example.com/dxplay/codec/internal/problem"
)

// A Test reports whether a container still shows what is being looked for.
type Test func(data []byte) (passes bool, err error)

// A picker says of each thing in turn whether to take it out.
type picker func() bool

// A pass offers its things to a picker, always in the same order, and returns the
// candidates that lack the picked ones, best first. The last things are tried first.
type pass func(from shader, pick picker) iter.Seq[shader]

// noCandidates is what a pass returns if it has nothing well formed to offer.
func noCandidates(func(shader) bool) {}

func only(s shader) iter.Seq[shader] { return func(yield func(shader) bool) { yield(s) } }

var errInputFails = errors.New("the input itself fails the test")

// Container returns the smallest container that passed, even with an error.
// That is nil unless the input passed.
func Container(ctx context.Context, data []byte, test Test) ([]byte, []document.Diagnostic, error) {
	image, err := container.Read(data)
	if err != nil {
		return nil, nil, err
	}
	r := &reducer{ctx: ctx, test: test, verdicts: map[[sha256.Size]byte]bool{}}
	if passes, _ := r.judge(data); !passes {
		if r.err == nil {
			r.err = errInputFails
		}
		return nil, nil, r.err
	}
	var notes problem.List
	if r.start(image, &notes) {
		r.reduce()
		r.explain(image, &notes)
	}
	return r.best, document.DiagnoseBytes(image, &notes), r.err
}

type reducer struct {
	ctx      context.Context
	test     Test
	verdicts map[[sha256.Size]byte]bool
	err      error // ends the search

	current shader
	steps   int    // how often current has changed
	best    []byte // a step can simplify and yet take a few more bytes
}

func (r *reducer) reduce() {
	for before := -1; r.steps > before && r.err == nil; {
		before = r.steps
		r.run(dropParts)
		// Programs come first, while the parts that describe them can still follow.
		for _, passesFor := range []func(shader, int) []pass{programPasses, listPasses, bytePasses} {
			for at := range r.current.parts {
				if r.current.parts[at] != nil && r.err == nil {
					r.run(passesFor(r.current, at)...)
				}
			}
		}
	}
}

// run tries each pass on ever shorter runs of its things.
func (r *reducer) run(passes ...pass) {
	for _, p := range passes {
		things := r.count(p)
		for size := things; size > 0; size = min(size-1, (size+1)/2, things) {
			for end := things; end > 0 && !r.stopped(); end = min(end-size, things) {
				if r.try(p(r.current, between(end-size, end))) {
					things = r.count(p)
				}
			}
		}
	}
}

func (r *reducer) count(p pass) (things int) {
	if !r.stopped() {
		p(r.current, func() bool { things++; return false })
	}
	return things
}

func between(start, end int) picker {
	next := 0
	return func() bool { next++; return start < next && next <= end }
}

// try moves on to the first candidate that passes. It never goes back, so the search ends.
func (r *reducer) try(candidates iter.Seq[shader]) bool {
	for candidate := range candidates {
		data, err := candidate.encode()
		if err != nil {
			continue
		}
		if passes, known := r.judge(data); passes && !known {
			r.current = candidate
			r.steps++
			return true
		}
	}
	return false
}

// judge runs the test, unless it knows the verdict on these bytes.
func (r *reducer) judge(data []byte) (passes, known bool) {
	key := sha256.Sum256(data)
	if passes, known = r.verdicts[key]; known || r.stopped() {
		return passes, known
	}
	if passes, r.err = r.test(data); r.err != nil {
		return false, false
	}
	if r.verdicts[key] = passes; passes && (r.best == nil || len(data) <= len(r.best)) {
		r.best = data
	}
	return passes, false
}

func (r *reducer) stopped() bool {
	if r.err == nil {
		r.err = r.ctx.Err()
	}
	return r.err != nil
}
