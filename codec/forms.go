package codec

import (
	"example.com/dxplay/codec/internal/export"
	"example.com/dxplay/codec/internal/input"
	"example.com/dxplay/codec/internal/loc"
)

// Input is what a file or a paste holds: containers, or else YAML.
type Input struct {
	Text       string // UTF-8 without a byte order mark; set if Containers is empty
	Containers []Found
	PassedOver string // a warning, if a binary file has others that are damaged or too large
}

// Found is one container of an [Input].
type Found struct {
	Name string // of its C array, if it has one
	Data []byte
}

// An InputError says why input is of no use. Line is 0 unless the input is text.
type InputError struct{ Diagnostic }

func (e *InputError) Error() string {
	return input.Describe(e.Message, loc.Span(e.Text), e.Line, e.Column)
}

// Identify says what a file or a paste holds: YAML, or one or more containers.
// Those may be binary, or written as C arrays of bytes or 32-bit words, a bare
// list of numbers, hex, a dump by xxd or hexdump -C, or base64. Of a binary file
// that does not start with one, it returns those inside. [Scan] also tells where
// they are, and takes a file of any size.
//
// Anything else that is recognised, such as SPIR-V, HLSL or a damaged array,
// gives an [*InputError] that names it and says what to do. So does a shader's
// listing, which [IsListing] tells from the others. The remaining text counts as
// YAML, however broken.
func Identify(data string) (Input, error) {
	in, err := input.Identify(data)
	return Input{in.Text, each(in.Containers, toFound), in.PassedOver}, toError(err)
}

// HLSLOptions say which root signature to compile, and for what.
type HLSLOptions struct {
	// Macro names the #define to read. Without it, a RootSignature attribute is
	// read, or else the text's only macro of strings, or else the text itself.
	Macro string

	// Target is "rootsig_1_0", "rootsig_1_1" or "rootsig_1_2"; "" is 1.1.
	Target string
}

// IsHLSLRootSignature reports whether a text is a root signature in HLSL, or source that holds one.
func IsHLSLRootSignature(text string) bool { return input.IsHLSLRootSignature(text) }

// HLSLMacros lists the macros of a source that are worth giving as [HLSLOptions.Macro].
func HLSLMacros(text string) []string { return input.HLSLMacros(text) }

// CompileHLSL turns a root signature in HLSL into a container that holds only
// that. Flags that are left out are 0, as DXC writes them. The file is nil if
// any diagnostic is an [Error].
func CompileHLSL(text string, options HLSLOptions) (*File, []Diagnostic) {
	return CompileHLSLWith(text, options, nil)
}

// CompileHLSLWith is [CompileHLSL] with macros defined before the text's first line.
func CompileHLSLWith(text string, options HLSLOptions, macros map[string]string) (*File, []Diagnostic) {
	file, found := input.CompileHLSL(text, input.HLSLOptions(options), macros)
	return toFile(file), toDiagnostics(found)
}

// HLSL returns the container's root signature as bare HLSL text, with a warning
// for each thing that HLSL cannot express. With an [Error] there is no text.
func (f *File) HLSL() (text string, diagnostics []Diagnostic) {
	return withDiagnostics(export.HLSL(f.file))
}

// CHeader returns the container as a C array. The array is named after a file,
// whose directory and extension are left out.
func (f *File) CHeader(fileName string) string { return export.CHeader(f.file, fileName) }

// LitTest returns a test for LLVM's lit that builds the container with yaml2obj 22,
// and checks the fields that obj2yaml 22 reads back. The warnings say what LLVM
// loses or cannot check, and so do comments in the test. With an [Error] there is no test.
func (f *File) LitTest() (text string, diagnostics []Diagnostic) {
	return withDiagnostics(export.LitTest(f.file))
}
