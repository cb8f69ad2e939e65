package codec

import (
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/part/rootsig"
	"example.com/dxplay/codec/internal/summary"
)

// A Summary is what a container amounts to, in HLSL's terms. Its strings are
// for people, and come from the file, so they may hold any characters.
type Summary struct {
	Facts      []Fact
	Resources  []Resource
	Signatures []Signature
	Root       []RootSlot // a root signature's parameters, then its static samplers
	Buffers    []Buffer
	Hashes     []Fact   // in lower-case hex: header, shader (if there is a HASH part), vkd3d, 3dmigoto and crc32
	Missing    []string // sentences that say what was stripped, or could not be read
}

// A Fact is one line of a summary, such as the stage or the entry point.
type Fact struct{ Name, Value string }

// A Resource is something that the shader binds.
type Resource struct {
	Name      string // "" if it was stripped
	Kind      string // such as "RWTexture3D"
	Registers string // such as "t3, space1", or "unassigned"
	Bytes     Span

	Type            string // Kind with what it holds, if that is known, such as "RWTexture3D<float4>"
	Class           string // "CBV", "SRV", "UAV" or "Sampler"
	Space, Register uint32
	Count           uint32 // 0 for an array that has no end
}

// A Signature is a stage's inputs, outputs, patch constants or per-primitive outputs.
type Signature struct {
	Title      string
	Parameters []Parameter
}

// A Parameter is one register's worth of one semantic.
type Parameter struct {
	Semantic    string
	SystemValue string // "" for the shader's own semantics
	Type        string // such as "float3"
	Stream      int
	Register    int   // -1 if it has none
	Mask        uint8 // bit 0 is x
	Bytes       Span
}

// A RootSlot is a root parameter, or a static sampler, which costs nothing.
type RootSlot struct {
	Kind       string
	Registers  []string
	Visibility string
	Cost       int // in DWORDs, of which a root signature has 64
	Bytes      Span
}

// IsStaticSampler reports whether the slot is a static sampler, and so has no parameter's index.
func (s RootSlot) IsStaticSampler() bool { return s.Kind == summary.StaticSampler }

// RootCost returns the DWORDs that the root signature takes, and the most that it may.
func (s Summary) RootCost() (cost, limit int) {
	for _, slot := range s.Root {
		cost += slot.Cost
	}
	return cost, rootsig.MaxCost
}

// Summary describes the container by whichever parts can be read.
func (f *File) Summary() Summary { return toSummary(summary.Of(f.file)) }

// A Call stands for all of a program's calls of one overload of a DXIL operation.
type Call struct {
	Opcode   uint32
	Name     string // the opcode in decimal, if it is unknown
	Overload string // such as "f32" or "void"; from the file, so it may hold any characters
	Count    int
	Bytes    Span // of the first call
}

// Calls returns the operations that the DXIL part calls, by opcode, and what
// [File.Check] says of them and of the bitcode. A diagnostic about a call has
// that call's Bytes. Of damaged bitcode, the calls before the damage are listed.
func (f *File) Calls() (calls []Call, diagnostics []Diagnostic) {
	made, found := summary.Calls(f.file)
	return each(made, toCall), toDiagnostics(found)
}

// CallOffsets returns a byte of each call that one of [File.Calls] stands for, in
// order. Bitcode is packed bit by bit, so this is the first byte that starts
// within the call: [Document.TokenOf] and [Document.Locate] lead from it to the
// call's own record and line.
func (f *File) CallOffsets(call Call) []int {
	return summary.CallOffsets(f.file, summary.Call{Opcode: call.Opcode, Overload: call.Overload, Bytes: loc.Span(call.Bytes)})
}

// An Operation is a DXIL operation as one shader model has it. Its strings are for people.
type Operation struct {
	Opcode    uint32
	Name      string
	Since     string // the first shader model that has it
	Stages    string
	Overloads string
	Attribute string // of its LLVM function, such as "readnone"
}

// ShaderModels lists the models that [Operations] knows, from "6.0" to the newest.
func ShaderModels() (models []string) { return summary.ShaderModels() }

// Operations returns the operations of one of the [ShaderModels], by opcode.
func Operations(shaderModel string) (operations []Operation) {
	return each(summary.Operations(shaderModel), toOperation)
}
