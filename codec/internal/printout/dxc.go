package printout

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/change"
	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/dxil"
	"example.com/dxplay/codec/internal/dxil/asm"
	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/ir/read"
	"example.com/dxplay/codec/internal/ir/write"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/part/program"
	"example.com/dxplay/codec/internal/printout/dxc"
	"example.com/dxplay/codec/internal/problem"
)

var dxcCompiler = &compiler{
	name: "DXIL", parts: []string{"ILDB", "DXIL", "STAT"},
	marker: ";", keys: []string{"Program", "Assembly"},
	codeIn: program.CodeIn,
	read: func(text string, problems *problem.List) shader {
		p := asm.Assemble(text, ir.Order{})
		reportFaults(p, problems)
		return &dxcShader{p.Module(), p}
	},
}

// A dxcShader is a module. The comments of its listing say nothing more.
type dxcShader struct {
	module  *ir.Module // nil if there are faults
	program source
}

// bareBitcode is a program that has no text.
type bareBitcode []byte

func (b bareBitcode) Code() []byte              { return b }
func (bareBitcode) Text() string                { return "" }
func (bareBitcode) TextOf(int) (loc.Span, bool) { return loc.Span{}, false }

func readBitcode(code []byte, problems *problem.List) shader {
	m, _, err := read.Module(code)
	if err != nil {
		problems.Errorf(nil, "the bitcode cannot be read: %v", err)
	}
	return &dxcShader{m, bareBitcode(code)}
}

func (s *dxcShader) source() source                    { return s.program }
func (*dxcShader) ProgramName() string                 { return "DXIL" }
func (*dxcShader) TextOf(string, int) (loc.Span, bool) { return loc.Span{}, false }
func (*dxcShader) Absorbed() []loc.Span                { return nil }

func (s *dxcShader) swap(im *container.Image, problems *problem.List) swap {
	old := s.counterpart(im)
	oldCode, oldProfile := dxcCompiler.codeOf(old), dxil.Profile{}
	if m, order, err := read.Module(oldCode); err == nil {
		oldProfile = dxil.Target(m)
		if p, ok := s.program.(*asm.Program); ok {
			s.program = p.In(write.Simplify(m, order))
		}
	}
	code := s.program.Code()
	switch {
	case bytes.Equal(code, oldCode) || im.Find("DXIL") == nil:
	case old.Name == "ILDB":
		problems.Warnf(nil, "the module has debug information, so it replaces ILDB; DXIL, which is what runs, no longer matches it: "+
			"to change the program, edit the listing of the part DXIL")
	case old.Name == "STAT":
		problems.Notef(nil, "the module defines no function, so it replaces the reflection in STAT, and DXIL stays as it is")
	}
	if profile := dxil.Target(s.module); oldCode == nil || profile != oldProfile && profile != (dxil.Profile{}) {
		return swap{old: old, with: wholePart(old.Name, program.Wrap(s.module, code))}
	}
	return swap{old: old, with: change.Replacement{Name: old.Name, Data: code}} // which keeps the header
}

// counterpart returns the part that holds the same kind of module: for a debugger, for reflection or to run.
func (s *dxcShader) counterpart(im *container.Image) *container.Part {
	name := "DXIL"
	switch {
	case slices.ContainsFunc(s.module.Named, isDebugInformation):
		name = "ILDB"
	case !definesFunctions(s.module):
		if own := moduleIn(im, "DXIL"); own != nil && definesFunctions(own) {
			name = "STAT"
		}
	}
	return cmp.Or(dxcCompiler.find(im, name), dxcCompiler.find(im, "DXIL"), dxcCompiler.find(im, ""))
}

func isDebugInformation(n *ir.NamedMetadata) bool {
	return strings.HasPrefix(n.Name, "llvm.dbg.") || strings.HasPrefix(n.Name, "dx.source.")
}

func definesFunctions(m *ir.Module) bool {
	return slices.ContainsFunc(m.Functions, func(f *ir.Function) bool { return len(f.Blocks) > 0 })
}

// moduleIn returns nil if there is no such part, or it cannot be read.
func moduleIn(im *container.Image, name string) *ir.Module {
	if p := dxcCompiler.find(im, name); p != nil {
		if m, _, err := read.Module(dxcCompiler.codeOf(p)); err == nil {
			return m
		}
	}
	return nil
}

func printDXC(im *container.Image, p *container.Part, problems *problem.List) (string, error) {
	code := dxcCompiler.codeOf(p)
	if code == nil {
		return "", errNoHeader
	}
	m, text, order, err := asm.Read(code)
	if err != nil {
		return "", err
	}
	if again := asm.Assemble(text, order); len(again.Faults()) > 0 {
		problems.Warnf(p, "has a listing that cannot be assembled, since that %s", again.Faults()[0].Message)
	} else if !bytes.Equal(again.Code(), code) {
		problems.Notef(p, "is not encoded as DXC does it, so assembling its listing gives the same module in other bits")
	}
	reflection := moduleIn(im, "STAT") // which has the names that newer compilers strip from the program
	if stat := dxcCompiler.find(im, "STAT"); stat != nil && reflection == nil {
		problems.Warnf(stat, "cannot be read, so the listing's bindings may lack their names")
	}
	return dxc.Comments(im, cmp.Or(reflection, m), problems) + text, nil
}
