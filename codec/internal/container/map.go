package container

import (
	"cmp"
	"slices"
	"sort"

	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/schema"
)

// A stretch is bytes that one leaf owns. It starts where the one before it ends.
type stretch struct {
	owner *schema.Field
	end   int
}

// A contender is a leaf that may own some of its bytes. Of those that cover a
// byte, the lowest rank wins: the last patch, or else the smallest field.
type contender struct {
	loc.Span
	rank, order int
	leaf        *schema.Field
}

// Map completes the tree, so that every byte lies in a leaf, and returns the
// leaves by offset.
func (im *Image) Map() []*schema.Field {
	if im.leaves == nil {
		im.labelContent()
		im.sweep(im.contenders())
	}
	return im.leaves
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
	all := append(many, few...)
	for i, c := range slices.Backward(few) {
		at, _ := slices.BinarySearchFunc(all[:end], c, inByteOrder)
		copy(all[at+i+1:], all[at:end])
		all[at+i], end = c, at
	}
	return all
}

// sweep goes through the file once, giving each stretch its owner, or a gap where it has none.
func (im *Image) sweep(waiting []contender) {
	im.leaves, im.stretches = make([]*schema.Field, 0, len(waiting)), make([]stretch, 0, len(waiting))
	gaps := map[*schema.Field]*schema.Field{}
	var open []*contender // the winner is last
	for pos := 0; pos < len(im.Data); pos = im.stretches[len(im.stretches)-1].end {
		for len(open) > 0 && open[len(open)-1].End <= pos {
			open = open[:len(open)-1]
		}
		for ; len(waiting) > 0 && waiting[0].Start == pos; waiting = waiting[1:] {
			c := &waiting[0]
			i := sort.Search(len(open), func(i int) bool { return cmp.Or(open[i].rank-c.rank, open[i].order-c.order) < 0 })
			open, im.leaves = slices.Insert(open, i, c), append(im.leaves, c.leaf)
		}
		next := len(im.Data)
		if len(waiting) > 0 {
			next = waiting[0].Start
		}
		if len(open) > 0 {
			winner := open[len(open)-1]
			im.stretches = append(im.stretches, stretch{winner.leaf, min(next, winner.End)})
			continue
		}
		gap := im.addGap(gaps, loc.Span{Start: pos, End: next})
		im.leaves, im.stretches = append(im.leaves, gap), append(im.stretches, stretch{gap, gap.Bytes.End})
	}
}

// addGap names unclaimed bytes, as far as the end of the part that they start in.
func (im *Image) addGap(lists map[*schema.Field]*schema.Field, bytes loc.Span) *schema.Field {
	parent, doc := im.Tree.Root, "Bytes outside every part."
	if p := im.PartAt(bytes.Start); p != nil {
		parent, doc = im.Tree.Lookup(p), "Bytes of the part that no field accounts for: padding, or unused."
		bytes.End = min(bytes.End, p.Bytes().End)
	}
	if lists[parent] == nil {
		lists[parent] = parent.AddList("Gaps", doc)
	}
	gap := lists[parent].AddItem(schema.Bytes(nil))
	gap.Bytes = bytes
	return gap
}

// Owner returns the leaf that a byte belongs to, and where its ownership ends.
func (im *Image) Owner(offset int) (leaf *schema.Field, end int) {
	im.Map()
	s := im.stretches[sort.Search(len(im.stretches), func(i int) bool { return im.stretches[i].end > offset })]
	return s.owner, s.end
}
