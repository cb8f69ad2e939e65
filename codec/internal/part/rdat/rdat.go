// Package rdat names the insides of RDAT: DXC's reflection of a library's
// resources, functions, subobjects and work graph nodes.
package rdat

import (
	"example.com/dxplay/codec/internal/label"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
)

// The types of section that records point into.
const (
	stringsSection = 1
	indicesSection = 2
	bytesSection   = 5
)

const sectionHeaderSize = 8

var sectionTypes = label.Enum(1, `Strings IndexArrays Resources Functions RawBytes Subobjects
NodeIDs NodeIOAttributes NodeFunctionAttributes NodeIO Nodes`)

// A RootSignature is the data of an RTS0 part that lies inside this one.
type RootSignature struct {
	Subobject *schema.Field
	Bytes     problem.Span // in the file
}

type reader struct {
	*label.Reader
	resourceKinds  *schema.Number
	pools          [bytesSection + 1]problem.Span // the data of sections by type, in the part
	rootSignatures []RootSignature
}

// Label names the part's fields, and returns the root signatures for their own
// walks to name. Resources have the same kinds as in PSV0.
func Label(part *label.Reader, resourceKinds *schema.Enum) []RootSignature {
	r := &reader{Reader: part, resourceKinds: schema.Stored(32).Named(resourceKinds)}
	r.Word("Version", label.Hex, "The version of the part's format; always 0x10.")
	count := r.Derived("SectionCount", "The number of Sections.")
	offsets := r.Peek()[:4*max(0, min(count, len(r.Peek())/4, wire.Budget))]
	r.Field("SectionOffsets", label.Words, len(offsets), "Where each section starts in the part.", schema.Hidden)

	// Records point into sections that may come after them.
	var sections []problem.Span
	seen := map[int]bool{}
	for ; len(offsets) > 0 && r.Spend(1); offsets = offsets[4:] {
		r.At(int(wire.Load(offsets[:4])), wire.MaxSize, func() {
			if data := r.Peek(); len(data) >= sectionHeaderSize && !seen[r.Pos()] {
				seen[r.Pos()] = true
				end := r.Pos() + int(min(sectionHeaderSize+wire.Load(data[4:8]), uint64(len(data))))
				sections = append(sections, problem.Span{Start: r.Pos(), End: end})
				if kind := wire.Load(data[:4]); kind < uint64(len(r.pools)) {
					r.pools[kind] = problem.Span{Start: r.Pos() + sectionHeaderSize, End: end}
				}
			}
		})
	}
	const doc = "A table of records, or a pool that records point into."
	r.Items("Sections", doc, 0, func() {
		for _, section := range sections {
			r.At(section.Start, section.Len(), func() { r.Record("", doc, r.section) })
		}
	})
	return r.rootSignatures
}

// section names a section. What a pool holds counts as derived, since the
// records that use it name it again.
func (r *reader) section() {
	kind := r.Word("Type", sectionTypes, "What the section holds.")
	r.Derived("Size", "The size of the section's data in bytes.")
	switch key, doc, walk := r.table(kind); {
	case kind == stringsSection:
		const doc = "A string that records can point to. Empty ones at the end are padding."
		r.List("Strings", doc, schema.Hidden, func() { r.String("", doc) })
	case kind == indicesSection:
		const doc = "A count, and that many numbers."
		r.List("IndexArrays", doc, schema.Hidden, func() { r.Field("", label.Words, r.arraySize(), doc, 0) })
	case kind == bytesSection:
		r.Field("Data", label.Bytes, len(r.Peek()), "Bytes that records can point to.", schema.Hidden)
	case walk != nil:
		count := r.Derived("Count", "The number of records.")
		if stride := r.Derived("Stride", "The size of each record in bytes."); stride > 0 {
			r.Table(key, doc, r.Pos(), min(count, len(r.Peek())/stride), stride, walk)
		}
		return
	}
	r.Rest()
}

// arraySize returns the bytes in the next index array, with its count, or 0 if it is not all there.
func (r *reader) arraySize() int {
	if data := r.Peek(); len(data) >= 4 && wire.Load(data[:4]) < uint64(len(data)/4) {
		return 4 + 4*int(wire.Load(data[:4]))
	}
	return 0
}

// in walks a pool from an offset on. A null offset lies outside every pool.
func (r *reader) in(section, offset int, walk func()) {
	pool := r.pools[section]
	r.At(pool.Start+offset, pool.Len()-offset, walk)
}

// name follows an offset to a string.
func (r *reader) name(key, doc string) {
	if r.More() {
		r.in(stringsSection, r.Derived(key+"Offset", "Where the string starts among the Strings."), func() { r.String(key, doc) })
	}
}

// follow walks the numbers of the index array that the next word points to.
func (r *reader) follow(key string, walk func()) {
	if r.More() {
		r.in(indicesSection, 4*r.Derived(key+"Index", "The word at which the array starts among the IndexArrays, or -1."), func() {
			r.At(r.Pos()+4, r.arraySize()-4, walk)
		})
	}
}

func (r *reader) numbers(key, doc string) {
	r.follow(key, func() { r.Field(key, label.Words, len(r.Peek()), doc, 0) })
}

func (r *reader) names(key, doc string) {
	r.follow(key, func() {
		r.List(key, doc, 0, func() { r.Record("", doc, func() { r.name("Name", doc) }) })
	})
}
