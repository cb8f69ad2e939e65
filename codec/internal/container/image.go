package container

import (
	"sort"

	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
)

// An Image is a file's bytes together with the fields that they make up.
type Image struct {
	*Container
	Data []byte
	Tree *schema.Tree

	ledger   wire.Ledger
	orphans  []wire.Claim                    // claims without a path; a mistake in a walk
	patched  map[*schema.Field]*schema.Field // from a field to the Value that overwrites it
	labelled bool
	stamps   map[*schema.Field]schema.Stamp // by their roots; only those that nothing was added to

	// Made on demand, by Map.
	leaves    []*schema.Field
	stretches []stretch
}

func (im *Image) attach() {
	im.orphans = append(im.orphans, im.Tree.Attach(im.ledger.Claims)...)
	im.ledger.Claims = nil
}

// PatchOf returns the Value of the last patch that names a field, or nil.
func (im *Image) PatchOf(f *schema.Field) *schema.Field { return im.patched[f] }

// PartAt returns the part that holds a byte, or nil.
func (c *Container) PartAt(offset int) *Part {
	i := sort.Search(len(c.Parts), func(i int) bool { return c.Parts[i].Bytes().End > offset })
	if i < len(c.Parts) && c.Parts[i].Offset <= offset {
		return &c.Parts[i]
	}
	return nil
}

// StoredName returns a part's name as the bytes have it, which a patch may have changed.
func (im *Image) StoredName(p *Part) string {
	if end := p.Offset + nameSize; end <= len(im.Data) {
		return string(im.Data[p.Offset:end])
	}
	return p.Name
}
