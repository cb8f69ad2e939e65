package document

import (
	"slices"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/listing"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/yamlio"
)

// This file joins the text of a program to its bits. Bits count from the start of the file.

// ListingAt returns the program that is written at an offset of the expanded text, and that offset within it.
func (d *Document) ListingAt(offset int) (f *schema.Field, within int, ok bool) {
	if d.Image == nil {
		return nil, 0, false
	}
	if f = d.WrittenAt(offset); f.Listing() == nil {
		return nil, 0, false
	}
	within, ok = f.Listing().InProgram(offset)
	return f, within, ok
}

// ListingOf returns the field that gives a part its program as assembly, or nil.
func (d *Document) ListingOf(p *container.Part) *schema.Field {
	if p == nil || p.Row().Assembly == nil || p.Form == nil {
		return nil
	}
	body := d.Image.Tree.Lookup(p).Child(p.Form.Key)
	for _, f := range append([]*schema.Field{body}, body.Children...) {
		if f.Listing() != nil {
			return f
		}
	}
	return nil
}

// Original moves a span of a program's text to its place in the text as it was given.
func (d *Document) Original(l *schema.Listing, span loc.Span) loc.Span {
	span, _ = l.InDocument(span)
	return d.Expansion.Original(span)
}

// bitAt returns the first bit of the token that is written at an offset of the expanded text.
func (d *Document) bitAt(offset int) (bit int, ok bool) {
	f, within, ok := d.ListingAt(offset)
	if !ok || d.File == nil {
		return 0, false
	}
	bit, ok = f.Listing().Program.BitAt(within)
	bit += 8 * f.Bytes.Start
	return bit, ok && bit < 8*min(f.Bytes.End, len(d.Image.Data))
}

// textOfBit returns the expanded text that gave a bit, if that is a program's.
func (d *Document) textOfBit(bit int) (loc.Span, bool) {
	f := d.ListingOf(d.Image.PartAt(bit / 8))
	if f == nil || !f.Bytes.Contains(bit/8) {
		return loc.Span{}, false
	}
	span, found := f.Listing().Program.TextOf(bit - 8*f.Bytes.Start)
	span, exact := f.Listing().InDocument(span)
	return span, found && exact
}

// A Token is a piece of a program, with its text if the program is assembly.
type Token struct {
	listing.Token
	Text loc.Span
}

// TokenAt returns the token that is written at an offset of the text.
func (d *Document) TokenAt(textOffset int) (Token, bool) {
	if d.File == nil {
		return Token{}, false
	}
	bit, ok := d.bitAt(d.Expansion.Expanded(textOffset))
	if !ok {
		return Token{}, false
	}
	return d.TokenOf(bit)
}

// TokenOf returns the token that holds a bit.
func (d *Document) TokenOf(bit int) (Token, bool) {
	if d.File == nil || d.Image.PartAt(bit/8) == nil {
		return Token{}, false
	}
	language, code := d.Image.ProgramIn(d.Image.PartAt(bit / 8))
	if !code.Contains(bit/8) || language.Inspect == nil {
		return Token{}, false
	}
	origin := 8 * code.Start
	found, ok := language.Inspect(d.Image.Data[code.Start:code.End], bit-origin)
	if !ok {
		return Token{}, false
	}
	token := Token{Token: found}
	token.Bits, token.Fields = found.Bits.Shift(origin), slices.Clone(found.Fields)
	for i := range token.Fields {
		token.Fields[i].Bits = token.Fields[i].Bits.Shift(origin)
	}
	if text, ok := d.textOfBit(token.Bits.Start); ok {
		token.Text = d.Expansion.Original(text)
	}
	return token, true
}

// rewriteListing changes the lines of a program that give a leaf its bytes.
func (d *Document) rewriteListing(leaf *schema.Field, want []byte) (edits []yamlio.Edit) {
	changed := d.changedSpan(leaf, want)
	f := d.ListingOf(d.Image.PartAt(changed.Start))
	if f == nil || changed.Start < f.Bytes.Start || changed.End > f.Bytes.End {
		return nil
	}
	l := f.Listing()
	code := slices.Clone(l.Code)
	copy(code[changed.Start-f.Bytes.Start:], want[changed.Start-leaf.Bytes.Start:][:changed.Len()])
	for _, edit := range l.Program.Rewrite(code) {
		span, exact := l.InDocument(edit.Span)
		if !exact {
			return nil
		}
		edits = append(edits, yamlio.Edit{Span: span, New: edit.New})
	}
	return edits
}
