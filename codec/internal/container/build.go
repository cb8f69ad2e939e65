package container

import (
	"slices"

	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
	"example.com/dxplay/codec/internal/yamlio"
)

// Bind gives a document's fields and no more: the image has no Data.
func Bind(root *yamlio.Node, problems *problem.List) *Image { return bind(root, problems, nil) }

func bind(root *yamlio.Node, problems *problem.List, cache *Cache) *Image {
	c := newContainer(cache, false)
	return &Image{Container: c, Tree: schema.Bind(c.Describe(), root, problems)}
}

// Build encodes a document. If it finds errors, the image has fields but no
// Data. The cache may be nil. The image goes on using it, in Map and Reread.
func Build(root *yamlio.Node, problems *problem.List, cache *Cache) *Image {
	im := bind(root, problems, cache)
	c := im.Container
	c.Cache.Begin()
	im.deriveParts(problems)
	size := c.place(problems)
	if problems.Errors() > 0 {
		return im
	}
	im.Data = make([]byte, size)
	im.orphans = im.Tree.Attach(c.write(im.Data))
	im.patch(problems)
	if problems.Errors() > 0 {
		im.Data = nil
		return im
	}
	if mode := c.Header.HashMode; isComputed(mode) && len(im.Data) > digestStart {
		copy(im.Data[digestStart:], im.Digest(mode))
	}
	c.Cache.Finish()
	return im
}

// place fills in all sizes and offsets, and returns the size of the file.
func (c *Container) place(problems *problem.List) int {
	h := &c.Header
	part.Overrule(problems, &h.PartCount, len(c.Parts), "Parts lists "+problem.Count(len(c.Parts), "item"))
	for i := range c.Parts {
		if !c.Parts[i].misspelt {
			c.Parts[i].place(problems)
		}
	}
	for i := range c.Patches {
		c.Patches[i].check(problems)
	}
	if h.PartOffsets.Stated && len(h.PartOffsets.Values) != len(c.Parts) {
		problems.Errorf(&h.PartOffsets.Values, "has %s, but Parts has %d; leave it out to have it computed",
			problem.Count(len(h.PartOffsets.Values), "item"), len(c.Parts)).Removable = true
	}
	if problems.Errors() > 0 {
		return 0
	}
	size := c.placeParts(problems)
	if !h.FileSize.Fill(size) && h.FileSize.Value < uint32(size) {
		problems.Errorf(&h.FileSize.Value, "is %d, but the parts end at %d; leave it out, or store a false value with Patches",
			h.FileSize.Value, size).Suggest(size)
	}
	if h.HashMode != "" && !isComputed(h.HashMode) {
		h.Hash = Digest(nil, h.HashMode)
	}
	return size
}

func (c *Container) placeParts(problems *problem.List) (end int) {
	table := &c.Header.PartOffsets
	if !table.Stated {
		table.Values = make([]uint32, len(c.Parts))
	}
	end = HeaderSize + 4*len(c.Parts)
	for i := range c.Parts {
		p := &c.Parts[i]
		if !table.Stated {
			table.Values[i] = uint32(end)
		} else if table.Values[i] < uint32(end) {
			problems.Errorf(&table.Values, "puts Parts[%d] at %d, but what comes before it ends at %d", i, table.Values[i], end).
				Removable = true
			return 0
		}
		p.Offset = int(table.Values[i])
		if end = p.DataOffset() + int(p.Size.Value); end > MaxSize {
			problems.Errorf(p, "ends at byte %d, but a container holds at most 32 MiB", end)
			return 0
		}
	}
	return end
}

func (c *Container) write(data []byte) []wire.Claim {
	var ledger wire.Ledger
	wire.Write(data, 0, &ledger, c.Header.layout)
	wire.Write(data, 0, &ledger, c.Header.layoutTable)
	for i := range c.Parts {
		p := &c.Parts[i]
		p.Data = slices.Clip(data[p.DataOffset():][:p.Size.Value])
		wire.Write(data[p.Offset:], p.Offset, &ledger, p.layoutHeader)
		wire.Write(p.Data, p.DataOffset(), &ledger, p.layoutData)
	}
	return ledger.Claims
}
