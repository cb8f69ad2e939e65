package library

import (
	"strings"

	"example.com/dxplay/codec/internal/ir"
)

// This file finds in a module what RDAT does not say of its functions.

// Tracers returns the mangled names of the functions that call TraceRay, by themselves or through others.
func Tracers(m *ir.Module) map[string]bool {
	callers, found := map[string][]string{}, map[string]bool{}
	var pending []string
	for _, f := range m.Functions {
		if strings.HasPrefix(f.Name, "dx.op.traceRay.") {
			pending = append(pending, f.Name)
		}
		for _, block := range f.Blocks {
			for _, in := range block.Instructions {
				if in.Op == ir.Call {
					callers[in.Callee().Name] = append(callers[in.Callee().Name], f.Name)
				}
			}
		}
	}
	for ; len(pending) > 0; pending = pending[1:] {
		if name := pending[0]; !found[name] {
			found[name], pending = true, append(pending, callers[name]...)
		}
	}
	return found
}

// Qualified returns the mangled names of the functions whose payload has access qualifiers.
func Qualified(m *ir.Module) map[string]bool {
	payloads, found := map[*ir.Type]bool{}, map[string]bool{}
	for _, list := range m.NamedMetadata("dx.dxrPayloadAnnotations") {
		for i := 1; list != nil && i < len(list.Operands); i += 2 { // a tag, then pairs of a value of a type and its fields
			if md := list.Operands[i]; md != nil && md.Kind == ir.MDValue {
				payloads[md.Value.Type] = true
			}
		}
	}
	for _, f := range m.Functions {
		found[f.Name] = len(f.Args) > 0 && payloads[f.Args[0].Type.Elem]
	}
	return found
}
