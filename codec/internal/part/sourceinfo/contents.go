package sourceinfo

import (
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
)

const (
	contentsHeaderSize = 20
	contentHeaderSize  = 12
)

// The types of compression.
const (
	uncompressed = iota
	zlibCompressed
)

var compressions = schema.Sequence(uncompressed, "None", "Zlib")

// Contents is the section that holds the text of the files.
type Contents struct {
	Section                           Section
	Flags, Compression                uint16
	Size, StoredSize, FullSize, Count wire.Auto[uint32]
	Entries                           []Content
	Stream                            []byte // the Entries, compressed
}

// A Content is the text of one file.
type Content struct {
	Size, TextSize wire.Auto[uint32]
	Flags          uint32
	Text           string

	padding []byte
}

func (c *Contents) describe(v *schema.Visitor) {
	c.Section.describe(v, contentsSection)
	v.Field("Header", schema.Record(nil, func(v *schema.Visitor) {
		v.Field("AlignedSizeInBytes", schema.Computed(&c.Size), "The size of this header and the stored entries, with padding. DXC leaves it 0.")
		v.Field("Flags", schema.Uint(&c.Flags), reserved)
		v.Field("Type", schema.Uint(&c.Compression).Named(compressions), "How the entries are compressed.")
		v.Field("EntriesSizeInBytes", schema.Computed(&c.StoredSize), "The size of the entries as they are stored.")
		v.Field("UncompressedEntriesSizeInBytes", schema.Computed(&c.FullSize), "The size of the entries before compression.")
		v.Field("Count", schema.Computed(&c.Count), "The number of Entries.")
	}), "The header of the contents.")
	v.Field("Entries", schema.List(&c.Entries, (*Content).describe), "The text of each source file.")
	v.When(c.Compression == zlibCompressed, "Header.Type Zlib", func() {
		v.Field("Compressed", schema.Bytes(&c.Stream),
			"The Entries as a zlib stream, since compressors differ. It is made afresh if it is left out or holds other entries.", schema.Extension)
	})
}

func (c *Content) describe(v *schema.Visitor) {
	v.Field("AlignedSizeInBytes", schema.Computed(&c.Size), "The size of the entry, with padding.")
	v.Field("Flags", schema.Uint(&c.Flags), reserved)
	v.Field("ContentSizeInBytes", schema.Computed(&c.TextSize), "The length of the text with its NUL.")
	v.Field("FileContent", schema.String(&c.Text), "The file's text.")
	describePadding(v, &c.padding)
}

func (c *Contents) fillEntries(reader *wire.Walker) (size int) {
	for i := range c.Entries {
		e := &c.Entries[i]
		size += fill(reader, &e.Size, wire.Align4(contentHeaderSize+fill(reader, &e.TextSize, len(e.Text)+1)))
	}
	return size
}

func (c *Contents) fill(reader *wire.Walker) int {
	stored := fill(reader, &c.FullSize, c.fillEntries(reader))
	if c.Compression == zlibCompressed {
		stored = len(c.Stream)
	}
	fill(reader, &c.Count, len(c.Entries))
	size := wire.Align4(contentsHeaderSize + fill(reader, &c.StoredSize, stored))
	if !c.isSizeBlank() {
		fill(reader, &c.Size, size)
	}
	return c.Section.fill(reader, size)
}

// isSizeBlank reports whether the header's own size is as DXC leaves it.
func (c *Contents) isSizeBlank() bool { return c.Size.Stated && c.Size.Value == 0 }

func (c *Contents) layout(w *wire.Walker) {
	c.Section.layout(w, contentsSection, func() {
		wire.Computed(w, &c.Size)
		wire.Uint(w, &c.Flags)
		wire.Uint(w, &c.Compression)
		wire.Computed(w, &c.StoredSize)
		wire.Computed(w, &c.FullSize)
		wire.Computed(w, &c.Count)
		if c.Compression > zlibCompressed {
			w.Failf(&c.Compression, "is %d, but only None (0) and Zlib (1) are known", c.Compression)
		}
		if c.Compression != zlibCompressed {
			c.layoutEntries(w)
		} else if w.Fits(&c.StoredSize.Value, c.StoredSize.Value, 1) {
			wire.Bytes(w, &c.Stream, int(c.StoredSize.Value))
			c.unpack(w)
		}
	})
}

func (c *Contents) layoutEntries(w *wire.Walker) {
	walkEntries(w, &c.Entries, &c.Count, contentHeaderSize, (*Content).layout)
}

func (c *Content) layout(w *wire.Walker) {
	start := w.Pos()
	wire.Computed(w, &c.Size)
	wire.Uint(w, &c.Flags)
	wire.Computed(w, &c.TextSize)
	wire.String(w, &c.Text)
	walkPadding(w, &c.padding, start)
}
