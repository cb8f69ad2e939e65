package container

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"slices"

	"example.com/dxplay/codec/internal/catalog"
	"example.com/dxplay/codec/internal/order"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
)

// MaxParts is the longest table that is read. It leaves a fifth of the budget
// of fields for the insides of the parts.
const MaxParts = wire.Budget / 5

// What keeps a file from being read at all.
var (
	errNotContainer = errors.New("this is not a DXContainer: it does not start with DXBC")
	ErrTooLarge     = errors.New("the container is larger than the limit of 32 MiB")
)

var readFirst = catalog.With(catalog.ReadFirst)

// Read makes out as much of a file as it can, however damaged that is.
func Read(data []byte) (*Image, error) { return read(data, newContainer(nil, false)) }

// ReadAsLLVM is Read as obj2yaml does it, where that differs.
func ReadAsLLVM(data []byte) (*Image, error) { return read(data, newContainer(nil, true)) }

// Reread reads the bytes of a built image as anyone else would. The two images share a cache.
func (im *Image) Reread() (*Image, error) { return read(im.Data, newContainer(im.Cache, false)) }

func read(data []byte, c *Container) (*Image, error) {
	switch {
	case !HasMagic(data):
		return nil, errNotContainer
	case len(data) > MaxSize:
		return nil, ErrTooLarge
	}
	im := &Image{Container: c, Data: data, ledger: wire.Ledger{Lenient: c.peers.AsLLVM()}}
	if wire.Read(data, 0, &im.ledger, c.Header.layout) == nil {
		if entries := TableLength(data); entries <= MaxParts {
			c.Header.PartOffsets = wire.AutoTable{Values: make([]uint32, entries), Stated: true}
			wire.Read(data, 0, &im.ledger, c.Header.layoutTable)
			c.Parts = findParts(data, c.Header.PartOffsets.Values)
		}
	}
	for i := range c.Parts {
		p := &c.Parts[i]
		wire.Read(data[p.Offset:], p.Offset, &im.ledger, p.layoutHeader)
	}
	for i := range c.Parts { // these first, since the bodies may use up the budget
		if p := &c.Parts[i]; p.Row().Body == nil {
			wire.Read(p.Data, p.DataOffset(), &im.ledger, p.layoutData)
		}
	}
	for _, name := range readFirst {
		im.readBody(c.Find(name))
	}
	for i := range c.Parts {
		im.readBody(&c.Parts[i])
	}
	im.Tree = schema.Outline(c.Describe())
	im.attach()
	return im, nil
}

// readBody reads a part's named fields, if it has any that are still unread.
func (im *Image) readBody(p *Part) {
	if p != nil && p.Body == nil && p.Row().Body != nil {
		form := p.Row().Body
		body := form.New(p.context(im.Container))
		p.Fault = wire.Read(p.Data, p.DataOffset(), &im.ledger, body.Layout)
		p.Body, p.Form = body, form
	}
}

// TableLength returns the number of entries that the part table can really
// have: it ends with the file, or where the first part begins.
func TableLength(data []byte) int {
	if len(data) < HeaderSize+4 {
		return 0
	}
	entries := int(min(wordAt(data, HeaderSize-4), uint32(len(data)-HeaderSize)/4))
	if first := wordAt(data, HeaderSize); first > HeaderSize && first < MaxSize && looksLikePart(data, int(first)) {
		entries = min(entries, (int(first)-HeaderSize)/4)
	}
	return entries
}

// findParts returns the parts in file order, without overlaps. Where the table
// is damaged it goes by the sizes, and where a size is, by the table.
func findParts(data []byte, table []uint32) []Part {
	pos := HeaderSize + 4*len(table)
	var listed []int
	for _, offset := range table {
		if offset >= uint32(pos) && offset <= uint32(len(data)-PartHeaderSize) {
			listed = append(listed, int(offset))
		}
	}
	order.Stable(listed, cmp.Compare)
	parts := make([]Part, 0, len(table))
	for len(parts) < len(table) {
		unlisted := len(table) - len(parts) - len(listed)
		switch {
		case unlisted > 0 && (len(listed) == 0 || pos+PartHeaderSize <= listed[0]) && looksLikePart(data, pos):
		case len(listed) > 0:
			pos = listed[0]
		default:
			return parts
		}
		start := pos + PartHeaderSize
		end := start + int(min(wordAt(data, pos+nameSize), uint32(len(data)-start)))
		for ; len(listed) > 0 && listed[0] < end; listed = listed[1:] {
			if listed[0] >= start && looksLikePart(data, listed[0]) {
				end = listed[0]
				break
			}
		}
		parts = append(parts, Part{Offset: pos, Data: data[start:end:end]})
		pos = end
	}
	return parts
}

func looksLikePart(data []byte, offset int) bool {
	return offset+PartHeaderSize <= len(data) && !slices.ContainsFunc(data[offset:offset+nameSize], func(c byte) bool {
		return (c < '0' || c > '9') && (c|0x20 < 'a' || c|0x20 > 'z')
	})
}

// HasMagic reports whether data starts as a container does.
func HasMagic(data []byte) bool { return bytes.HasPrefix(data, []byte(Magic)) }

func wordAt(data []byte, offset int) uint32 { return binary.LittleEndian.Uint32(data[offset:]) }
