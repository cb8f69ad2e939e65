package document

import (
	"strings"

	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/yamlio"
)

// A Fix is a change to the text that mends a diagnostic.
type Fix struct {
	Title string
	Edits []Edit

	becomes string // what the faulty text is changed to, if that is all the fix does
}

func changeTo(what string, edits []Edit) *Fix {
	return &Fix{Title: "Change to " + what, Edits: edits, becomes: what}
}

// fix returns the edit that a problem suggests, if the text has a place for it.
func (d *Document) fix(p *problem.Problem, f *schema.Field) *Fix {
	switch {
	case p.Removable && p.Text == (loc.Span{}):
		return d.Removal(f.Parent, f.Node.Key.Span)
	case p.Removable:
		return d.Removal(f, p.Text)
	case p.Rederive != nil:
		return d.rederive(p.Rederive)
	case p.Suggestion == "":
		return nil
	case strings.TrimSpace(p.Suggestion) == "":
		return changeTo("spaces", d.Unexpand(yamlio.Edit{Span: p.Text, New: p.Suggestion}))
	case p.Text != (loc.Span{}):
		return changeTo(strings.Join(strings.Fields(p.Suggestion), " "), d.Unexpand(yamlio.Edit{Span: p.Text, New: p.Suggestion}))
	case len(d.Image.Patches) > 0 && d.Image.PatchOf(f) == nil && !d.textDecides(f):
		return nil // the fault is a patch's doing, and that comes after any key
	}
	if edit, ok := d.SetKey(f, p.Suggestion); ok {
		return &Fix{Title: "Set " + f.Name() + " to " + p.Suggestion, Edits: d.Unexpand(edit)}
	}
	return nil
}

// textDecides reports whether a field is written in the text, and no patch covers it.
func (d *Document) textDecides(f *schema.Field) bool {
	if f.Node == nil || f.Bytes.Len() == 0 || f.Bytes.Start >= len(d.Image.Data) {
		return f.Node != nil
	}
	owner, _ := d.Image.Owner(f.Bytes.Start)
	return owner.Parent == f.Parent
}

// Removal returns the fix that takes a key out of a record, or nil.
func (d *Document) Removal(record *schema.Field, key loc.Span) *Fix {
	for record.Node == nil { // inline flags
		record = record.Parent
	}
	for _, entry := range record.Node.Children {
		if entry.Key != nil && entry.Key.Span == key {
			return &Fix{Title: "Remove " + entry.Key.Text(), Edits: d.Unexpand(yamlio.Remove(d.Expansion.Text, record.Node, entry))}
		}
	}
	return nil
}
