package read

import (
	"math"

	"example.com/dxplay/codec/internal/bitstream/bc"
	"example.com/dxplay/codec/internal/ir"
)

// instruction reads a record into r.inst and r.operands. It leaves Type nil if there is no result.
func (r *reader) instruction() {
	v := r.m.NewValue(ir.KindInstruction, nil)
	r.inst = v
	switch r.Code {
	case bc.FuncCall:
		r.call(v)
	case bc.FuncBinop:
		v.Type = r.add(r.typed())
		r.add(r.of(v.Type))
		v.Op = r.binaryOp(v.Type)
		r.arithmeticFlags(v)
	case bc.FuncCast:
		r.add(r.typed())
		v.Type, v.Op = r.valueType(), r.castOp()
	case bc.FuncCmp, bc.FuncCmpOld:
		r.add(r.of(r.add(r.typed())))
		v.Operands = r.operands
		r.finishCompare(v)
		r.arithmeticFlags(v)
	case bc.FuncSelect:
		yes := r.typed()
		no, condition := r.of(yes.Type), r.typed()
		r.same(condition.Type.Scalar(), r.m.IntType(1))
		v.Op, v.Type, r.operands = ir.Select, yes.Type, append(r.operands, condition, yes, no)
	case bc.FuncPhi:
		v.Op, v.Type = ir.Phi, r.valueType()
		for r.more() {
			r.add(r.value(r.back(signed(r.next())), v.Type))
			r.add(r.label())
		}
	case bc.FuncExtractValue:
		v.Op, v.Type = ir.ExtractValue, r.indices(v, r.add(r.typed()))
	case bc.FuncInsertValue:
		v.Op, v.Type = ir.InsertValue, r.add(r.typed())
		r.same(r.add(r.typed()), r.indices(v, v.Type))
	case bc.FuncExtractElement:
		v.Op, v.Type = ir.ExtractElement, r.element(r.add(r.typed()))
		r.add(r.typed())
	case bc.FuncInsertElement:
		v.Op, v.Type = ir.InsertElement, r.add(r.typed())
		r.add(r.of(r.element(v.Type)))
		r.add(r.typed())
	case bc.FuncShuffle:
		r.add(r.of(r.add(r.typed())))
		r.add(r.typed())
		v.Operands = r.operands
		r.finishShuffle(v)
	case bc.FuncVAArg:
		r.add(r.of(r.typ()))
		v.Op, v.Type = ir.VAArg, r.valueType()
	case bc.FuncLandingPad:
		r.landingPad(v)
	default:
		if !r.terminator(v) && !r.memory(v) {
			r.unknownRecord()
		}
	}
}

// indices reads a path into an aggregate, and returns the type at its end.
func (r *reader) indices(v *ir.Value, t *ir.Type) *ir.Type {
	for first := true; first || r.more(); first = false {
		i := r.upTo(math.MaxUint32, "index")
		if t.Kind == ir.Vector || i >= t.Count() {
			r.bad("has an index that does not fit its aggregate")
			break
		}
		t, v.Words = t.Member(i), append(v.Words, i)
	}
	return t
}

func (r *reader) landingPad(v *ir.Value) {
	v.Op, v.Type, v.Flags = ir.LandingPad, r.valueType(), r.flag(ir.Cleanup)
	for range r.upTo(uint64(r.left()), "number of clauses") {
		filter, clause := r.bool(), r.typed()
		if filter != (r.add(clause).Kind == ir.Array) || !clause.IsConstant() {
			r.bad("has a clause that is not a constant of its kind")
		}
	}
}

func (r *reader) terminator(v *ir.Value) bool {
	switch r.Code {
	case bc.FuncRet:
		if v.Op = ir.Ret; r.more() {
			r.add(r.typed())
		}
	case bc.FuncBr:
		v.Op = ir.Br
		if first := r.label(); r.more() {
			second := r.label()
			r.operands = append(r.operands, r.of(r.m.IntType(1)), first, second)
		} else {
			r.add(first)
		}
	case bc.FuncSwitch:
		v.Op = ir.Switch
		t := r.add(r.of(r.typ()))
		for r.add(r.label()); r.more(); r.add(r.label()) {
			r.add(r.constant(r.next(), t))
		}
	case bc.FuncIndirectBr:
		v.Op = ir.IndirectBr
		for r.add(r.of(r.typ())); r.more(); {
			r.add(r.label())
		}
	case bc.FuncInvoke:
		const hasType = 1 << 13
		v.Op, v.Attributes = ir.Invoke, r.attributes()
		bits, normal, unwind := r.next(), r.label(), r.label()
		v.CallConv = uint16(r.check(bits&^hasType, maxCallConv, "calling convention"))
		callee := r.arguments(v, bits&hasType != 0)
		r.operands = append(r.operands, normal, unwind, callee)
	case bc.FuncResume:
		v.Op = ir.Resume
		r.add(r.typed())
	case bc.FuncUnreachable:
		v.Op = ir.Unreachable
	default:
		return false
	}
	return true
}

func (r *reader) call(v *ir.Value) {
	const tail, mustTail = 1, 1 << 14
	v.Op, v.Attributes = ir.Call, r.attributes()
	bits := r.next()
	if bits&mustTail != 0 {
		v.Flags = ir.MustTail
	} else if bits&tail != 0 {
		v.Flags = ir.Tail
	}
	v.CallConv = uint16(r.check(bits&^(mustTail|bc.CallHasType)>>1, maxCallConv, "calling convention"))
	r.add(r.arguments(v, bits&bc.CallHasType != 0))
}

// arguments reads what is called, which it returns, and adds what it is called with.
func (r *reader) arguments(v *ir.Value, hasType bool) *ir.Value {
	var stated *ir.Type
	if hasType {
		stated = r.typ()
	}
	callee := r.typed()
	signature := r.pointee(callee.Type)
	r.same(signature, stated)
	if signature.Kind != ir.Func || len(signature.Fields) > r.left() {
		r.bad("calls what is not a function, or has too few arguments")
		return callee
	}
	v.Type = signature.Elem
	for _, t := range signature.Fields {
		switch t.Kind {
		case ir.Label:
			r.add(r.label())
		case ir.MetadataType:
			// Metadata counts back from the next value too, though it has numbers of its own.
			if id := r.back(r.next()); r.has(len(r.metadata), id, "metadata") {
				r.add(r.m.MetadataValue(r.metadata[id]))
			}
		default:
			r.add(r.of(t))
		}
	}
	for signature.VarArg && r.more() {
		r.add(r.typed())
	}
	return callee
}
