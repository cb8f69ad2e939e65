// Package printer writes a module as DXC does, which is LLVM 3.7's text with
// more comments. The text is printable, and ASCII but for names in comments.
package printer

import (
	"bytes"
	"errors"
	"strconv"
	"unsafe"

	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/listing"
	"example.com/dxplay/codec/internal/loc"
)

// maxSize bounds the text, which shared types and constants can make exponentially longer than the module.
const maxSize = 128 << 20

var (
	errTooLarge = errors.New("has a text larger than the limit of 128 MiB")
	errTooLong  = errors.New("has a text longer than the limit of 1,000,000 lines")
	errTooWide  = errors.New("has an integer constant wider than the limit of 4,096 bits")
)

type printer struct {
	*numbering
	out     []byte
	err     error
	limit   int
	comment func(*ir.Instruction) string

	// Where each type and value was first written, by ID, to be copied from there.
	typeText, valueText []loc.Span
}

// Module returns the text of m. If comment is not nil, it gives the remark for
// each call, or "". An error continues a sentence that starts with "the module".
func Module(m *ir.Module, comment func(*ir.Instruction) string) (string, error) {
	return After("", m, comment)
}

// After is [Module] with other text before it, which spares a copy of both.
func After(head string, m *ir.Module, comment func(*ir.Instruction) string) (string, error) {
	return within(maxSize, head, m, comment)
}

func within(limit int, head string, m *ir.Module, comment func(*ir.Instruction) string) (string, error) {
	const usualLine = 80
	p := printer{
		numbering: number(m), limit: limit, comment: comment,
		out:      append(make([]byte, 0, len(head)+min(usualLine*(m.NumValues()+len(m.Metadata)), limit/8)), head...),
		typeText: make([]loc.Span, len(m.Types)), valueText: ir.Table[loc.Span](m.NumValues()),
	}
	p.module(m)
	switch {
	case !p.fits(0):
		return "", p.err
	case bytes.Count(p.out, []byte{'\n'}) > listing.MaxLines:
		return "", errTooLong
	}
	return unsafe.String(unsafe.SliceData(p.out), len(p.out)), nil // nothing else has the bytes
}

func (p *printer) module(m *ir.Module) {
	p.target("datalayout", m.DataLayout)
	p.target("triple", m.Triple)
	p.moduleAsm(m.Asm)
	p.section(len(p.structs))
	for _, t := range p.structs {
		p.typ(t)
		p.text(" = type ")
		p.structBody(t)
		p.text("\n")
	}
	for _, c := range m.Comdats {
		p.name("\n$", c.Name)
		p.word(" = comdat ", &ir.ComdatSelections, uint64(c.Selection))
		p.text("\n")
	}
	p.section(len(m.Variables))
	for _, g := range m.Variables {
		p.variable(g)
	}
	p.section(len(m.Aliases))
	for _, g := range m.Aliases {
		p.alias(g)
	}
	for _, f := range m.Functions {
		p.function(f)
	}
	p.section(len(p.groups))
	for i, g := range p.groups {
		p.uint("attributes #", uint64(i))
		p.text(" = {")
		for _, a := range g.List {
			p.attribute(a, true)
		}
		p.text(" }\n")
	}
	p.section(len(m.Named))
	for _, named := range m.Named {
		p.metadataName("!", named.Name)
		p.metadataList(" = !{", named.Operands)
		p.text("\n")
	}
	p.section(len(p.nodes))
	for _, md := range p.nodes {
		p.node(md)
	}
}

func (p *printer) section(items int) {
	if items > 0 {
		p.text("\n")
	}
}

// fits reports whether the text is sound and has room for n more bytes.
func (p *printer) fits(n int) bool {
	if len(p.out)+n > p.limit {
		p.err = errTooLarge
	}
	return p.err == nil
}

// repeat copies earlier text, and reports whether that leaves nothing to write.
func (p *printer) repeat(earlier loc.Span) bool {
	if p.err != nil || len(p.out)+earlier.End-earlier.Start > p.limit {
		return !p.fits(earlier.End - earlier.Start)
	}
	p.out = append(p.out, p.out[earlier.Start:earlier.End]...)
	return earlier.End > 0
}

func (p *printer) text(s string) { p.out = append(p.out, s...) }

func (p *printer) textIf(condition bool, s string) {
	if condition {
		p.out = append(p.out, s...)
	}
}

// comma separates item i of a list from the one before.
func (p *printer) comma(i int) {
	if i > 0 {
		p.out = append(p.out, ',', ' ')
	}
}

func (p *printer) uint(before string, n uint64) {
	p.out = strconv.AppendUint(append(p.out, before...), n, 10)
}

// word writes a number's word, or else the number.
func (p *printer) word(before string, names *ir.Names, n uint64) {
	if word := names.Name(n); word != "" {
		p.out = append(append(p.out, before...), word...)
	} else {
		p.uint(before, n)
	}
}

// wordIfSet writes a word, after a space, unless its number is 0.
func (p *printer) wordIfSet(names *ir.Names, n uint8) {
	if n != 0 {
		p.word(" ", names, uint64(n))
	}
}
