package parse

import (
	"slices"

	"example.com/dxplay/codec/internal/ir"
)

// structNamed returns the type with a name, and makes it if it is new.
func (p *parser) structNamed(name token) *ir.Type {
	s := p.types.get(&name)
	if s.other == nil {
		if name.number != unnumbered {
			name.text = ""
		}
		s.other = p.m.NewStruct(name.text)
	}
	return s.other.(*ir.Type)
}

func (p *parser) readNamedType() *ir.Type {
	s := p.types.get(&p.token)
	if s.other == nil && !s.faulty {
		p.borrowStruct(s)
	}
	t, _ := s.other.(*ir.Type)
	if t == nil || s.faulty {
		p.abandon(p.Span)
	}
	p.next()
	return t
}

// borrowStruct defines the type that is named here as the caller has it.
func (p *parser) borrowStruct(s *symbol) {
	if p.fields != nil {
		if members := p.fields(p.m, p.text); members != nil {
			t := p.structNamed(p.token)
			t.Fields, t.Opaque = members, false
			return
		}
	}
	if p.function != nil && p.locals.find(&p.token) != nil {
		p.fail(p.Span, "has the value "+p.spelling(p.Span)+" with no type before it")
	}
	p.reportUndefined(&p.types, s, "the type ")
}

func (p *parser) readStruct() {
	name := p.take()
	p.expect('=')
	if _, ok := ir.Ops.Number(p.text); ok {
		p.fail(p.since(name.Start), "has an instruction outside any function")
	}
	if p.expectWord("type"); p.typesRead {
		p.types.get(&name).faulty = true
		p.fail(p.since(name.Start), "defines a type with words that do not start a line together")
	}
	t, s := p.structNamed(name), p.define(&p.types, &name)
	s.faulty = false // it may point to itself
	whole := false
	defer func() { s.faulty = s.faulty || !whole }()
	if !p.acceptWord("opaque") {
		members, packed := p.readMembers()
		t.Fields, t.Packed, t.Opaque = slices.Clone(members), packed, false
	}
	t.Text, whole = p.since(name.Start), true
}

// checkStructs refuses named types that hold themselves, or one another too deeply.
func (p *parser) checkStructs() {
	heights := make([]int, len(p.m.Types))
	for _, s := range p.types.all {
		if t, ok := s.other.(*ir.Type); ok && height(t, heights, 1) > ir.MaxNesting {
			p.report(s.Span, "has a type that holds itself, or nests more than 256 deep", "")
			return
		}
	}
}

// height counts the levels of t that no pointer is in between, as far as the limit.
func height(t *ir.Type, known []int, level int) int {
	if level > ir.MaxNesting {
		return level
	}
	if known[t.ID] == 0 {
		members, tallest := t.Fields, 0
		if t.Kind == ir.Array {
			members = []*ir.Type{t.Elem}
		}
		for _, member := range members {
			if tallest = max(tallest, height(member, known, level+1)); tallest > ir.MaxNesting {
				break
			}
		}
		known[t.ID] = tallest + 1
	}
	return known[t.ID]
}
