// Package dxil knows what DXIL adds to LLVM's module: its operations, their
// structs, and the metadata that says what the module was compiled for.
package dxil

import (
	"cmp"
	"strconv"
	"strings"

	"example.com/dxplay/codec/internal/dxilop"
	"example.com/dxplay/codec/internal/ir"
)

const annotateHandle = 216

// Opcode returns the number of the operation that an instruction calls, if it calls one.
func Opcode(in *ir.Instruction) (uint32, bool) {
	if in.Op != ir.Call || len(in.Operands) < 2 || !strings.HasPrefix(in.Callee().Name, dxilop.FunctionPrefix) {
		return 0, false
	}
	opcode, ok := in.Operands[0].Uint()
	return uint32(opcode), ok
}

// Comment returns what DXC prints after the "; " that follows a call to an operation, and "" for any other instruction.
func Comment(in *ir.Instruction) string {
	opcode, ok := Opcode(in)
	if !ok {
		return ""
	}
	op := dxilop.Find(opcode)
	if op == nil {
		return "invalid DXIL opcode #" + strconv.FormatUint(uint64(opcode), 10)
	}
	if arguments := in.Arguments(); opcode == annotateHandle && len(arguments) == 3 && arguments[2].IsConstant() {
		return op.Usage().Call + "  resource: " + resource(field(arguments[2], 0), field(arguments[2], 1))
	}
	return op.Usage().Call
}

// field returns a number in a constant struct, or else 0.
func field(v *ir.Value, i int) uint64 {
	if v.Kind != ir.KindAggregate || i >= len(v.Operands) {
		return 0
	}
	return v.Operands[i].Int
}

// The flags in the first word of dx.types.ResourceProperties, whose low byte is the kind.
const (
	writable = 1 << (12 + iota)
	rasterizerOrdered
	globallyCoherent
	comparesOrCounts
	reorderCoherent
)

// resource spells the two words of a resource's properties, much as HLSL would declare it.
func resource(basic, detail uint64) string {
	when := func(flags uint64, text string) string {
		if basic&flags == flags {
			return text
		}
		return ""
	}
	kind := ValueName("kind", basic&0xFF)
	qualified := when(writable|globallyCoherent, "globallycoherent ") + when(writable|reorderCoherent, "reordercoherent ") +
		cmp.Or(when(writable|rasterizerOrdered, "ROV"), when(writable, "RW")) + kind
	switch kind {
	case "":
		return "<invalid resource properties>"
	case "CBuffer", "TBuffer", "RTAccelerationStructure":
		return kind
	case "Sampler":
		return kind + when(comparesOrCounts, "Comparison") + "State"
	case "ByteAddressBuffer":
		return qualified
	case "StructuredBuffer":
		return qualified + "<stride=" + strconv.FormatUint(detail, 10) + when(writable|comparesOrCounts, ", counter") + ">"
	case "FeedbackTexture2D", "FeedbackTexture2DArray":
		return kind + "<" + cmp.Or(ValueName("feedback", detail), "<invalid sampler feedback type>") + ">"
	}
	element := cmp.Or(ValueName("type", detail&0xFF), "<invalid CompType>")
	if count := detail >> 8 & 0xFF; count > 1 {
		element = strconv.FormatUint(count, 10) + "x" + element
	}
	return qualified + "<" + element + ">"
}
