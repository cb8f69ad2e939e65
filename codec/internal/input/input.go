// Package input says what a file or a paste holds, and makes a container of a
// root signature in HLSL.
package input

import (
	"fmt"
	"strings"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/document"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/textform"
	"example.com/dxplay/codec/internal/yamlio"
)

// Input is what a file or a paste holds: containers, or else YAML.
type Input struct {
	Text       string // UTF-8 without a byte order mark; set if Containers is empty
	Containers []Found
	PassedOver string
}

// Found is one container of an [Input].
type Found struct {
	Name string // of its C array, if it has one
	Data []byte
}

// An Error says why input is of no use. Line is 0 unless the input is text.
type Error struct{ document.Diagnostic }

func (e *Error) Error() string { return Describe(e.Message, e.Text, e.Line, e.Column) }

// Describe puts before a message its place in the text, if it has one.
func Describe(message string, text loc.Span, line, column int) string {
	if text == (loc.Span{}) {
		return message
	}
	return fmt.Sprintf("line %d, column %d: %s", line, column, message)
}

// Identify says what a file or a paste holds: YAML, or one or more containers.
func Identify(data string) (Input, error) {
	switch isContainer := strings.HasPrefix(data, container.Magic); {
	case isContainer && len(data) > container.MaxSize:
		return Input{}, binaryError(container.ErrTooLarge.Error())
	case isContainer:
		return Input{Containers: []Found{{Data: []byte(data)}}}, nil
	case len(data) > yamlio.MaxSize:
		return Input{}, textError("", &textform.Fault{Message: "the text is larger than the limit of 128 MiB"})
	case isReflection(data):
		return wrapReflection(data)
	}
	text := document.PlainText(data)
	if message := textform.NameBinary(data, text); message != "" {
		return embedded(data, message)
	}
	found, fault := textform.Find(text)
	if len(found) == 0 && textform.IsListing(text) {
		fault = &textform.Fault{Message: "this is a shader's disassembly, not YAML or a DXContainer; assemble it to get one"}
	}
	if fault != nil {
		return Input{}, textError(text, fault)
	}
	if len(found) == 0 {
		return Input{Text: text}, nil
	}
	in := Input{Containers: make([]Found, len(found))}
	for i, f := range found {
		in.Containers[i] = Found(f)
	}
	return in, nil
}

func binaryError(message string) error {
	return &Error{document.Diagnostic{Level: problem.Error, Message: message}}
}

func textError(text string, fault *textform.Fault) error {
	found := []document.Diagnostic{{Level: problem.Error, Message: fault.Message, Text: fault.Span}}
	return &Error{document.NumberLines(text, found)[0]}
}
