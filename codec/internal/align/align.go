// Package align pairs the items of two lists, so that an insertion is one
// difference and not a shift of all that follows.
package align

import (
	"iter"
	"slices"
)

// effort bounds the table that is searched. Longer lists are first cut at the items that they share.
const effort = 1 << 21

// Pairs yields the indices of items that correspond, in order, with -1 opposite
// one that has no partner. An item is the hashes of its values. The pairing
// keeps as many values the same as it can, and prefers wholly equal items.
func Pairs(a, b [][]uint64) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		var from point
		for _, to := range append(fixedPoints(a, b), point{len(a), len(b)}) {
			if !pairStretch(a, b, from, to, yield) || to.i < len(a) && !yield(to.i, to.j) {
				return
			}
			from = point{to.i + 1, to.j + 1}
		}
	}
}

// A point is an index into each list.
type point struct{ i, j int }

// fixedPoints returns equal items that are paired whatever lies between them.
func fixedPoints(a, b [][]uint64) (fixed []point) {
	start, end := 0, point{len(a), len(b)}
	for ; start < end.i && start < end.j && slices.Equal(a[start], b[start]); start++ {
		fixed = append(fixed, point{start, start})
	}
	for start < end.i && start < end.j && slices.Equal(a[end.i-1], b[end.j-1]) {
		end = point{end.i - 1, end.j - 1}
	}
	if !fitsTable(end.i-start, end.j-start) {
		fixed = append(fixed, shared(digests(a), digests(b), point{start, start}, end)...)
	}
	for ; end.i < len(a); end = (point{end.i + 1, end.j + 1}) {
		fixed = append(fixed, end)
	}
	return fixed
}

func fitsTable(rows, columns int) bool { return int64(rows)*int64(columns) <= effort }

// pairStretch pairs items by their likeness or, if there are too many, in order.
func pairStretch(a, b [][]uint64, from, to point, yield func(int, int) bool) bool {
	best := scores(a[from.i:to.i], b[from.j:to.j])
	for i, j := from.i, from.j; i < to.i || j < to.j; {
		x, y, row, column := i, j, i-from.i, j-from.j
		switch {
		case j == to.j, i < to.i && best != nil && best[row][column] == best[row+1][column]:
			y = -1
		case i == to.i, best != nil && best[row][column] == best[row][column+1]:
			x = -1
		}
		if !yield(x, y) {
			return false
		}
		i, j = max(i, x+1), max(j, y+1)
	}
	return true
}

// scores returns, for each pair of tails, the most likeness that pairing them can have.
func scores(a, b [][]uint64) [][]int32 {
	if len(a) == 0 || len(b) == 0 || !fitsTable(len(a), len(b)) {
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
