package assist

import (
	"strings"

	"example.com/dxplay/codec/internal/document"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/yamlio"
)

// Help describes one key of a document. Whatever does not apply is empty.
type Help struct {
	Text      loc.Span // the key or value that was asked about
	Path      string
	Doc       string
	Type      string
	Range     string
	Default   string
	Condition string // what the key needs, such as "Version 2 or later"
	Value     string
	Bytes     loc.Span
}

// HelpAt describes the key or value at an offset of the text.
func HelpAt(d *document.Document, textOffset int) (Help, bool) {
	if d.Image == nil {
		return Help{}, false
	}
	offset := d.Expansion.Expanded(textOffset)
	if f, within, ok := d.ListingAt(offset); ok {
		return helpInListing(d, f.Listing(), within)
	}
	f := d.WrittenAt(offset)
	var span loc.Span
	switch n := f.Node; {
	case n.Key != nil && n.Key.Start <= offset && offset <= n.Key.End:
		span = n.Key.Span
	case n.IsScalar() && n.Kind != yamlio.Block && n.Start <= offset && offset <= n.End:
		span = n.Span
	default:
		return Help{}, false
	}
	help := Help{
		Text: d.Expansion.Original(span), Path: f.Path(), Doc: f.Doc,
		Type: f.Value.Type(), Range: f.Range(), Default: f.Default(), Condition: f.Condition,
	}
	if f.FirstLeaf() == nil && f.Parent != nil && f.Parent.FlagNames() != nil {
		f = f.Parent
	}
	if d.File != nil {
		help.Value, help.Bytes = document.Field{Node: f, File: d.File}.Value(), document.Field{Node: f, File: d.File}.Bytes()
	}
	for _, name := range f.Names() {
		if name.Doc != "" && name.Name == f.Node.Text() {
			help.Value = strings.TrimPrefix(help.Value+": "+name.Doc, ": ")
		}
	}
	return help, true
}
