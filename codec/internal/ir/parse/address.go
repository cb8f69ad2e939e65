package parse

import "example.com/dxplay/codec/internal/ir"

// blockAddresses are the one thing that names a local outside its function.
type blockAddresses struct {
	wanted bool // the text may have some
	locals map[*ir.Value]*scope
	values map[blockName]*ir.Value
	uses   []token // the label of each of all
	all    []*ir.Value
}

type blockName struct {
	function *symbol
	text     string
	number   int
}

func (a *blockAddresses) keep(f *ir.Function, locals scope) {
	if a.locals == nil {
		a.locals = map[*ir.Value]*scope{}
	}
	a.locals[f.Value] = &locals
}

func (p *parser) readBlockAddress() *ir.Value {
	p.next()
	p.expect('(')
	function := p.token
	p.expect(globalName)
	p.expect(',')
	block := p.token
	p.expect(localName)
	p.expect(')')

	a, s := &p.addresses, p.globals.get(&function)
	if s.value == nil {
		s.value = p.m.NewValue(ir.KindForward, nil)
	}
	if a.values == nil {
		a.values = map[blockName]*ir.Value{}
	}
	name := blockName{s, block.text, block.number}
	if a.values[name] == nil {
		v := p.m.NewValue(ir.KindBlockAddress, p.m.PointerType(p.m.IntType(8), 0))
		v.Operands, v.Depth = p.m.Operands(s.value, nil), 1
		a.values[name], a.all, a.uses = v, append(a.all, v), append(a.uses, block)
	}
	return a.values[name]
}

func (p *parser) resolveBlockAddresses() {
	a := &p.addresses
	for i, v := range a.all {
		var s *symbol
		if locals := a.locals[v.Operands[0]]; locals != nil {
			s = locals.find(&a.uses[i])
		}
		if s == nil || s.value.Kind != ir.KindBlock || s.value.Block == v.Operands[0].Global.Blocks[0] {
			p.report(a.uses[i].Span, "takes the address of "+p.spelling(a.uses[i].Span)+", where it needs a block of that function, and not the first", "")
			continue
		}
		v.Operands[1] = s.value
	}
}
