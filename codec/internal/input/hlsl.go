package input

import (
	"errors"
	"fmt"
	"strings"

	"example.com/dxplay/codec/internal/document"
	"example.com/dxplay/codec/internal/hlsl"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/part/rootsig"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/textform"
	"example.com/dxplay/codec/internal/wire"
)

// HLSLOptions say which root signature to compile, and for what.
type HLSLOptions struct {
	// Macro names the #define to read. Without it, a RootSignature attribute is
	// read, or else the text's only macro of strings, or else the text itself.
	Macro string

	// Target is "rootsig_1_0", "rootsig_1_1" or "rootsig_1_2"; "" is 1.1.
	Target string
}

var rootSignatureTargets = map[string]uint32{
	"": rootsig.Version11, "rootsig_1_0": rootsig.Version10, "rootsig_1_1": rootsig.Version11, "rootsig_1_2": rootsig.Version12,
}

// IsHLSLRootSignature reports whether a text is a root signature in HLSL, or source that holds one.
func IsHLSLRootSignature(text string) bool {
	// Source embedded in YAML is inside strings and block scalars, which this lexer does not know.
	text = document.PlainText(text)
	return !strings.Contains(text, "Parts:") && hlsl.Recognise(text)
}

// HLSLMacros lists the macros of a source that are worth giving as [HLSLOptions.Macro].
func HLSLMacros(text string) []string { return hlsl.Candidates(document.PlainText(text)) }

// CompileHLSL turns a root signature in HLSL into a container that holds only
// that.
func CompileHLSL(text string, options HLSLOptions, macros map[string]string) (file *document.File, diagnostics []document.Diagnostic) {
	version, ok := rootSignatureTargets[options.Target]
	if !ok {
		return nil, document.Refusal(fmt.Errorf("the target %s is not rootsig_1_0, rootsig_1_1 or rootsig_1_2", problem.Quote(options.Target)))
	}
	source := document.PlainText(text)
	if kind := textform.BinaryKind(text, source); kind != "" {
		return nil, document.Refusal(errors.New("this is " + kind + ", not HLSL"))
	}
	var problems problem.List
	signature, places := hlsl.Parse(source, hlsl.Options{Macro: options.Macro, Macros: macros, Version: version}, &problems)
	for _, p := range problems.Items {
		found := document.Diagnose(p, nil)
		found.Text = p.Text
		diagnostics = append(diagnostics, found)
	}
	if problems.Errors() == 0 {
		signature.Place(&problems)
		data := wire.Encode(signature.Layout)
		file, _ = document.Read(document.Part{Name: "RTS0", Data: data}.Container()) // the limit on tokens keeps it small
		for _, found := range file.Check() {
			found.Message = strings.TrimPrefix(found.Message, rootSignaturePath)
			found.Text = placeOf(found.Path, places)
			diagnostics = append(diagnostics, found)
		}
	}
	return file, document.NumberLines(source, diagnostics)
}

const rootSignaturePath = "Parts[0].RootSignature."

// placeOf returns the text of the innermost element on a path.
func placeOf(path string, places map[string]loc.Span) loc.Span {
	for path = strings.TrimPrefix(path, rootSignaturePath); path != ""; path = path[:max(strings.LastIndexByte(path, '.'), 0)] {
		if span, ok := places[path]; ok {
			return span
		}
	}
	return places["Parameters[0]"]
}
