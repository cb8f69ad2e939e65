// Package outline reads as much of an LLVM 3.7 module as says what a shader is:
// its blocks, its calls of DXIL operations, and its dx.* metadata. Unlike
// package ir/read it builds no instructions, and gives what precedes any damage.
package outline

import (
	"cmp"
	"strings"

	"example.com/dxplay/codec/internal/bitstream"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/order"
)

// A Module is what could be read. Its spans count from the start of the
// bitcode. It is shared, so nobody may change it.
type Module struct {
	Blocks []Block          // the outermost ones
	Calls  []Call           // by opcode, then overload
	Fault  *bitstream.Error // nil if it was read to its end

	Compiler    string   // from llvm.ident
	Validator   []uint32 // major and minor, from dx.valver; nil if it is not stated
	EntryPoints []EntryPoint
	Debug       bool // it has debug information or source
}

// A Block is a run of records and other blocks.
type Block struct {
	ID       uint32
	Bytes    loc.Span // from the byte that its header starts in
	Body     int      // where its contents start, just after the word that gives their length
	Records  int      // not counting those of inner blocks
	Function string   // the name of the function that it is the body of
	Blocks   []Block
}

// A Call stands for all the calls of one overload of an operation.
type Call struct {
	Opcode   uint32
	Overload string   // such as "f32", or "void" if the function's name has none
	First    loc.Span // the bits of the first
	Starts   []int    // the bit at which each starts, in order
}

// An EntryPoint is an item of dx.entryPoints.
type EntryPoint struct {
	Name    string
	Threads []uint32 // x, y and z; nil if the stage has no thread group
}

// Read makes out as much of a module as it can.
func Read(data []byte) *Module {
	r := newReader(data)
	module := &Module{Blocks: r.file(), Fault: r.Fault(), Calls: r.operations()}
	r.describe(module)
	return module
}

// Skim returns a module's blocks, sooner than Read: it only counts the records
// of types, constants, metadata and instructions.
func Skim(data []byte) []Block {
	r := newReader(data)
	r.skims = true
	if blocks := r.file(); r.Fault() == nil {
		return blocks
	}
	return Read(data).Blocks // what the records mean may show that the damage starts earlier
}

// operations picks out the calls of functions named dx.op.CLASS or dx.op.CLASS.OVERLOAD.
func (r *reader) operations() []Call {
	var calls []Call
	for callee, call := range r.calls {
		if name, ok := strings.CutPrefix(r.names[callee.function], "dx.op."); ok {
			_, overload, _ := strings.Cut(name, ".")
			calls = append(calls, Call{callee.opcode, cmp.Or(overload, "void"), call.First, call.Starts})
		}
	}
	order.Stable(calls, func(a, b Call) int {
		return cmp.Or(cmp.Compare(a.Opcode, b.Opcode), cmp.Compare(a.Overload, b.Overload), a.First.Start-b.First.Start)
	})
	return calls
}

// PlainName takes the HLSL name out of a mangled one, such as "\x01?main@@YAXXZ".
func PlainName(name string) string {
	if rest, mangled := strings.CutPrefix(name, "\x01?"); mangled {
		name, _, _ = strings.Cut(rest, "@")
	}
	return name
}
