package codec

import (
	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/order"
	"example.com/dxplay/codec/internal/schema"
)

// A Field is a value, a record or a list in a [File]. Fields are comparable.
// The zero Field is no field, and its methods must not be called.
type Field struct {
	node *schema.Field
	file *File
}

// Path returns the way to the field, such as "Parts[2].PSVInfo.Resources[0].Space".
// Some paths have no key in the YAML.
func (f Field) Path() string { return f.node.Path() }

// Name returns the end of the path: "Space", or "Resources[0]" for an item.
func (f Field) Name() string { return f.node.Name() }

// Doc says in a sentence or two what the field means.
func (f Field) Doc() string {
	if image := f.file.image; f.node.Parent == image.Tree.Lookup(&image.Parts) {
		if purpose := container.Purpose(image.Parts[f.node.Index].Name); purpose != "" {
			return purpose + "."
		}
	}
	return f.node.Doc
}

// Type names the field's type for people, such as "u32", "string" or "record".
func (f Field) Type() string { return f.node.Value.Type() }

// Value shows what the field's bytes hold, such as "2 (CBV)", on one short line
// without control characters. It is "" for a record or a list.
func (f Field) Value() string {
	if leaf, ok := f.node.Value.(schema.Leaf); ok && f.node.Bytes.Len() > 0 {
		return leaf.Format(f.data(), f.node.Mask)
	}
	return ""
}

// Bytes returns the span from the field's first byte to its last.
func (f Field) Bytes() Span { return Span(f.node.Extent()) }

// Spans returns exactly the field's bytes, in order. A record can have several
// spans, since its offsets may point elsewhere.
func (f Field) Spans() []Span {
	var spans []Span
	for node := range f.node.All() {
		if node.Bytes.Len() > 0 {
			spans = append(spans, Span(node.Bytes))
		}
	}
	order.Stable(spans, func(a, b Span) int { return a.Start - b.Start })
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

// Parent returns the record or list that holds the field. The root has none.
func (f Field) Parent() (Field, bool) {
	if f.node.Parent == nil {
		return Field{}, false
	}
	return Field{f.node.Parent, f.file}, true
}

// Children returns the fields directly under this one that have bytes, in YAML order.
func (f Field) Children() []Field {
	var children []Field
	for _, child := range f.node.Children {
		if child.FirstLeaf() != nil {
			children = append(children, Field{child, f.file})
		}
	}
	return children
}

func (f Field) data() []byte { return f.file.Bytes()[f.node.Bytes.Start:f.node.Bytes.End] }
