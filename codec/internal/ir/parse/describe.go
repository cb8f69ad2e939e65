package parse

import (
	"strconv"
	"strings"

	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/problem"
)

// typeName spells a type for a message, and cuts a long one short.
func typeName(t *ir.Type) string {
	switch t.Kind {
	case ir.Integer:
		return "i" + strconv.Itoa(t.Bits)
	case ir.Pointer:
		if t.AddrSpace != 0 {
			return typeName(t.Elem) + " addrspace(" + strconv.Itoa(int(t.AddrSpace)) + ")*"
		}
		return typeName(t.Elem) + "*"
	case ir.Array:
		return "[" + strconv.FormatUint(t.Len, 10) + " x " + typeName(t.Elem) + "]"
	case ir.Vector:
		return "<" + strconv.FormatUint(t.Len, 10) + " x " + typeName(t.Elem) + ">"
	case ir.Func:
		return typeName(t.Elem) + " (" + fieldNames(t) + ")"
	case ir.Struct:
		return structName(t)
	}
	return ir.SimpleTypes.Name(uint64(t.Kind))
}

func structName(t *ir.Type) string {
	quoted := problem.Quote(t.Name)
	switch {
	case !t.Identified && t.Packed:
		return "<{ " + fieldNames(t) + " }>"
	case !t.Identified:
		return "{ " + fieldNames(t) + " }"
	case t.Name == "":
		return "a numbered struct"
	case len(quoted) == len(t.Name)+2 && !strings.ContainsAny(t.Name, " <:"):
		return "%" + t.Name
	}
	return "%" + quoted
}

func fieldNames(t *ir.Type) string {
	const longest = 200
	var names []string
	length := 0
	for _, f := range t.Fields {
		if length > longest {
			break
		}
		names = append(names, typeName(f))
		length += len(names[len(names)-1])
	}
	if t.VarArg || len(names) < len(t.Fields) {
		names = append(names, "...")
	}
	return strings.Join(names, ", ")
}
