package printout

import (
	"bytes"
	"crypto/md5"
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/change"
	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/document"
	"example.com/dxplay/codec/internal/listing"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/part/shaderhash"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/textform"
)

// An assembly is a listing on its way to a container.
type assembly struct {
	*compiler
	shader
	program  listing.Program
	problems problem.List
}

func read(text string) *assembly {
	a := &assembly{compiler: fxcCompiler}
	a.program = a.language.Assemble(withoutBanner(document.PlainText(text)), nil)
	for _, fault := range a.program.Faults() {
		a.problems.Errorf(nil, "the listing %s", fault.Message).Text = fault.Span
	}
	a.shader = a.read(a.program, &a.problems)
	return a
}

// withoutBanner makes comments of the lines that a compiler greets with, and moves nothing.
func withoutBanner(text string) string {
	for at := 0; ; {
		line, _, more := strings.Cut(strings.TrimLeft(text[at:], "\r\n"), "\n")
		if !more || !textform.IsBanner(line) {
			return text
		}
		at += strings.Index(text[at:], line)
		text, at = text[:at]+"//"+strings.Repeat(" ", len(line)-2)+text[at+len(line):], at+len(line)
	}
}

// Assemble turns a listing into a whole container. Every diagnostic has a line.
func Assemble(text string) (*document.File, []document.Diagnostic) {
	a := read(text)
	if a.problems.Errors() > 0 {
		return nil, a.diagnose(nil)
	}
	a.Omissions(&a.problems)
	file, err := open(seal(a.Parts()))
	if err != nil {
		return a.refuse(err)
	}
	found := slices.Clone(file.Check())
	for i := range found {
		if !a.placeInProgram(&found[i], file) {
			a.placeInTables(&found[i], file)
		}
	}
	return file, a.diagnose(found)
}

// Into returns a container with its program replaced by a listing's. Diagnostics about its other parts have no line.
func Into(f *document.File, text string) (*document.File, []document.Diagnostic) {
	a, im := read(text), f.AsRead()
	_, old, err := findProgram(im, "")
	if err != nil {
		return nil, document.Refusal(err)
	}
	if a.problems.Errors() > 0 {
		return nil, a.diagnose(nil)
	}
	a.Compare(im, &a.problems)
	replacement := a.replace(f, old)
	file, err := open(change.Apply(f, replacement))
	if err != nil {
		return a.refuse(err)
	}
	var placed []document.Diagnostic
	others := change.Caveats(f, replacement)
	for _, d := range file.Check() {
		if a.placeInProgram(&d, file) {
			placed = append(placed, d)
		} else if d.Level >= problem.Warning {
			others = append(others, d)
		}
	}
	return file, append(a.diagnose(placed), others...)
}

// replace returns the change that puts the program in the place of an old one.
func (a *assembly) replace(f *document.File, old *container.Part) (c change.Change) {
	set := func(name string, data []byte) { // in a container, so that it is not taken for anything else
		c.Set = append(c.Set, change.Replacement{Name: name, Data: document.Part{Name: name, Data: data}.Container()})
	}
	const versionSize = 4
	name, code := a.ProgramName(), a.program.Code()
	if bytes.HasPrefix(old.Data, code[:versionSize]) { // then its name has served so far
		name = old.Name
	}
	if set(name, code); name != old.Name {
		c.Remove = []int{slices.IndexFunc(f.Parts(), func(p document.Part) bool { return p.Name == old.Name })}
	}
	if hash, ok := container.BodyOf[*shaderhash.Hash](f.AsRead().Container, "HASH"); ok {
		if before, after := md5.Sum(old.Data), md5.Sum(code); bytes.Equal(hash.Digest, before[:]) {
			set("HASH", bytes.Replace(f.AsRead().Find("HASH").Data, before[:], after[:], 1))
		}
	}
	return c
}

func seal(parts []container.RawPart) ([]byte, error) {
	return container.Assemble(container.Header{Major: 1, Hash: container.Digest(nil, container.DigestZero)}, container.DigestAuto, parts)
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
	if p == nil || !slices.Contains(a.parts, p.Name) || !bytes.Equal(p.Data, a.program.Code()) {
		return false
	}
	d.Text, _ = a.program.TextOf(8 * max(d.Bytes.Start-p.DataOffset(), 0))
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
	if start, ok := a.program.TextOf(0); ok {
		for i := range found {
			if found[i].Text == (loc.Span{}) && found[i].Level != problem.Error {
				found[i].Text = start
			}
		}
	}
	return document.NumberLines(a.program.Text(), found)
}
