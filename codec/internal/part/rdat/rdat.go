// Package rdat labels RDAT, and gives it named fields. It is DXC's reflection of a library's
// resources, functions, subobjects and work graph nodes.
package rdat

import (
	"math"

	"example.com/dxplay/codec/internal/label"
	"example.com/dxplay/codec/internal/loc"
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

const (
	firstVersion      = 0x10
	headerSize        = 8
	sectionHeaderSize = 8
	null              = math.MaxUint32 // an offset that points at nothing
)

const commonTypeNames = `Strings IndexArrays Resources Functions RawBytes Subobjects
NodeIDs NodeIOAttributes NodeFunctionAttributes NodeIO Nodes`

var commonTypes, sectionTypes = label.Enum(1, commonTypeNames), label.Enum(1, commonTypeNames+stageTypeNames)

type reader struct {
	*label.Reader
	dialect

	found         Contents
	resourceRows  int
	resourceKinds *schema.Number
	pools         [bytesSection + 1]loc.Span // the data of sections by type, in the part
	counts        [len(layouts)]int          // of the records of sections by type
}

// Read names the part's fields, and returns its resources. They have the same kinds as in PSV0.
func Read(part *label.Reader, resourceKinds *schema.Enum) []Resource {
	return ReadContents(part, resourceKinds).Resources
}

// ReadContents is Read for those who need the functions and subobjects too.
func ReadContents(part *label.Reader, resourceKinds *schema.Enum) Contents {
	r := &reader{Reader: part, resourceKinds: schema.Stored(32).Named(resourceKinds)}
	size := len(r.Peek())
	r.Need(headerSize, "its header")
	if version := r.Word("Version", label.Hex, "The version of the part's format; always 0x10."); uint32(version) < firstVersion {
		r.Failf("Version", "is %#x, but readers know none before 0x10", version)
	}
	count := r.Derived("SectionCount", "The number of Sections.")
	if room := len(r.Peek()) / 4; uint32(count) > uint32(room) {
		r.Failf("SectionCount", "is %d, but the part has room for only %s", uint32(count), problem.Count(room, "offset"))
	}
	offsets := r.Peek()[:4*max(0, min(count, len(r.Peek())/4, wire.Budget))]
	r.Field("SectionOffsets", label.Words, len(offsets), "Where each section starts in the part.", schema.Hidden)

	// Records point into sections that may come after them.
	var sections []loc.Span
	seen := map[int]bool{}
	for ; len(offsets) > 0 && r.Spend(1); offsets = offsets[4:] {
		offset := wire.Load(offsets[:4])
		if offset+sectionHeaderSize > uint64(size) {
			r.Failf("SectionOffsets", "has %d, but the part ends at %d, with no room for a section there", offset, size)
		}
		r.At(int(offset), wire.MaxSize, func() {
			if data := r.Peek(); len(data) >= sectionHeaderSize && !seen[r.Pos()] {
				seen[r.Pos()] = true
				end := r.Pos() + int(min(sectionHeaderSize+wire.Load(data[4:8]), uint64(len(data))))
				sections = append(sections, loc.Span{Start: r.Pos(), End: end})
				kind := wire.Load(data[:4])
				if kind < uint64(len(r.pools)) {
					r.pools[kind] = loc.Span{Start: r.Pos() + sectionHeaderSize, End: end}
				}
				if kind < uint64(len(r.counts)) && len(data) >= sectionHeaderSize+4 {
					r.counts[kind] += int(wire.Load(data[sectionHeaderSize:][:4]))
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
	return r.found
}

// section names a section. What a pool holds counts as derived, since the
// records that use it name it again.
func (r *reader) section() {
	data := r.Peek()
	foreign := len(data) >= sectionHeaderSize && r.isForeign(wire.Load(data[:4]), data[sectionHeaderSize:])
	kind := r.Word("Type", typesOf(foreign), "What the section holds.")
	if size := uint32(r.Derived("Size", "The size of the section's data in bytes.")); size > uint32(len(r.Peek())) {
		r.Failf("Size", "is %d, but the part ends after %d of those bytes", size, len(r.Peek()))
	}
	switch t := layoutOf(uint64(kind)); {
	case kind == stringsSection:
		const doc = "A string that records can point to. Empty ones at the end are padding."
		r.List("Strings", doc, schema.Hidden, func() { r.String("", doc) })
	case kind == indicesSection:
		const doc = "A count, and that many numbers."
		r.List("IndexArrays", doc, schema.Hidden, func() { r.Field("", label.Words, r.arraySize(), doc, 0) })
	case kind == bytesSection:
		r.Field("Data", label.Bytes, len(r.Peek()), "Bytes that records can point to.", schema.Hidden)
	case t != nil && !foreign:
		r.records(t.key, t.doc, func() { r.record(kind) })
		return
	}
	r.Rest()
}

func (r *reader) records(key, doc string, walk func()) {
	r.Need(8, "a table's header")
	count := r.Derived("Count", "The number of records.")
	stride := r.Derived("Stride", "The size of each record in bytes.")
	room := 0
	if stride > 0 {
		room = len(r.Peek()) / stride
	}
	if uint32(count) > uint32(room) {
		r.Failf("Count", "is %d, but with a Stride of %d the section holds %d", uint32(count), uint32(stride), room)
	}
	r.Table(key, doc, r.Pos(), min(count, room), stride, walk)
}

// arraySize returns the bytes in the next index array, with its count, or 0 if it is not all there.
func (r *reader) arraySize() int {
	if data := r.Peek(); len(data) >= 4 && wire.Load(data[:4]) < uint64(len(data)/4) {
		return 4 + 4*int(wire.Load(data[:4]))
	}
	return 0
}

// in walks a pool from a position on, which the field of a key gave in units of some bytes.
func (r *reader) in(section int, key string, position, unit int, walk func()) {
	switch pool := r.pools[section]; {
	case uint32(position) < uint32(pool.Len()/unit):
		r.At(pool.Start+unit*position, pool.Len()-unit*position, walk)
	case uint32(position) != null:
		r.Failf(key, "is %d, but the %s section ends at %d", uint32(position), sectionTypes.NameOf(section), pool.Len()/unit)
	}
}

// name follows an offset to a string.
func (r *reader) name(key, doc string) (name string) {
	if r.More() {
		offset := r.Derived(key+"Offset", "Where the string starts among the Strings.")
		r.in(stringsSection, key+"Offset", offset, 1, func() { name = r.String(key, doc) })
	}
	return name
}

// follow walks the numbers of the index array that the next word points to.
func (r *reader) follow(key string, walk func()) {
	if r.More() {
		index := r.Derived(key+"Index", "The word at which the array starts among the IndexArrays, or -1.")
		r.in(indicesSection, key+"Index", index, 4, func() {
			if r.arraySize() == 0 {
				r.Failf(key+"Index", "is %d, but the array there runs past the end of the IndexArrays section", index)
			}
			r.At(r.Pos()+4, r.arraySize()-4, walk)
		})
	}
}

// rows follows a position to an array of numbers.
func (r *reader) rows(key, doc string) (rows []int) {
	r.follow(key, func() {
		data := r.Peek()
		r.Field(key, label.Words, len(data), doc, 0)
		if r.Spend(len(data) / 64) { // many records can share one long array
			for ; len(data) >= 4; data = data[4:] {
				rows = append(rows, int(wire.Load(data[:4])))
			}
		}
	})
	return rows
}

func (r *reader) names(key, doc string) (names []string) {
	r.follow(key, func() {
		r.List(key, doc, 0, func() { r.Record("", doc, func() { names = append(names, r.name("Name", doc)) }) })
	})
	return names
}
