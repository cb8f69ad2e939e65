package reduce

import (
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/ir"
)

const compileUnits = "llvm.dbg.cu"

// dropDebugInfo removes all of it at once, since its pieces refer to each other.
func dropDebugInfo(m *module, pick picker) {
	if !pick() {
		return
	}
	m.Named = slices.DeleteFunc(m.Named, func(named *ir.NamedMetadata) bool { return named.Name == compileUnits })
	gone := standIns{}
	for inst := range m.instructions() {
		if inst.Location = nil; isDebugCall(inst) {
			gone[inst] = undef(m, inst)
		}
	}
	m.remove(gone)
}

// dropLocations takes the source lines of instructions. LLVM needs those of calls to its debug functions, and to any that it could inline.
func dropLocations(m *module, pick picker) {
	for inst := range m.instructions() {
		needed := isDebugCall(inst) || inst.Op == ir.Call && inst.Callee().IsGlobal() && len(inst.Callee().Global.Blocks) > 0
		if inst.Location != nil && !needed && pick() {
			inst.Location = nil
		}
	}
}

// dropDebugRecords shortens the lists of variables, members and types. A subprogram stays while anything lies in it.
func dropDebugRecords(m *module, pick picker) {
	inUse := m.subprogramsInUse()
	for _, md := range reach(m.NamedMetadata(compileUnits)) {
		if md.Kind == ir.MDTuple {
			md.Operands = slices.DeleteFunc(md.Operands, func(item *ir.Metadata) bool {
				return item != nil && item.Kind.Layout() != nil && !inUse[item] && pick()
			})
		}
	}
}

// subprogramsInUse returns those that a location, a variable or another record names.
func (m *module) subprogramsInUse() map[*ir.Metadata]bool {
	roots := slices.Clone(m.NamedMetadata(compileUnits))
	for inst := range m.instructions() {
		roots = append(roots, inst.Location)
		for _, v := range inst.Operands {
			roots = append(roots, v.Metadata)
		}
	}
	inUse := map[*ir.Metadata]bool{}
	for _, md := range reach(roots) {
		for _, operand := range md.Operands {
			if md.Kind != ir.MDTuple && operand != nil && operand.Kind.Layout() != nil && operand.Kind.Layout().Name == "DISubprogram" {
				inUse[operand] = true
			}
		}
	}
	return inUse
}

func isDebugCall(inst *ir.Instruction) bool {
	return inst.Op == ir.Call && strings.HasPrefix(inst.Callee().Name, "llvm.dbg.")
}

// holdsDebugInfo reports whether a list is one that only dropDebugInfo may take or make needless.
func (m *module) holdsDebugInfo(named *ir.NamedMetadata) bool {
	return named.Name == compileUnits || named.Name == "llvm.module.flags" && m.NamedMetadata(compileUnits) != nil
}
