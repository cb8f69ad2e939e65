package document

import (
	"fmt"
	"strings"

	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/yamlio"
)

// FitBytes returns the edit that writes data in place of a span of the text, in the
// spelling of the value of bytes that the span is in. It reports false if there is
// no such value, or if the span is sound as it stands.
func (d *Document) FitBytes(span loc.Span, data []byte) (Edit, bool) {
	if d.File != nil || span.Start < 0 || span.Len() <= 0 || span.End > len(d.Text) {
		return Edit{}, false
	}
	end := len(strings.TrimRight(d.Text[:span.End], " \t\r\n"))
	if f := d.bytesAt(span.Start + 1); f != nil && d.Expansion.Original(f.Node.Span).End >= end {
		return Edit{}, false
	}
	without := d.beginEdited([]Edit{{Text: span}})
	if without.Image == nil {
		without.diagnose() // which reads around a fault elsewhere
	}
	f := without.bytesAt(span.Start)
	if f == nil {
		return Edit{}, false
	}
	text, at := without.Text, span.Start
	edit := without.Unexpand(insertBytes(without.Expansion.Text, f, without.Expansion.Expanded(at), data))[0]
	from, to := min(edit.Text.Start, at), max(edit.Text.End, at)
	return Edit{loc.Span{Start: from, End: to + span.Len()}, text[from:edit.Text.Start] + edit.New + text[edit.Text.End:to]}, true
}

// bytesAt returns the sound value of bytes that is written at an offset, or that could go on there.
func (d *Document) bytesAt(textOffset int) *schema.Field {
	if d.Image == nil {
		return nil
	}
	text, at := d.Expansion.Text, d.Expansion.Expanded(textOffset)
	lineStart := loc.LineStart(text, at)
	f := d.WrittenAt(len(strings.TrimRight(text[:at], " \t\r\n")))
	n := f.Node
	if !f.HoldsBytes() || n.Key == nil || at <= n.Key.End || strings.Contains(text[lineStart:at], "#") {
		return nil
	}
	if lineStart >= n.End && at-lineStart <= columnOf(text, n.Lead) { // the value has ended
		return nil
	}
	return f
}

func columnOf(text string, at int) int { return at - loc.LineStart(text, at) }

// A spelling is a way to write bytes.
type spelling struct {
	format         string
	between, below string // what parts two bytes in a row, and two rows
	perRow         int
}

var hexRows = spelling{"%02X", " ", "\n", 16}

func (s spelling) write(data []byte) string {
	var cells [256]string
	var out strings.Builder
	for i, b := range data {
		if i%s.perRow > 0 {
			out.WriteString(s.between)
		} else if i > 0 {
			out.WriteString(s.below)
		}
		if cells[b] == "" {
			cells[b] = fmt.Sprintf(s.format, b)
		}
		out.WriteString(cells[b])
	}
	return out.String()
}

// spellingOf goes by the first bytes of a value.
func spellingOf(text string, f *schema.Field) spelling {
	n, s := f.Node, hexRows
	var first []loc.Span
	sample := ""
	for _, cell := range f.Cells(0) {
		if first, sample = append(first, cell), sample+text[cell.Start:cell.End]; len(first) == 64 {
			break
		}
	}
	column := columnOf(text, n.Lead) + 2
	switch {
	case len(first) > 0:
		column = columnOf(text, first[0].Start)
	case !n.IsScalar():
		column = columnOf(text, n.Start) + len("[ ")
	}
	margin := strings.Repeat(" ", column)
	switch {
	case n.IsScalar():
		if s.below += margin; len(first) > 1 && first[0].End == first[1].Start {
			s.between = ""
		}
		if f.Parent.Written().Flow { // within braces, a value has one line
			s.below = s.between
		}
	case n.Raw[0] == '[':
		s = spelling{"0x%02X", ", ", ",\n" + margin, 8}
	default:
		s = spelling{"0x%02X", "", "\n" + margin[:columnOf(text, n.Start)] + "- ", 1}
		s.between = s.below
	}
	if !n.IsScalar() && sample != "" && !strings.Contains(sample, "0x") {
		s.format = "%d"
	} else if strings.ContainsAny(sample, "abcdef") {
		s.format = strings.ToLower(s.format)
	}
	return s
}

// insertBytes adds data to a value, between the bytes that are nearest to an offset of the text.
func insertBytes(text string, f *schema.Field, at int, data []byte) yamlio.Edit {
	var previous, next loc.Span
	for _, cell := range f.Cells(f.CellAt(at - 1)) {
		if cell.Start >= at {
			next = cell
			break
		}
		previous = cell
	}
	n, line, s := f.Node, loc.Line(text, at), spellingOf(text, f)
	rows, gap := s.write(data), s.between
	if len(data) >= s.perRow {
		gap = s.below
	}
	insert := func(at int, added string) yamlio.Edit {
		return yamlio.Edit{Span: loc.Span{Start: at, End: at}, New: added}
	}
	switch {
	case n.Kind == yamlio.Block && strings.TrimSpace(text[line.Start:line.End]) == "":
		return yamlio.Edit{Span: line, New: strings.TrimPrefix(s.below, "\n") + rows}
	case next.Len() > 0 && previous.End <= line.Start:
		return insert(next.Start, rows+gap)
	case previous.Len() > 0:
		return insert(previous.End, gap+rows)
	case n.Kind == yamlio.Block:
		return insert(line.End, s.below+rows)
	case !n.IsScalar():
		rows = "[ " + rows + " ]"
	case len(data) > s.perRow && !f.Parent.Written().Flow && strings.TrimSpace(text[n.End:loc.LineEnd(text, n.End)]) == "":
		rows = "|" + s.below + rows
	}
	edit := yamlio.Replace(n, rows)
	if strings.TrimSpace(text[edit.End:max(at, edit.End)]) == "" {
		edit.End = max(at, edit.End)
	}
	return edit
}
