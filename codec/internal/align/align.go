// Package align pairs the items of two lists, so that an insertion is one
// difference and not a shift of all that follows.
package align

import (
	"iter"
	"slices"
)

// effort bounds the table that is searched. Past it, items are paired in order.
const effort = 1 << 21

// Pairs yields the indices of items that correspond, in order, with -1 opposite
// one that has no partner. An item is the hashes of its values. The pairing
// keeps as many values the same as it can, and prefers wholly equal items.
func Pairs(a, b [][]uint64) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		start, endA, endB := 0, len(a), len(b)
		for start < endA && start < endB && slices.Equal(a[start], b[start]) {
			start++
		}
		for start < endA && start < endB && slices.Equal(a[endA-1], b[endB-1]) {
			endA, endB = endA-1, endB-1
		}
		best := scores(a[start:endA], b[start:endB])
		for i, j := 0, 0; i < len(a) || j < len(b); {
			x, y := i, j
			switch inMiddle := i >= start && (i < endA || j < endB); {
			case !inMiddle:
			case j == endB, i < endA && best != nil && best[i-start][j-start] == best[i-start+1][j-start]:
				y = -1
			case i == endA, best != nil && best[i-start][j-start] == best[i-start][j-start+1]:
				x = -1
			}
			if !yield(x, y) {
				return
			}
			i, j = max(i, x+1), max(j, y+1)
		}
	}
}

// scores returns, for each pair of tails, the most likeness that pairing them can have.
func scores(a, b [][]uint64) [][]int32 {
	if len(a)*len(b) > effort {
		return nil
	}
	best := make([][]int32, len(a)+1)
	best[len(a)] = make([]int32, len(b)+1)
	for i := range slices.Backward(a) {
		best[i] = make([]int32, len(b)+1)
		for j := range slices.Backward(b) {
			best[i][j] = max(best[i+1][j], best[i][j+1], best[i+1][j+1]+likeness(a[i], b[j]))
		}
	}
	return best
}

// likeness is at least 1, so that two items that face each other are a change.
func likeness(a, b []uint64) int32 {
	const compared, equal = 16, 100
	if slices.Equal(a, b) {
		return equal
	}
	same := int32(1)
	for k := range min(len(a), len(b), compared) {
		if a[k] == b[k] {
			same++
		}
	}
	return same
}
