package document

import (
	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/decode"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/rules"
)

// Read makes out the fields of a container.
func Read(data []byte) (*File, error) {
	image, err := container.Read(data)
	if err != nil {
		return nil, err
	}
	return &File{Image: image, reread: image}, nil
}

// Decode returns YAML that encodes to exactly the bytes of a container, damaged
// or not.
func Decode(data []byte) (text string, diagnostics []Diagnostic) { return decodeBy(decode.Text, data) }

// DecodeAssembly is [Decode] with programs as assembly.
func DecodeAssembly(data []byte) (text string, diagnostics []Diagnostic) {
	return decodeBy(decode.Assembly, data)
}

func decodeBy(toText func(*container.Image, *problem.List) (string, error), data []byte) (text string, diagnostics []Diagnostic) {
	image, err := container.Read(data)
	if err != nil {
		return "", Refusal(err)
	}
	var problems problem.List
	rules.Check(image, &problems)
	if text, err = toText(image, &problems); err != nil {
		return "", Refusal(err)
	}
	return text, DiagnoseBytes(image, &problems)
}

// DecodeLLVM returns the text that LLVM 22's obj2yaml prints for a container,
// with a warning for each thing that this text loses.
func DecodeLLVM(data []byte) (text string, diagnostics []Diagnostic) {
	var losses problem.List
	image, text, err := decode.LLVM(data, &losses)
	if err != nil {
		return "", Refusal(err)
	}
	return text, DiagnoseBytes(image, &losses)
}

// DecodeOnly is [Decode] without the diagnostics.
func DecodeOnly(data []byte) string {
	text, _ := Decode(data)
	return text
}

// DecodeAlike is [DecodeOnly], with programs as assembly if this document has any.
func (d *Document) DecodeAlike(data []byte) string {
	for i := range d.Image.Parts {
		if d.ListingOf(&d.Image.Parts[i]) != nil {
			text, _ := DecodeAssembly(data)
			return text
		}
	}
	return DecodeOnly(data)
}
