package codec

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/problem"
)

// A Replacement is new data for a part.
type Replacement struct {
	Name string

	// Data is the part's own, or a container that has a part of that name:
	// binary, as text, as YAML, or for RTS0 as HLSL.
	Data []byte
}

// data returns what goes into the part.
func (r Replacement) data() ([]byte, error) {
	if r.Name == "" || len(r.Name) > 4 {
		return nil, fmt.Errorf("a part's name has 4 bytes, so %s cannot be one", problem.Quote(r.Name))
	}
	holdsAnything := r.Name == "PRIV" || r.Name == "LIBF" // even a whole container
	source, err := r.container()
	switch {
	case err != nil && !holdsAnything && container.Purpose(r.Name) != "":
		return nil, fmt.Errorf("in the file for %s, %w", r.Name, err)
	case source == nil:
		return r.Data, nil
	}
	other, err := container.Read(source)
	if err != nil {
		return nil, err
	}
	if part := other.Find(r.Name); part != nil {
		return part.Data, nil
	}
	if holdsAnything {
		return r.Data, nil
	}
	return nil, fmt.Errorf("the other container has no %s part", problem.Quote(r.Name))
}

// container returns the container that Data is or describes, or nil if Data is raw.
func (r Replacement) container() ([]byte, error) {
	if IsContainer(r.Data) {
		return r.Data, nil
	}
	text := string(r.Data)
	in, err := Identify(text)
	switch refused, _ := errors.AsType[*InputError](err); {
	case len(in.Containers) > 1:
		return nil, fmt.Errorf("there are %d containers; extract the one that is meant", len(in.Containers))
	case in.Containers != nil:
		return in.Containers[0].Data, nil
	case r.Name == "RTS0" && IsHLSLRootSignature(text):
		return bytesOrError(CompileHLSL(text, HLSLOptions{}))
	case refused != nil && refused.Text != (Span{}):
		return nil, err
	case strings.Contains(in.Text, "Parts:"):
		doc := Encode(in.Text, Options{})
		return bytesOrError(doc.File, doc.Diagnostics)
	case r.Name == "RTS0" && isProse(text): // a raw one has zeros in its version
		return bytesOrError(CompileHLSL(text, HLSLOptions{}))
	}
	return nil, nil
}

func bytesOrError(file *File, diagnostics []Diagnostic) ([]byte, error) {
	if i := slices.IndexFunc(diagnostics, func(d Diagnostic) bool { return d.Level == Error }); i >= 0 {
		return nil, &InputError{diagnostics[i]}
	}
	return file.Bytes(), nil
}

func isProse(data string) bool {
	text := plainText(data)
	return text != "" && utf8.ValidString(text) && !strings.Contains(text, "\x00")
}
