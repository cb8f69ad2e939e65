// Package printout is whole listings, as compilers print them: a program with
// tables of the other parts in its comments. It turns a container into one, and back.
package printout

import (
	"errors"
	"fmt"
	"strings"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/document"
	"example.com/dxplay/codec/internal/listing"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/part/shex"
	"example.com/dxplay/codec/internal/printout/fxc"
	"example.com/dxplay/codec/internal/problem"
)

// A compiler is one kind of listing.
type compiler struct {
	language *listing.Language
	parts    []string // that can hold its program, the one to show first
	read     func(listing.Program, *problem.List) shader
}

// A shader is all that a listing says.
type shader interface {
	// Parts returns those of a whole container, among them one that is called ProgramName.
	Parts() []container.RawPart
	ProgramName() string

	// TextOf returns the text that gave a byte of a part other than the program.
	TextOf(name string, offset int) (loc.Span, bool)

	// Absorbed returns the comments that the parts say all of, in order.
	Absorbed() []loc.Span

	// Omissions says what the parts lack, and Compare where those of another container differ.
	Omissions(*problem.List)
	Compare(*container.Image, *problem.List)
}

var fxcCompiler = &compiler{
	language: shex.Language, parts: []string{"SHEX", "SHDR"},
	read: func(p listing.Program, problems *problem.List) shader { return fxc.Read(p, problems) },
}

var compilers = []*compiler{fxcCompiler}

// Disassemble returns the listing of the program in the part of a name, or for "" of the container's own.
func Disassemble(f *document.File, name string) (string, []document.Diagnostic) {
	im := f.AsRead()
	c, p, err := findProgram(im, name)
	if err != nil {
		return "", document.Refusal(err)
	}
	var problems problem.List
	text, err := c.language.Disassemble(p.Data)
	if err != nil {
		return "", damage(f, p, err)
	}
	if c == fxcCompiler { // as a field, this would be linked into the page, which has no use for it
		text = fxc.Print(im, p.Data, text, &problems)
	}
	return text, document.DiagnoseBytes(im, &problems)
}

func findProgram(im *container.Image, name string) (*compiler, *container.Part, error) {
	var known []string
	for _, c := range compilers {
		for _, candidate := range c.parts {
			if p := im.Find(candidate); p != nil && (name == "" || name == candidate) {
				return c, p, nil
			}
		}
		known = append(known, c.parts...)
	}
	switch listed := strings.Join(known, " or "); {
	case name == "" && im.Find("DXIL") != nil:
		return nil, nil, errors.New("the program is DXIL, but only those of Shader Model 4 and 5 have listings")
	case name == "":
		return nil, nil, fmt.Errorf("the container has no program: no part is called %s", listed)
	case im.Find(name) == nil:
		return nil, nil, fmt.Errorf("there is no part %s", problem.Quote(name))
	default:
		return nil, nil, fmt.Errorf("the part %s has no listing; only %s has one", problem.Quote(name), listed)
	}
}

// damage places the reason why a program has no text: at the bytes that its labels blame, or else at the part.
func damage(f *document.File, p *container.Part, reason error) []document.Diagnostic {
	var problems problem.List
	found := problems.Errorf(p, "cannot be disassembled, since it %v", reason)
	if fault := f.AsRead().ReadOnlyFaults()[p]; fault != nil && fault.Field != nil {
		found.Bytes = fault.Field.Extent()
	}
	return document.DiagnoseBytes(f.AsRead(), &problems)
}
