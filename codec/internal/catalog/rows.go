package catalog

import (
	"example.com/dxplay/codec/internal/dxil/asm"
	"example.com/dxplay/codec/internal/label"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/part/compilerversion"
	"example.com/dxplay/codec/internal/part/debugname"
	"example.com/dxplay/codec/internal/part/features"
	"example.com/dxplay/codec/internal/part/program"
	"example.com/dxplay/codec/internal/part/psv"
	"example.com/dxplay/codec/internal/part/rdat"
	"example.com/dxplay/codec/internal/part/rdef"
	"example.com/dxplay/codec/internal/part/rootsig"
	"example.com/dxplay/codec/internal/part/shaderhash"
	"example.com/dxplay/codec/internal/part/shex"
	"example.com/dxplay/codec/internal/part/signature"
	"example.com/dxplay/codec/internal/part/sourceinfo"
	"example.com/dxplay/codec/internal/part/statistics"
	"example.com/dxplay/codec/internal/schema"
)

// rows has every part that compilers are known to write, in the order in which
// their names are offered.
var rows = []Row{
	{Name: "SFI0", Purpose: "Feature flags", Traits: InLLVM, BareWhenBlank: schema.LLVM, Size: 8,
		Body: &Body{Key: "Flags", New: features.New, Doc: "The optional hardware features that the shader needs."}},
	{Name: "ISG1", Purpose: "Input signature", Traits: Inputs | InLLVM, Body: signatureBody},
	{Name: "OSG1", Purpose: "Output signature", Traits: Outputs | InLLVM, Body: signatureBody},
	{Name: "PSG1", Purpose: "Patch constant or primitive signature", Traits: PatchOrPrim | InLLVM, Body: signatureBody},
	{Name: "PSV0", Purpose: "Pipeline state validation", Traits: Reflection | InLLVM,
		Body: &Body{Key: "PSVInfo", New: psv.New, Doc: "What the runtime needs to validate a pipeline without parsing bitcode."}},
	{Name: "RTS0", Purpose: "Root signature", Traits: InLLVM,
		Body: &Body{Key: "RootSignature", New: rootsig.New, Doc: "How the pipeline's resources are bound."}},
	{Name: "HASH", Purpose: "Shader hash", Traits: InLLVM, BareWhenBlank: schema.LLVM, Size: 20,
		Body: &Body{Key: "Hash", New: shaderhash.New, Doc: "A digest that identifies the bitcode."}},
	{Name: "DXIL", Purpose: "Program", Traits: Program | Bitcode | ReadFirst | InLLVM, Body: programBody, Assembly: bitcode,
		BareWhenBlank: schema.LLVMInput}, // given a Program, yaml2obj would write its magic
	{Name: "ILDB", Purpose: "Program with debug information", Traits: Program | Bitcode | Debug, Body: programBody, Assembly: bitcode},
	{Name: "ILDN", Purpose: "Debug file name", Traits: Debug,
		Body: &Body{Key: "DebugName", New: debugname.New, Doc: "The name of the shader's debug file."}},
	{Name: "STAT", Purpose: "Statistics or reflection", Traits: Bitcode, Assembly: bitcode,
		Readable: &Body{Key: "Statistics", New: statistics.New, Doc: "What fxc counted in the program. It has 29 words, or 37 if one of the last eight is given."},
		Labels:   &Labels{Key: "Statistics", Read: onlyNames(statistics.Label), Doc: "What fxc counted in the program."},
		Guest:    &Guest{Body: programBody, IsIn: program.HasHeader, Doc: "The module without its function bodies, kept for reflection."}},
	{Name: "RDAT", Purpose: "Library reflection", Traits: Reflection,
		Readable: &Body{Key: "RuntimeData", New: rdat.New(psv.ResourceKinds, rootsig.New), Doc: "What the runtime needs to know of a library."},
		Labels:   &Labels{Key: "RuntimeData", Read: readLibrary, Doc: "What the runtime needs to know of a library."}},
	{Name: "VERS", Purpose: "Compiler version",
		Body: &Body{Key: "CompilerVersion", New: compilerversion.New, Doc: "The compiler that made the library."}},
	{Name: "SRCI", Purpose: "Shader sources and arguments", Traits: Debug,
		Body: &Body{Key: "SourceInfo", New: sourceinfo.New, Doc: "The shader's source files, and the arguments that it was compiled with."}},
	{Name: "PDBI", Purpose: "Shader sources and debug data", Traits: Debug},
	{Name: "PRIV", Purpose: "Application data", Traits: Debug | HoldsAnything, ContentKey: "PrivateData"},
	{Name: "RDEF", Purpose: "Resource definitions (fxc)", Traits: Reflection,
		Readable: &Body{Key: "Reflection", New: rdef.New, Doc: "The shader's resources, and the variables in its buffers."},
		Labels:   &Labels{Key: "Reflection", Read: readReflection, Doc: "The shader's resources, and the variables in its buffers."}},
	{Name: "ISGN", Purpose: "Input signature (fxc)", Traits: Inputs, Body: signatureBody},
	{Name: "OSGN", Purpose: "Output signature (fxc)", Traits: Outputs | Superseded, Body: signatureBody},
	{Name: "OSG5", Purpose: "Output signature with streams (fxc)", Traits: Outputs, Body: signatureBody},
	{Name: "PCSG", Purpose: "Patch constant signature (fxc)", Traits: PatchOrPrim, Body: signatureBody},
	{Name: "SHDR", Purpose: "Shader model 4 program (fxc)", Traits: Program | Superseded, Assembly: bytecode, Labels: bytecodeLabels},
	{Name: "SHEX", Purpose: "Shader model 5 program (fxc)", Traits: Program, Assembly: bytecode, Labels: bytecodeLabels},
	{Name: "IFCE", Purpose: "Class interfaces (fxc)"},
	{Name: "Aon9", Purpose: "Direct3D 9 level program (fxc)"},
	{Name: "SPDB", Purpose: "Debug data as a PDB (fxc)", Traits: Debug},
	{Name: "SDBG", Purpose: "Debug data (fxc)", Traits: Debug},
	{Name: "LIBH", Purpose: "Library header (fxc)"},
	{Name: "LIBF", Purpose: "Library function (fxc)", Traits: HoldsAnything},
	{Name: "LFS0", Purpose: "Library function parameters (fxc)"},
}

// What several parts can hold.
var (
	programBody = &Body{Key: "Program", New: program.New, Doc: "A program header and LLVM bitcode.",
		Run: &Run{Key: "DXIL", Label: program.LabelBitcode}}
	signatureBody  = &Body{Key: "Signature", New: signature.New, Doc: "The stage's inputs, outputs or patch constants."}
	bytecodeLabels = &Labels{Key: "Bytecode", Read: onlyNames(shex.Label), Doc: "A program for shader model 4 or 5."}

	bitcode  = &Assembly{Language: asm.Language, Body: programBody, CodeIn: program.CodeIn}
	bytecode = &Assembly{
		Language: shex.Language,
		Body:     &Body{Key: "Assembly", New: shex.New, Doc: "The program, as fxc prints it. It stands in place of Content."},
		CodeIn:   func(data []byte) (loc.Span, bool) { return loc.Span{End: len(data)}, true },
	}
)

// onlyNames is a walk that nothing needs but for its fields.
func onlyNames(walk func(*label.Reader)) func(*label.Reader) any {
	return func(r *label.Reader) any {
		walk(r)
		return nil
	}
}

func readReflection(r *label.Reader) any { return rdef.Read(r) }

func readLibrary(r *label.Reader) any { return rdat.Read(r, psv.ResourceKinds) }
