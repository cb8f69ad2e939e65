// Package dxilgen writes tiny DXIL modules, for tests and examples: one entry
// point, which calls some operations and returns.
package dxilgen

import "math"

// A Module is a shader.
type Module struct {
	Stage     string // as in a profile: "cs", "ps"
	Minor     int    // of the shader model
	Validator int    // its minor version
	Entry     string
	Compiler  string // for llvm.ident; may be empty
	Threads   [3]int // zero for a stage without a thread group
	Calls     []Call

	Signatures, Resources Node // as dx.entryPoints has them; may be nil
}

// A Call is one call of an operation.
type Call struct {
	Opcode    uint32
	Function  string // after "dx.op.", as in "threadId.i32"
	Result    Type
	Arguments []Value // after the opcode
}

// A Type is an LLVM type, and its place in every module's table.
type Type uint64

// The types.
const (
	Void Type = iota
	I1
	I8
	I32
	I64
	F32
	bytePointer
	Handle
	fixedTypes
)

// A Value is a constant, or the result of an earlier call.
type Value struct {
	typ  Type
	code uint64 // of a constant's record; zero for a result
	bits uint64 // that record's operand, or the call's index
}

// Int is an integer constant.
func Int(t Type, n int) Value {
	if n < 0 {
		return Value{t, constantInteger, uint64(-n)<<1 | 1}
	}
	return Value{t, constantInteger, uint64(n) << 1}
}

// Float is a constant of type F32.
func Float(x float32) Value { return Value{F32, constantFloat, uint64(math.Float32bits(x))} }

// Undef is a value that does not matter.
func Undef(t Type) Value { return Value{typ: t, code: constantUndef} }

// Result is what the call at an index returned.
func Result(call int) Value { return Value{bits: uint64(call)} }

// A Node is metadata. Its members are nil, strings, ints (as i32), constants and nodes.
type Node []any

// entryFunction stands for the entry point among a node's members.
type entryFunction struct{}

type namedNode struct {
	name string
	node Node
}

func (m *Module) metadata() []namedNode {
	const threadsTag = 4
	var properties Node
	if m.Threads != [3]int{} {
		properties = Node{threadsTag, Node{m.Threads[0], m.Threads[1], m.Threads[2]}}
	}
	named := []namedNode{
		{"dx.version", Node{1, m.Minor}},
		{"dx.valver", Node{1, m.Validator}},
		{"dx.shaderModel", Node{m.Stage, 6, m.Minor}},
		{"dx.entryPoints", Node{entryFunction{}, m.Entry, m.Signatures, m.Resources, properties}},
	}
	if m.Resources != nil {
		named = append(named, namedNode{"dx.resources", m.Resources})
	}
	if m.Compiler != "" {
		named = append(named, namedNode{"llvm.ident", Node{m.Compiler}})
	}
	return named
}
