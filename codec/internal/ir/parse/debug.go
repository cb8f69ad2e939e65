package parse

import (
	"math"
	"strconv"

	"example.com/dxplay/codec/internal/ir"
)

func (p *parser) readDebugRecord(md *ir.Metadata) {
	name := p.take()
	layout := ir.LayoutNamed(name.text)
	if layout == nil {
		var names []string
		for k := ir.MDLocation; k <= ir.MDLast; k++ {
			if l := k.Layout(); l != nil {
				names = append(names, "!"+l.Name)
			}
		}
		p.failWith(name.Span, "has "+p.spelling(name.Span)+", which is no kind of node in DXIL's LLVM 3.7", closest("!"+name.text, names))
	}
	md.SetKind(layout.Kind)
	p.expect('(')
	if md.Kind == ir.MDExpression {
		for p.more(len(md.Ints), ')') {
			md.Ints = append(md.Ints, p.readNamedNumber(&ir.DwarfOperations, math.MaxUint64))
		}
		return
	}
	var given uint32 // a bit for each field
	for n := 0; p.more(n, ')'); n++ {
		if md.Kind == ir.MDGeneric && p.text == "operands" && p.accept(label) {
			md.Operands = append(md.Operands[:1], p.readMetadataList()...)
			continue
		}
		i := p.fieldHere(layout)
		if given&(1<<i) != 0 {
			p.fail(p.Span, "has the field "+p.text+" twice")
		}
		given |= 1 << i
		p.next()
		p.readField(md, layout.Print[i])
	}
	for i, f := range layout.Print {
		switch {
		case given&(1<<i) != 0:
		case f.Required:
			p.report(name.Span, "has a "+layout.Name+" with no "+f.Name, "")
		case !f.IsOperand():
			md.Ints[f.Slot] = f.Default
		}
	}
}

func (p *parser) fieldHere(layout *ir.Layout) int {
	if p.kind != label {
		p.expected("a field's name and a colon")
	}
	for i, f := range layout.Print {
		if f.Name == p.text {
			return i
		}
	}
	var names []string
	for _, f := range layout.Print {
		names = append(names, f.Name+":")
	}
	p.failWith(p.Span, "has the field "+p.spelling(p.Span)+", which "+layout.Name+" lacks in DXIL's LLVM 3.7", closest(p.text+":", names))
	return 0
}

func (p *parser) readField(md *ir.Metadata, f *ir.Field) {
	switch f.Type {
	case ir.FieldNode:
		if md.Kind == ir.MDLocation && (f.Required || !p.is("null")) {
			md.Operands[f.Slot] = p.readNodeOperand()
		} else {
			md.Operands[f.Slot] = p.readMetadata()
		}
	case ir.FieldString:
		if s := p.readString(); s != "" {
			md.Operands[f.Slot] = p.m.MDString(s)
		}
	case ir.FieldInt, ir.FieldSigned:
		n, err := strconv.ParseInt(p.text, 10, 64)
		if p.kind != integer || err != nil {
			p.expected("a signed number of at most 64 bits")
		}
		p.next()
		md.Ints[f.Slot] = uint64(n)
	case ir.FieldBool:
		if p.acceptWord("true") {
			md.Ints[f.Slot] = 1
		} else if !p.acceptWord("false") {
			p.expected("true or false", "true", "false")
		}
	case ir.FieldUnsigned:
		md.Ints[f.Slot] = p.readUint(limitOf(f.Name))
	case ir.FieldFlags:
		for more := true; more; more = p.accept('|') {
			md.Ints[f.Slot] |= p.readNamedNumber(f.Names(), math.MaxUint32)
		}
	case ir.FieldEncoding: // DXC stores whatever was in memory for the type of a LinAlg matrix
		md.Ints[f.Slot] = p.readNamedNumber(f.Names(), math.MaxUint32)
	default:
		md.Ints[f.Slot] = p.readNamedNumber(f.Names(), math.MaxUint16)
	}
}

// limitOf returns the most that LLVM keeps in an unsigned field.
func limitOf(field string) uint64 {
	switch field {
	case "size", "align", "offset", "dwoId":
		return math.MaxUint64
	}
	return math.MaxUint32
}

func (p *parser) readNamedNumber(names *ir.Names, most uint64) uint64 {
	if p.kind == integer {
		return p.readUint(most)
	}
	return p.readOneOf(names, "a number or a word")
}
