package printer

import "example.com/dxplay/codec/internal/ir"

// continuation starts a further line of an invoke or landingpad.
const continuation = "\n          "

func (p *printer) instruction(in *ir.Instruction, f *ir.Function) {
	p.text("  ")
	if in.Type.Kind != ir.Void {
		p.value("", in)
		p.text(" = ")
	}
	p.opcode(in)
	p.operands(in, f)
	p.afterOperands(in)
	if in.Location != nil {
		p.text(", !dbg ")
		p.metadata(in.Location)
	}
	p.attachments(", !", in)
	p.debugComment(in)
	if in.Op == ir.Call && p.comment != nil && p.err == nil {
		if remark := p.comment(in); remark != "" {
			p.out = append(append(p.out, "  ; "...), remark...)
		}
	}
	p.text("\n")
}

// opcode writes that of an instruction or expression, with the words that modify it.
func (p *printer) opcode(v *ir.Value) {
	if v.Flags&ir.MustTail != 0 {
		p.text("musttail ")
	} else if v.Flags&ir.Tail != 0 {
		p.text("tail ")
	}
	p.text(v.Op.String())
	p.textIf(v.Ordering != 0 && (v.Op == ir.Load || v.Op == ir.Store), " atomic")
	p.textIf(v.Flags&ir.Weak != 0, " weak")
	flags := v.Flags &^ (ir.Weak | ir.SingleThread | ir.Tail | ir.MustTail | ir.Cleanup)
	if flags&ir.Fast != 0 {
		flags = flags&^ir.FastMath | ir.Fast
	}
	for i := uint64(0); flags>>i != 0; i++ {
		if flags>>i&1 != 0 {
			p.word(" ", &ir.FlagNames, i)
		}
	}
	if v.Op == ir.ICmp || v.Op == ir.FCmp || v.Op == ir.AtomicRMW {
		p.word(" ", ir.Predicates(v.Op), uint64(v.Predicate))
	}
}

func (p *printer) operands(in *ir.Instruction, f *ir.Function) {
	operands := in.Operands
	switch op := in.Op; {
	case op == ir.Call || op == ir.Invoke:
		p.call(in, f)
	case op.IsBinary() || op == ir.ICmp || op == ir.FCmp:
		p.typed(" ", operands[0])
		p.value(", ", operands[1])
	case op == ir.Phi:
		p.phi(in)
	case op == ir.Load:
		p.spaced(in.Type)
		p.typed(", ", operands[0])
	case op == ir.GetElementPtr:
		p.spaced(operands[0].Type.Scalar().Elem)
		p.typedList(", ", operands)
	case op == ir.Alloca:
		p.spaced(in.Type.Elem)
		if count, _ := operands[0].Uint(); count != 1 || operands[0].Kind != ir.KindInt || !operands[0].Type.IsInt(32) {
			p.typed(", ", operands[0])
		}
	case op == ir.Switch:
		p.typedList(" ", operands[:2])
		p.text(" [")
		for i := 2; i < len(operands); i += 2 {
			p.typedList("\n    ", operands[i:i+2])
		}
		p.text("\n  ]")
	case op == ir.IndirectBr:
		p.typed(" ", operands[0])
		p.text(", [")
		p.typedList("", operands[1:])
		p.text("]")
	case op == ir.LandingPad:
		p.landingPad(in)
	case op == ir.Ret && len(operands) == 0:
		p.text(" void")
	default:
		p.typedList(" ", operands)
	}
}

func (p *printer) spaced(t *ir.Type) {
	p.text(" ")
	p.typ(t)
}

// afterOperands writes the rest of an instruction or expression.
func (p *printer) afterOperands(v *ir.Value) {
	switch {
	case v.Op.IsCast():
		p.text(" to")
		p.spaced(v.Type)
	case v.Op == ir.VAArg:
		p.text(",")
		p.spaced(v.Type)
	case v.Op == ir.ExtractValue || v.Op == ir.InsertValue:
		for _, index := range v.Words {
			p.uint(", ", index)
		}
	case v.Ordering != 0:
		p.textIf(v.Flags&ir.SingleThread != 0, " singlethread")
		p.wordIfSet(&ir.Orderings, v.Ordering)
		p.wordIfSet(&ir.Orderings, v.Failure)
	}
	if v.Align != 0 {
		p.uint(", align ", uint64(v.Align))
	}
}

func (p *printer) call(in *ir.Instruction, f *ir.Function) {
	callee, arguments := in.Callee(), in.Arguments()
	if signature := callee.Type.Elem; signature.VarArg {
		p.result(in, signature)
	} else {
		p.result(in, signature.Elem)
	}
	p.value(" ", callee)
	p.text("(")
	for i, argument := range arguments {
		p.comma(i)
		p.typ(argument.Type)
		if in.Attributes != nil {
			p.attributes(in.Attributes, uint32(i+1))
		}
		p.value(" ", argument)
	}
	if in.Flags&ir.MustTail != 0 && f.Type.Elem.VarArg {
		p.comma(len(arguments))
		p.text("...")
	}
	p.text(")")
	p.groupNumber(in.Attributes)
	if in.Op == ir.Invoke {
		p.typed(continuation+"to ", in.Operands[len(arguments)])
		p.typed(" unwind ", in.Operands[len(arguments)+1])
	}
}

func (p *printer) phi(in *ir.Instruction) {
	p.spaced(in.Type)
	for i := 0; i < len(in.Operands); i += 2 {
		p.textIf(i > 0, ",")
		p.value(" [ ", in.Operands[i])
		p.value(", ", in.Operands[i+1])
		p.text(" ]")
	}
}

func (p *printer) landingPad(in *ir.Instruction) {
	p.spaced(in.Type)
	p.textIf(in.Flags&ir.Cleanup != 0, continuation+"cleanup")
	for _, clause := range in.Operands {
		if clause.Type.Kind == ir.Array {
			p.typed(continuation+"filter ", clause)
		} else {
			p.typed(continuation+"catch ", clause)
		}
	}
}
