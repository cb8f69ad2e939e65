// Package printout is whole listings, as compilers print them: a program with
// tables of the other parts in its comments. It turns a container into one, and back.
package printout

import (
	"errors"
	"fmt"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/document"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/part/program"
	"example.com/dxplay/codec/internal/problem"
)

// A compiler is one kind of listing. Its printing is no field, or that would be linked into the page, which has no use for it.
type compiler struct {
	name   string   // of its language
	parts  []string // that can hold its program, the one to show first
	marker string   // that starts a comment
	keys   []string // that lead from a part to its listing in YAML
	codeIn func(data []byte) (loc.Span, bool)
	read   func(text string, problems *problem.List) content
}

// A source is code, and the text that it came of.
type source interface {
	Text() string
	Code() []byte
	TextOf(bit int) (loc.Span, bool)
}

// A content is all that a listing says.
type content interface {
	source() source

	// Parts returns those of a whole container, among them one that is called ProgramName.
	Parts() []container.RawPart
	ProgramName() string

	// TextOf returns the text that gave a byte of a part other than the program.
	TextOf(name string, offset int) (loc.Span, bool)

	// Absorbed returns the comments that the parts say all of, in order.
	Absorbed() []loc.Span

	// Omissions says what the parts lack.
	Omissions(*problem.List)

	// swap fits the program to a container that has one of its kind, and says where the two differ.
	swap(host, *problem.List) swap
}

var errNoHeader = errors.New("is cut short, or has a damaged program header")

// Disassemble returns the listing of the program in the part of a name, or for "" of the container's own.
func Disassemble(f *document.File, name string) (string, []document.Diagnostic) {
	im := f.AsRead()
	c, p, err := findProgram(im, name)
	if err != nil {
		return "", document.Refusal(err)
	}
	var (
		problems problem.List
		text     string
	)
	if c == fxcCompiler {
		text, err = printFXC(im, p.Data, &problems)
	} else {
		text, err = printDXC(im, p, &problems)
	}
	if err != nil {
		return "", damage(f, p, err)
	}
	return text, document.DiagnoseBytes(im, &problems)
}

func findProgram(im *container.Image, name string) (*compiler, *container.Part, error) {
	for _, c := range []*compiler{fxcCompiler, dxcCompiler} {
		if p := c.find(im, name); p != nil {
			return c, p, nil
		}
	}
	switch {
	case (name == "" || name == "LIBF") && im.Find("LIBF") != nil:
		return nil, nil, errors.New("the container is a library that fxc made, and each LIBF part holds one function as a container; " +
			"extract that part, or copy its Content from the YAML, and open it on its own")
	case name == "":
		return nil, nil, errors.New("the container has no program: no part is called SHEX, SHDR, DXIL or ILDB")
	case im.Find(name) == nil:
		return nil, nil, fmt.Errorf("there is no part %s", problem.Quote(name))
	default:
		return nil, nil, fmt.Errorf("the part %s has no listing; only SHEX, SHDR, DXIL, ILDB and DXC's STAT have one", problem.Quote(name))
	}
}

// find returns the compiler's part of a name, or for "" the one to show, or nil.
func (c *compiler) find(im *container.Image, name string) *container.Part {
	for _, candidate := range c.parts {
		p := im.Find(candidate)
		if p != nil && (name == "" || name == candidate) && (candidate != "STAT" || program.HasHeader(p.Data)) {
			return p
		}
	}
	return nil
}

// codeOf returns nil if the part is too damaged to say where its code is.
func (c *compiler) codeOf(p *container.Part) []byte {
	if at, ok := c.codeIn(p.Data); ok {
		return p.Data[at.Start:at.End]
	}
	return nil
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
