package reduce

import (
	"slices"

	"example.com/dxplay/codec/internal/ir"
)

// dropFunctions removes functions with every call to them, which for a declaration is all uses of an operation.
func dropFunctions(m *module, pick picker) {
	gone := standIns{}
	for _, f := range m.Functions {
		if pick() {
			gone[f.Value] = undef(m, f.Value)
		}
	}
	for inst := range m.instructions() {
		if inst.Op == ir.Call && inst.Callee().IsGlobal() && gone[inst.Callee()] != nil {
			gone[inst] = zero(m, inst)
		}
	}
	m.dropRecordsOf(gone)
	m.remove(gone)
}

// dropRecordsOf removes the entry points and annotations of functions.
func (m *module) dropRecordsOf(gone standIns) {
	isGone := func(md *ir.Metadata) bool { return isFunction(md) && gone[md.Value] != nil }
	for _, named := range m.Named {
		switch named.Name {
		case "dx.entryPoints":
			named.Operands = slices.DeleteFunc(named.Operands, func(entry *ir.Metadata) bool {
				return len(entry.Operands) > 0 && isGone(entry.Operands[0])
			})
		case "dx.typeAnnotations":
			for _, md := range named.Operands {
				dropPairs(md, isGone)
			}
		}
	}
}

// dropBodies turns definitions into declarations.
func dropBodies(m *module, pick picker) {
	for _, f := range m.Functions {
		if len(f.Blocks) > 0 && pick() {
			f.Blocks, f.Attachments, f.Comdat, f.Personality, f.Linkage = nil, nil, nil, nil, 0
		}
	}
}

func dropVariables(m *module, pick picker) {
	gone := standIns{}
	for _, g := range slices.Concat(m.Variables, m.Aliases) {
		if pick() {
			gone[g.Value] = undef(m, g.Value)
		}
	}
	m.remove(gone)
}

// dropInitializers fills tables with zeros, which take no room.
func dropInitializers(m *module, pick picker) {
	for _, g := range m.Variables {
		if g.Init != nil && g.Init.Kind != ir.KindNull && g.Init.Kind != ir.KindUndef && pick() {
			g.Init = m.Null(g.Init.Type)
		}
	}
}

func dropUnusedDeclarations(m *module, pick picker) {
	unused := m.unusedDeclarations()
	m.Functions = slices.DeleteFunc(m.Functions, func(f *ir.Function) bool { return unused[f] && pick() })
}

func (m *module) unusedDeclarations() map[*ir.Function]bool {
	used, unused := m.used(), map[*ir.Function]bool{}
	for _, f := range m.Functions {
		if len(f.Blocks) == 0 && !used[f.Value] {
			unused[f] = true
		}
	}
	return unused
}
