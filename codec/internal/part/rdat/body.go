package rdat

import (
	"iter"
	"strconv"

	"example.com/dxplay/codec/internal/label"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
)

// A body is the part as named fields. Strings, arrays and bytes stand in the
// records that use them, and Place gathers them into the pools.
type body struct {
	version  uint32
	count    uint32
	offsets  []uint32
	sections []section

	resourceKinds *schema.Number
	newSignature  func() part.Body
}

// A section is a table of records, a pool, or bytes of unknown meaning.
type section struct {
	kind  uint64
	size  uint32
	start int // of its data, in the part

	foreign bool // it has the Type of a stage's table, but another meaning

	count   uint32
	stride  wire.Auto[uint32]
	records []record
	sparse  uint8 // no empty array is stored

	// What a pool starts with, whether or not records use it.
	strings []string
	arrays  [][]uint32
	data    []byte // also the whole of an unknown section

	pool    []byte
	padding []byte
}

type record struct {
	cells         []cell // one for each column of its table
	rest, padding []byte
}

// A cell is a record's value in one column. The column's storage says which fields count.
type cell struct {
	number  uint64
	ordinal wire.Auto[uint32]
	text    string
	numbers []uint32
	names   []cell
	data    []byte

	signature part.Body // the data as named fields, if it is given so

	at     uint32 // in its pool
	length uint32 // of names or data
}

// New returns a maker of empty bodies. Resources have the same kinds as in PSV0,
// and root signatures the same body as RTS0.
func New(resourceKinds *schema.Enum, rootSignature func(part.Context) part.Body) func(part.Context) part.Body {
	kinds := schema.Stored(32).Named(resourceKinds)
	return func(outer part.Context) part.Body {
		return &body{version: firstVersion, resourceKinds: kinds, newSignature: func() part.Body {
			return rootSignature(part.Context{Name: "RTS0", Size: &wire.Auto[uint32]{}, Peers: outer.Peers})
		}}
	}
}

func (s *section) isPool() bool {
	return s.kind == stringsSection || s.kind == indicesSection || s.kind == bytesSection
}

// layout returns that of the section's records, or nil if it is no table that is known.
func (s *section) layout() *table {
	if s.foreign {
		return nil
	}
	return layoutOf(s.kind)
}

func (s *section) recordSize(t *table) int {
	if s.stride.Stated {
		return int(s.stride.Value)
	}
	return t.stride
}

// cells yields the values that a record of the section has.
func (s *section) cells(r *record) iter.Seq2[*column, *cell] {
	t := s.layout()
	return func(yield func(*column, *cell) bool) {
		for i := range t.columns {
			if c := &t.columns[i]; t.has(c, r.cells[0].number, s.recordSize(t)) && !yield(c, &r.cells[i]) {
				return
			}
		}
	}
}

// Describe implements part.Body.
func (b *body) Describe() schema.Value {
	return schema.Record(b, func(v *schema.Visitor) {
		v.Field("Version", schema.Uint(&b.version).Hex().Or(firstVersion), "The version of the part's format; always 0x10.")
		v.Field("SectionCount", schema.Uint(&b.count), "The number of Sections.", schema.Hidden)
		v.Field("SectionOffsets", schema.Words(&b.offsets, label.U32), "Where each section starts in the part.", schema.Hidden)
		v.Field("Sections", schema.List(&b.sections, b.describeSection),
			"A table of records, or a pool that records point into. A pool needs only its Type, and is filled from the records.")
	})
}

func (b *body) describeSection(s *section, v *schema.Visitor) {
	const leading = " that the pool starts with, used or not. Those that records need follow, in DXC's order."
	v.Field("Type", schema.Held(typesOf(s.foreign), &s.kind), "What the section holds.", schema.Required)
	if v.Binding() {
		s.foreign = s.kind >= elementTable && v.Has("Rest")
	}
	v.Field("Size", schema.Uint(&s.size), "The size of the section's data in bytes.", schema.Hidden)
	v.When(s.kind == stringsSection, "Type Strings", func() {
		v.Field("Strings", schema.ListOf(&s.strings, func(text *string) schema.Value { return schema.String(text) }), "Strings"+leading)
	})
	v.When(s.kind == indicesSection, "Type IndexArrays", func() {
		array := func(numbers *[]uint32) schema.Value { return schema.Words(numbers, label.U32) }
		v.Field("IndexArrays", schema.ListOf(&s.arrays, array), "Arrays"+leading)
	})
	v.When(s.kind == bytesSection, "Type RawBytes", func() { v.Field("Data", schema.Bytes(&s.data), "Bytes"+leading) })
	v.When(s.isPool(), "the Type of a pool", func() {
		v.Field("Pool", schema.Bytes(&s.pool), "All that records can point to.", schema.Hidden)
	})
	v.When(s.layout() != nil, "the Type of a table", func() {
		v.Field("Count", schema.Uint(&s.count), "The number of records.", schema.Hidden)
		v.Field("Stride", schema.Computed(&s.stride), "The size of each record in bytes. Older compilers give Functions 44.")
		v.Field("OmitEmptyArrays", schema.Bool(&s.sparse), "Stores -1 for every empty array, as DXC does only for Functions.", schema.Extension)
	})
	for _, t := range layouts {
		if t != nil {
			v.When(s.layout() == t, "Type "+t.key, func() {
				describe := func(r *record, v *schema.Visitor) { b.describeRecord(t, s.recordSize(t), r, v) }
				v.Field(t.key, schema.List(&s.records, describe), t.doc)
			})
		}
	}
	v.When(!s.isPool() && s.layout() == nil, "a Type that has no name", func() {
		v.Field("Rest", schema.Bytes(&s.data), "The section's data, of unknown meaning.")
	})
	v.Field("Padding", schema.Bytes(&s.padding), "Fills the section up to a multiple of four bytes.", schema.Hidden)
}

func (b *body) describeRecord(t *table, stride int, r *record, v *schema.Visitor) {
	if r.cells == nil {
		r.cells = make([]cell, len(t.columns))
	}
	for i := range t.columns {
		c := &t.columns[i]
		describe := func() { b.describeCell(c, &r.cells[i], v) }
		if condition := c.condition(); condition != "" {
			v.When(t.has(c, r.cells[0].number, stride), condition, describe)
		} else {
			describe()
		}
	}
	v.Field("Rest", schema.Bytes(&r.rest), "Further bytes, of unknown meaning.")
	v.Field("Padding", schema.Bytes(&r.padding), "Fills the record up to the Stride.", schema.Hidden)
}

// condition says in words which records have the column, unless all do.
func (c *column) condition() string {
	switch {
	case c.others:
		return "a Kind other than " + schema.Either(c.kinds)
	case c.kinds != nil:
		return "Kind " + schema.Either(c.kinds)
	case c.since != 0:
		return "a Stride of at least " + strconv.Itoa(int(c.since))
	}
	return ""
}

func (b *body) describeCell(c *column, x *cell, v *schema.Visitor) {
	derived := func(suffix string, value *uint32, doc string) {
		v.Field(c.key+suffix, schema.Uint(value).Signed(), doc, schema.Hidden)
	}
	switch c.storage {
	case inPlace:
		v.Field(c.key, schema.Held(c.value, &x.number), c.doc)
	case asKind:
		v.Field(c.key, schema.Held(b.resourceKinds, &x.number), c.doc)
	case asOrdinal:
		v.Field(c.key, schema.Computed(&x.ordinal), c.doc)
	case asString:
		derived("Offset", &x.at, "Where the string starts among the Strings.")
		v.Field(c.key, schema.String(&x.text), c.doc)
	case asNumbers:
		derived("Index", &x.at, "The word at which the array starts among the IndexArrays, or -1.")
		v.Field(c.key, schema.Words(&x.numbers, label.U32), c.doc)
	case asNames:
		derived("Index", &x.at, "The word at which the array starts among the IndexArrays, or -1.")
		name := stored("Name", asString, c.doc)
		v.Field(c.key, schema.List(&x.names, func(x *cell, v *schema.Visitor) { b.describeCell(&name, x, v) }), c.doc)
	case asBytes:
		derived("Offset", &x.at, "Where the root signature starts in the RawBytes.")
		derived("Size", &x.length, "The size of the root signature in bytes.")
		b.describeSignature(c, x, v)
	}
}
