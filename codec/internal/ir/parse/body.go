package parse

import (
	"slices"

	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/loc"
)

// body is the function that is being read.
type body struct {
	function     *ir.Function
	instructions []*ir.Instruction // of all its blocks, which keep them
	starts       []int             // of each block, in instructions
	open         bool              // the last block has no terminator yet
	unsure       bool              // the last line has a fault, and may have been one
	nextNumber   int
	implied      []implied
}

// An implied name is the number that LLVM gives to what the text leaves
// unnamed. It counts only if nothing else has it, so that any line can be inserted.
type implied struct {
	number int
	value  *ir.Value
	index  int // among the arguments or instructions
}

func (p *parser) readBody(d *definition) {
	f := d.function
	p.body = body{function: f, instructions: p.instructions[len(p.instructions):], starts: p.starts[:0], implied: p.implied[:0]}
	for i := range d.names {
		arg := p.defineLocal(&d.names[i], ir.KindArgument, i)
		arg.value.Type, arg.value.Text, arg.faulty = f.Type.Elem.Fields[i], d.names[i].Span, false
		f.Args = append(f.Args, arg.value)
	}
	for !p.full() && p.kind != '}' && !p.atBodyEnd() {
		if p.kind == label {
			p.endBlock()
			p.startBlock(p.take())
		} else if p.unsure = !p.try(p.readInstruction); p.unsure {
			p.skipInstruction()
		}
	}
	p.endBlock()
	if !p.accept('}') {
		p.report(f.Text, `has a function with no "}" to end it`, "")
	} else if len(f.Blocks) == 0 && !p.unsure {
		p.report(f.Text, "has a function with no instructions; it needs at least a ret", "")
	}
	f.Text.End = p.lastEnd
	p.resolveBody()
	p.function = nil
}

func (p *parser) atBodyEnd() bool { return p.kind != localName && p.atStatement() }

// defineLocal defines a name or, if the token is none, implies one.
func (p *parser) defineLocal(name *token, kind ir.Kind, index int) *symbol {
	if name.kind == 0 {
		p.unnamed = symbol{value: p.m.NewValue(kind, nil)}
		if kind != ir.KindInstruction { // that takes a number only if it has a result
			p.imply(p.unnamed.value, index)
		}
		return &p.unnamed
	}
	if name.number != unnumbered {
		p.nextNumber = name.number + 1
	}
	return p.defineValue(&p.locals, name, kind)
}

func (p *parser) imply(v *ir.Value, index int) {
	p.implied = append(p.implied, implied{p.nextNumber, v, index})
	p.nextNumber++
}

func (p *parser) startBlock(name token) {
	s := p.defineLocal(&name, ir.KindBlock, 0)
	b := &ir.Block{Value: s.value}
	b.Type, b.Block, b.Text, s.faulty = p.label, b, name.Span, false
	p.function.Blocks, p.starts = append(p.function.Blocks, b), append(p.starts, len(p.instructions))
	p.open, p.unsure = true, false
}

func (p *parser) endBlock() {
	if !p.open || p.unsure {
		return
	}
	last := len(p.starts) - 1
	at := p.function.Blocks[last].Text
	if n := len(p.instructions); n > p.starts[last] {
		at = p.instructions[n-1].Text
	}
	p.report(at, "has a block that ends with no terminator, such as br or ret", "")
}

// skipInstruction moves past a faulty instruction, and the further lines of a switch, invoke or landingpad.
func (p *parser) skipInstruction() {
	for at := max(p.statement, p.failedAt); ; at = p.Start {
		p.seek(loc.LineEnd(p.source, at))
		isCase := p.kind == word && len(p.text) > 1 && p.text[0] == 'i' && isDigit(p.text[1])
		if !isCase && p.kind != '[' && p.kind != ']' && !p.is("to") && !p.is("cleanup") && !p.is("catch") && !p.is("filter") {
			return
		}
	}
}

func (p *parser) readInstruction() {
	start := p.Start
	if !p.open {
		p.startBlock(token{Span: loc.Span{Start: start, End: start}})
	}
	var name token
	if p.kind == localName {
		name = p.take()
	}
	s := p.defineLocal(&name, ir.KindInstruction, 0)
	if name.kind != 0 {
		p.expect('=')
	}
	v := s.value
	t := p.readOperation(v)
	v.Type, v.Operands, p.operands = t, p.m.Operands(p.operands...), p.operands[:0]
	if t == p.void && name.kind != 0 {
		p.fail(name.Span, "names the result of a "+v.Op.String()+" that has none")
	}
	s.faulty = false
	if t != p.void && name.kind == 0 {
		p.imply(v, len(p.instructions))
	}
	for p.accept(',') {
		if p.kind != metaName || p.number != unnumbered {
			p.expected("metadata to attach, since "+v.Op.String()+" takes no more operands", "align")
		}
		p.readAttachment(v)
	}
	if !p.startsLine && p.kind != '}' && p.kind != label && !p.atInstruction() {
		p.expected("the end of the line", ir.AttributeKinds.Words()...)
	}
	v.Text = p.since(start)
	p.instructions, p.open = append(p.instructions, v), !v.Op.IsTerminator()
}

func (p *parser) atInstruction() bool {
	_, isOp := ir.Ops.Number(p.text)
	return p.kind == word && (isOp || p.text == "tail") || p.kind == localName && p.peek().kind == '='
}

// resolveBody checks the names of the function, and gives each block its instructions.
func (p *parser) resolveBody() {
	f := p.function
	for _, im := range p.implied {
		s := p.locals.find(&token{number: im.number})
		if s == nil && p.addresses.wanted {
			s = p.locals.get(&token{number: im.number})
			s.value, s.defined = im.value, true
		}
		if s == nil || s.defined {
			continue
		}
		// Only the uses know the forward reference, and only one list knows the value, so that is the one to change.
		v := s.value
		im.value.ID = v.ID
		*v, s.defined = *im.value, true
		switch {
		case v.Kind == ir.KindBlock:
			v.Block.Value = v
		case v.Kind == ir.KindArgument:
			f.Args[im.index] = v
		case len(p.faults) == 0: // else it may never have been listed
			p.instructions[im.index] = v
		}
	}
	p.checkForwards(&p.locals)
	rest := p.instructions
	for i, start := range slices.Backward(p.starts) {
		b := f.Blocks[i]
		b.Instructions, rest = slices.Clip(rest[start:]), rest[:start]
	}
	if p.addresses.wanted {
		p.addresses.keep(f, p.locals)
		p.locals = scope{}
	}
	p.locals.clear()
}
