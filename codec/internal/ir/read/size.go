package read

import "example.com/dxplay/codec/internal/ir"

// Bitcode refers to a type, constant or name by number, and the text spells
// it out each time, so a few bytes can stand for terabytes. A scale estimates
// the text before anyone prints it.
type scale struct {
	types, values []int64 // by ID; 0 until weighed
	limit         int64
}

const (
	textPerByte = 256
	freeText    = 4 << 20
	wordSize    = 4
)

// printable reports whether a module's text is in proportion to its bitcode.
func printable(m *ir.Module, size int) bool {
	s := scale{make([]int64, len(m.Types)), ir.Table[int64](m.NumValues()), freeText + textPerByte*int64(size)}
	var total int64
	for _, t := range m.Types {
		if t.Identified {
			total += s.typeList(t.Fields)
		}
	}
	for _, list := range [][]*ir.Global{m.Variables, m.Functions, m.Aliases} {
		for _, g := range list {
			total += s.global(g)
		}
	}
	for _, md := range m.Metadata {
		for _, o := range md.Operands {
			total += s.metadata(o)
		}
	}
	return total < s.limit
}

func (s *scale) global(g *ir.Global) int64 {
	n := s.definition(g.Value) + int64(len(g.Section)+len(g.GC))
	if g.Comdat != nil {
		n += int64(len(g.Comdat.Name))
	}
	for _, v := range []*ir.Value{g.Init, g.Prefix, g.Prologue, g.Personality} {
		if v != nil {
			n += s.value(v)
		}
	}
	for _, b := range g.Blocks {
		for _, v := range b.Instructions {
			n += s.definition(v)
		}
		// A block is named among the predecessors of each that it leads to.
		n += int64(len(b.Name)) * int64(len(b.Instructions[len(b.Instructions)-1].Operands))
	}
	return min(n, s.limit)
}

func (s *scale) definition(v *ir.Value) int64 {
	n := s.typ(v.Type)
	for _, o := range v.Operands {
		n += s.value(o)
	}
	for _, a := range v.Attachments {
		n += int64(len(a.Kind))
	}
	if v.Attributes != nil {
		for _, g := range v.Attributes.Groups {
			n += s.group(g)
		}
	}
	return min(n, s.limit)
}

func (s *scale) group(g *ir.Group) int64 {
	if s.values[g.ID] == 0 {
		for _, a := range g.List {
			s.values[g.ID] += int64(wordSize + len(a.Key) + len(a.Value))
		}
	}
	if g.Slot == ir.FunctionSlot {
		return wordSize // it is printed once, under a number
	}
	return s.values[g.ID]
}

func (s *scale) value(v *ir.Value) int64 {
	if s.values[v.ID] == 0 {
		n := s.typ(v.Type) + int64(len(v.Name)) + s.metadata(v.Metadata)
		if v.Asm != nil {
			n += int64(len(v.Asm.Code) + len(v.Asm.Constraints))
		}
		if v.IsConstant() {
			n += wordSize * int64(len(v.Words))
			for _, o := range v.Operands {
				n += s.value(o)
			}
		}
		s.values[v.ID] = min(n, s.limit)
	}
	return s.values[v.ID]
}

func (s *scale) metadata(md *ir.Metadata) int64 {
	switch {
	case md == nil:
		return 0
	case md.Kind == ir.MDValue:
		return s.value(md.Value)
	}
	return int64(len(md.String))
}

func (s *scale) typ(t *ir.Type) int64 {
	if s.types[t.ID] == 0 {
		n := int64(wordSize + len(t.Name))
		if t.Elem != nil {
			n += s.typ(t.Elem)
		}
		if !t.Identified {
			n += s.typeList(t.Fields)
		}
		s.types[t.ID] = min(n, s.limit)
	}
	return s.types[t.ID]
}

func (s *scale) typeList(list []*ir.Type) (n int64) {
	for _, t := range list {
		n += s.typ(t)
	}
	return min(n, s.limit)
}
