package dxilgen

import (
	"fmt"
	"slices"
)

// Block IDs and record codes, as in LLVM's LLVMBitCodes.h.
const (
	moduleBlock, constantsBlock, functionBlock, symbolsBlock, metadataBlock, typesBlock = 8, 11, 12, 14, 15, 17

	moduleVersion, moduleTriple, moduleLayout, moduleFunction                = 1, 2, 3, 8
	typeCount, typeVoid, typeFloat, typeInteger, typePointer                 = 1, 2, 3, 7, 8
	typeStructName, typeStruct, typeFunction                                 = 19, 20, 21
	constantSetType, constantUndef, constantInteger, constantFloat           = 1, 3, 4, 6
	metadataString, metadataValue, metadataNode, metadataName, metadataNamed = 1, 2, 3, 4, 10
	symbolEntry                                                              = 1
	functionBlockCount, functionReturn, functionCall                         = 1, 10, 34

	callHasType = 1 << 15
)

// entryPointer is the type that metadata gives the entry point. The functions' types follow it.
const entryPointer = fixedTypes + 1

// A writer numbers a module's values: the entry point, the operations, the constants, then the results.
type writer struct {
	stream
	*Module
	functions []Call // the first call of each
	constants []Value
	nodes     uint64 // written so far
}

// Bitcode returns the module as LLVM 3.7 would store it.
func (m *Module) Bitcode() []byte {
	w := &writer{Module: m}
	for _, call := range m.Calls {
		if w.function(call) < 0 {
			w.functions = append(w.functions, call)
		}
		for _, argument := range arguments(call) {
			w.collect(argument)
		}
	}
	for _, named := range m.metadata() {
		w.collect(named.node)
	}
	w.bits(0xDEC04342, 32)
	w.block(moduleBlock, func() {
		w.record(moduleVersion, 1)
		w.block(typesBlock, w.writeTypes)
		w.writeGlobals()
		w.block(constantsBlock, w.writeConstants)
		w.block(metadataBlock, w.writeMetadata)
		w.block(symbolsBlock, w.writeSymbols)
		w.block(functionBlock, w.writeBody)
	})
	return w.data
}

func arguments(call Call) []Value {
	return append([]Value{Int(I32, int(int32(call.Opcode)))}, call.Arguments...)
}

func (w *writer) function(call Call) int {
	return slices.IndexFunc(w.functions, func(c Call) bool { return c.Function == call.Function })
}

func (w *writer) collect(member any) {
	switch member := member.(type) {
	case int:
		w.collect(Int(I32, member))
	case Value:
		if member.code != 0 && !slices.Contains(w.constants, member) {
			w.constants = append(w.constants, member)
		}
	case Node:
		for _, inner := range member {
			w.collect(inner)
		}
	}
}

func (w *writer) constantID(v Value) uint64 {
	return uint64(1 + len(w.functions) + slices.Index(w.constants, v))
}

func functionType(index int) uint64 { return uint64(entryPointer) + 1 + uint64(index) }

func (w *writer) writeTypes() {
	w.record(typeCount, functionType(len(w.functions)))
	w.record(typeVoid)
	for _, width := range []uint64{1, 8, 32, 64} {
		w.record(typeInteger, width)
	}
	w.record(typeFloat)
	w.record(typePointer, uint64(I8), 0)
	w.record(typeStructName, chars("dx.types.Handle")...)
	w.record(typeStruct, 0, uint64(bytePointer))
	w.record(typeFunction, 0, uint64(Void))
	w.record(typePointer, uint64(fixedTypes), 0)
	for _, call := range w.functions {
		operands := []uint64{0, uint64(call.Result)}
		for _, argument := range arguments(call) {
			if argument.code == 0 {
				argument.typ = w.Calls[argument.bits].Result
			}
			operands = append(operands, uint64(argument.typ))
		}
		w.record(typeFunction, operands...)
	}
}

func (w *writer) writeGlobals() {
	w.record(moduleTriple, chars("dxil-ms-dx")...)
	w.record(moduleLayout, chars("e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64")...)
	// Type, convention, is a declaration, linkage, attributes, alignment, section, visibility.
	w.record(moduleFunction, uint64(fixedTypes), 0, 0, 0, 0, 0, 0, 0)
	for i := range w.functions {
		w.record(moduleFunction, functionType(i), 0, 1, 0, 0, 0, 0, 0)
	}
}

func (w *writer) writeConstants() {
	current := Void
	for _, constant := range w.constants {
		if constant.typ != current {
			current = constant.typ
			w.record(constantSetType, uint64(current))
		}
		if constant.code == constantUndef {
			w.record(constantUndef)
		} else {
			w.record(constant.code, constant.bits)
		}
	}
}

func (w *writer) writeMetadata() {
	for _, named := range w.metadata() {
		node := w.writeMember(named.node) - 1
		w.record(metadataName, chars(named.name)...)
		w.record(metadataNamed, node)
	}
}

// writeMember returns the metadata's number plus one, or zero for null.
func (w *writer) writeMember(member any) uint64 {
	switch member := member.(type) {
	case nil:
		return 0
	case int:
		return w.writeMember(Int(I32, member))
	case string:
		w.record(metadataString, chars(member)...)
	case Value:
		w.record(metadataValue, uint64(member.typ), w.constantID(member))
	case entryFunction:
		w.record(metadataValue, uint64(entryPointer), 0)
	case Node:
		if member == nil {
			return 0
		}
		operands := make([]uint64, len(member))
		for i, inner := range member {
			operands[i] = w.writeMember(inner)
		}
		w.record(metadataNode, operands...)
	default:
		panic(fmt.Sprintf("dxilgen: a node cannot hold a %T", member))
	}
	w.nodes++
	return w.nodes
}

func (w *writer) writeSymbols() {
	w.record(symbolEntry, append([]uint64{0}, chars(w.Entry)...)...)
	for i, call := range w.functions {
		w.record(symbolEntry, append([]uint64{uint64(1 + i)}, chars("dx.op."+call.Function)...)...)
	}
}

// writeBody gives each operand as its distance back from the next value.
func (w *writer) writeBody() {
	w.record(functionBlockCount, 1)
	next := uint64(1 + len(w.functions) + len(w.constants))
	results := make([]uint64, len(w.Calls))
	for i, call := range w.Calls {
		function := w.function(call)
		operands := []uint64{0, callHasType, functionType(function), next - uint64(1+function)}
		for _, argument := range arguments(call) {
			if argument.code == 0 {
				operands = append(operands, next-results[argument.bits])
			} else {
				operands = append(operands, next-w.constantID(argument))
			}
		}
		w.record(functionCall, operands...)
		if results[i] = next; call.Result != Void {
			next++
		}
	}
	w.record(functionReturn)
}
