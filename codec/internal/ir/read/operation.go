package read

import "example.com/dxplay/codec/internal/ir"

// Instructions and constant expressions store their operands differently, and share what is here.

func (r *reader) binaryOp(t *ir.Type) ir.Op {
	code := r.next()
	op := ir.BinaryOp(code, t)
	if op == 0 {
		r.bad("has operation %d, which its type does not have", code)
	}
	return op
}

func (r *reader) castOp() ir.Op {
	return ir.Trunc + ir.Op(r.upTo(uint64(ir.AddrSpaceCast-ir.Trunc), "conversion"))
}

// arithmeticFlags reads the flags that may end a record. Like LLVM, it ignores
// those that mean nothing for the opcode.
func (r *reader) arithmeticFlags(v *ir.Value) {
	if !r.more() {
		return
	}
	allowed, shift := v.Op.AllowedFlags()
	v.Flags = ir.Flags(r.upTo(uint64(ir.FastMath), "flags")) << shift & allowed
	if v.Flags&ir.Fast == 0 {
		return
	}
	if v.Kind == ir.KindInstruction {
		r.storedNoNaNs = append(r.storedNoNaNs, v.Flags&ir.NoNaNs != 0)
	}
	v.Flags = ir.FastMath
}

// fastExceptions needs the whole module, since an operand or its callee's name may come late.
func (r *reader) fastExceptions() (exceptions []uint32) {
	var nth uint32
	for _, f := range r.defined {
		for _, b := range f.Blocks {
			for _, inst := range b.Instructions {
				if inst.Flags&ir.Fast == 0 {
					continue
				}
				if r.storedNoNaNs[nth] == inst.IsFoldedMad() {
					exceptions = append(exceptions, nth)
				}
				nth++
			}
		}
	}
	return exceptions
}

// finishGEP takes the type that the record says the pointer has, or nil.
func (r *reader) finishGEP(v *ir.Value, source *ir.Type) {
	r.same(r.pointee(v.Operands[0].Type.Scalar()), source)
	v.Op = ir.GetElementPtr
	if v.Type = r.m.GEPType(v.Operands); v.Type == nil {
		r.bad("has indices that do not fit its pointer")
	}
}

func (r *reader) finishShuffle(v *ir.Value) {
	mask := v.Operands[2].Type
	r.same(r.element(mask), r.m.IntType(32))
	v.Op, v.Type = ir.ShuffleVector, r.m.VectorType(mask.Len, r.element(v.Operands[0].Type))
}

func (r *reader) finishCompare(v *ir.Value) {
	t := v.Operands[0].Type
	if v.Op = ir.ICmp; t.Scalar().IsFloat() {
		v.Op = ir.FCmp
	}
	v.Type, v.Predicate = r.m.CompareType(t), r.word(ir.Predicates(v.Op), "predicate")
}
