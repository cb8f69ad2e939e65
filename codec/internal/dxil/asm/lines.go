package asm

import (
	"slices"

	"example.com/dxplay/codec/internal/loc"
)

// BitsByLine returns the first record of each line that has one, by the offset at which the line starts.
func (p *Program) BitsByLine() map[int]loc.Span {
	p.Code()
	bits := make(map[int]loc.Span, len(p.places))
	for _, place := range slices.Backward(p.places) {
		if place.Text.Len() > 0 {
			bits[loc.LineStart(p.text, place.Text.Start)] = place.Bits
		}
	}
	return bits
}
