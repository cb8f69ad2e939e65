package printer

import (
	"slices"

	"example.com/dxplay/codec/internal/ir"
)

// A numbering is what the text lists, in its order, and the numbers of what has no name.
type numbering struct {
	structs []*ir.Type
	groups  []*ir.Group
	nodes   []*ir.Metadata

	// By ID. Groups count among the values, and start from 1 so that 0 is for those not yet met.
	typeNumbers, valueNumbers, nodeNumbers []uint32
}

func number(m *ir.Module) *numbering {
	n := &numbering{
		typeNumbers:  make([]uint32, len(m.Types)),
		valueNumbers: make([]uint32, m.NumValues()),
		nodeNumbers:  make([]uint32, len(m.Metadata)),
	}
	var next uint32
	for _, globals := range [][]*ir.Global{m.Variables, m.Aliases, m.Functions} {
		for _, g := range globals {
			n.value(g.Value, &next)
			n.group(g.Attributes)
		}
	}
	nodes := newWalk(m, n.node)
	for _, named := range m.Named {
		nodes.from(named.Operands...)
	}
	for _, f := range m.Functions {
		n.function(f, nodes)
	}
	n.numberStructs(findStructs(m, n.nodes))
	return n
}

func (n *numbering) function(f *ir.Function, nodes *walk) {
	var next uint32
	for _, arg := range f.Args {
		n.value(arg, &next)
	}
	nodes.fromAttachments(f.Value)
	for _, b := range f.Blocks {
		n.value(b.Value, &next)
		for _, in := range b.Instructions {
			n.value(in, &next)
			n.group(in.Attributes)
			for _, o := range in.Operands {
				if o.Kind == ir.KindMetadata {
					nodes.from(o.Metadata)
				}
			}
			if in.Location != nil {
				nodes.from(in.Location)
			}
			nodes.fromAttachments(in)
		}
	}
}

func (n *numbering) value(v *ir.Value, next *uint32) {
	if v.Name == "" && v.Type.Kind != ir.Void {
		n.valueNumbers[v.ID] = *next
		*next++
	}
}

func (n *numbering) group(attributes ir.Attributes) {
	if g := attributes.Group(ir.FunctionSlot); g != nil && n.valueNumbers[g.ID] == 0 {
		n.groups = append(n.groups, g)
		n.valueNumbers[g.ID] = uint32(len(n.groups))
	}
}

func (n *numbering) node(md *ir.Metadata) {
	if md.IsNode() {
		n.nodeNumbers[md.ID] = uint32(len(n.nodes))
		n.nodes = append(n.nodes, md)
	}
}

// numberStructs lists those without a name first.
func (n *numbering) numberStructs(found []*ir.Type) {
	var named []*ir.Type
	for _, t := range found {
		if t.Name != "" {
			named = append(named, t)
			continue
		}
		n.typeNumbers[t.ID] = uint32(len(n.structs))
		n.structs = append(n.structs, t)
	}
	n.structs = append(n.structs, named...)
}

// A walk visits metadata once each, depth first and before its operands.
type walk struct {
	visit   func(*ir.Metadata)
	seen    []bool
	pending []*ir.Metadata
}

func newWalk(m *ir.Module, visit func(*ir.Metadata)) *walk {
	return &walk{visit: visit, seen: make([]bool, len(m.Metadata))}
}

func (w *walk) from(next ...*ir.Metadata) {
	for {
		w.pending = append(w.pending, next...)
		slices.Reverse(w.pending[len(w.pending)-len(next):])
		last := len(w.pending) - 1
		if last < 0 {
			return
		}
		md := w.pending[last]
		w.pending, next = w.pending[:last], nil
		if md != nil && !w.seen[md.ID] {
			w.seen[md.ID], next = true, md.Operands
			w.visit(md)
		}
	}
}

func (w *walk) fromAttachments(v *ir.Value) {
	for _, a := range v.Attachments {
		w.from(a.Node)
	}
}
