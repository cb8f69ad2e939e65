// Package schema gives a model's values their keys, types and meanings.
//
// A record lists its fields once, to a Visitor. That one walk fills the record
// from text or just outlines it, and either way leaves a tree of Fields, from
// which come printing, paths, completion and the reference page.
package schema

import (
	"iter"
	"strconv"

	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/yamlio"
)

// A Trait says how a field departs from a plain, optional key of LLVM's.
type Trait uint16

// The traits.
const (
	Required  Trait = 1 << iota // has no default
	Hidden                      // has bytes and a path, but no key
	Extension                   // unknown to LLVM 22; printed only when not the default
	Implied                     // an Extension that LLVM's text expresses some other way
	Sparse                      // obj2yaml leaves it out when empty or zero
	Always                      // the lossless text has it even when empty
	Inline                      // flags whose keys stand in the enclosing mapping
	Unlisted                    // accepted, but never printed or offered
	Inert                       // accepted here, but without effect
	Label                       // Hidden, yet not derived: it says what raw bytes mean
	Prose                       // strings under it are for people to read, so any typography is meant
)

// A Field is one node of a tree: a value, a record or a list.
type Field struct {
	Parent    *Field
	Children  []*Field
	Key       string // empty for an item of a list
	Index     int    // of an item
	Doc       string
	Condition string // under which the key applies, if not always
	Example   string // what a skeleton has in place of the default; for a list, the kind of its one item
	Value     Value
	Node      *yamlio.Node // nil unless it is written in the text
	Bytes     loc.Span     // empty unless it has bytes of its own
	Mask      uint8        // for a bit field
	Traits    Trait
}

// Is reports whether the field has any of the traits.
func (f *Field) Is(traits Trait) bool { return f.Traits&traits != 0 }

// Add appends a child and returns it.
func (f *Field) Add(child Field) *Field {
	child.Parent = f
	f.Children = append(f.Children, &child)
	return &child
}

// Child returns the first child of a key, or nil.
func (f *Field) Child(key string) *Field {
	for _, child := range f.Children {
		if child.Key == key {
			return child
		}
	}
	return nil
}

// AddList appends a list that only the bytes have, for AddItem to fill.
func (f *Field) AddList(key, doc string) *Field {
	return f.Add(Field{Key: key, Doc: doc, Value: &list[struct{}]{}, Traits: Hidden})
}

// AddRecord appends a record that only the bytes have: an item, if it has no key.
func (f *Field) AddRecord(key, doc string) *Field {
	return f.Add(Field{Key: key, Index: len(f.Children), Doc: doc, Value: storedRecord})
}

var storedRecord = &record{}

// AddItem appends an item to a list.
func (f *Field) AddItem(value Value) *Field {
	return f.Add(Field{Index: len(f.Children), Doc: f.Doc, Value: value})
}

// Cut shortens the field's bytes to those that a file of a length has.
func (f *Field) Cut(length int) {
	f.Bytes = loc.Span{Start: min(f.Bytes.Start, length), End: length}
	switch f.Value.(type) {
	case *Number, *FlagSet:
		if f.Bytes.Len() > 0 { // part of a number is no number
			f.Value = Bytes(nil)
		}
	}
}

// Path spells the way from the root, as in Parts[2].PSVInfo.Resources[0].Space.
func (f *Field) Path() string { return string(f.appendPath(nil)) }

func (f *Field) appendPath(path []byte) []byte {
	switch {
	case f.Parent == nil:
		return path
	case f.Key == "":
		path = append(f.Parent.appendPath(path), '[')
		return append(strconv.AppendInt(path, int64(f.Index), 10), ']')
	case f.Parent.Is(Inline):
		path = f.Parent.Parent.appendPath(path)
	default:
		path = f.Parent.appendPath(path)
	}
	if len(path) > 0 {
		path = append(path, '.')
	}
	return append(path, f.Key...)
}

// Name returns the last step of the path, with its list's key if it is an item.
func (f *Field) Name() string {
	if f.Key == "" && f.Parent != nil {
		return f.Parent.Name() + "[" + strconv.Itoa(f.Index) + "]"
	}
	return f.Key
}

// All yields the field and everything under it, in YAML order.
func (f *Field) All() iter.Seq[*Field] {
	return func(yield func(*Field) bool) { f.walk(yield) }
}

func (f *Field) walk(yield func(*Field) bool) bool {
	if !yield(f) {
		return false
	}
	for _, child := range f.Children {
		if !child.walk(yield) {
			return false
		}
	}
	return true
}

// Keys returns the fields that may be written in a record or a flags word.
func (f *Field) Keys() []*Field {
	if flags, ok := f.Value.(*FlagSet); ok {
		return flags.keys(f)
	}
	keys := make([]*Field, 0, len(f.Children))
	for _, child := range f.Children {
		if child.Is(Inline) {
			keys = append(keys, child.Keys()...)
		} else if !child.Is(Hidden | Unlisted) {
			keys = append(keys, child)
		}
	}
	return keys
}

// Written returns the field's node, or else that of its nearest written
// ancestor. Inline flags are found by the first of their keys.
func (f *Field) Written() *yamlio.Node {
	for ; f != nil; f = f.Parent {
		if f.Node != nil {
			return f.Node
		}
		if f.Is(Inline) && len(f.Children) > 0 {
			return f.Children[0].Node
		}
	}
	return nil
}

// WrittenChildren yields the children that the text has, with inline flags' keys among them.
func (f *Field) WrittenChildren() iter.Seq[*Field] {
	return func(yield func(*Field) bool) {
		for _, child := range f.Children {
			written := []*Field{child}
			if child.Is(Inline) {
				written = child.Children
			}
			for _, child := range written {
				if child.Node != nil && !yield(child) {
					return
				}
			}
		}
	}
}

// FirstLeaf returns the first field at or under this one that has bytes, or nil.
func (f *Field) FirstLeaf() *Field {
	for leaf := range f.All() {
		if leaf.Bytes.Len() > 0 {
			return leaf
		}
	}
	return nil
}

// Extent returns the span from the first byte at or under the field to the last.
func (f *Field) Extent() (extent loc.Span) {
	for leaf := range f.All() {
		switch span := leaf.Bytes; {
		case span.Len() == 0:
		case extent.Len() == 0:
			extent = span
		default:
			extent = loc.Span{Start: min(extent.Start, span.Start), End: max(extent.End, span.End)}
		}
	}
	return extent
}

// RunHolding returns the written run of bytes or words that a byte of the field
// comes from, or nil. With an offset of -1, the field itself is not considered.
func (f *Field) RunHolding(offset int) *Field {
	if f.Node != nil {
		if f.isRun() && f.Extent().Contains(offset) {
			return f
		}
		return nil
	}
	if offset < 0 {
		offset = f.Extent().Start
	}
	for f.Node == nil && f.Parent != nil {
		f = f.Parent
	}
	if f.isRun() { // a table whose entries are fields of their own
		return f
	}
	for _, child := range f.Children {
		if child.Node != nil && child.isRun() && child.Bytes.Contains(offset) {
			return child
		}
	}
	return nil
}
