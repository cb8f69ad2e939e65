package reduce

import (
	"slices"

	"example.com/dxplay/codec/internal/ir"
)

func dropInstructions(instead standIn) func(*module, picker) {
	return func(m *module, pick picker) {
		gone := standIns{}
		for inst := range m.instructions() {
			if inst.Op.IsTerminator() || inst.Op == ir.LandingPad {
				continue
			}
			if v := instead(m, inst); v != nil && pick() {
				gone[inst] = v
			}
		}
		m.remove(gone)
	}
}

// ownOperand passes a value on past an instruction, so that what computed it
// stays alive in a driver's compiler. Only a phi's operands need not dominate it.
func ownOperand(_ *module, inst *ir.Value) *ir.Value {
	i := slices.IndexFunc(inst.Operands, func(v *ir.Value) bool { return v.Type == inst.Type && !v.IsConstant() })
	if i < 0 || inst.Op == ir.Phi {
		return nil
	}
	return inst.Operands[i]
}

// dropLocalNames leaves a function's arguments, blocks and instructions to go by number.
func dropLocalNames(m *module, pick picker) {
	for _, f := range m.Functions {
		locals := slices.Clone(f.Args)
		for _, b := range f.Blocks {
			locals = append(append(locals, b.Value), b.Instructions...)
		}
		if slices.ContainsFunc(locals, func(v *ir.Value) bool { return v.Name != "" }) && pick() {
			for _, v := range locals {
				v.Name = ""
			}
		}
	}
}
