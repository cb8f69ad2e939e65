package parse

import (
	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/problem"
)

func (p *parser) pushLabel() {
	p.expectWord("label")
	p.push(p.label)
}

func (p *parser) readTerminator(op ir.Op) {
	switch op {
	case ir.Ret:
		start, want := p.Start, p.function.Type.Elem.Elem
		if t := p.readType(); t != want {
			p.mismatch(p.since(start), t, typeName(want)+", which the function returns")
		}
		if want != p.void {
			p.push(want)
		}
	case ir.Br:
		if !p.is("label") {
			p.expectType(p.i1)
			p.push(p.i1)
			p.expect(',')
			p.pushLabel()
			p.expect(',')
		}
		p.pushLabel()
	case ir.Switch:
		p.readSwitch()
	case ir.IndirectBr:
		p.pushOf(&onePointer)
		p.expect(',')
		p.expect('[')
		for i := 0; p.more(i, ']'); i++ {
			p.pushLabel()
		}
	case ir.Resume:
		p.pushOf(&data)
	}
}

func (p *parser) readSwitch() {
	t := p.pushOf(&oneInteger)
	p.expect(',')
	p.pushLabel()
	p.expect('[')
	for !p.accept(']') {
		if p.kind != word || p.typeWord() == nil {
			p.expected(`a case or "]"`)
		}
		p.expectType(t)
		start := p.Start
		if v := p.push(t); v.Kind != ir.KindInt && v.Kind != ir.KindNull {
			p.fail(p.since(start), "has a case that is not a number")
		}
		p.expect(',')
		p.pushLabel()
	}
}

func (p *parser) readPhi() *ir.Type {
	t := p.readTypeOf(&data)
	for more := p.kind == '[' || !p.startsLine && p.kind != ','; more; more = p.moreOperands() {
		p.expect('[')
		p.push(t)
		p.expect(',')
		p.push(p.label)
		p.expect(']')
	}
	return t
}

func (p *parser) readLandingPad(v *ir.Instruction) *ir.Type {
	t := p.readTypeOf(&data)
	v.Flags = p.readFlags(ir.Cleanup)
	for p.is("catch") || p.is("filter") {
		clause := p.take()
		value := p.readConstant(p.readTypeOf(&data))
		if (value.Type.Kind == ir.Array) != (clause.text == "filter") {
			p.fail(p.since(clause.Start), "has the wrong clause: filter takes an array, and catch anything else")
		}
		p.operands = append(p.operands, value)
	}
	if v.Flags == 0 && len(p.operands) == 0 {
		p.expected("cleanup, catch or filter")
	}
	return t
}

// readCall reads a call or an invoke.
func (p *parser) readCall(v *ir.Instruction) *ir.Type {
	if start := p.Start; p.kind == word && p.readFlags(ir.FastMath) != 0 {
		p.tooNew(p.since(start), "fast-math flags on a call")
	}
	v.CallConv = p.readCallConv()
	groups := p.readAttributes(nil, ir.ReturnSlot)
	start := p.Start
	result := p.readType()
	var signature *ir.Type // nil if only the arguments tell
	if result.Kind == ir.Func {
		signature, result = result, result.Elem
	}
	p.require(&results, result, start)
	resultText := p.since(start)

	// Most callees can only be read once their type is known.
	atCallee := p.lexer
	callee := p.skipCallee()
	calleeText := p.since(atCallee.Start)
	if signature == nil && callee != nil {
		if signature = callee.Type.Elem; signature.Elem != result {
			p.mismatch(resultText, result, typeName(signature.Elem)+", which "+p.spelling(calleeText)+" returns")
		}
	}
	groups = p.readArguments(signature, groups)
	if signature == nil {
		for _, arg := range p.operands {
			p.members = append(p.members, arg.Type)
		}
		signature, p.members = p.m.FuncType(result, p.members, false), p.members[:0]
	}
	if n, want := len(p.operands), len(signature.Fields); n < want || n > want && !signature.VarArg {
		p.fail(calleeText, "calls "+p.spelling(calleeText)+" with "+problem.Count(n, "argument")+", but it is "+typeName(signature))
	}
	if callee == nil || callee.Type.Elem != signature {
		after := p.lexer
		p.lexer = atCallee
		callee = p.readCallee(p.m.PointerType(signature, 0))
		p.lexer = after
	}
	v.Attributes = p.readFunctionAttributes(groups)
	if v.Op == ir.Invoke {
		p.expectWord("to")
		p.pushLabel()
		p.expectWord("unwind")
		p.pushLabel()
	}
	p.operands = append(p.operands, callee)
	return result
}

// skipCallee moves past a callee, and returns it if it is known to point to a function.
func (p *parser) skipCallee() (callee *ir.Value) {
	switch {
	case p.kind == globalName || p.kind == localName && !p.atDefinition():
		names := &p.globals
		if p.kind == localName {
			names = &p.locals
		}
		if s := names.find(&p.token); s != nil && s.defined && !s.faulty {
			callee = s.value
		}
		p.next()
	case p.is("asm"):
		p.readInlineAsm(p.void)
	case p.is("null") || p.is("undef") || p.is("poison"):
		p.next()
	case p.kind == word && p.atExpression():
		callee = p.readExpression()
	default:
		p.expected("a function, whose name starts with @")
	}
	if callee == nil || callee.Type.Kind != ir.Pointer || callee.Type.Elem.Kind != ir.Func {
		return nil
	}
	return callee
}

func (p *parser) readCallee(t *ir.Type) *ir.Value {
	switch {
	case t.Depth > ir.MaxNesting:
		p.tooDeep(p.Span)
	case p.is("asm"):
		return p.readInlineAsm(t)
	case p.kind == globalName:
		return p.valueNamed(&p.token, t, true)
	}
	return p.readValue(t)
}

func (p *parser) readInlineAsm(t *ir.Type) *ir.Value {
	asm := ir.Value{Kind: ir.KindInlineAsm, Type: t, Asm: &ir.InlineAsm{}}
	p.next()
	for i, flag := range [...]string{"sideeffect", "alignstack", "inteldialect"} {
		if p.acceptWord(flag) {
			asm.Int |= 1 << i
		}
	}
	asm.Asm.Code = p.readString()
	p.expect(',')
	asm.Asm.Constraints = p.readString()
	return p.m.Constant(&asm)
}

// readArguments checks their types against a signature, if there is one, and adds their attributes to groups.
func (p *parser) readArguments(signature *ir.Type, groups []*ir.Group) []*ir.Group {
	p.expect('(')
	for i := 0; p.more(i, ')'); i++ {
		start := p.Start
		t := p.readType()
		if signature == nil || i >= len(signature.Fields) {
			p.require(&parameters, t, start)
		} else if want := signature.Fields[i]; t != want {
			p.mismatch(p.since(start), t, typeName(want)+", as the function is declared")
		}
		groups = p.readAttributes(groups, uint32(i+1))
		p.push(t)
	}
	return groups
}
