package diff

import (
	"bytes"
	"strconv"

	"example.com/dxplay/codec/internal/diff/lines"
	"example.com/dxplay/codec/internal/document"
	"example.com/dxplay/codec/internal/dxil/asm"
	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/loc"
)

// A module is the bitcode of a part, and its listing.
type module struct {
	document.Field
	text  string
	order ir.Order
	bits  map[int]loc.Span // by where a line starts; nil if the text does not give the same bits
}

func moduleOf(p document.Part) (*module, bool) {
	program := p.Field.Node.Child("Program")
	if program == nil || program.Child("DXIL") == nil {
		return nil, false
	}
	return &module{Field: document.Field{Node: program.Child("DXIL"), File: p.Field.File}}, true
}

func (m *module) disassemble() bool {
	var err error
	m.text, m.order, err = asm.Disassemble(m.Data())
	return err == nil
}

func (m *module) assemble() {
	if p := asm.Assemble(m.text, m.order); bytes.Equal(p.Code(), m.Data()) {
		m.bits = p.BitsByLine()
	}
}

// side describes a line, or none if it is nil.
func (m *module) side(l *lines.Line) Side {
	if l == nil {
		return Side{}
	}
	return Side{m.Node.Parent.Path() + ".Assembly line " + strconv.Itoa(l.Number), l.Text, m.bytesAt(l.Offset)}
}

// bytesAt returns the bytes that start within the record of a line, or else all of the module's.
func (m *module) bytesAt(offset int) loc.Span {
	bits, ok := m.bits[offset]
	if !ok {
		return m.Bytes()
	}
	span := loc.Span{Start: (bits.Start + 7) / 8, End: (bits.End + 7) / 8}
	if span.Len() == 0 { // it lies inside one byte
		span.Start--
	}
	return span.Shift(m.Bytes().Start)
}

// compareModules compares the bitcode of two parts line by line. If that shows nothing, it is left to be compared as bytes.
func (d *differ) compareModules(old, changed document.Part) {
	a, isModule := moduleOf(old)
	b, both := moduleOf(changed)
	if !isModule || !both || bytes.Equal(a.Data(), b.Data()) || !a.disassemble() || !b.disassemble() {
		return
	}
	changes := lines.Compare(a.text, b.text)
	if len(changes) == 0 {
		return
	}
	a.assemble()
	b.assemble()
	for _, c := range changes {
		d.found = append(d.found, Difference{a.side(c.Old), b.side(c.New)})
	}
	d.explain(a.Node, b.Node)
	if a.Bytes().Len() != b.Bytes().Len() {
		d.reshapings++
	}
	if oldProgram, _ := a.Parent(); oldProgram.Node.IsDerived() { // STAT's, which is otherwise compared as its Content
		newProgram, _ := b.Parent()
		d.done[old.Field.Node.Child("Content")] = true
		d.compareRecords(oldProgram, newProgram)
	}
}
