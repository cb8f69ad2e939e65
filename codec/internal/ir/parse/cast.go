package parse

import "example.com/dxplay/codec/internal/ir"

// casts has what each conversion takes and gives, and whether the result is wider (1) or narrower (-1).
var casts = [...]struct {
	from, to *class
	growth   int
}{
	{&integers, &integers, -1}, {&integers, &integers, 1}, {&integers, &integers, 1},
	{&floats, &integers, 0}, {&floats, &integers, 0}, {&integers, &floats, 0}, {&integers, &floats, 0},
	{&floats, &floats, -1}, {&floats, &floats, 1},
	{&pointers, &integers, 0}, {&integers, &pointers, 0}, {&castable, &castable, 0}, {&pointers, &pointers, 0},
}

var castable = class{"a number, a pointer or a vector", func(t *ir.Type) bool { return lanes.has(t.Scalar()) }}

func (p *parser) readCast(op ir.Op) *ir.Type {
	rule := &casts[op-ir.Trunc]
	from := p.pushOf(rule.from)
	p.expectWord("to")
	start := p.Start
	to := p.readTypeOf(rule.to)
	a, b := from.Scalar(), to.Scalar()
	var needs string
	switch {
	case op == ir.BitCast && uint64(a.Bits)*max(from.Len, 1) != uint64(b.Bits)*max(to.Len, 1):
		needs = "a type of the same size and, for a pointer, a pointer"
	case op == ir.BitCast && a.AddrSpace != b.AddrSpace:
		needs = "the same address space; addrspacecast changes it"
	case from.Len != to.Len && (op != ir.BitCast || a.Kind == ir.Pointer):
		needs = "as many lanes"
	case op == ir.AddrSpaceCast && a.AddrSpace == b.AddrSpace:
		needs = "another address space"
	case rule.growth > 0 && b.Bits <= a.Bits:
		needs = "a wider type"
	case rule.growth < 0 && b.Bits >= a.Bits:
		needs = "a narrower type"
	default:
		return to
	}
	p.fail(p.since(start), "has "+op.String()+" from "+typeName(from)+" to "+typeName(to)+", where it needs "+needs)
	return nil
}
