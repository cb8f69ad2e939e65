package printer

import (
	"slices"

	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/loc"
)

func (p *printer) typ(t *ir.Type) {
	if p.repeat(p.typeText[t.ID]) {
		return
	}
	start := len(p.out)
	switch t.Kind {
	case ir.Integer:
		p.uint("i", uint64(t.Bits))
	case ir.Pointer:
		p.typ(t.Elem)
		p.addressSpace(t)
		p.text("*")
	case ir.Array, ir.Vector:
		opening, closing := brackets(t)
		p.uint(opening, t.Len)
		p.text(" x ")
		p.typ(t.Elem)
		p.text(closing)
	case ir.Func:
		p.typ(t.Elem)
		p.text(" (")
		p.types(t.Fields)
		p.endParameters(t)
	case ir.Struct:
		p.structType(t)
	default:
		p.word("", &ir.SimpleTypes, uint64(t.Kind))
	}
	p.typeText[t.ID] = loc.Span{Start: start, End: len(p.out)}
}

func (p *printer) types(list []*ir.Type) {
	for i, t := range list {
		p.comma(i)
		p.typ(t)
	}
}

func (p *printer) addressSpace(pointer *ir.Type) {
	if pointer.AddrSpace != 0 {
		p.uint(" addrspace(", uint64(pointer.AddrSpace))
		p.text(")")
	}
}

func (p *printer) endParameters(signature *ir.Type) {
	if signature.VarArg {
		p.comma(len(signature.Fields))
		p.text("...")
	}
	p.text(")")
}

func (p *printer) structType(t *ir.Type) {
	switch {
	case !t.Identified:
		p.structBody(t)
	case t.Name != "":
		p.name("%", t.Name)
	default:
		p.uint("%", uint64(p.typeNumbers[t.ID]))
	}
}

func (p *printer) structBody(t *ir.Type) {
	if t.Opaque {
		p.text("opaque")
		return
	}
	opening, closing := brackets(t)
	p.text(opening)
	p.types(t.Fields)
	p.text(closing)
}

// brackets returns what stands around the members of a type, and of its constants.
func brackets(t *ir.Type) (opening, closing string) {
	switch empty := len(t.Fields) == 0; {
	case t.Kind == ir.Array:
		return "[", "]"
	case t.Kind == ir.Vector:
		return "<", ">"
	case t.Packed && empty:
		return "<{", "}>"
	case t.Packed:
		return "<{ ", " }>"
	case empty:
		return "{", "}"
	}
	return "{ ", " }"
}

// A structFinder meets the identified structs in the order that DXC lists them.
type structFinder struct {
	found, pending        []*ir.Type
	seenTypes, seenValues []bool
	nodes                 *walk
}

func findStructs(m *ir.Module, nodes []*ir.Metadata) []*ir.Type {
	s := &structFinder{seenTypes: make([]bool, len(m.Types)), seenValues: make([]bool, m.NumValues())}
	s.nodes = newWalk(m, func(md *ir.Metadata) { s.inValues(md.Value) })
	for _, globals := range [][]*ir.Global{m.Variables, m.Aliases, m.Functions} {
		for _, g := range globals {
			s.inType(g.Type)
			s.inValues(g.Init, g.Prefix, g.Prologue, g.Personality)
			for _, b := range g.Blocks {
				for _, in := range b.Instructions {
					s.inType(in.Type)
					s.inValues(in.Operands...)
					s.nodes.fromAttachments(in)
				}
			}
		}
	}
	for _, named := range m.Named {
		s.nodes.from(named.Operands...)
	}
	s.nodes.from(nodes...) // DXC misses what only a location or a function's attachment leads to
	return s.found
}

func (s *structFinder) inValues(values ...*ir.Value) {
	for _, v := range values {
		if v == nil || s.seenValues[v.ID] {
			continue
		}
		s.seenValues[v.ID] = true
		if v.Kind == ir.KindMetadata {
			s.nodes.from(v.Metadata)
		} else if v.IsConstant() && !v.IsGlobal() || v.Kind == ir.KindInlineAsm {
			s.inType(v.Type)
			s.inValues(v.Operands...)
		}
	}
}

// inType does not recurse, since structs can form a chain of any length.
func (s *structFinder) inType(t *ir.Type) {
	for s.meet(t); len(s.pending) > 0; {
		last := len(s.pending) - 1
		t, s.pending = s.pending[last], s.pending[:last]
		if t.Identified {
			s.found = append(s.found, t)
		}
		for _, field := range slices.Backward(t.Fields) {
			s.meet(field)
		}
		s.meet(t.Elem)
	}
}

func (s *structFinder) meet(t *ir.Type) {
	if t != nil && !s.seenTypes[t.ID] {
		s.seenTypes[t.ID] = true
		s.pending = append(s.pending, t)
	}
}
