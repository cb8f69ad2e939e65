package reduce

import (
	"iter"
	"slices"

	"example.com/dxplay/codec/internal/ir"
)

func (m *module) globals() []*ir.Global { return slices.Concat(m.Variables, m.Functions, m.Aliases) }

func (m *module) blocks() iter.Seq[*ir.Block] {
	return func(yield func(*ir.Block) bool) {
		for _, f := range m.Functions {
			for _, b := range f.Blocks {
				if !yield(b) {
					return
				}
			}
		}
	}
}

func (m *module) instructions() iter.Seq[*ir.Instruction] {
	return func(yield func(*ir.Instruction) bool) {
		for b := range m.blocks() {
			for _, inst := range b.Instructions {
				if !yield(inst) {
					return
				}
			}
		}
	}
}

// standIns has values that are to go, each with what its users get instead.
type standIns map[*ir.Value]*ir.Value

// A standIn chooses what takes the place of a value, or nil if it has nothing to offer.
type standIn func(*module, *ir.Value) *ir.Value

func undef(m *module, v *ir.Value) *ir.Value { return m.Undef(v.Type) }

// zero is to be preferred, since validators refuse many uses of undef.
func zero(m *module, v *ir.Value) *ir.Value {
	if v.Type.Kind == ir.Pointer || v.Type.Kind == ir.Void {
		return undef(m, v)
	}
	return m.Null(v.Type)
}

// remove takes instructions and globals out of the module, and mends all that used them.
func (m *module) remove(gone standIns) {
	if len(gone) == 0 {
		return
	}
	for b := range m.blocks() {
		b.Instructions = slices.DeleteFunc(b.Instructions, func(inst *ir.Instruction) bool { return gone[inst] != nil })
	}
	for _, list := range []*[]*ir.Global{&m.Variables, &m.Functions, &m.Aliases} {
		*list = slices.DeleteFunc(*list, func(g *ir.Global) bool { return gone[g.Value] != nil })
	}
	s := substitution{m, gone, map[*ir.Value]*ir.Value{}}
	for inst := range m.instructions() {
		for i, v := range inst.Operands {
			inst.Operands[i] = s.value(v)
		}
	}
	for _, g := range m.globals() {
		g.Init, g.Prefix, g.Prologue, g.Personality = s.value(g.Init), s.value(g.Prefix), s.value(g.Prologue), s.value(g.Personality)
	}
	for _, md := range m.Metadata {
		for i, operand := range md.Operands {
			if md.Operands[i] = s.metadata(operand); isFunction(operand) && md.Operands[i] != operand {
				md.Operands[i] = nil // as in a library's first entry point
			}
		}
	}
}

func isFunction(md *ir.Metadata) bool {
	return md != nil && md.Kind == ir.MDValue && md.Value.Kind == ir.KindFunction
}

// A substitution follows stand-ins to their end, and into constants and metadata.
type substitution struct {
	*module
	gone standIns
	done map[*ir.Value]*ir.Value
}

func (s substitution) value(v *ir.Value) *ir.Value {
	switch {
	case v == nil:
	case s.done[v] != nil:
		return s.done[v]
	case s.gone[v] != nil:
		s.done[v] = s.Undef(v.Type) // dead code may go round in a circle
		s.done[v] = s.value(s.gone[v])
		return s.done[v]
	case v.Kind == ir.KindMetadata:
		return s.MetadataValue(s.metadata(v.Metadata))
	case v.Kind == ir.KindAggregate || v.Kind == ir.KindExpr:
		s.done[v] = s.constant(v)
		return s.done[v]
	}
	return v
}

func (s substitution) constant(v *ir.Value) *ir.Value {
	like := *v
	like.Operands = make([]*ir.Value, len(v.Operands))
	for i, operand := range v.Operands {
		like.Operands[i] = s.value(operand)
	}
	if v.Kind == ir.KindAggregate {
		return s.Aggregate(v.Type, like.Operands)
	}
	return s.Constant(&like)
}

func (s substitution) metadata(md *ir.Metadata) *ir.Metadata {
	if md == nil || md.Kind != ir.MDValue {
		return md
	}
	if v := s.value(md.Value); v != md.Value {
		return s.MDValue(v)
	}
	return md
}

// used returns the constants and globals that something in the module refers to.
func (m *module) used() map[*ir.Value]bool {
	used := map[*ir.Value]bool{}
	var use func(values ...*ir.Value)
	use = func(values ...*ir.Value) {
		for _, v := range values {
			if v != nil && v.IsConstant() && !used[v] {
				used[v] = true
				use(v.Operands...)
			}
		}
	}
	for inst := range m.instructions() {
		use(inst.Operands...)
	}
	for _, g := range m.globals() {
		use(g.Init, g.Prefix, g.Prologue, g.Personality)
	}
	for _, md := range reach(m.namedNodes(func(string) bool { return true })) {
		use(md.Value)
	}
	return used
}
