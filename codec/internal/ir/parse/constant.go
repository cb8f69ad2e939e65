package parse

import (
	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/problem"
)

var constantWords = []string{"undef", "zeroinitializer", "null", "true", "false", "getelementptr", "bitcast"}

// readConstant reads a value that may have no local in it.
func (p *parser) readConstant(t *ir.Type) *ir.Value {
	p.enter()
	v := p.readValue(t)
	p.leave()
	return v
}

// readValue reads a value whose type is known. Only what is not nested in anything can be local.
func (p *parser) readValue(t *ir.Type) *ir.Value {
	if t.Kind == ir.MetadataType {
		return p.readMetadataArgument()
	}
	if t == p.label && p.kind != localName {
		p.expected("a label, such as %1")
	}
	var v *ir.Value
	switch p.kind {
	case localName:
		if p.atDefinition() {
			break
		}
		if p.depth > 0 {
			p.fail(p.Span, "has the local value "+p.spelling(p.Span)+" where it needs a constant")
		}
		v = p.valueNamed(&p.token, t, false)
	case globalName:
		if !p.atDefinition() {
			v = p.valueNamed(&p.token, t, false)
		}
	case integer, decimal, hex:
		v = p.numberHere(t)
	case byteArray:
		v = p.bytesHere(t)
	case '[', '<', '{':
		return p.readAggregate(t)
	case word:
		if v = p.constantWord(t); v != nil || p.startsLine && p.depth == 0 || !p.atExpression() {
			break
		}
		start := p.Start
		if v = p.readExpression(); v.Type != t {
			p.mismatch(p.since(start), v.Type, typeName(t))
		}
		return v
	}
	if v == nil {
		p.expected("a value of type "+typeName(t), constantWords...)
	}
	p.next()
	return v
}

func (p *parser) constantWord(t *ir.Type) *ir.Value {
	switch w := p.text; {
	case w == "undef" || w == "poison":
		return p.m.Undef(t)
	case w == "zeroinitializer" || w == "null" && t.Kind == ir.Pointer || w == "false" && t == p.i1:
		return p.m.Null(t)
	case w == "true" && t == p.i1:
		return p.m.Number(t, 1)
	}
	return nil
}

func (p *parser) bytesHere(t *ir.Type) *ir.Value {
	if actual := p.m.ArrayType(uint64(len(p.text)), p.m.IntType(8)); actual != t {
		p.mismatch(p.Span, actual, typeName(t))
	}
	members := make([]uint64, len(p.text))
	for i := range members {
		members[i] = uint64(p.text[i])
	}
	return p.m.Data(t, members)
}

func (p *parser) readAggregate(t *ir.Type) *ir.Value {
	start, opener, closer := p.Start, kind('{'), kind('}')
	switch t.Kind {
	case ir.Array:
		opener, closer = '[', ']'
	case ir.Vector:
		opener, closer = '<', '>'
	default:
		if t.Kind != ir.Struct || t.Opaque {
			p.expected("a value of type " + typeName(t))
		}
	}
	if t.Packed {
		p.expect('<')
	}
	p.expect(opener)
	p.enter()
	base, count := len(p.operands), uint64(0)
	for ; p.more(int(count), closer); count++ {
		if member := t.Member(count); member != nil {
			p.expectType(member)
			p.push(member)
		} else {
			p.pushOf(&data)
		}
	}
	p.leave()
	if t.Packed {
		p.expect('>')
	}
	if count != t.Count() {
		p.report(p.since(start), "has "+problem.Count(count, "member")+" where "+typeName(t)+" needs "+problem.Count(t.Count(), "member"), "")
		p.operands = p.operands[:base]
		return p.m.Undef(t)
	}
	return p.finishConstant(p.m.Aggregate(t, p.operands[base:]), base, start)
}

func (p *parser) finishConstant(v *ir.Value, base, start int) *ir.Value {
	if v.Depth > ir.MaxNesting {
		p.tooDeep(p.since(start))
	}
	p.operands = p.operands[:base]
	return v
}

// atExpression reports whether the word here starts a constant expression.
func (p *parser) atExpression() bool {
	n, _ := ir.Ops.Number(p.text)
	switch op := ir.Op(n); op {
	case ir.GetElementPtr, ir.ICmp, ir.FCmp, ir.Select, ir.ExtractElement, ir.InsertElement, ir.ShuffleVector:
		return true
	default:
		return op.IsBinary() || op.IsCast() || p.text == "blockaddress"
	}
}

func (p *parser) readExpression() *ir.Value {
	if p.is("blockaddress") {
		return p.readBlockAddress()
	}
	start, base := p.Start, len(p.operands)
	e := &ir.Value{Kind: ir.KindExpr, Op: ir.Op(p.optional(&ir.Ops))}
	if p.readModifiers(e); e.Flags&ir.FastMath != 0 {
		p.fail(p.since(start), "has fast-math flags on a constant, which cannot keep them")
	}
	p.expect('(')
	p.enter()
	e.Type = p.readComputation(e)
	p.leave()
	p.expect(')')
	e.Operands = p.operands[base:]
	return p.finishConstant(p.m.Constant(e), base, start)
}
