package read

import (
	"example.com/dxplay/codec/internal/bitstream/bc"
	"example.com/dxplay/codec/internal/ir"
)

// memory reads an instruction that makes or uses an address. LLVM 3.7 also
// reads the older records, which have fewer types, and other writers use them.
func (r *reader) memory(v *ir.Value) bool {
	switch r.Code {
	case bc.FuncAlloca:
		r.alloca(v)
	case bc.FuncGEP, bc.FuncGEPOld, bc.FuncInboundsGEPOld:
		r.gep(v)
	case bc.FuncLoad, bc.FuncLoadAtomic:
		v.Op, v.Type = ir.Load, r.member(r.pointee(r.add(r.typed())))
		if r.left()%2 == 1 {
			r.same(r.typ(), v.Type)
		}
		r.access(v, r.Code == bc.FuncLoadAtomic)
	case bc.FuncStore, bc.FuncStoreAtomic, bc.FuncStoreOld, bc.FuncStoreAtomicOld:
		pointer := r.typed()
		r.add(r.stored(pointer, r.Code == bc.FuncStore || r.Code == bc.FuncStoreAtomic))
		r.add(pointer)
		v.Op = ir.Store
		r.access(v, r.Code == bc.FuncStoreAtomic || r.Code == bc.FuncStoreAtomicOld)
	case bc.FuncCmpXchg, bc.FuncCmpXchgOld:
		r.cmpXchg(v)
	case bc.FuncAtomicRMW:
		v.Op, v.Type = ir.AtomicRMW, r.add(r.of(r.pointee(r.add(r.typed()))))
		v.Predicate, v.Flags = r.word(&ir.AtomicOps, "operation"), r.flag(ir.Volatile)
		r.atomic(v)
	case bc.FuncFence:
		v.Op = ir.Fence
		r.atomic(v)
	default:
		return false
	}
	return true
}

func (r *reader) alloca(v *ir.Value) {
	const alignment, inAlloca, explicitType = 1<<5 - 1, 1 << 5, 1 << 6
	t, countType := r.typ(), r.typ()
	r.add(r.value(r.next(), countType))
	bits := r.upTo(alignment|inAlloca|explicitType, "alignment")
	if bits&explicitType == 0 {
		t = r.pointee(t)
	}
	if bits&inAlloca != 0 {
		v.Flags = ir.InAlloca
	}
	v.Op, v.Type, v.Align = ir.Alloca, r.pointerTo(r.member(t), 0), r.alignment(bits&alignment)
}

func (r *reader) gep(v *ir.Value) {
	var source *ir.Type
	switch r.Code {
	case bc.FuncGEP:
		v.Flags, source = r.flag(ir.InBounds), r.typ()
	case bc.FuncInboundsGEPOld:
		v.Flags = ir.InBounds
	}
	for r.add(r.typed()); r.more(); {
		r.add(r.typed())
	}
	v.Operands = r.operands
	r.finishGEP(v, source)
}

// stored reads a value of the type that a pointer points to.
func (r *reader) stored(pointer *ir.Value, typed bool) *ir.Value {
	t := r.pointee(pointer.Type)
	if !typed {
		return r.of(t)
	}
	v := r.typed()
	r.same(v.Type, t)
	return v
}

func (r *reader) access(v *ir.Value, atomic bool) {
	v.Align, v.Flags = r.alignment(r.next()), r.flag(ir.Volatile)
	if atomic {
		r.atomic(v)
	}
}

func (r *reader) atomic(v *ir.Value) {
	v.Ordering = r.word(&ir.Orderings, "ordering")
	if crossThread := r.bool(); !crossThread {
		v.Flags |= ir.SingleThread
	}
}

// failureOrderings has the strongest that goes with each ordering: a failure releases nothing.
var failureOrderings = [8]uint8{0, 1, 2, 3, 2, 3, 6}

func (r *reader) cmpXchg(v *ir.Value) {
	pointer := r.typed()
	r.add(pointer)
	t := r.add(r.stored(pointer, r.Code == bc.FuncCmpXchg))
	r.add(r.of(t))
	v.Op, v.Flags = ir.CmpXchg, r.flag(ir.Volatile)
	v.Type = r.nested(r.m.StructType([]*ir.Type{t, r.m.IntType(1)}, false))
	r.atomic(v)
	if v.Failure = failureOrderings[v.Ordering%8]; r.more() {
		v.Failure = r.word(&ir.Orderings, "ordering")
	}
	if r.more() {
		v.Flags |= r.flag(ir.Weak)
		return
	}
	// A record from before "weak" yields the old value alone, so its number goes to an extractvalue.
	number := uint64(len(r.values))
	used := r.forward[number]
	delete(r.forward, number)
	r.add(r.emit())
	if r.values = r.values[:number]; used != nil {
		r.forward[number] = used
	}
	r.inst = r.m.NewValue(ir.KindInstruction, t)
	r.inst.Op, r.inst.Words = ir.ExtractValue, []uint64{0}
}
