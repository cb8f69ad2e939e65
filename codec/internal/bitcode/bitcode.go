// Package bitcode reads as much of an LLVM 3.7 module as says what a shader is:
// its blocks, its calls of DXIL operations, and its dx.* metadata.
package bitcode

import (
	"cmp"
	"strings"

	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/order"
)

// Magic starts every module.
const Magic = "BC\xC0\xDE"

// A Module is what could be read. Its spans count from the start of the
// bitcode. It is shared, so nobody may change it.
type Module struct {
	Blocks []Block // the outermost ones
	Calls  []Call  // by opcode, then overload
	Fault  *Fault  // nil if it was read to its end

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
	Overload string // such as "f32", or "void" if the function's name has none
	Count    int
	First    loc.Span
}

// An EntryPoint is an item of dx.entryPoints.
type EntryPoint struct {
	Name    string
	Threads []uint32 // x, y and z; nil if the stage has no thread group
}

// A Fault is the reason why reading stopped.
type Fault struct {
	Offset int // of the record at fault; the length of the data, if it ends before one
	Reason string
}

// Read makes out as much of a module as it can.
func Read(data []byte) *Module {
	r := &reader{stream: newStream(data), names: map[uint32]string{}, calls: map[callee]*Call{}, named: map[string][]uint32{}}
	module := &Module{Blocks: r.file(), Fault: r.fault, Calls: r.operations()}
	r.nameBodies(module.Blocks)
	r.describe(module)
	return module
}

// operations picks out the calls of functions named dx.op.CLASS or dx.op.CLASS.OVERLOAD.
func (r *reader) operations() []Call {
	var calls []Call
	for callee, call := range r.calls {
		if name, ok := strings.CutPrefix(r.names[callee.function], "dx.op."); ok {
			_, overload, _ := strings.Cut(name, ".")
			calls = append(calls, Call{callee.opcode, cmp.Or(overload, "void"), call.Count, call.First})
		}
	}
	order.Stable(calls, func(a, b Call) int {
		return cmp.Or(cmp.Compare(a.Opcode, b.Opcode), cmp.Compare(a.Overload, b.Overload), a.First.Start-b.First.Start)
	})
	return calls
}

// nameBodies waits until the end, since the symbol table may follow the bodies.
func (r *reader) nameBodies(outermost []Block) {
	bodies := r.bodies
	for _, module := range outermost {
		for i := range module.Blocks {
			if b := &module.Blocks[i]; b.ID == functionBlock && len(bodies) > 0 {
				b.Function, bodies = r.names[bodies[0]], bodies[1:]
			}
		}
	}
}

// PlainName takes the HLSL name out of a mangled one, such as "\x01?main@@YAXXZ".
func PlainName(name string) string {
	if rest, mangled := strings.CutPrefix(name, "\x01?"); mangled {
		name, _, _ = strings.Cut(rest, "@")
	}
	return name
}
