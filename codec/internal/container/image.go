package container

import (
	"cmp"
	"slices"
	"sort"

	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
)

// An Image is a file's bytes together with the fields that they make up.
type Image struct {
	*Container
	Data []byte
	Tree *schema.Tree

	ledger     wire.Ledger
	orphans    []wire.Claim                    // claims without a path; a mistake in a walk
	patched    map[*schema.Field]*schema.Field // from a field to the Value that overwrites it
	labelled   bool
	digestMode *string // nil until it is known

	// Made on demand, by Map.
	leaves []*schema.Field
	bounds []int           // every offset at which a leaf starts or ends
	owners []*schema.Field // of the bytes from each bound to the next
}

func (im *Image) attach() {
	im.orphans = append(im.orphans, im.Tree.Attach(im.ledger.Claims)...)
	im.ledger.Claims = nil
}

// PatchOf returns the Value of the last patch that names a field, or nil.
func (im *Image) PatchOf(f *schema.Field) *schema.Field { return im.patched[f] }

// labelContent names the insides of the parts that are given as raw bytes.
func (im *Image) labelContent() {
	if im.labelled {
		return
	}
	im.labelled = true
	for i := range im.Parts {
		p := &im.Parts[i]
		if format := formatOf(p.Name); format != nil && p.Body == nil {
			body := format.New(p.context(im.Container))
			wire.Read(p.Data, p.dataOffset(), &im.ledger, body.Layout)
			im.Tree.Graft(im.Tree.Lookup(p), format.Key, body.Describe(), format.Doc)
		}
	}
	im.attach()
	im.labelReadOnly()
	im.labelBitcode()
}

// Map completes the tree, so that every byte lies in a leaf, and returns the
// leaves by offset.
func (im *Image) Map() []*schema.Field {
	if im.bounds != nil {
		return im.leaves
	}
	im.labelContent()
	im.bounds = []int{0, len(im.Data)}
	for f := range im.Tree.Root.All() {
		if f.Bytes.End > len(im.Data) {
			f.Cut(len(im.Data))
		}
		if f.Bytes.Len() > 0 {
			im.leaves = append(im.leaves, f)
			im.bounds = append(im.bounds, f.Bytes.Start, f.Bytes.End)
		}
	}
	for i := range im.Parts {
		im.bounds = append(im.bounds, min(im.Parts[i].Bytes().End, len(im.Data)))
	}
	slices.Sort(im.bounds)
	im.bounds = slices.Compact(im.bounds)
	im.chooseOwners()
	im.nameGaps()
	slices.SortStableFunc(im.leaves, func(a, b *schema.Field) int {
		return cmp.Or(a.Bytes.Start-b.Bytes.Start, b.Bytes.End-a.Bytes.End)
	})
	return im.leaves
}

// chooseOwners gives each byte to the last patch that wrote it, or else to the
// smallest field that covers it.
func (im *Image) chooseOwners() {
	patches := im.Tree.Lookup(&im.Patches)
	rank := func(f *schema.Field) int {
		if f.Parent.Parent == patches {
			return -1 - f.Parent.Index
		}
		return f.Bytes.Len()
	}
	slices.SortStableFunc(im.leaves, func(a, b *schema.Field) int { return rank(a) - rank(b) })
	im.owners = make([]*schema.Field, len(im.bounds)-1)
	skip := make([]int, len(im.owners)) // past an owned stretch, so that shared bytes are not gone over again
	for _, f := range im.leaves {
		first, last := sort.SearchInts(im.bounds, f.Bytes.Start), sort.SearchInts(im.bounds, f.Bytes.End)
		for i := first; i < last; {
			next := max(i+1, skip[i])
			im.owners[i], skip[i] = cmp.Or(im.owners[i], f), max(next, last)
			i = next
		}
	}
}

func (im *Image) nameGaps() {
	lists := map[*schema.Field]*schema.Field{}
	for i, owner := range im.owners {
		if owner != nil {
			continue
		}
		parent, doc := im.Tree.Root, "Bytes outside every part."
		if p := im.PartAt(im.bounds[i]); p != nil {
			parent, doc = im.Tree.Lookup(p), "Bytes of the part that no field accounts for: padding, or unused."
		}
		if lists[parent] == nil {
			lists[parent] = parent.AddList("Gaps", doc)
		}
		im.owners[i] = lists[parent].AddItem(schema.Bytes(nil))
		im.owners[i].Bytes = problem.Span{Start: im.bounds[i], End: im.bounds[i+1]}
		im.leaves = append(im.leaves, im.owners[i])
	}
}

// Owner returns the leaf that a byte belongs to, and where its ownership ends.
func (im *Image) Owner(offset int) (leaf *schema.Field, end int) {
	im.Map()
	i := sort.SearchInts(im.bounds, offset+1)
	return im.owners[i-1], im.bounds[i]
}

// PartAt returns the part that holds a byte, or nil.
func (c *Container) PartAt(offset int) *Part {
	i := sort.Search(len(c.Parts), func(i int) bool { return c.Parts[i].Bytes().End > offset })
	if i < len(c.Parts) && c.Parts[i].Offset <= offset {
		return &c.Parts[i]
	}
	return nil
}
