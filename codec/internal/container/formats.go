package container

import (
	"slices"

	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/compilerversion"
	"example.com/dxplay/codec/internal/part/debugname"
	"example.com/dxplay/codec/internal/part/features"
	"example.com/dxplay/codec/internal/part/program"
	"example.com/dxplay/codec/internal/part/psv"
	"example.com/dxplay/codec/internal/part/rootsig"
	"example.com/dxplay/codec/internal/part/shaderhash"
	"example.com/dxplay/codec/internal/part/signature"
	"example.com/dxplay/codec/internal/part/sourceinfo"
	"example.com/dxplay/codec/internal/schema"
)

// A Format is a kind of body, and the parts that can hold it.
type Format struct {
	Key   string
	Names []string
	New   func(part.Context) part.Body
	Doc   string
}

// formats lists the bodies that have named fields. A new part is a line here,
// and its name is one in knownParts.
var formats = []Format{
	{"Program", []string{"DXIL", "ILDB"}, program.New, "A program header and LLVM bitcode."},
	{"Flags", []string{"SFI0"}, features.New, "The optional hardware features that the shader needs."},
	{"Hash", []string{"HASH"}, shaderhash.New, "A digest that identifies the bitcode."},
	{"PSVInfo", []string{"PSV0"}, psv.New, "What the runtime needs to validate a pipeline without parsing bitcode."},
	{"Signature", []string{"ISG1", "OSG1", "PSG1", "ISGN", "OSGN", "OSG5", "PCSG"}, signature.New, "The stage's inputs, outputs or patch constants."},
	{"RootSignature", []string{"RTS0"}, rootsig.New, "How the pipeline's resources are bound."},
	{"DebugName", []string{"ILDN"}, debugname.New, "The name of the shader's debug file."},
	{"CompilerVersion", []string{"VERS"}, compilerversion.New, "The compiler that made the library."},
	{"SourceInfo", []string{"SRCI"}, sourceinfo.New, "The shader's source files, and the arguments that it was compiled with."},
}

func formatOf(name string) *Format {
	for i := range formats {
		if slices.Contains(formats[i].Names, name) {
			return &formats[i]
		}
	}
	return nil
}

// llvmParts are the parts that LLVM 22 has keys for.
var llvmParts = []string{"DXIL", "SFI0", "HASH", "PSV0", "RTS0", "ISG1", "OSG1", "PSG1"}

// knownParts says what each name that compilers use stands for.
var knownParts = []schema.Name{
	{Name: "SFI0", Doc: "Feature flags"},
	{Name: "ISG1", Doc: "Input signature"},
	{Name: "OSG1", Doc: "Output signature"},
	{Name: "PSG1", Doc: "Patch constant or primitive signature"},
	{Name: "PSV0", Doc: "Pipeline state validation"},
	{Name: "RTS0", Doc: "Root signature"},
	{Name: "HASH", Doc: "Shader hash"},
	{Name: "DXIL", Doc: "Program"},
	{Name: "ILDB", Doc: "Program with debug information"},
	{Name: "ILDN", Doc: "Debug file name"},
	{Name: "STAT", Doc: "Statistics or reflection"},
	{Name: "RDAT", Doc: "Library reflection"},
	{Name: "VERS", Doc: "Compiler version"},
	{Name: "SRCI", Doc: "Shader sources and arguments"},
	{Name: "PDBI", Doc: "Shader sources and debug data"},
	{Name: "PRIV", Doc: "Application data"},
	{Name: "RDEF", Doc: "Resource definitions (fxc)"},
	{Name: "ISGN", Doc: "Input signature (fxc)"},
	{Name: "OSGN", Doc: "Output signature (fxc)"},
	{Name: "OSG5", Doc: "Output signature with streams (fxc)"},
	{Name: "PCSG", Doc: "Patch constant signature (fxc)"},
	{Name: "SHDR", Doc: "Shader model 4 program (fxc)"},
	{Name: "SHEX", Doc: "Shader model 5 program (fxc)"},
	{Name: "IFCE", Doc: "Class interfaces (fxc)"},
	{Name: "Aon9", Doc: "Direct3D 9 level program (fxc)"},
	{Name: "SPDB", Doc: "Debug data as a PDB (fxc)"},
	{Name: "SDBG", Doc: "Debug data (fxc)"},
	{Name: "LIBH", Doc: "Library header (fxc)"},
	{Name: "LIBF", Doc: "Library function (fxc)"},
	{Name: "LFS0", Doc: "Library function parameters (fxc)"},
}

// Purpose says in a few words what a part of a name holds, or "" if it is unknown.
func Purpose(name string) string {
	if i := slices.IndexFunc(knownParts, func(n schema.Name) bool { return n.Name == name }); i >= 0 {
		return knownParts[i].Doc
	}
	return ""
}
