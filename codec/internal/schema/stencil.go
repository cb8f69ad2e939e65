package schema

import (
	"cmp"
	"slices"

	"example.com/dxplay/codec/internal/loc"
)

// A Stencil is a finished tree of labels, whose bytes count from the start of
// what they describe. It is copied into each file that has those bytes, which
// is far quicker than reading them again.
type Stencil struct {
	fields []*Field // in YAML order
	places []place  // of each field
	leaves []int32  // the fields that have bytes, in byte order
	end    int      // of the bytes that reach furthest

	numbers map[*Field]int // made on demand
}

// A place says where a field hangs in a copy. All lists of children are cut from one slice.
type place struct {
	parent   int32
	slot     int32 // its own, in that slice
	children int32 // the slot of its first child
}

// NewStencil takes a tree over.
func NewStencil(root *Field) *Stencil {
	s := &Stencil{}
	slots := int32(1)
	var trace func(f *Field, parent, slot int32)
	trace = func(f *Field, parent, slot int32) {
		number, first := int32(len(s.fields)), slots
		slots += int32(len(f.Children))
		s.fields, s.places = append(s.fields, f), append(s.places, place{parent, slot, first})
		if f.Bytes.Len() != 0 {
			s.leaves = append(s.leaves, number)
		}
		s.end = max(s.end, f.Bytes.End)
		for i, child := range f.Children {
			trace(child, number, first+int32(i))
		}
	}
	trace(root, 0, 0)
	slices.SortFunc(s.leaves, func(a, b int32) int {
		return cmp.Or(ByteOrder(s.fields[a].Bytes, s.fields[b].Bytes), int(a-b))
	})
	return s
}

// ByteOrder compares spans by their starts, and puts the longer one first.
func ByteOrder(a, b loc.Span) int {
	if a.Start != b.Start {
		return a.Start - b.Start
	}
	return b.End - a.End
}

// A Stamp is one copy of a stencil.
type Stamp struct {
	Fields []Field // in YAML order, so the root is first
	Leaves []int32 // indices of those that have bytes, by ByteOrder and then YAML order; shared
	End    int     // of the bytes that reach furthest

	stencil *Stencil
}

// Stamp appends a copy of the tree to parent, for bytes that start at origin in their file.
func (s *Stencil) Stamp(parent *Field, origin int) Stamp {
	fields, slots := make([]Field, len(s.fields)), make([]*Field, len(s.fields))
	for i, at := range s.places {
		f := &fields[i]
		*f = *s.fields[i]
		f.Parent, slots[at.slot] = &fields[at.parent], f
		if count := len(f.Children); count > 0 {
			f.Children = slots[at.children:][:count:count]
		}
		if f.Bytes != (loc.Span{}) {
			f.Bytes = f.Bytes.Shift(origin)
		}
	}
	fields[0].Parent, parent.Children = parent, append(parent.Children, &fields[0])
	return Stamp{Fields: fields, Leaves: s.leaves, End: origin + s.end, stencil: s}
}

// CopyOf returns the stamp's copy of one of the stencil's fields.
func (s Stamp) CopyOf(original *Field) *Field {
	if s.stencil.numbers == nil {
		s.stencil.numbers = make(map[*Field]int, len(s.Fields))
		for i, f := range s.stencil.fields {
			s.stencil.numbers[f] = i
		}
	}
	return &s.Fields[s.stencil.numbers[original]]
}
