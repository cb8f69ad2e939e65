package parse

import (
	"math"
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/ir"
)

// promises are attributes that 3.7 lacks and that newer LLVMs add to what they
// read. They only allow optimizations, so a program means the same without them.
var promises = []string{"immarg", "mustprogress", "nocallback", "nofree", "norecurse", "nosync", "noundef", "speculatable", "willreturn", "writeonly"}

// readGroup reads what follows "attributes".
func (p *parser) readGroup() {
	if p.kind != groupName || p.number == unnumbered {
		p.expected("a group's number, such as #0")
	}
	name := p.take()
	s := p.define(&p.groups, &name)
	p.expect('=')
	p.expect('{')
	var list []ir.Attribute
	for !p.accept('}') {
		if !p.acceptAttribute(&list) {
			p.expected("an attribute", ir.AttributeKinds.Words()...)
		}
	}
	g := p.m.Group(ir.FunctionSlot, list...)
	if g != nil && g.Text.Len() == 0 {
		g.Text = p.since(p.statement)
	}
	s.other, s.faulty = g, false
}

// readAttributes reads those of a result or a parameter, and adds them to groups.
func (p *parser) readAttributes(groups []*ir.Group, slot uint32) []*ir.Group {
	if p.kind != word && p.kind != quoted {
		return groups
	}
	var list []ir.Attribute
	for p.acceptAttribute(&list) {
	}
	if list == nil {
		return groups
	}
	return append(groups, p.m.Group(slot, list...))
}

// readFunctionAttributes reads what follows the parameters of a function or
// the arguments of a call, and returns it with their groups.
func (p *parser) readFunctionAttributes(groups []*ir.Group) ir.Attributes {
	var list []ir.Attribute
	var first *ir.Group
	for !p.startsLine && !p.is("align") { // that is the function's own
		if p.kind != groupName {
			if !p.acceptAttribute(&list) {
				break
			}
			continue
		}
		name := p.take()
		if g := p.definedEarlier(&p.groups, &name, "the attributes ").(*ir.Group); first == nil {
			first = g
		} else if g != nil {
			p.addAttributes(&list, g.List...)
		}
	}
	if list != nil {
		if first != nil {
			list = append(list, first.List...)
		}
		first = p.m.Group(ir.FunctionSlot, list...)
	}
	if first == nil && groups == nil {
		return nil
	}
	return p.m.Attributes(append(groups, first)...)
}

func (p *parser) acceptAttribute(list *[]ir.Attribute) bool {
	var a ir.Attribute
	if p.kind == quoted {
		start := p.Start
		if a.Key = p.readString(); p.accept('=') {
			a.Value = p.readString()
		}
		if strings.IndexByte(a.Key+a.Value, 0) >= 0 {
			p.fail(p.since(start), "has an attribute with a zero byte in it")
		}
		p.addAttributes(list, a)
		return true
	}
	if !p.mayBeKeyword() {
		return false
	}
	name := p.text
	if a.Kind = p.optional(&ir.AttributeKinds); a.Kind == 0 {
		return slices.Contains(promises, name) && p.accept(word)
	}
	switch {
	case a.HasInt():
		a.Int = p.readAttributeNumber(a.Kind)
	case (name == "sret" || name == "byval" || name == "inalloca") && p.accept('('):
		p.readType() // LLVM 15 repeats what the parameter points to
		p.expect(')')
	}
	p.addAttributes(list, a)
	return true
}

func (p *parser) addAttributes(list *[]ir.Attribute, more ...ir.Attribute) {
	const most = 256 // a group is copied for each call that adds to it
	if *list = append(*list, more...); len(*list) > most {
		p.fail(p.since(p.lastEnd-1), "has more than 256 attributes in one place")
	}
}

// readAttributeNumber takes each of "align 4", "align=4" and "align(4)".
func (p *parser) readAttributeNumber(kind uint8) (n uint64) {
	enclosed := !p.accept('=') && p.accept('(')
	if kind == ir.AttrAlign || kind == ir.AttrAlignStack {
		n = uint64(p.readAlignment())
	} else {
		n = p.readUint(math.MaxUint64)
	}
	if enclosed {
		p.expect(')')
	}
	return n
}

func (p *parser) readCallConv() uint16 {
	const most = 1023
	if !p.mayBeKeyword() {
		return 0
	}
	if len(p.text) > 2 && p.text[:2] == "cc" && isDigit(p.text[2]) {
		p.End = p.Start + 2 // the number is a token of its own
		p.text = "cc"
	}
	if p.acceptWord("cc") {
		return uint16(p.readUint(most))
	}
	return uint16(p.optional(&ir.CallConvs))
}
