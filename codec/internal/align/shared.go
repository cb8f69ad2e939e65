package align

import (
	"slices"
	"sort"
)

const (
	// mostEdits is how far one search looks. Its time and memory grow with the square.
	mostEdits = 512
	// landmarkSize items in a row can be unique where no single one is.
	landmarkSize = 8
)

func digests(items [][]uint64) []uint64 {
	all := make([]uint64, len(items))
	for i, item := range items {
		all[i] = digest(item)
	}
	return all
}

func digest(values []uint64) (sum uint64) {
	for _, value := range values {
		sum = (sum ^ sum>>29 ^ value + 1) * 0x9E3779B97F4A7C15
	}
	return sum
}

// shared returns the equal items along a short way of editing one stretch into
// the other, in time that is in step with their length. It is the shortest way
// if that has at most mostEdits.
func shared(a, b []uint64, from, to point) []point {
	if equal, reached := search(a, b, from, to, withChanges); reached == to {
		// Among many equal items, two changes can stand for an insertion and a removal, which keep more.
		if more, reached := search(a, b, from, to, withoutChanges); reached == to && editsLeft(more, from, to) <= editsLeft(equal, from, to) {
			return more
		}
		return equal
	}
	var all []point
	for _, goal := range append(landmarks(a, b, from, to), to) {
		for from.i < goal.i && from.j < goal.j {
			equal, reached := search(a, b, from, goal, withChanges)
			all, from = append(all, equal...), reached
		}
		from = goal
	}
	return all
}

// editsLeft counts the differences that are left between equal items.
func editsLeft(equal []point, from, to point) (count int) {
	for _, p := range equal {
		count, from = count+max(p.i-from.i, p.j-from.j), point{p.i + 1, p.j + 1}
	}
	return count + max(to.i-from.i, to.j-from.j)
}

// A move is the diagonal that an edit comes from, less the one that it leads to.
type move int

const change, removal, insertion move = 0, 1, -1

var withChanges, withoutChanges = []move{change, removal, insertion}, []move{removal, insertion}

// search makes as few moves as it can, and returns the
// equal ones that it passes. After mostEdits it stops, wherever it got furthest.
func search(a, b []uint64, from, to point, moves []move) (equal []point, reached point) {
	a, b = a[from.i:to.i], b[from.j:to.j]
	var waves []wave
	diagonal, furthest := 0, -1
	for edits := 0; edits <= mostEdits && furthest < len(a)+len(b); edits++ {
		next := make(wave, 2*edits+1)
		for k := -edits; k <= edits; k++ {
			i := 0
			if edits > 0 {
				i, _ = waves[edits-1].step(k, len(a), len(b), moves)
			}
			for i >= 0 && i < len(a) && i+k < len(b) && a[i] == b[i+k] {
				i++
			}
			next[k+edits] = int32(i)
		}
		waves, furthest = append(waves, next), -1
		for k := -edits; k <= edits; k++ {
			if i := int(next[k+edits]); i >= 0 && 2*i+k > furthest {
				diagonal, furthest = k, 2*i+k
			}
		}
	}
	reached = point{from.i + (furthest-diagonal)/2, from.j + (furthest+diagonal)/2}
	for edits, w := range slices.Backward(waves) {
		start, before := 0, 0
		if edits > 0 {
			start, before = waves[edits-1].step(diagonal, len(a), len(b), moves)
		}
		for i := int(w[diagonal+edits]) - 1; i >= start; i-- {
			equal = append(equal, point{from.i + i, from.j + i + diagonal})
		}
		diagonal = before
	}
	slices.Reverse(equal)
	return equal, reached
}

// A wave holds the furthest i that some number of edits reach on each diagonal
// j-i, or -1. Diagonal 0 is in the middle.
type wave []int32

// step returns the furthest i on diagonal k after one more edit, or -1, and the diagonal that it comes from.
func (w wave) step(k, rows, columns int, moves []move) (furthest, before int) {
	furthest = -1
	for _, m := range moves {
		d := k + int(m)
		at := d + len(w)/2
		if at < 0 || at >= len(w) || w[at] < 0 {
			continue
		}
		i := int(w[at])
		if m != insertion {
			i++
		}
		if i > furthest && i <= rows && i+k <= columns {
			furthest, before = i, d
		}
	}
	return furthest, before
}

// landmarks returns where runs start that each stretch has just once: as many as come in the same order in both.
func landmarks(a, b []uint64, from, to point) []point {
	inA, inB := uniqueRuns(a[:to.i], from.i), uniqueRuns(b[:to.j], from.j)
	var found []point
	var previous, tails []int // in found: the one before each in its chain, and the last of the best chain of each length
	for i := from.i; i+landmarkSize <= to.i; i++ {
		run := digest(a[i : i+landmarkSize])
		j, ok := inB[run]
		if !ok || j < 0 || inA[run] < 0 {
			continue
		}
		length, before := sort.Search(len(tails), func(n int) bool { return found[tails[n]].j > j }), -1
		if length > 0 {
			before = tails[length-1]
		}
		if length == len(tails) {
			tails = append(tails, 0)
		}
		tails[length] = len(found)
		found, previous = append(found, point{i, j}), append(previous, before)
	}
	if len(tails) == 0 {
		return nil
	}
	chain := make([]point, len(tails))
	for n, at := len(tails)-1, tails[len(tails)-1]; n >= 0; n, at = n-1, previous[at] {
		chain[n] = found[at]
	}
	return chain
}

// uniqueRuns returns the start of each run by its digest, or -1 if it has several.
func uniqueRuns(items []uint64, from int) map[uint64]int {
	starts := map[uint64]int{}
	for i := from; i+landmarkSize <= len(items); i++ {
		run := digest(items[i : i+landmarkSize])
		if _, repeated := starts[run]; repeated {
			starts[run] = -1
		} else {
			starts[run] = i
		}
	}
	return starts
}
