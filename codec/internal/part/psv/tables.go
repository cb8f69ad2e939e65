package psv

import (
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
)

// tables holds the strings and the semantic indices that elements point into.
type tables struct {
	// How the compiler laid them out.
	stringOrder  string
	firstStrings []string
	firstIndices []uint32

	stringsSize, indexCount    uint32
	stringData                 []byte
	indexData                  []uint32
	stringsStart, indicesStart int // in the part

	listing []listedString // has no effect
}

// A listedString is how obj2yaml shows the strings after LLVM 22, for reading only.
type listedString struct {
	text   string
	offset uint32
}

func (s *listedString) describe(v *schema.Visitor) {
	v.Field("String", schema.String(&s.text), "A stored name.")
	v.Field("Offset", schema.Uint(&s.offset), "Where it is among the strings.")
}

func (t *tables) describe(v *schema.Visitor) {
	v.Field("StringOrder", schema.Choice(&t.stringOrder, stringOrders), "The order in which names are stored.", schema.Extension)
	v.When(t.stringOrder == listed, "StringOrder listed", func() {
		v.Field("Strings", schema.ListOf(&t.firstStrings, func(s *string) schema.Value { return schema.String(s) }),
			"Names to store first, in this order, whether used or not. Each use of one takes its next copy, or else shares its last.",
			schema.Extension)
	})
	v.Field("StringTable", schema.List(&t.listing, (*listedString).describe),
		"The names as obj2yaml lists them after LLVM 22. It is ignored.", schema.Extension, schema.Unlisted)
	v.Field("StringDataSize", schema.Uint(&t.stringsSize), "The size of the strings, a multiple of four.", schema.Hidden)
	v.Field("StringData", schema.Bytes(&t.stringData), "The names: a NUL, then each with its own, then padding.", schema.Hidden)
	v.Field("SemanticIndices", schema.Words(&t.firstIndices, schema.Stored(32)).AtMost(wire.Budget),
		"Entries to start the index table with, whether used or not.", schema.Extension)
	v.Field("IndexCount", schema.Uint(&t.indexCount), "The number of entries in the index table.", schema.Hidden)
	v.Field("IndexData", schema.Words(&t.indexData, schema.Stored(32)), "The index table, which the elements' Indices share.", schema.Hidden)
}

func (t *tables) layout(w *wire.Walker) {
	wire.Uint(w, &t.stringsSize)
	w.Fits(&t.stringsSize, t.stringsSize, 1)
	t.stringsStart = w.Pos()
	wire.Bytes(w, &t.stringData, int(t.stringsSize))
	wire.Uint(w, &t.indexCount)
	w.Fits(&t.indexCount, t.indexCount, 4)
	t.indicesStart = w.Pos()
	wire.Table(w, &t.indexData, int(t.indexCount), 4)
}

func (t *tables) followString(w *wire.Walker, offset *uint32, text *string) {
	if *offset >= t.stringsSize {
		w.Failf(offset, "is %d, but the strings have only %d bytes", *offset, t.stringsSize)
	}
	w.Follow(offset, t.stringsStart, func() { wire.String(w, text) })
}

func (t *tables) followIndices(w *wire.Walker, position *uint32, rows int, indices *[]uint32) {
	if uint64(*position)+uint64(rows) > uint64(t.indexCount) {
		w.Failf(position, "is %d, but the index table has only %d entries, and the element needs %d", *position, t.indexCount, rows)
	}
	offset := 4 * *position
	w.Follow(&offset, t.indicesStart, func() { wire.Table(w, indices, rows, 4) })
}
