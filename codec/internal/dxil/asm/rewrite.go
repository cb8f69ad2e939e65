package asm

import (
	"strings"

	"example.com/dxplay/codec/internal/listing"
	"example.com/dxplay/codec/internal/loc"
)

// Rewrite replaces the lines that other code prints differently, where the text
// has them as they are printed. Whether that gives the code is for the caller to try.
func (p *Program) Rewrite(code []byte) (edits []listing.Edit) {
	before, _, _ := Disassemble(p.Code())
	after, _, err := Disassemble(code)
	olds, news := strings.Split(before, "\n"), strings.Split(after, "\n")
	if err != nil || len(olds) != len(news) {
		return nil
	}
	becomes := map[string][]string{} // for each time that a line occurs
	for i, old := range olds {
		old = strings.TrimSpace(old)
		becomes[old] = append(becomes[old], strings.TrimSpace(news[i]))
	}
	at := 0
	for line := range strings.Lines(p.text) {
		old := strings.TrimSpace(line)
		if next := becomes[old]; len(next) > 0 {
			if becomes[old] = next[1:]; next[0] != old {
				start := at + strings.Index(line, old)
				edits = append(edits, listing.Edit{Span: loc.Span{Start: start, End: start + len(old)}, New: next[0]})
			}
		}
		at += len(line)
	}
	return edits
}
