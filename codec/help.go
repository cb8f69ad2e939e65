package codec

import (
	"strings"

	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/yamlio"
)

// Help describes one key of a document. Whatever does not apply is empty.
type Help struct {
	Text      Span // the key or value that was asked about
	Path      string
	Doc       string
	Type      string
	Range     string
	Default   string
	Condition string // what the key needs, such as "Version 2 or later"
	Value     string
	Bytes     Span
}

// Help describes the key or value at an offset of the text. It works on a
// document with errors too, though there are no bytes to tell of then.
func (d *Document) Help(textOffset int) (Help, bool) {
	if d.image == nil {
		return Help{}, false
	}
	offset := d.expansion.Expanded(textOffset)
	f := d.writtenAt(offset)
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
		Text: Span(d.expansion.Original(span)), Path: f.Path(), Doc: f.Doc,
		Type: f.Value.Type(), Range: f.Range(), Default: f.Default(), Condition: f.Condition,
	}
	if f.FirstLeaf() == nil && f.Parent != nil && f.Parent.FlagNames() != nil {
		f = f.Parent
	}
	if d.File != nil {
		help.Value, help.Bytes = Field{f, d.File}.Value(), Field{f, d.File}.Bytes()
	}
	for _, name := range f.Names() {
		if name.Doc != "" && name.Name == f.Node.Text() {
			help.Value = strings.TrimPrefix(help.Value+": "+name.Doc, ": ")
		}
	}
	return help, true
}
