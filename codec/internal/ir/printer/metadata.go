package printer

import (
	"strconv"

	"example.com/dxplay/codec/internal/ir"
)

// metadata writes it as an operand.
func (p *printer) metadata(md *ir.Metadata) {
	switch {
	case md == nil:
		p.text("null")
	case md.Kind == ir.MDString:
		p.quoted("!", md.String)
	case md.Kind == ir.MDValue:
		p.typed("", md.Value)
	default:
		p.uint("!", uint64(p.nodeNumbers[md.ID]))
	}
}

func (p *printer) metadataList(opening string, list []*ir.Metadata) {
	p.text(opening)
	for i, md := range list {
		p.comma(i)
		p.metadata(md)
	}
	p.text("}")
}

func (p *printer) attachments(before string, v *ir.Value) {
	for _, a := range v.Attachments {
		p.metadataName(before, a.Kind)
		p.text(" ")
		p.metadata(a.Node)
	}
}

func (p *printer) node(md *ir.Metadata) {
	p.metadata(md)
	p.text(" = ")
	p.textIf(md.Distinct, "distinct ")
	if md.Kind == ir.MDTuple {
		p.metadataList("!{", md.Operands)
	} else {
		p.record(md)
	}
	p.text("\n")
}

func (p *printer) record(md *ir.Metadata) {
	layout := md.Kind.Layout()
	p.text("!")
	p.text(layout.Name)
	p.text("(")
	shown := 0
	for _, f := range layout.Print {
		if isShown(md, f) {
			p.comma(shown)
			p.field(md, f)
			shown++
		}
	}
	switch {
	case md.Kind == ir.MDExpression:
		p.dwarfExpression(md.Ints)
	case md.Kind == ir.MDGeneric && len(md.Operands) > 1:
		p.metadataList(", operands: {", md.Operands[1:])
	}
	p.text(")")
}

func isShown(md *ir.Metadata, f *ir.Field) bool {
	const autoVariable = 0x100
	switch {
	case f.Always:
		return true
	case f.IsOperand():
		return md.Operands[f.Slot] != nil
	}
	return md.Ints[f.Slot] != f.Default || f.Name == "arg" && md.Ints[0] != autoVariable
}

func (p *printer) field(md *ir.Metadata, f *ir.Field) {
	p.text(f.Name)
	p.text(": ")
	switch f.Type {
	case ir.FieldNode:
		p.metadata(md.Operands[f.Slot])
	case ir.FieldString:
		p.quoted("", stringOf(md.Operands[f.Slot]))
	case ir.FieldUnsigned:
		p.uint("", md.Ints[f.Slot])
	case ir.FieldInt, ir.FieldSigned:
		p.out = strconv.AppendInt(p.out, int64(md.Ints[f.Slot]), 10)
	case ir.FieldBool:
		p.out = strconv.AppendBool(p.out, md.Ints[f.Slot] != 0)
	case ir.FieldFlags:
		p.debugFlags(md.Ints[f.Slot])
	default:
		p.word("", f.Names(), md.Ints[f.Slot])
	}
}

func stringOf(md *ir.Metadata) string {
	if md == nil {
		return ""
	}
	return md.String
}

func (p *printer) debugFlags(flags uint64) {
	const access = 3 // two bits that make one word
	before := ""
	for mask := uint64(access); mask != 0; mask = mask << 1 &^ access {
		if flag := flags & mask; flag != 0 && ir.DebugFlags.Name(flag) != "" {
			p.word(before, &ir.DebugFlags, flag)
			before, flags = " | ", flags&^flag
		}
	}
	if flags != 0 {
		p.uint(before, flags)
	}
}

// dwarfExpression names the operations only if all of it is valid.
func (p *printer) dwarfExpression(elements []uint64) {
	operation := 0
	if !isValidExpression(elements) {
		operation = len(elements)
	}
	for i, n := range elements {
		if p.comma(i); i == operation {
			p.word("", &ir.DwarfOperations, n)
			operation += 1 + ir.DwarfArguments(n)
		} else {
			p.uint("", n)
		}
	}
}

func isValidExpression(elements []uint64) bool {
	const bitPiece = 0x9D // which must come last
	for len(elements) > 0 {
		operation := elements[0]
		size := 1 + ir.DwarfArguments(operation)
		if ir.DwarfOperations.Name(operation) == "" || size > len(elements) || operation == bitPiece && size < len(elements) {
			return false
		}
		elements = elements[size:]
	}
	return true
}

// debugComment says which variable a call to the debugger is about, or else where an instruction came from.
func (p *printer) debugComment(in *ir.Instruction) {
	if variable, expression := describedVariable(in); variable != nil {
		if !p.fits(0) {
			return
		}
		p.sourceName(" ; var:", stringOf(operandOf(variable, "name")))
		p.text(" ")
		p.record(expression)
		if function := functionAround(variable); function != nil {
			p.sourceName(" func:", stringOf(operandOf(function, "name")))
		}
	} else if at := in.Location; at != nil && at.Kind == ir.MDLocation && at.Ints[0] != 0 {
		p.uint(" ; line:", at.Ints[0])
		p.uint(" col:", at.Ints[1])
	}
}

func describedVariable(in *ir.Instruction) (variable, expression *ir.Metadata) {
	n := len(in.Operands)
	if in.Op != ir.Call || n < 3 || in.Callee().Name != "llvm.dbg.value" && in.Callee().Name != "llvm.dbg.declare" {
		return nil, nil
	}
	variable, expression = in.Operands[n-3].Metadata, in.Operands[n-2].Metadata
	if !isRecord(variable, "DILocalVariable") || !isRecord(expression, "DIExpression") {
		return nil, nil
	}
	return variable, expression
}

func functionAround(md *ir.Metadata) *ir.Metadata {
	for range ir.MaxNesting { // scopes may form a cycle
		if md = operandOf(md, "scope"); md == nil || isRecord(md, "DISubprogram") {
			return md
		}
	}
	return nil
}

func isRecord(md *ir.Metadata, name string) bool {
	return md != nil && md.Kind.Layout() != nil && md.Kind.Layout().Name == name
}

// operandOf returns a field of a debug record, or nil if md has no such field.
func operandOf(md *ir.Metadata, name string) *ir.Metadata {
	if layout := md.Kind.Layout(); layout != nil {
		for _, f := range layout.Record {
			if f.Name == name {
				return md.Operands[f.Slot]
			}
		}
	}
	return nil
}
