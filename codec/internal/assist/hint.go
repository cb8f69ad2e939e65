package assist

import (
	"fmt"
	"strings"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/document"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/order"
	"example.com/dxplay/codec/internal/schema"
)

// A Hint is a remark to show at the end of a line.
type Hint struct {
	Offset int
	Text   string
}

// Hints returns, for the lines in a span of the text, what was left out and
// computed, and the names of enums that are written as numbers.
func Hints(d *document.Document, text loc.Span) []Hint {
	if d.File == nil {
		return nil
	}
	d.Image.Map()
	source := d.Expansion.Text
	start, end := d.Expansion.Expanded(text.Start), d.Expansion.Expanded(text.End)
	start = loc.LineStart(source, max(0, min(start, len(source))))
	var hints []Hint
	var visit func(f *schema.Field)
	visit = func(f *schema.Field) {
		if f.Node.Lead > end || f.Node.End < start {
			return
		}
		if remarks := remarksOn(d, f); len(remarks) > 0 && f.Node.Lead >= start {
			line, _, _ := strings.Cut(source[f.Node.Lead:], "\n")
			at := f.Node.Lead + len(strings.TrimSuffix(line, "\r"))
			hints = append(hints, Hint{d.Expansion.Original(loc.Span{Start: at, End: at}).Start, strings.Join(remarks, ", ")})
		}
		if l := f.Listing(); l != nil {
			hints = append(hints, hintsInListing(d, l, loc.Span{Start: start, End: end})...)
		}
		for child := range f.WrittenChildren() {
			visit(child)
		}
	}
	visit(d.Image.Tree.Root)
	order.Stable(hints, func(a, b Hint) int { return a.Offset - b.Offset })
	merged := hints[:0]
	for _, hint := range hints {
		if last := len(merged) - 1; last >= 0 && merged[last].Offset == hint.Offset {
			merged[last].Text += ", " + hint.Text
		} else {
			merged = append(merged, hint)
		}
	}
	return merged
}

// remarksOn returns what the text of a written field does not show.
func remarksOn(d *document.Document, f *schema.Field) []string {
	field := document.Field{Node: f, File: d.File}
	switch {
	case f.IsEnum():
		if name := f.NameIn(field.Data()); name != "" && name != f.Node.Raw {
			return []string{name}
		}
	case f.IsDigest() && (f.Node.Raw == container.DigestAuto || f.Node.Raw == container.DigestDebug):
		return []string{shortDigest(field)}
	case f.IsMapping():
		return computedUnder(d, f)
	}
	return nil
}

// computedUnder lists the computed values in a record, and in those left out of it.
func computedUnder(d *document.Document, record *schema.Field) (remarks []string) {
	if record.Is(schema.Hidden) { // it only labels Content
		return nil
	}
	for _, f := range record.Children {
		switch field := (document.Field{Node: f, File: d.File}); {
		case f.Node != nil:
		case f.IsMapping():
			remarks = append(remarks, computedUnder(d, f)...)
		case !f.IsComputed() || f.FirstLeaf() == nil:
		case f.IsDigest():
			remarks = append(remarks, f.Key+": "+shortDigest(field))
		case f.Bytes.Len() == 0: // a table whose entries are fields
			span := f.Extent()
			remarks = append(remarks, f.Key+": "+f.Value.(schema.Leaf).Format(d.File.Bytes()[span.Start:span.End], 0))
		default:
			remarks = append(remarks, f.Key+": "+field.Value())
		}
	}
	return remarks
}

func shortDigest(f document.Field) string { return fmt.Sprintf("% .4X ...", f.Data()) }
