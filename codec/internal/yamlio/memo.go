package yamlio

import "slices"

// longScalar is the length from which a value is worth remembering.
const longScalar = 256

// A memo is what was made of a long scalar, which a [Parser] hands on from tree to tree.
type memo struct {
	value   any
	current bool // else the value is that of the text before an edit
}

// Derive returns what compute makes of a node's text, which must not depend on
// where that text is. Under a [Parser], a long scalar is computed again only
// once it is edited, and then with the result from before, or else a zero one.
func Derive[T any](n *Node, compute func(before T) T) T {
	var before T
	if n.memo == nil {
		return compute(before)
	}
	before, known := n.memo.value.(T)
	if !known || !n.memo.current {
		before = compute(before)
		*n.memo = memo{before, true}
	}
	return before
}

// inherit gives the long scalars of a tree the memos of those that they were before a change.
func inherit(root, before *Node, c change) {
	olds := appendLongScalars(nil, before)
	for _, n := range appendLongScalars(nil, root) {
		i, found := slices.BinarySearchFunc(olds, n.Start, func(old *Node, start int) int { return c.moved(old.Start) - start })
		switch {
		case !found:
			n.memo = &memo{}
		case olds[i].Kind == n.Kind && olds[i].Len() == n.Len() && (olds[i].End <= c.start || olds[i].Start >= c.end && olds[i].Start > c.start):
			n.memo = olds[i].memo
		default:
			n.memo = &memo{value: olds[i].memo.value}
		}
	}
}

func appendLongScalars(all []*Node, n *Node) []*Node {
	if n == nil {
		return all
	}
	if n.Kind <= Run && n.Len() >= longScalar {
		return append(all, n)
	}
	for _, child := range n.Children {
		all = appendLongScalars(all, child)
	}
	return all
}
