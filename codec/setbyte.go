package codec

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
	"example.com/dxplay/codec/internal/yamlio"
)

// SetByte returns the edits that give one byte of the container another value.
// They change the field's own value where that has exactly this effect, and
// otherwise add a patch. Comments and layout elsewhere stay as they are.
func (d *Document) SetByte(offset int, value byte) []Edit {
	if d.File == nil || offset < 0 || offset >= len(d.File.Bytes()) || d.File.Bytes()[offset] == value {
		return nil
	}
	f, _ := d.image.Owner(offset)
	want := slices.Clone(d.File.Bytes()[f.Bytes.Start:f.Bytes.End])
	want[offset-f.Bytes.Start] = value
	return d.setBytes(f, want)
}

// setBytes gives a leaf other bytes. An edit is tried before it is trusted,
// since a value can decide which keys apply, or move other fields.
func (d *Document) setBytes(f *schema.Field, want []byte) []Edit {
	for _, attempt := range []func(*schema.Field, []byte) []yamlio.Edit{d.editCells, d.editKeys} {
		edits := d.edits(attempt(f, want)...)
		if len(edits) == 0 {
			continue
		}
		if file := d.try(edits); file != nil &&
			len(file.Bytes()) == len(d.File.Bytes()) && bytes.Equal(file.Bytes()[f.Bytes.Start:f.Bytes.End], want) {
			return edits
		}
	}
	return d.edits(d.addPatch(f, want))
}

// editCells changes single bytes or words in a run that the text spells out.
func (d *Document) editCells(f *schema.Field, want []byte) (edits []yamlio.Edit) {
	changed := d.changedSpan(f, want)
	run := f.RunHolding(changed.Start)
	if run == nil {
		return nil
	}
	size, origin := run.CellSize(), run.Extent().Start
	for i, cell := range run.Cells((changed.Start - origin) / size) {
		start := origin + i*size
		if start >= changed.End {
			break
		} else if start+size <= changed.Start || start+size > f.Bytes.End {
			continue
		}
		format := "%d"
		if run.Node.IsScalar() {
			format = "%02X"
		} else if strings.HasPrefix(d.expansion.Text[cell.Start:], "0x") {
			format = "0x%X"
		}
		edits = append(edits, yamlio.Edit{Span: cell, New: fmt.Sprintf(format, wire.Load(want[start-f.Bytes.Start:][:size]))})
	}
	return edits
}

// changedSpan returns the stretch of the file in which a leaf's bytes differ from the wanted ones.
func (d *Document) changedSpan(f *schema.Field, want []byte) problem.Span {
	span, data := f.Bytes, d.File.Bytes()
	for span.Len() > 0 && data[span.Start] == want[span.Start-f.Bytes.Start] {
		span.Start++
	}
	for span.Len() > 0 && data[span.End-1] == want[span.End-1-f.Bytes.Start] {
		span.End--
	}
	return span
}

// editKeys changes the value of a leaf, and of the bit fields that share its byte.
func (d *Document) editKeys(leaf *schema.Field, want []byte) []yamlio.Edit {
	var changes []schema.KeyValue
	for _, f := range leaf.Parent.Children {
		shares := f.Mask != 0 && f.Bytes == leaf.Bytes && (want[0]^d.File.Bytes()[f.Bytes.Start])&f.Mask != 0
		if !shares && (f != leaf || f.Mask != 0) {
			continue
		}
		isNumber := f.Node != nil && f.Node.IsScalar() && !f.Node.IsNull()
		if f.FlagNames() != nil && !isNumber && d.image.PatchOf(f) == nil {
			changes = append(changes, f.FlagChanges(wire.Load(want))...)
		} else if value, ok := f.Spell(want); ok {
			changes = append(changes, schema.KeyValue{Key: f, Value: value})
		}
	}
	return d.setKeys(changes)
}

// addPatch appends a patch. One that names a field stays right when the layout shifts.
func (d *Document) addPatch(f *schema.Field, want []byte) yamlio.Edit {
	changed := d.changedSpan(f, want)
	patch := fmt.Sprintf("{ Offset: 0x%X, Bytes: % X }", changed.Start, want[changed.Start-f.Bytes.Start:changed.End-f.Bytes.Start])
	if _, isNumber := f.Value.(*schema.Number); isNumber && f.Mask == 0 && f.Value.Type() != "f32" {
		patch = fmt.Sprintf("{ Field: %q, Value: %d }", f.Path(), wire.Load(want))
	}
	text, root, list := d.expansion.Text, d.image.Tree.Root, d.image.Tree.Lookup(&d.image.Patches)
	switch {
	case list.Node != nil:
		return yamlio.AddItem(text, list.Node, lastChild(list.Node), patch, patch)
	case root.Node.Flow:
		return yamlio.AddEntry(text, root.Node, lastChild(root.Node), "Patches: [ "+patch+" ]")
	default:
		return yamlio.AddEntry(text, root.Node, lastChild(root.Node), "Patches:\n  - "+patch)
	}
}

func lastChild(n *yamlio.Node) *yamlio.Node {
	if len(n.Children) == 0 {
		return nil
	}
	return n.Children[len(n.Children)-1]
}
