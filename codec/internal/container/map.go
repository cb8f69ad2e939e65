package container

import (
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

// Map completes the tree, so that every byte lies in a leaf, and returns the
// leaves by offset.
func (im *Image) Map() []*schema.Field {
	if im.leaves == nil {
		im.labelContent()
		im.sweep(im.contenders())
	}
	return im.leaves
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
			open, im.leaves = enter(open, &waiting[0]), append(im.leaves, waiting[0].leaf)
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

// enter puts a contender in its place among those that are open.
func enter(open []*contender, c *contender) []*contender {
	if len(open) == 0 || c.beats(open[len(open)-1]) { // as nearly all do
		return append(open, c)
	}
	return slices.Insert(open, sort.Search(len(open), func(i int) bool { return open[i].beats(c) }), c)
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
