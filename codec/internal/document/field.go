package document

import (
	"slices"

	"example.com/dxplay/codec/internal/catalog"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/order"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/yamlio"
)

// A Field is a value, a record or a list in a [File]. Fields are comparable.
// The zero Field is no field, and its methods must not be called.
type Field struct {
	Node *schema.Field
	File *File
}

// Path returns the way to the field, such as "Parts[2].PSVInfo.Resources[0].Space".
func (f Field) Path() string { return f.Node.Path() }

// Name returns the end of the path: "Space", or "Resources[0]" for an item.
func (f Field) Name() string { return f.Node.Name() }

// Doc says in a sentence or two what the field means.
func (f Field) Doc() string {
	if image := f.File.Image; f.Node.Parent == image.Tree.Lookup(&image.Parts) {
		if purpose := catalog.Of(image.Parts[f.Node.Index].Name).Purpose; purpose != "" {
			return purpose + "."
		}
	}
	return f.Node.Doc
}

// Type names the field's type for people, such as "u32", "string" or "record".
func (f Field) Type() string { return f.Node.Value.Type() }

// Value shows what the field's bytes hold, such as "2 (CBV)", on one short line
// without control characters.
func (f Field) Value() string {
	if leaf, ok := f.Node.Value.(schema.Leaf); ok && f.Node.Bytes.Len() > 0 {
		return leaf.Format(f.Data(), f.Node.Mask)
	}
	return ""
}

// Bytes returns the span from the field's first byte to its last.
func (f Field) Bytes() loc.Span { return f.Node.Extent() }

// Spans returns exactly the field's bytes, in order.
func (f Field) Spans() []loc.Span {
	var spans []loc.Span
	for node := range f.Node.All() {
		if node.Bytes.Len() > 0 {
			spans = append(spans, node.Bytes)
		}
	}
	order.Stable(spans, func(a, b loc.Span) int { return a.Start - b.Start })
	merged := spans[:0]
	for _, span := range spans {
		if last := len(merged) - 1; last >= 0 && span.Start <= merged[last].End {
			merged[last].End = max(merged[last].End, span.End)
		} else {
			merged = append(merged, span)
		}
	}
	return merged
}

// Parent returns the record or list that holds the field.
func (f Field) Parent() (Field, bool) {
	if f.Node.Parent == nil {
		return Field{}, false
	}
	return Field{f.Node.Parent, f.File}, true
}

// Children returns the fields directly under this one that have bytes, in YAML order.
func (f Field) Children() []Field {
	var children []Field
	for _, child := range f.Node.Children {
		if child.FirstLeaf() != nil {
			children = append(children, Field{child, f.File})
		}
	}
	return children
}

// Data returns the field's own bytes. A record or a list has none.
func (f Field) Data() []byte {
	if f.Node.Bytes.Len() == 0 {
		return nil
	}
	return f.File.Bytes()[f.Node.Bytes.Start:f.Node.Bytes.End]
}

// Holding returns the bytes that a field would have with another value, if it can take that.
func (f Field) Holding(value *yamlio.Node) ([]byte, bool) {
	leaf, ok := f.Node.Value.(schema.Leaf)
	data := slices.Clone(f.Data())
	return data, ok && len(data) > 0 && leaf.Overwrite(data, f.Node.Mask, value) == nil
}
