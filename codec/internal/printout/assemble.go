package printout

import (
	"bytes"
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/document"
	"example.com/dxplay/codec/internal/listing"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/shader"
	"example.com/dxplay/codec/internal/textform"
)

// An assembly is a listing on its way to a container.
type assembly struct {
	*compiler
	content
	problems problem.List
}

// readListing takes a listing in the language that it starts in, or else in the likely one.
func readListing(text string, likely *compiler) *assembly {
	a := &assembly{compiler: likely}
	switch text = document.PlainText(text); {
	case textform.IsDXILListing(text):
		a.compiler = dxcCompiler
	case textform.IsListing(text):
		a.compiler = fxcCompiler
	}
	a.content = a.read(text, &a.problems)
	return a
}

// readProgram takes bare bitcode too.
func readProgram(data string, likely *compiler) *assembly {
	if !textform.IsBitcode(data) {
		return readListing(data, likely)
	}
	a := &assembly{compiler: dxcCompiler}
	a.content = readBitcode([]byte(data), &a.problems)
	return a
}

// guessCompiler is for a listing whose start is at fault. Only DXIL has functions.
func guessCompiler(text string) *compiler {
	if strings.Contains(text, "void @") {
		return dxcCompiler
	}
	return fxcCompiler
}

func reportFaults(p listing.Program, problems *problem.List) {
	for _, fault := range p.Faults() {
		problems.Errorf(nil, "the listing %s", fault.Message).Text = fault.Span
	}
}

// Assemble turns a listing or bare bitcode into a whole container. Every diagnostic has a line.
func Assemble(text string) (*document.File, []document.Diagnostic) {
	a := readProgram(text, guessCompiler(text))
	if a.problems.Errors() > 0 {
		return nil, a.diagnose(nil)
	}
	a.Omissions(&a.problems)
	file, err := open(seal(a.Parts()))
	if err != nil {
		return a.refuse(err)
	}
	found := slices.Clone(a.check(file))
	for i := range found {
		if !a.placeInProgram(&found[i], file) {
			a.placeInTables(&found[i], file)
		}
	}
	return file, a.diagnose(found)
}

// check spares the rules reading a module that has only just been written.
func (a *assembly) check(file *document.File) []document.Diagnostic {
	if s, ok := a.content.(*dxcShader); ok {
		shader.Of(file.AsRead()).Remember(s.program.Code(), s.module)
	}
	return file.Check()
}

func seal(parts []container.RawPart) ([]byte, error) {
	return container.Assemble(container.Header{Major: 1}, container.DigestAuto, parts)
}

func open(data []byte, err error) (*document.File, error) {
	if err != nil {
		return nil, err
	}
	return document.Read(data)
}

func (a *assembly) refuse(err error) (*document.File, []document.Diagnostic) {
	a.problems.Errorf(nil, "%v", err)
	return nil, a.diagnose(nil)
}

// placeInProgram gives a diagnostic the text of its bytes, and reports whether those are the program's.
func (a *assembly) placeInProgram(d *document.Diagnostic, file *document.File) bool {
	p := file.AsRead().PartAt(d.Bytes.Start)
	if p == nil || !slices.Contains(a.parts, p.Name) {
		return false
	}
	code, ok := a.codeIn(p.Data)
	if !ok || !bytes.Equal(p.Data[code.Start:code.End], a.source().Code()) {
		return false
	}
	d.Text, _ = a.source().TextOf(8 * max(d.Bytes.Start-p.DataOffset()-code.Start, 0))
	return true
}

func (a *assembly) placeInTables(d *document.Diagnostic, file *document.File) {
	if p := file.AsRead().PartAt(d.Bytes.Start); p != nil {
		d.Text, _ = a.TextOf(p.Name, d.Bytes.Start-p.DataOffset())
	}
}

// diagnose adds the listing's own problems to others, and numbers their lines.
// What has no place of its own goes where the program starts.
func (a *assembly) diagnose(found []document.Diagnostic) []document.Diagnostic {
	for _, p := range a.problems.Items {
		d := document.Diagnose(p, nil)
		d.Text = p.Text
		found = append(found, d)
	}
	if start, ok := a.source().TextOf(0); ok {
		for i := range found {
			if found[i].Text == (loc.Span{}) && found[i].Level != problem.Error {
				found[i].Text = start
			}
		}
	}
	return document.NumberLines(a.source().Text(), found)
}
