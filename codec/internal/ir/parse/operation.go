package parse

import (
	"math"
	"strconv"

	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/problem"
)

// push reads a value of type t as the next operand.
func (p *parser) push(t *ir.Type) *ir.Value {
	v := p.readValue(t)
	p.operands = append(p.operands, v)
	return v
}

// pushOf reads a type of some class and a value, and returns the type.
func (p *parser) pushOf(c *class) *ir.Type {
	t := p.readTypeOf(c)
	p.push(t)
	return t
}

// pushNext reads a comma, a type that can only be one, and a value.
func (p *parser) pushNext(t *ir.Type) {
	p.expect(',')
	p.expectType(t)
	p.push(t)
}

// readOperation reads an instruction from its opcode on, and returns the type of its result.
// Its operands are left on the stack.
func (p *parser) readOperation(v *ir.Instruction) *ir.Type {
	op, ok := p.acceptOneOf(&ir.Ops)
	if v.Op = ir.Op(op); !ok {
		if p.acceptWord("fneg") {
			return p.readNegation(v)
		}
		if v.Flags = p.readFlags(ir.Tail | ir.MustTail); v.Flags == 0 {
			p.expected("an instruction", ir.Ops.Words()...)
		}
		p.expectWord("call")
		v.Op = ir.Call
	}
	switch v.Op {
	case ir.Call, ir.Invoke:
		return p.readCall(v)
	case ir.Ret, ir.Br, ir.Switch, ir.IndirectBr, ir.Resume, ir.Unreachable:
		p.readTerminator(v.Op)
		return p.void
	case ir.Alloca, ir.Load, ir.Store, ir.Fence, ir.CmpXchg, ir.AtomicRMW:
		return p.readMemory(v)
	case ir.Phi:
		return p.readPhi()
	case ir.LandingPad:
		return p.readLandingPad(v)
	case ir.VAArg:
		p.pushOf(&data)
		p.expect(',')
		return p.readTypeOf(&data)
	case ir.ExtractValue, ir.InsertValue:
		return p.readMemberAccess(v)
	}
	p.readModifiers(v)
	return p.readComputation(v)
}

// readNegation reads LLVM 15's fneg, which 3.7 writes as a subtraction from -0.
func (p *parser) readNegation(v *ir.Instruction) *ir.Type {
	v.Op, v.Flags = ir.FSub, p.readFlags(ir.FastMath)
	start := p.Start
	t := p.readTypeOf(&floats)
	const mostLanes = 1024
	if t.Scalar().Bits > 64 || t.Len > mostLanes {
		p.tooNew(p.since(start), "fneg of "+typeName(t))
	}
	zero := p.m.Number(t.Scalar(), 1<<(t.Scalar().Bits-1))
	if t.Kind == ir.Vector {
		zeros := make([]*ir.Value, t.Len)
		for i := range zeros {
			zeros[i] = zero
		}
		zero = p.m.Aggregate(t, zeros)
	}
	p.operands = append(p.operands, zero)
	p.push(t)
	return t
}

// readModifiers reads what a computation has before its operands.
func (p *parser) readModifiers(v *ir.Value) {
	allowed, _ := v.Op.AllowedFlags()
	if v.Op == ir.GetElementPtr {
		allowed = ir.InBounds
	}
	v.Flags = p.readFlags(allowed)
	if v.Op == ir.ICmp || v.Op == ir.FCmp {
		v.Predicate = uint8(p.readOneOf(ir.Predicates(v.Op), "a comparison"))
	}
}

// readComputation reads the operands of what can be an instruction or a constant expression.
func (p *parser) readComputation(v *ir.Value) *ir.Type {
	switch v.Op {
	case ir.GetElementPtr:
		return p.readGEP()
	case ir.Select:
		start := p.Start
		condition := p.pushOf(&conditions)
		p.expect(',')
		t := p.pushOf(&data)
		p.pushNext(t)
		if condition != p.i1 && condition != p.m.CompareType(t) {
			p.fail(p.since(start), "selects "+typeName(t)+" by "+typeName(condition)+", where it needs "+typeName(p.m.CompareType(t)))
		}
		return t
	case ir.ExtractElement, ir.InsertElement:
		t := p.pushOf(&vectors)
		if v.Op == ir.InsertElement {
			p.pushNext(t.Elem)
		} else {
			t = t.Elem
		}
		p.expect(',')
		p.pushOf(&oneInteger)
		return t
	case ir.ShuffleVector:
		return p.readShuffle()
	}
	if v.Op.IsCast() {
		return p.readCast(v.Op)
	}
	c := &integers
	if v.Op.IsFloat() {
		c = &floats
	} else if v.Op == ir.ICmp {
		c = &ordinals
	}
	t := p.pushOf(c)
	if p.expect(','); v.Kind == ir.KindExpr {
		p.expectType(t)
	}
	p.push(t)
	if v.Op.IsBinary() {
		return t
	}
	return p.m.CompareType(t)
}

func (p *parser) readShuffle() *ir.Type {
	t := p.pushOf(&vectors)
	p.pushNext(t)
	p.expect(',')
	start := p.Start
	mask := p.readConstant(p.readTypeOf(&vectors))
	fits := mask.Type.Elem == p.i32 && mask.Kind != ir.KindExpr
	for _, lane := range mask.Words {
		fits = fits && lane < 2*t.Len
	}
	for _, lane := range mask.Operands {
		n, ok := lane.Uint()
		fits = fits && (ok && n < 2*t.Len || lane.Kind == ir.KindUndef)
	}
	if !fits {
		p.fail(p.since(start), "has a mask whose lanes are not all undef or an i32 below "+strconv.FormatUint(2*t.Len, 10))
	}
	p.operands = append(p.operands, mask)
	return p.m.VectorType(mask.Type.Len, t.Elem)
}

// moreOperands takes a comma, unless attachments follow it.
func (p *parser) moreOperands() bool {
	return p.kind == ',' && p.peek().kind != metaName && p.accept(',')
}

func (p *parser) readGEP() *ir.Type {
	base := len(p.operands)
	t := p.readPointee(&pointers)
	width := p.operands[base].Type.Len
	for first := true; p.moreOperands(); first = false {
		start := p.Start
		index := p.push(p.readTypeOf(&integers))
		if n := index.Type.Len; n != 0 && width != 0 && n != width {
			p.mismatch(p.since(start), index.Type, "a scalar, or a vector of "+strconv.FormatUint(width, 10))
		}
		width = max(width, index.Type.Len)
		switch n, known := index.Uint(); {
		case first:
		case t.Kind == ir.Array || t.Kind == ir.Vector:
			t = t.Elem
		case t.Kind == ir.Struct && (!known || index.Type != p.i32):
			p.fail(p.since(start), "indexes the struct "+typeName(t)+" by something other than an i32 constant")
		default:
			t = p.member(t, n, start)
		}
	}
	return p.m.GEPType(p.operands[base:])
}

// readPointee reads a type, a comma, and a pointer to that type as the next operand.
func (p *parser) readPointee(c *class) *ir.Type {
	start := p.Start
	t := p.readTypeOf(&sized)
	p.readPointerTo(t, p.since(start), c)
	return t
}

// readPointerTo reads a comma and a pointer. If that points to something else, t is blamed.
func (p *parser) readPointerTo(t *ir.Type, at loc.Span, c *class) {
	p.expect(',')
	if pointer := p.pushOf(c).Scalar(); pointer.Elem != t {
		p.mismatch(at, t, typeName(pointer.Elem)+", which the pointer points to")
	}
}

// member returns the type that an index leads to, which was read from an offset on.
func (p *parser) member(t *ir.Type, index uint64, start int) *ir.Type {
	member := t.Member(index)
	if member == nil || t.Kind == ir.Vector {
		has := problem.Count(t.Count(), "member") + ", counted from 0"
		if t.Kind == ir.Vector || t.Count() == 0 {
			has = "no members"
		}
		p.fail(p.since(start), "has the index "+strconv.FormatUint(index, 10)+", but "+typeName(t)+" has "+has)
	}
	return member
}

func (p *parser) readMemberAccess(v *ir.Instruction) *ir.Type {
	whole := p.pushOf(&aggregates)
	var inserted *ir.Type
	p.expect(',')
	at := p.Span
	if v.Op == ir.InsertValue {
		inserted = p.pushOf(&data)
		at.End = p.lastEnd
		p.expect(',')
	}
	t := whole
	for more := true; more; more = p.moreOperands() {
		start := p.Start
		index := p.readUint(math.MaxUint32)
		t, v.Words = p.member(t, index, start), append(v.Words, index)
	}
	if inserted == nil {
		return t
	}
	if inserted != t {
		p.mismatch(at, inserted, typeName(t))
	}
	return whole
}
