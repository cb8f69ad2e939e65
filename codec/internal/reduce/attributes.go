package reduce

import (
	"slices"

	"example.com/dxplay/codec/internal/ir"
)

// dropAttributes takes those of functions one by one, and those of a call together.
func dropAttributes(m *module, pick picker) {
	for _, f := range m.Functions {
		if f.Attributes == nil {
			continue
		}
		var groups []*ir.Group
		for _, g := range f.Attributes.Groups {
			kept := slices.DeleteFunc(slices.Clone(g.List), func(ir.Attribute) bool { return pick() })
			if !slices.ContainsFunc(kept, attributeNamed("noinline")) { // which optnone needs
				kept = slices.DeleteFunc(kept, attributeNamed("optnone"))
			}
			groups = append(groups, m.Group(g.Slot, kept...))
		}
		f.Attributes = m.Attributes(groups...)
	}
	for inst := range m.instructions() {
		if inst.Attributes != nil && pick() {
			inst.Attributes = nil
		}
	}
}

func attributeNamed(name string) func(ir.Attribute) bool {
	return func(a ir.Attribute) bool { return ir.AttributeKinds.Name(uint64(a.Kind)) == name }
}
