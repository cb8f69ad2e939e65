package codec

import (
	"fmt"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/textform"
)

// Input is what a file or a paste holds: containers, or else YAML.
type Input struct {
	Text       string // UTF-8 without a byte order mark; set if Containers is empty
	Containers []Found
}

// Found is one container of an [Input].
type Found struct {
	Name string // of its C array, if it has one
	Data []byte
}

// An InputError says why input is of no use. Line is 0 unless the input is text.
type InputError struct{ Diagnostic }

func (e *InputError) Error() string {
	if e.Text == (Span{}) {
		return e.Message
	}
	return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, e.Message)
}

// Identify says what a file or a paste holds: YAML, or one or more containers.
// Those may be binary, or written as C arrays of bytes or 32-bit words, a bare
// list of numbers, hex, a dump by xxd or hexdump -C, or base64.
//
// Anything else that is recognised, such as SPIR-V, HLSL or a damaged array,
// gives an [*InputError] that names it and says what to do. The remaining text
// counts as YAML, however broken.
func Identify(data string) (Input, error) {
	switch isContainer := strings.HasPrefix(data, container.Magic); {
	case isContainer && len(data) > MaxContainerSize:
		return Input{}, binaryError(container.ErrTooLarge.Error())
	case isContainer:
		return Input{Containers: []Found{{Data: []byte(data)}}}, nil
	case len(data) > MaxTextSize:
		return Input{}, textError("", &textform.Fault{Message: "the text is larger than the limit of 128 MiB"})
	}
	text := plainText(data)
	if message := textform.NameBinary(data, text); message != "" {
		return Input{}, binaryError(message)
	}
	found, fault := textform.Find(text)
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
	return &InputError{Diagnostic{Level: Error, Message: message}}
}

func textError(text string, fault *textform.Fault) error {
	d := Document{text: text, Diagnostics: []Diagnostic{{Level: Error, Message: fault.Message, Text: Span(fault.Span)}}}
	d.numberLines()
	return &InputError{d.Diagnostics[0]}
}

// plainText returns text as UTF-8 without a byte order mark.
func plainText(text string) string {
	text, _, _ = transform.String(unicode.BOMOverride(transform.Nop), text) // bad input becomes U+FFFD, never an error
	// YAML also ends lines with a bare CR.
	if !strings.Contains(text, "\n") {
		return strings.ReplaceAll(text, "\r", "\n")
	}
	return text
}
