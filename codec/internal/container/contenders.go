package container

import (
	"cmp"
	"slices"

	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/schema"
)

// A contender is a leaf that may own some of its bytes. Of those that cover a
// byte, the lowest rank wins: the last patch, or else the smallest field.
type contender struct {
	loc.Span
	rank, order int
	leaf        *schema.Field
}

func (c *contender) beats(other *contender) bool {
	return c.rank < other.rank || c.rank == other.rank && c.order < other.order
}

// contenders returns the leaves in byte order. Most come from stamps, which
// have them sorted already, so only the rest are sorted and merged in.
func (im *Image) contenders() []contender {
	total := 0
	for _, stamp := range im.stamps {
		total += len(stamp.Leaves)
	}
	const usuallyLoose = 512
	g := gatherer{im: im, patches: im.Tree.Lookup(&im.Patches), sorted: make([]contender, 0, total+usuallyLoose)}
	g.visit(im.Tree.Root)
	slices.SortFunc(g.loose, inByteOrder)
	return merge(g.sorted, g.loose)
}

func inByteOrder(a, b contender) int {
	return cmp.Or(schema.ByteOrder(a.Span, b.Span), a.order-b.order)
}

// A gatherer collects the leaves of a tree, and numbers them in YAML order.
type gatherer struct {
	im            *Image
	patches       *schema.Field
	sorted, loose []contender
	sortedEnd     int // of the bytes in sorted
	order         int
}

func (g *gatherer) visit(f *schema.Field) {
	if len(f.Children) > 0 && g.takeStamp(f) {
		return
	}
	if f.Bytes.End > len(g.im.Data) {
		f.Cut(len(g.im.Data))
	}
	if f.Bytes.Len() != 0 {
		c := contender{Span: f.Bytes, rank: f.Bytes.Len(), order: g.order, leaf: f}
		if f.Parent.Parent == g.patches {
			c.rank = -1 - f.Parent.Index
		}
		g.loose = append(g.loose, c)
		g.order++
	}
	for _, child := range f.Children {
		g.visit(child)
	}
}

// takeStamp takes all the leaves under a stamp's root, if none is cut off and they follow those already taken.
func (g *gatherer) takeStamp(root *schema.Field) bool {
	stamp := g.im.stamps[root]
	if len(stamp.Leaves) == 0 || stamp.End > len(g.im.Data) || stamp.Fields[stamp.Leaves[0]].Bytes.Start < g.sortedEnd {
		return false
	}
	for _, i := range stamp.Leaves {
		f := &stamp.Fields[i]
		g.sorted = append(g.sorted, contender{Span: f.Bytes, rank: f.Bytes.Len(), order: g.order + int(i), leaf: f})
	}
	g.order, g.sortedEnd = g.order+len(stamp.Fields), stamp.End
	return true
}

// merge puts a few sorted contenders among many, in the room that many has to spare.
func merge(many, few []contender) []contender {
	end := len(many)
	all := slices.Grow(many, len(few))[:end+len(few)]
	for i, c := range slices.Backward(few) {
		at, _ := slices.BinarySearchFunc(all[:end], c, inByteOrder)
		copy(all[at+i+1:], all[at:end])
		all[at+i], end = c, at
	}
	return all
}
