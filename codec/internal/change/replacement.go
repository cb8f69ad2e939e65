package change

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/dxplay/codec/internal/catalog"
	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/document"
	"example.com/dxplay/codec/internal/input"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/problem"
)

// A Replacement is new data for a part.
type Replacement struct {
	Name string

	// Data is the part's own, or a container that has a part of that name:
	// binary, as text, as YAML, or for RTS0 as HLSL. DXIL, ILDB and STAT also take
	// bare bitcode, which gets the program header that the container has.
	Data []byte
}

// IsHLSL reports whether Data would be compiled as a root signature in HLSL.
func (r Replacement) IsHLSL() bool {
	if r.Name != "RTS0" || container.HasMagic(r.Data) {
		return false
	}
	text := string(r.Data)
	in, err := input.Identify(text)
	switch refused, _ := errors.AsType[*input.Error](err); {
	case in.Containers != nil:
		return false
	case input.IsHLSLRootSignature(text):
		return true
	case refused != nil && refused.Text != (loc.Span{}), strings.Contains(in.Text, "Parts:"):
		return false
	}
	return isProse(text) // a raw one has zeros in its version
}

// CheckReplacement says what [Apply] would pass over in making a
// replacement, or with an error why it would refuse.
func CheckReplacement(f *document.File, r Replacement) (diagnostics []document.Diagnostic, fits bool) {
	c, err := contentOf(f, r)
	if refused, ok := errors.AsType[*input.Error](err); ok {
		return []document.Diagnostic{refused.Diagnostic}, false
	} else if err != nil {
		return document.Refusal(err), false
	}
	return slices.DeleteFunc(c.diagnostics, func(d document.Diagnostic) bool { return d.Rule != "" }), !c.misfit
}

// partContent is what a Replacement comes to.
type partContent struct {
	data        []byte
	diagnostics []document.Diagnostic
	misfit      bool
}

// replacementData returns what goes into the part.
func replacementData(f *document.File, r Replacement) ([]byte, error) {
	c, err := contentOf(f, r)
	return c.data, err
}

func contentOf(f *document.File, r Replacement) (partContent, error) {
	if r.Name == "" || len(r.Name) > 4 {
		return partContent{}, fmt.Errorf("a part's name has 4 bytes, so %s cannot be one", problem.Quote(r.Name))
	}
	holdsAnything := catalog.Of(r.Name).Is(catalog.HoldsAnything)
	hasFormat := !holdsAnything && catalog.Of(r.Name).Known()
	source, err := r.container()
	switch {
	case err != nil && hasFormat:
		return partContent{}, fmt.Errorf("in the file for %s, %w", r.Name, err)
	case source.data == nil && hasFormat:
		return rawContent(f, r)
	case source.data == nil:
		return partContent{data: r.Data}, nil
	}
	other, err := container.Read(source.data)
	if err != nil {
		return partContent{}, err
	}
	if part := other.Find(r.Name); part != nil {
		return partContent{data: part.Data, diagnostics: source.diagnostics}, nil
	}
	if holdsAnything {
		return partContent{data: r.Data}, nil
	}
	return partContent{}, fmt.Errorf("the other container has no %s part", problem.Quote(r.Name))
}

// container returns the container that Data is or describes, with no data if Data is raw.
func (r Replacement) container() (partContent, error) {
	if container.HasMagic(r.Data) {
		return partContent{data: r.Data}, nil
	}
	if r.IsHLSL() {
		return compiled(input.CompileHLSL(string(r.Data), input.HLSLOptions{}, nil))
	}
	in, err := input.Identify(string(r.Data))
	switch refused, _ := errors.AsType[*input.Error](err); {
	case len(in.Containers) > 1:
		return partContent{}, fmt.Errorf("there are %d containers; save the one that is meant as a file of its own", len(in.Containers))
	case in.PassedOver != "":
		return partContent{data: in.Containers[0].Data, diagnostics: []document.Diagnostic{{Level: problem.Warning, Message: in.PassedOver}}}, nil
	case in.Containers != nil:
		return partContent{data: in.Containers[0].Data}, nil
	case refused != nil && refused.Text != (loc.Span{}):
		return partContent{}, err
	case strings.Contains(in.Text, "Parts:"):
		doc := document.Encode(in.Text, document.Options{})
		return compiled(doc.File, doc.Diagnostics)
	}
	return partContent{}, nil
}

func compiled(file *document.File, diagnostics []document.Diagnostic) (partContent, error) {
	if i := slices.IndexFunc(diagnostics, func(d document.Diagnostic) bool { return d.Level == problem.Error }); i >= 0 {
		return partContent{}, &input.Error{Diagnostic: diagnostics[i]}
	}
	return partContent{data: file.Bytes(), diagnostics: diagnostics}, nil
}

func isProse(data string) bool {
	text := document.PlainText(data)
	return text != "" && utf8.ValidString(text) && !strings.Contains(text, "\x00")
}
