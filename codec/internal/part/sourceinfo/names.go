package sourceinfo

import (
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
)

const (
	namesHeaderSize = 10
	nameHeaderSize  = 16
)

// Names is the section that names the files.
type Names struct {
	Section     Section
	Flags       uint32
	Count       wire.Auto[uint32]
	EntriesSize wire.Auto[uint16]
	Entries     []Name
}

// A Name belongs to the Content at the same index.
type Name struct {
	Size, NameSize, ContentSize wire.Auto[uint32]
	Flags                       uint32
	Text                        string

	padding []byte
}

func (n *Names) describe(v *schema.Visitor) {
	n.Section.describe(v, namesSection)
	v.Field("Header", schema.Record(nil, func(v *schema.Visitor) {
		v.Field("Flags", schema.Uint(&n.Flags), reserved)
		v.Field("Count", schema.Computed(&n.Count), "The number of Entries.")
		v.Field("EntriesSizeInBytes", schema.Computed(&n.EntriesSize), "The size of all the Entries.")
	}), "The header of the names.")
	v.Field("Entries", schema.List(&n.Entries, (*Name).describe), "A name for each source file.")
}

func (n *Name) describe(v *schema.Visitor) {
	v.Field("AlignedSizeInBytes", schema.Computed(&n.Size), "The size of the entry, with padding.")
	v.Field("Flags", schema.Uint(&n.Flags), reserved)
	v.Field("NameSizeInBytes", schema.Computed(&n.NameSize), "The length of the name with its NUL.")
	v.Field("ContentSizeInBytes", schema.Computed(&n.ContentSize), "The length of the file's text with its NUL.")
	v.Field("FileName", schema.String(&n.Text), "The file's path, as the compiler was given it.")
	describePadding(v, &n.padding)
}

func (n *Names) check(problems *problem.List, contents int) {
	if len(n.Entries) != contents {
		problems.Warnf(n, "has %s, but Contents has %d; they pair up by position", problem.Count(len(n.Entries), "file"), contents)
	}
	for i := range n.Entries {
		part.CheckString(problems, &n.Entries[i].Text)
	}
}

func (n *Names) fill(reader *wire.Walker, contents []Content) (size int) {
	for i := range n.Entries {
		e := &n.Entries[i]
		size += fill(reader, &e.Size, wire.Align4(nameHeaderSize+fill(reader, &e.NameSize, len(e.Text)+1)))
		if i < len(contents) {
			fill(reader, &e.ContentSize, len(contents[i].Text)+1)
		}
	}
	fill(reader, &n.Count, len(n.Entries))
	return n.Section.fill(reader, namesHeaderSize+fill(reader, &n.EntriesSize, size))
}

func (n *Names) layout(w *wire.Walker) {
	n.Section.layout(w, namesSection, func() {
		wire.Uint(w, &n.Flags)
		wire.Computed(w, &n.Count)
		wire.Computed(w, &n.EntriesSize)
		walkEntries(w, &n.Entries, &n.Count, nameHeaderSize, (*Name).layout)
	})
}

func (n *Name) layout(w *wire.Walker) {
	start := w.Pos()
	wire.Computed(w, &n.Size)
	wire.Uint(w, &n.Flags)
	wire.Computed(w, &n.NameSize)
	wire.Computed(w, &n.ContentSize)
	wire.String(w, &n.Text)
	walkPadding(w, &n.padding, start)
}
