package codec

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
	"example.com/dxplay/codec/internal/yamlio"
)

// An Edit replaces a span of the text. The edits of one list are in order, do
// not overlap, and all refer to the text as it was before any of them.
type Edit struct {
	Text Span
	New  string
}

// Apply returns a text with edits made to it.
func Apply(text string, edits []Edit) string {
	var out strings.Builder
	copied := 0
	for _, edit := range edits {
		out.WriteString(text[copied:edit.Text.Start])
		out.WriteString(edit.New)
		copied = edit.Text.End
	}
	out.WriteString(text[copied:])
	return out.String()
}

// edits moves edits from the expanded text to the one that was given.
func (d *Document) edits(edits ...yamlio.Edit) []Edit {
	var all []Edit
	for _, edit := range edits {
		all = append(all, Edit{Span(d.expansion.Original(edit.Span)), edit.New})
	}
	slices.SortStableFunc(all, func(a, b Edit) int { return cmp.Or(a.Text.Start-b.Text.Start, a.Text.End-b.Text.End) })
	return all
}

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
		if len(edits) == 0 || overlap(edits) {
			continue
		}
		if file := Encode(Apply(d.text, edits), d.options).File; file != nil &&
			len(file.Bytes()) == len(d.File.Bytes()) && bytes.Equal(file.Bytes()[f.Bytes.Start:f.Bytes.End], want) {
			return edits
		}
	}
	return d.edits(d.addPatch(f, want))
}

// overlap reports whether two edits touch the same text, as they do within one macro.
func overlap(edits []Edit) bool {
	for i := 1; i < len(edits); i++ {
		if edits[i].Text.Start < edits[i-1].Text.End {
			return true
		}
	}
	return false
}

// editCells changes single bytes or words in a run that the text spells out.
func (d *Document) editCells(f *schema.Field, want []byte) (edits []yamlio.Edit) {
	changed := d.changedSpan(f, want)
	run := f.RunHolding(changed.Start)
	if run == nil {
		return nil
	}
	size, origin := run.CellSize(), run.Extent().Start
	for i, cell := range run.Cells() {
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

func (d *Document) setKey(f *schema.Field, value string) (yamlio.Edit, bool) {
	if edits := d.setKeys([]schema.KeyValue{{Key: f, Value: value}}); len(edits) == 1 {
		return edits[0], true
	}
	return yamlio.Edit{}, false
}

// setKeys writes values for keys of one record. It returns nil if one has no key.
func (d *Document) setKeys(changes []schema.KeyValue) (edits []yamlio.Edit) {
	var first *schema.Field
	var entries []string
	for _, change := range changes {
		f := cmp.Or(d.image.PatchOf(change.Key), change.Key)
		switch {
		case f.Node != nil:
			edits = append(edits, yamlio.Replace(f.Node, change.Value))
		case f.Key == "" || f.Is(schema.Hidden):
			return nil
		default:
			first, entries = cmp.Or(first, f), append(entries, f.Key+": "+change.Value)
		}
	}
	if first == nil {
		return edits
	}
	record := recordOf(first)
	for record.Node == nil { // what is missing above the keys is written in braces
		if record.Key == "" || record.Is(schema.Hidden) {
			return nil
		}
		first, entries = record, []string{record.Key + ": { " + strings.Join(entries, ", ") + " }"}
		record = recordOf(record)
	}
	separator := "\n"
	if record.Node.Flow || len(record.Node.Children) == 0 {
		separator = ", "
	}
	return append(edits, yamlio.AddEntry(d.expansion.Text, record.Node, writtenBefore(record, first.Key), strings.Join(entries, separator)))
}

// recordOf returns the field whose mapping holds a key.
func recordOf(key *schema.Field) *schema.Field {
	if key.Parent.Is(schema.Inline) {
		return key.Parent.Parent
	}
	return key.Parent
}

// writtenBefore returns the written value that a new key follows, in the usual order.
func writtenBefore(record *schema.Field, key string) (before *yamlio.Node) {
	for _, f := range record.Keys() {
		if f.Key == key {
			break
		}
		before = cmp.Or(f.Node, before)
	}
	return before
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
