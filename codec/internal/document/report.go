package document

import (
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/order"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/yamlio"
)

// This file places problems in a Document's text.

func (d *Document) addFault(fault *yamlio.Fault) {
	d.addProblem(&problem.Problem{Level: problem.Error, Message: fault.Message, Text: fault.Span, Suggestion: fault.Suggestion, Slip: fault.Slip}, nil)
}

// addProblem records a problem with a field of the text.
func (d *Document) addProblem(p *problem.Problem, f *schema.Field) {
	span := p.Text
	if span == (loc.Span{}) && f != nil {
		span = d.headline(f, -1)
	}
	found := Diagnose(p, f)
	found.Fix = d.fix(p, f)
	d.add(found, span)
}

// addBroken records a problem that was found in the bytes, at the text that wrote them.
func (d *Document) addBroken(p *problem.Problem, f *schema.Field, reread *container.Image) {
	found := Diagnose(p, reread.Tree.Lookup(p.Subject))
	byteOffset := -1
	if f != nil {
		bytes := found.Bytes
		found = Diagnose(p, f)
		found.Bytes, found.Fix = bytes, d.fix(p, f)
		if inner := d.fieldOver(p.Bytes, f); inner != nil {
			f, byteOffset = inner, p.Bytes.Start
		}
	} else if byteOffset = found.Bytes.Start; byteOffset < len(d.Image.Data) {
		f, _ = d.Image.Owner(byteOffset)
	}
	if p.Restate != "" { // the bitcode is no key of the text
		found.Fix = d.restate(p.Restate, p.Rederive)
	}
	text, inProgram := d.textOfBit(8*p.Bytes.Start + p.Bit)
	if !inProgram {
		text = d.headline(f, byteOffset)
	}
	d.add(found, text)
}

// fieldOver returns the value or the record under a field at which some bytes start, or nil.
func (d *Document) fieldOver(bytes loc.Span, under *schema.Field) *schema.Field {
	if bytes.Len() == 0 || bytes.Start >= len(d.Image.Data) {
		return nil
	}
	found, _ := d.Image.Owner(bytes.Start)
	if found.Bytes.End < bytes.End {
		found = found.Parent
	}
	for f := found.Parent; f != nil; f = f.Parent {
		if f == under {
			return found
		}
	}
	return nil
}

// add records a diagnostic at a span of the expanded text.
func (d *Document) add(found Diagnostic, span loc.Span) {
	found.Text = d.Expansion.Original(span)
	d.Diagnostics = append(d.Diagnostics, found)
}

// counterpart returns the field that wrote the bytes of one that was read back.
// Paths alone would not do: records are sorted, and patches move things.
func (d *Document) counterpart(read *schema.Field) *schema.Field {
	if read == nil {
		return nil
	}
	leaf := anchor(read)
	if leaf == nil {
		return d.Image.Tree.Find(read.Path())
	}
	owners := d.namesakes(leaf)
	if len(owners) > 1 && leaf == read { // a shared string, so its record must decide
		record := d.counterpart(read.Parent)
		owners = slices.DeleteFunc(owners, func(f *schema.Field) bool { return f.Parent != record })
	}
	if len(owners) == 0 {
		return nil
	}
	found := owners[0]
	for ; found != nil && leaf != read; leaf = leaf.Parent {
		found = found.Parent
	}
	return found
}

// anchor returns a leaf to know a field by: if possible a number, since records share their strings.
func anchor(f *schema.Field) *schema.Field {
	for leaf := range f.All() {
		if _, isNumber := leaf.Value.(*schema.Number); isNumber && leaf.Bytes.Len() > 0 {
			return leaf
		}
	}
	return f.FirstLeaf()
}

// namesakes returns the text's leaves that have the key and the offset of one that was read back.
func (d *Document) namesakes(read *schema.Field) (found []*schema.Field) {
	leaves := d.Image.Map()
	i, _ := slices.BinarySearchFunc(leaves, read.Bytes.Start, func(f *schema.Field, start int) int { return f.Bytes.Start - start })
	for ; i < len(leaves) && leaves[i].Bytes.Start == read.Bytes.Start; i++ {
		if leaves[i].Key == read.Key {
			found = append(found, leaves[i])
		}
	}
	return found
}

// A textPlace is the start of a line: its offset, and how many lines precede it.
type textPlace struct{ offset, lines int }

// NumberLines sorts diagnostics by their spans in a text, and gives each its line and column.
func NumberLines(text string, diagnostics []Diagnostic) []Diagnostic {
	d := Document{Text: text, Diagnostics: diagnostics}
	d.numberLines()
	return d.Diagnostics
}

func (d *Document) numberLines() {
	order.Stable(d.Diagnostics, func(a, b Diagnostic) int { return a.Text.Start - b.Text.Start })
	from := d.start
	if len(d.Diagnostics) > 0 && d.Diagnostics[0].Text.Start < from.offset { // it has no place in the document
		from = textPlace{}
	}
	line, column, counted := from.lines+1, 1, from.offset
	for i := range d.Diagnostics {
		found := &d.Diagnostics[i]
		passed := d.Text[counted:found.Text.Start]
		if newline := strings.LastIndexByte(passed, '\n'); newline >= 0 {
			line, column = line+strings.Count(passed, "\n"), 1
			passed = passed[newline+1:]
		}
		column += utf8.RuneCountInString(passed)
		found.Line, found.Column, counted = line, column, found.Text.Start
		found.Source, found.SourceColumn = excerpt(d.Text, counted)
	}
}

// excerpt returns the line around an offset, and the offset's column in it.
func excerpt(text string, offset int) (line string, column int) {
	const reach = 70
	before := text[max(offset-reach, 0):offset]
	before = strings.ToValidUTF8(before[strings.LastIndexByte(before, '\n')+1:], "")
	after, _, _ := strings.Cut(text[offset:min(offset+reach, len(text))], "\n")
	return before + strings.ToValidUTF8(strings.TrimSuffix(after, "\r"), ""), utf8.RuneCountInString(before) + 1
}
