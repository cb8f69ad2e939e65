// Package label names the insides of parts that stay raw bytes. One call both
// reads a value and gives it a field.
package label

import (
	"bytes"
	"strings"

	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
)

// maxDepth bounds how many offsets are followed in a row, and so the stack.
const maxDepth = 64

// The commonest types of value.
var (
	U8    = schema.Stored(8)
	U16   = schema.Stored(16)
	U32   = schema.Stored(32)
	Hex   = schema.Stored(32).Hex()
	Index = schema.Stored(32).Signed() // all ones is none
	Bytes = schema.Bytes(nil)
	Words = schema.Words(nil, U32)
	text  = schema.String(nil)
)

// Enum is a word whose names, given with spaces between them, count up from
// first. A "-" skips a value.
func Enum(first uint64, names string) *schema.Number {
	words := strings.Fields(names)
	for i := range words {
		words[i] = strings.TrimPrefix(words[i], "-")
	}
	return schema.Stored(32).Named(schema.Sequence(first, words...))
}

// Flags is a word whose bits have names, from the lowest up.
func Flags(width uint8, names string) *schema.FlagSet {
	var flags []schema.Name
	for bit, name := range strings.Fields(names) {
		flags = append(flags, schema.Name{Value: 1 << bit, Name: name})
	}
	return schema.StoredFlags(width, flags)
}

// A Reader moves over the bytes of one part. A value that does not fit in its
// frame reads as zero and gets no field. So a walk needs no error handling, and
// fields that later versions add to a record need no condition.
type Reader struct {
	data     []byte
	pos, end int // of the next value, and of its frame
	depth    int
	parent   *schema.Field
	ledger   *wire.Ledger
	listed   map[int]bool // where lists have started
	embedded []Embedded
	fault    *Fault
	tooDeep  bool // an offset was not followed
}

// NewReader reads data into fields under parent. Their spans count from the start of data.
func NewReader(data []byte, ledger *wire.Ledger, parent *schema.Field) *Reader {
	return &Reader{data: data, end: len(data), parent: parent, ledger: ledger, listed: map[int]bool{}}
}

// Pos returns the offset of the next value in the part.
func (r *Reader) Pos() int { return r.pos }

// Peek returns what is left of the frame, without naming it.
func (r *Reader) Peek() []byte { return r.data[r.pos:r.end] }

// More reports whether the frame has bytes left, and the budget has fields.
func (r *Reader) More() bool { return r.pos < r.end && r.ledger.Spend(0) }

// Spend charges work that names nothing to the budget, and reports whether there was enough.
func (r *Reader) Spend(fields int) bool { return r.ledger.Spend(fields) }

// Span returns the place in the part of what is left of the frame.
func (r *Reader) Span() loc.Span {
	return loc.Span{Start: r.pos, End: r.end}
}

// Field names the next size bytes: as an item, if there is no key. It returns
// the number in the first four.
func (r *Reader) Field(key string, value schema.Value, size int, doc string, traits schema.Trait) int {
	start := r.pos
	if size <= 0 {
		return 0
	}
	if size > r.end-start {
		r.end = start // so that no smaller value is read in its place
		return 0
	}
	r.pos += size
	r.ledger.Spend(1) // past the budget, lists end and no offset is followed
	r.parent.Add(schema.Field{Key: key, Index: len(r.parent.Children), Doc: doc, Value: value, Traits: traits,
		Bytes: loc.Span{Start: start, End: r.pos}})
	return int(wire.Load(r.data[start:min(r.pos, start+4)]))
}

// Word names the next four bytes.
func (r *Reader) Word(key string, value schema.Value, doc string) int {
	return r.Field(key, value, 4, doc, 0)
}

// Derived names a word that follows from the rest: an offset, a size or a count.
func (r *Reader) Derived(key, doc string) int { return r.Field(key, Index, 4, doc, schema.Hidden) }

// String names a string and the NUL that ends it.
func (r *Reader) String(key, doc string) string {
	found, _, ended := bytes.Cut(r.Peek(), []byte{0})
	// Many records can share one long string, so its length is charged too.
	if !r.ledger.Spend(len(found) / 64) {
		return ""
	}
	r.Field(key, text, min(len(found)+1, r.end-r.pos), doc, 0)
	if !ended {
		r.Failf(key, "runs to the end of its data, with no NUL to end it")
	}
	return string(found)
}

// An Embedded is the data of a whole part that lies inside the one being read.
type Embedded struct {
	Name  string        // that it has as a part of its own
	Under *schema.Field // the record that gets its fields
	Bytes loc.Span
}

// Embed notes that the rest of the frame is the data of another part, for that part's own walk to name.
func (r *Reader) Embed(name string) {
	r.embedded = append(r.embedded, Embedded{Name: name, Under: r.parent, Bytes: r.Span()})
}

// Embedded returns what Embed noted.
func (r *Reader) Embedded() []Embedded { return r.embedded }

// Rest names what is left of the frame.
func (r *Reader) Rest() {
	r.Field("Rest", Bytes, r.end-r.pos, "Further bytes: of unknown meaning, damaged, or past the limit of 100,000 fields.", 0)
}

// At walks a frame of a size elsewhere in the part, or as much of it as there
// is, and comes back.
func (r *Reader) At(offset, size int, walk func()) {
	if offset < 0 || offset >= len(r.data) || size <= 0 || !r.ledger.Spend(0) {
		return
	}
	if r.depth == maxDepth {
		r.tooDeep = true
		return
	}
	pos, end := r.pos, r.end
	r.pos, r.end = offset, offset+min(size, len(r.data)-offset)
	r.depth++
	walk()
	r.depth--
	r.pos, r.end = pos, end
}

// Record gathers what a walk names: as an item, if there is no key.
func (r *Reader) Record(key, doc string, walk func()) {
	r.ledger.Spend(1)
	r.under(r.parent.AddRecord(key, doc), walk)
}

// Items gathers the items that a walk names.
func (r *Reader) Items(key, doc string, traits schema.Trait, walk func()) {
	list := r.parent.AddList(key, doc)
	list.Traits = traits
	r.under(list, walk)
}

// List names one item after another, until the frame ends or an item is empty.
func (r *Reader) List(key, doc string, traits schema.Trait, item func()) {
	r.Items(key, doc, traits, func() {
		for last := -1; r.pos > last && r.More(); item() {
			last = r.pos
		}
	})
}

// Table names count records at an offset, which lie stride bytes apart, as far
// as the part has them whole. A table is named once, however many offsets lead
// to it, which also ends cycles. If it does not fit, the field that is called
// its key and "Offset" gets the blame.
func (r *Reader) Table(key, doc string, offset, count, stride int, walk func()) {
	r.Reach(key+"Offset", offset, count, stride)
	if count <= 0 || stride <= 0 || r.listed[offset] {
		return
	}
	r.listed[offset] = true
	r.At(offset, min(count, (len(r.data)-offset)/stride)*stride, func() {
		r.List(key, doc, 0, func() {
			r.At(r.pos, stride, func() {
				r.Record("", doc, func() { walk(); r.Rest() })
			})
			r.pos += stride
		})
	})
}

func (r *Reader) under(parent *schema.Field, walk func()) {
	outer := r.parent
	r.parent = parent
	walk()
	r.parent = outer
}
