package document

import (
	"strings"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/derive"
	"example.com/dxplay/codec/internal/part/program"
	"example.com/dxplay/codec/internal/yamlio"
)

// restate returns the fix that gives a module's text other shader flags, and derives the parts that repeat them.
func (d *Document) restate(flags string, parts []string) *Fix {
	p, ok := container.BodyOf[*program.Program](d.Image.Container, "DXIL")
	f := d.ListingOf(d.Image.Find("DXIL"))
	if !ok || f == nil {
		return nil
	}
	m, err := p.Module()
	if err != nil {
		return nil
	}
	span, text, ok := derive.WithFlags(m, f.Listing().Program.Text(), flags)
	span, exact := f.Listing().InDocument(span)
	if !ok || !exact {
		return nil
	}
	fix, edits := &Fix{Title: "Set the shader flags to " + flags}, []yamlio.Edit{{Span: span, New: text}}
	if parts != nil {
		fix.Title += ", and derive " + strings.Join(parts, ", ")
		edits = append(edits, d.derivation(parts)...)
	}
	fix.Edits = d.Unexpand(edits...)
	return fix
}
