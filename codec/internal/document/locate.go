package document

import (
	"strings"

	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/yamlio"
)

// FieldAt returns the innermost field with bytes that is written at an offset
// of the text, and the byte that the offset stands for: the exact one within a
// run of bytes, and otherwise the field's first.
func (d *Document) FieldAt(textOffset int) (field Field, byteOffset int, ok bool) {
	if d.File == nil {
		return Field{}, -1, false
	}
	d.Image.Map()
	offset := d.Expansion.Expanded(textOffset)
	if bit, ok := d.bitAt(offset); ok {
		owner, _ := d.Image.Owner(bit / 8)
		return Field{owner, d.File}, bit / 8, true
	}
	f := d.WrittenAt(offset)
	if target := d.patchTarget(f); target != nil {
		f = target
	}
	for f != nil && f.FirstLeaf() == nil {
		f = f.Parent
	}
	if f == nil || f.Parent == nil {
		return Field{}, -1, false
	}
	last := max(f.Extent().Len()-1, 0) / f.CellSize() // the file may be cut short
	return Field{f, d.File}, f.Extent().Start + min(f.CellAt(offset), last)*f.CellSize(), true
}

// WrittenAt returns the innermost field whose text is at an offset. The space
// before a line's first key counts as that key's, and that after a value as its.
func (d *Document) WrittenAt(offset int) *schema.Field {
	text := d.Expansion.Text
	offset = max(0, min(offset, len(text)))
	lineStart := loc.LineStart(text, offset)
	if rest := strings.TrimLeft(text[lineStart:], " "); offset < len(text)-len(rest) {
		offset = len(text) - len(rest)
	}
	f := d.Image.Tree.Root
	for {
		var inner *schema.Field
		for child := range f.WrittenChildren() {
			n := child.Node
			reaches := offset <= n.End || n.End > lineStart && !f.Written().Flow
			if n.Lead <= offset && reaches && (inner == nil || n.Lead > inner.Node.Lead) {
				inner = child
			}
		}
		if inner == nil {
			return f
		}
		f = inner
	}
}

// patchTarget returns the field that a patch overwrites, given the patch or one of its keys.
func (d *Document) patchTarget(f *schema.Field) *schema.Field {
	patches := d.Image.Tree.Lookup(&d.Image.Patches)
	for ; f != nil; f = f.Parent {
		if f.Parent == patches {
			if path := d.Image.Patches[f.Index].Field; path != "" {
				return d.Image.Tree.Find(path)
			}
		}
	}
	return nil
}

// Locate returns the text that gives a field its value: its own, or that of the
// patch which overwrites it, or else the key of its nearest written ancestor.
func (d *Document) Locate(field Field, byteOffset int) loc.Span {
	return d.Expansion.Original(d.headline(field.Node, byteOffset))
}

// headline returns the short stretch of the expanded text that stands for a field.
func (d *Document) headline(f *schema.Field, byteOffset int) loc.Span {
	if f == nil {
		f = d.Image.Tree.Root
	}
	if patch := d.Image.PatchOf(f); patch != nil {
		f, byteOffset = patch, -1
	}
	if cell, ok := d.cellOf(f, byteOffset); ok {
		return cell
	}
	switch n := f.Written(); {
	case n == f.Node && n.Kind != yamlio.Empty && n.Kind != yamlio.Block && !strings.Contains(n.Raw[:min(len(n.Raw), 200)], "\n") && n.Len() <= 200:
		return n.Span
	case n.Key != nil:
		return n.Key.Span
	default:
		line, _, _ := strings.Cut(n.Raw[:min(len(n.Raw), 200)], "\n")
		return loc.Span{Start: n.Start, End: n.Start + len(strings.TrimRight(line, " \r"))}
	}
}

// cellOf finds a byte in the written run that holds it: the field itself, the
// table that it is an entry of, or the Content or Assembly that it came from.
func (d *Document) cellOf(f *schema.Field, byteOffset int) (loc.Span, bool) {
	run := f.RunHolding(byteOffset)
	if run == nil {
		return loc.Span{}, false
	}
	if byteOffset < 0 {
		byteOffset = f.Extent().Start
	}
	if run.Listing() != nil {
		return d.textOfBit(8 * byteOffset)
	}
	if index := (byteOffset - run.Extent().Start) / run.CellSize(); index >= 0 {
		for _, cell := range run.Cells(index) {
			return cell, true
		}
	}
	return loc.Span{}, false
}
