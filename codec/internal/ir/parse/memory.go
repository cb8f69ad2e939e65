package parse

import (
	"slices"
	"strconv"
	"strings"

	"example.com/dxplay/codec/internal/ir"
)

// readMemory reads an instruction that touches memory.
func (p *parser) readMemory(v *ir.Instruction) *ir.Type {
	switch v.Op {
	case ir.Alloca:
		return p.readAlloca(v)
	case ir.Fence:
		p.readScope(v)
		v.Ordering = p.readOrdering("acquire release acq_rel seq_cst")
		return p.void
	case ir.CmpXchg, ir.AtomicRMW:
		return p.readAtomic(v)
	}
	atomic := p.acceptWord("atomic")
	v.Flags = p.readFlags(ir.Volatile)
	result, orderings := p.void, "unordered monotonic release seq_cst"
	if v.Op == ir.Load {
		result, orderings = p.readPointee(&onePointer), "unordered monotonic acquire seq_cst"
	} else {
		start := p.Start
		t := p.pushOf(&sized)
		p.readPointerTo(t, p.since(start), &onePointer)
	}
	if atomic {
		p.readScope(v)
		v.Ordering = p.readOrdering(orderings)
	}
	if p.acceptAfterComma("align") {
		v.Align = p.readAlignment()
	} else if atomic {
		p.expected(`", align" and a number, as it is atomic`)
	}
	return result
}

func (p *parser) readAlloca(v *ir.Instruction) *ir.Type {
	v.Flags = p.readFlags(ir.InAlloca)
	start := p.Start
	t := p.m.PointerType(p.readTypeOf(&sized), 0)
	if t.Depth > ir.MaxNesting {
		p.tooDeep(p.since(start))
	}
	if p.peek().text != "align" && p.moreOperands() {
		p.pushOf(&oneInteger)
	} else {
		p.operands = append(p.operands, p.m.Number(p.i32, 1))
	}
	if p.acceptAfterComma("align") {
		v.Align = p.readAlignment()
	}
	return t
}

func (p *parser) readAtomic(v *ir.Instruction) *ir.Type {
	c := &ordinals
	if v.Op == ir.CmpXchg {
		v.Flags = p.readFlags(ir.Weak | ir.Volatile)
	} else {
		v.Flags, c = p.readFlags(ir.Volatile), &oneInteger
		v.Predicate = uint8(p.readOneOf(&ir.AtomicOps, "an operation"))
	}
	start := p.Start
	t := p.pushOf(&onePointer).Elem
	if !c.has(t) || t.Kind == ir.Vector || t.Kind == ir.Integer && (t.Bits < 8 || t.Bits&(t.Bits-1) != 0) {
		p.fail(p.since(start), "has a pointer to "+typeName(t)+" where it needs one to an integer such as i32 or i64")
	}
	p.pushNext(t)
	result := t
	if v.Op == ir.CmpXchg {
		p.pushNext(t)
		result = p.m.StructType([]*ir.Type{t, p.i1}, false)
	}
	p.readScope(v)
	v.Ordering = p.readOrdering("monotonic acquire release acq_rel seq_cst")
	if v.Op == ir.CmpXchg {
		v.Failure = p.readOrdering("monotonic acquire seq_cst")
	}
	if p.acceptAfterComma("align") { // LLVM 15 spells out the alignment that 3.7 implies
		at := p.Span
		if align := int(p.readAlignment()); t.Kind == ir.Integer && align != t.Bits/8 {
			p.failWith(at, "has an atomic operation that is not aligned to its size, which DXIL cannot say", strconv.Itoa(t.Bits/8))
		}
	}
	return result
}

func (p *parser) readScope(v *ir.Instruction) {
	v.Flags |= p.readFlags(ir.SingleThread)
	if start := p.Start; p.acceptWord("syncscope") {
		p.expect('(')
		name := p.readString()
		if p.expect(')'); name != "singlethread" {
			p.tooNew(p.since(start), "a named scope")
		}
		v.Flags |= ir.SingleThread
	}
}

func (p *parser) readOrdering(allowed string) uint8 {
	if words := strings.Fields(allowed); p.kind != word || !slices.Contains(words, p.text) {
		p.expected("one of "+strings.Join(words, ", "), words...)
	}
	return p.optional(&ir.Orderings)
}
