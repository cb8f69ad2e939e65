package asm

import (
	"slices"
	"sort"

	"example.com/dxplay/codec/internal/dxil"
	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/ir/parse"
	"example.com/dxplay/codec/internal/ir/write"
	"example.com/dxplay/codec/internal/listing"
	"example.com/dxplay/codec/internal/loc"
)

// A Program is a parsed text. It is written when its code is first asked for.
type Program struct {
	text   string
	module *ir.Module // nil if there are faults
	faults []listing.Fault
	order  ir.Order

	code    []byte
	places  []write.Place
	variant *Program // the last that In made
}

// Assemble parses a text.
func Assemble(text string, order ir.Order) *Program {
	p := &Program{text: text, order: order}
	if p.module, p.faults = parse.Module(text, dxil.Declare, dxil.Fields); len(p.faults) > 0 {
		p.module = nil
		dxil.Reword(text, p.faults)
	}
	return p
}

// In returns the program with another order.
func (p *Program) In(order ir.Order) *Program {
	if p.variant == nil || !sameOrder(p.variant.order, order) {
		p.variant = &Program{text: p.text, module: p.module, faults: p.faults, order: order}
	}
	return p.variant
}

func sameOrder(a, b ir.Order) bool {
	return a.UnsortedConstants == b.UnsortedConstants && slices.EqualFunc(a.Symbols, b.Symbols, slices.Equal) &&
		slices.Equal(a.MetadataKinds, b.MetadataKinds) && slices.Equal(a.FastExceptions, b.FastExceptions) &&
		slices.EqualFunc(a.UseLists, b.UseLists, func(a, b ir.UseList) bool {
			return a.Function == b.Function && a.Block == b.Block && a.Value == b.Value && slices.Equal(a.Indexes, b.Indexes)
		})
}

// Module is nil if there are faults. Nobody may change it.
func (p *Program) Module() *ir.Module { return p.module }

// Text implements listing.Program.
func (p *Program) Text() string { return p.text }

// Faults implements listing.Program.
func (p *Program) Faults() []listing.Fault { return p.faults }

// Code implements listing.Program.
func (p *Program) Code() []byte {
	if p.code == nil && p.module != nil {
		p.code, p.places = write.Module(p.module, p.order)
	}
	return p.code
}

// BitAt returns the first bit of the record of the line at an offset.
func (p *Program) BitAt(offset int) (bit int, ok bool) {
	p.Code()
	line := loc.Line(p.text, offset)
	for i := range p.places {
		if at := p.places[i].Text; line.Start <= at.Start && at.Start < line.End {
			return p.places[i].Bits.Start, true
		}
	}
	return 0, false
}

// TextOf implements listing.Program.
func (p *Program) TextOf(bit int) (loc.Span, bool) {
	p.Code()
	i := sort.Search(len(p.places), func(i int) bool { return p.places[i].Bits.End > bit })
	if i == len(p.places) || !p.places[i].Bits.Contains(bit) {
		return loc.Span{}, false
	}
	text := p.places[i].Text
	text.End = min(text.End, loc.Line(p.text, text.Start).End) // a function stands for its first line
	return text, true
}

// BitsByLine returns the first record of each line that has one, by the offset at which the line starts.
func (p *Program) BitsByLine() map[int]loc.Span {
	p.Code()
	bits := make(map[int]loc.Span, len(p.places))
	for _, place := range slices.Backward(p.places) {
		bits[loc.LineStart(p.text, place.Text.Start)] = place.Bits
	}
	return bits
}
