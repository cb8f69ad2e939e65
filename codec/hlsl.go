package codec

import (
	"errors"
	"fmt"
	"strings"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/hlsl"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/part/rootsig"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/textform"
	"example.com/dxplay/codec/internal/wire"
	"example.com/dxplay/codec/internal/yamlio"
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
	text = plainText(text)
	return !strings.Contains(text, "Parts:") && hlsl.Recognise(text)
}

// HLSLMacros lists the macros of a source that are worth giving as [HLSLOptions.Macro].
func HLSLMacros(text string) []string { return hlsl.Candidates(plainText(text)) }

// CompileHLSL turns a root signature in HLSL into a container that holds only
// that. Flags that are left out are 0, as DXC writes them. The file is nil if
// any diagnostic is an [Error].
func CompileHLSL(text string, options HLSLOptions) (*File, []Diagnostic) {
	return CompileHLSLWith(text, options, nil)
}

// CompileHLSLWith is [CompileHLSL] with macros defined before the text's first line.
func CompileHLSLWith(text string, options HLSLOptions, macros map[string]string) (*File, []Diagnostic) {
	version, ok := rootSignatureTargets[options.Target]
	if !ok {
		return nil, refusal(fmt.Errorf("the target %s is not rootsig_1_0, rootsig_1_1 or rootsig_1_2", problem.Quote(options.Target)))
	}
	d := &Document{text: plainText(text), expansion: &yamlio.Expansion{}}
	if kind := textform.BinaryKind(text, d.text); kind != "" {
		return nil, refusal(errors.New("this is " + kind + ", not HLSL"))
	}
	var problems problem.List
	signature, places := hlsl.Parse(d.text, hlsl.Options{Macro: options.Macro, Macros: macros, Version: version}, &problems)
	for _, p := range problems.Items {
		d.add(diagnose(p, nil), p.Text)
	}
	if problems.Errors() == 0 {
		signature.Place(&problems)
		data := make([]byte, wire.Measure(signature.Layout))
		wire.Write(data, 0, &wire.Ledger{}, signature.Layout)
		d.File, _ = Read(Part{Name: "RTS0", Data: data}.Container()) // the limit on tokens keeps it small
		for _, found := range d.File.Check() {
			found.Message = strings.TrimPrefix(found.Message, rootSignaturePath)
			d.add(found, placeOf(found.Path, places))
		}
	}
	d.numberLines()
	return d.File, d.Diagnostics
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

// HLSL returns the container's root signature as bare HLSL text, with a warning
// for each thing that HLSL cannot express. With an [Error] there is no text.
func (f *File) HLSL() (text string, diagnostics []Diagnostic) {
	im := f.asRead()
	signature, ok := container.BodyOf[*rootsig.RootSignature](im.Container, "RTS0")
	switch {
	case im.Find("RTS0") == nil:
		return "", refusal(errors.New("the container has no root signature, which is an RTS0 part"))
	case !ok:
		return "", refusal(errors.New("the root signature cannot be read to its end; its problems say why"))
	}
	var losses problem.List
	text = hlsl.Print(signature, &losses)
	return text, diagnoseBytes(im, &losses)
}
