package read

import (
	"example.com/dxplay/codec/internal/bitstream/bc"
	"example.com/dxplay/codec/internal/ir"
)

// A pool is a block of constants. They may refer to later ones, and are
// interned by their operands, so each is made when it is first needed.
type pool struct {
	*reader
	first   int // the number of its first value
	entries []poolEntry
	stored  []uint64 // the operands of all
	depth   int
}

type poolEntry struct {
	place
	t          *ir.Type
	start, end int // in stored
}

func (r *reader) constants() {
	p := pool{reader: r, first: len(r.values)}
	t := r.m.IntType(32)
	r.records(func() {
		if r.Code == bc.ConstSetType {
			t = r.valueType()
			return
		}
		start := len(p.stored)
		p.stored = append(p.stored, r.rest()...)
		p.entries = append(p.entries, poolEntry{r.here(), t, start, len(p.stored)})
		r.values = append(r.values, nil)
	})
	for id := p.first; id < len(r.values) && r.ok(); id++ {
		p.make(id)
	}
}

// make decodes a constant if that is still to do, and then goes back to the record that needed it.
func (r *pool) make(id int) {
	if r.values[id] != nil || !r.ok() {
		return
	}
	if r.depth > ir.MaxNesting {
		r.bad("is part of itself, or nests constants more than %d deep", ir.MaxNesting)
		return
	}
	e, outer, ops, at := r.entries[id-r.first], r.here(), r.Ops, r.at
	r.revisit(e.place)
	r.Ops, r.at = r.stored[e.start:e.end:e.end], 0
	r.depth++
	v := r.decode(e.t)
	r.depth--
	r.endRecord()
	if r.ok() && v.Depth > ir.MaxNesting {
		r.bad("nests constants more than %d deep", ir.MaxNesting)
	}
	r.values[id] = v
	r.revisit(outer)
	r.Ops, r.at = ops, at
}

// operand reads the number of a constant of the wanted type, or of any if that is nil.
func (r *pool) operand(want *ir.Type) *ir.Value {
	id := r.next()
	if id < uint64(len(r.values)) {
		r.make(int(id))
	}
	return r.constant(id, want)
}

func (r *reader) constant(id uint64, want *ir.Type) *ir.Value {
	if !r.has(len(r.values), id, "value") || !r.ok() {
		return r.anyValue()
	}
	v := r.values[id]
	if !v.IsConstant() {
		r.bad("needs a constant, but value %d is not one", id)
	}
	r.same(v.Type, want)
	return v
}

// anyValue stands in for a value after a fault.
func (r *reader) anyValue() *ir.Value { return r.m.Undef(r.anyType()) }

// decode returns nil after a fault.
func (r *pool) decode(t *ir.Type) *ir.Value {
	switch r.Code {
	case bc.ConstNull:
		return r.m.Null(t)
	case bc.ConstUndef:
		return r.m.Undef(t)
	case bc.ConstInteger, bc.ConstWideInteger, bc.ConstFloat:
		return r.number(t)
	case bc.ConstAggregate:
		return r.aggregate(t)
	case bc.ConstCString:
		r.Ops = append(r.Ops, 0)
		return r.data(t)
	case bc.ConstString, bc.ConstData:
		return r.data(t)
	case bc.ConstInlineAsm:
		return r.inlineAsm(t)
	case bc.ConstBlockAddress:
		return r.blockAddress(t)
	}
	v := ir.Value{Kind: ir.KindExpr, Type: t}
	r.expression(&v)
	r.same(v.Type, t)
	if !r.ok() {
		return nil
	}
	return r.m.Constant(&v)
}

func (r *pool) number(t *ir.Type) *ir.Value {
	float := r.Code == bc.ConstFloat
	if t.Bits == 0 || t.IsFloat() != float {
		r.bad("does not fit its type")
		return nil
	}
	r.next()
	if r.Code == bc.ConstWideInteger || float && t.Bits > 64 {
		r.rest()
	}
	words := r.Ops[:r.at]
	for i := 0; i < len(words) && !float; i++ {
		words[i] = signed(words[i])
	}
	return r.m.Wide(t, words)
}

// fills checks that the record has one operand for each member of t.
func (r *pool) fills(t *ir.Type) bool {
	if t.Count() == 0 || t.Count() != uint64(r.left()) {
		r.bad("has %d members, but its type has %d", r.left(), t.Count())
	}
	return r.ok()
}

func (r *pool) aggregate(t *ir.Type) *ir.Value {
	if !r.fills(t) {
		return nil
	}
	members := make([]*ir.Value, r.left())
	for i := range members {
		members[i] = r.operand(t.Member(uint64(i)))
	}
	if !r.ok() {
		return nil
	}
	return r.m.Aggregate(t, members)
}

func (r *pool) data(t *ir.Type) *ir.Value {
	if !t.HoldsData() {
		r.bad("does not fit its type")
	}
	if !r.fills(t) {
		return nil
	}
	return r.m.Data(t, r.rest())
}

func (r *pool) inlineAsm(t *ir.Type) *ir.Value {
	if r.pointee(t).Kind != ir.Func {
		r.bad("has a type that is not a function's")
	}
	flags, code, constraints := r.upTo(7, "flags"), r.chars(r.next()), r.chars(r.next())
	return r.m.Constant(&ir.Value{Kind: ir.KindInlineAsm, Type: t, Int: flags, Asm: &ir.InlineAsm{Code: code, Constraints: constraints}})
}

func (r *pool) blockAddress(t *ir.Type) *ir.Value {
	f, index := r.operand(r.typ()), r.next()
	r.same(t, r.m.PointerType(r.m.IntType(8), 0))
	if f.Kind != ir.KindFunction {
		r.bad("does not name a function")
		return nil
	}
	var block *ir.Block
	if blocks := f.Global.Blocks; blocks == nil {
		block = r.addressAhead(f.Global, index)
	} else if r.has(len(blocks), index, "block") {
		block = blocks[index]
	} else {
		return nil
	}
	return r.m.Constant(&ir.Value{Kind: ir.KindBlockAddress, Type: t, Operands: []*ir.Value{f, block.Value}})
}

// A blockMap has some of a function's blocks, by position.
type blockMap map[uint64]*ir.Block

func (r *reader) addressAhead(f *ir.Function, index uint64) *ir.Block {
	if r.addressed[f] == nil {
		r.addressed[f] = blockMap{}
	}
	if r.addressed[f][index] == nil {
		r.addressed[f][index] = r.m.NewBlock()
	}
	return r.addressed[f][index]
}

// expression fills in v, and leaves in v.Type what its operands make it.
func (r *pool) expression(v *ir.Value) {
	t := v.Type
	switch r.Code {
	case bc.ConstBinop:
		v.Op = r.binaryOp(t)
		v.Operands = r.m.Operands(r.operand(t), r.operand(t))
		r.arithmeticFlags(v)
	case bc.ConstCast:
		v.Op = r.castOp()
		v.Operands = r.m.Operands(r.operand(r.typ()))
	case bc.ConstGEP, bc.ConstInboundsGEP:
		if r.Code == bc.ConstInboundsGEP {
			v.Flags = ir.InBounds
		}
		var source *ir.Type
		if r.left()%2 == 1 {
			source = r.typ()
		}
		v.Operands = append(v.Operands, r.operand(r.typ()))
		for r.more() {
			v.Operands = append(v.Operands, r.operand(r.typ()))
		}
		r.finishGEP(v, source)
	case bc.ConstSelect:
		v.Op, v.Operands = ir.Select, r.m.Operands(r.operand(nil), r.operand(t), r.operand(t))
	case bc.ConstExtractElement:
		v.Op, v.Operands = ir.ExtractElement, r.m.Operands(r.operand(r.typ()), r.operand(r.typ()))
		v.Type = r.element(v.Operands[0].Type)
	case bc.ConstInsertElement:
		v.Op, v.Operands = ir.InsertElement, r.m.Operands(r.operand(t), r.operand(r.element(t)), r.operand(r.typ()))
	case bc.ConstShuffle, bc.ConstShuffleEx:
		if r.Code == bc.ConstShuffleEx {
			t = r.typ()
		}
		v.Operands = r.m.Operands(r.operand(t), r.operand(t), r.operand(nil))
		r.finishShuffle(v)
	case bc.ConstCmp:
		t = r.typ()
		v.Operands = r.m.Operands(r.operand(t), r.operand(t))
		r.finishCompare(v)
	default:
		r.unknownRecord()
	}
}
