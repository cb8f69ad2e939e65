package dxil

import (
	"strconv"
	"strings"

	"example.com/dxplay/codec/internal/dxilop"
	"example.com/dxplay/codec/internal/ir"
)

// Declare gives the attributes of an operation's function that a listing calls
// and does not declare. It refuses unless the signature is the operation's, so
// that a slip in a call is not taken for a declaration.
func Declare(m *ir.Module, name string, signature *ir.Type) (ir.Attributes, bool) {
	class, overload := dxilop.ClassOf(name)
	if class == nil || !class.Allows(overload) || signature.VarArg || len(signature.Fields) != 1+len(class.Arguments) ||
		!signature.Fields[0].IsInt(32) || !fits(signature.Elem, class.Result, overload) {
		return nil, false
	}
	for i, a := range class.Arguments {
		if !fits(signature.Fields[1+i], a.Type, overload) {
			return nil, false
		}
	}
	list := []ir.Attribute{{Kind: ir.AttrNoUnwind}}
	if kind, ok := ir.AttributeKinds.Number(class.Attribute()); ok {
		list = append(list, ir.Attribute{Kind: uint8(kind)})
	}
	return m.Attributes(m.Group(ir.FunctionSlot, list...)), true
}

func fits(t *ir.Type, wanted dxilop.Type, overload string) bool {
	spelled, expected := spell(t), wanted.In(overload)
	if wanted == "T" && expected[0] == '%' { // one of the shader's structs, or a pointer to it
		return t.Kind == ir.Struct || t.Kind == ir.Pointer
	}
	// With native 16-bit types, a row of a constant buffer has eight.
	return spelled == expected || spelled == expected+".8"
}

// spell writes the types that operations have.
func spell(t *ir.Type) string {
	switch t.Kind {
	case ir.Integer:
		return "i" + strconv.Itoa(t.Bits)
	case ir.Vector:
		return "<" + strconv.FormatUint(t.Len, 10) + " x " + spell(t.Elem) + ">"
	case ir.Pointer:
		return spell(t.Elem) + "*"
	case ir.Struct:
		return "%" + t.Name
	}
	return ir.SimpleTypes.Name(uint64(t.Kind))
}

// Fields gives the fields of an operation's struct that a listing uses and does not define, or nil if it is none.
func Fields(m *ir.Module, name string) (fields []*ir.Type) {
	for _, field := range dxilop.Fields(name) {
		t := typeOf(m, field)
		if t == nil {
			return nil
		}
		fields = append(fields, t)
	}
	return fields
}

func typeOf(m *ir.Module, spelled string) *ir.Type {
	if kind, ok := ir.SimpleTypes.Number(spelled); ok {
		return m.Simple(ir.TypeKind(kind))
	}
	if element, ok := strings.CutSuffix(spelled, "*"); ok {
		return m.PointerType(typeOf(m, element), 0)
	}
	if count, element, ok := strings.Cut(strings.Trim(spelled, "<>"), " x "); ok {
		n, err := strconv.ParseUint(count, 10, 32)
		if err != nil || n == 0 {
			return nil
		}
		return m.VectorType(n, typeOf(m, element))
	}
	bits, _ := strconv.Atoi(spelled[1:])
	return m.IntType(bits)
}
