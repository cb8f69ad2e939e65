package document

import (
	"cmp"
	"strings"

	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/order"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/yamlio"
)

// An Edit replaces a span of the text. The edits of one list are in order, do
// not overlap, and all refer to the text as it was before any of them.
type Edit struct {
	Text loc.Span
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

// Unexpand moves edits from the expanded text to the one that was given.
func (d *Document) Unexpand(edits ...yamlio.Edit) []Edit {
	var all []Edit
	for _, edit := range edits {
		all = append(all, Edit{d.Expansion.Original(edit.Span), edit.New})
	}
	order.Stable(all, func(a, b Edit) int { return cmp.Or(a.Text.Start-b.Text.Start, a.Text.End-b.Text.End) })
	return all
}

// AsEdits takes edits that were made for the text as it was given.
func AsEdits(edits []yamlio.Edit) []Edit {
	all := make([]Edit, len(edits))
	for i, edit := range edits {
		all[i] = Edit{edit.Span, edit.New}
	}
	return all
}

// Edited returns what the text gives with edits made to it, or nil if they overlap.
func (d *Document) Edited(edits []Edit) *Document {
	if after := d.beginEdited(edits); after != nil {
		return after.diagnose()
	}
	return nil
}

func (d *Document) beginEdited(edits []Edit) *Document {
	for i := 1; i < len(edits); i++ {
		if edits[i].Text.Start < edits[i-1].Text.End { // as within one macro
			return nil
		}
	}
	return begin(Apply(d.Text, edits), d.options, d.memory)
}

// Try returns the file that the text would give with edits made to it, or nil.
func (d *Document) Try(edits []Edit) *File {
	if after := d.beginEdited(edits); after != nil {
		return after.File
	}
	return nil
}

// SetKey is [Document.SetKeys] for one key.
func (d *Document) SetKey(f *schema.Field, value string) (yamlio.Edit, bool) {
	if edits := d.SetKeys([]schema.KeyValue{{Key: f, Value: value}}); len(edits) == 1 {
		return edits[0], true
	}
	return yamlio.Edit{}, false
}

// SetKeys writes values for keys of one record. It returns nil if one has no key.
func (d *Document) SetKeys(changes []schema.KeyValue) (edits []yamlio.Edit) {
	var first *schema.Field
	var entries []string
	for _, change := range changes {
		f := cmp.Or(d.Image.PatchOf(change.Key), change.Key)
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
	return append(edits, yamlio.AddEntry(d.Expansion.Text, record.Node, writtenBefore(record, first.Key), strings.Join(entries, separator)))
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
