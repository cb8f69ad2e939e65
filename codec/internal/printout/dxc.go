package printout

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"sync"

	"example.com/dxplay/codec/internal/change"
	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/derive"
	"example.com/dxplay/codec/internal/dxil"
	"example.com/dxplay/codec/internal/dxil/asm"
	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/ir/read"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/part/program"
	"example.com/dxplay/codec/internal/problem"
)

var dxcCompiler = &compiler{
	name: "DXIL", parts: []string{"ILDB", "DXIL", "STAT"},
	marker: ";", keys: []string{"Program", "Assembly"},
	codeIn: program.CodeIn,
	read: func(text string, problems *problem.List) content {
		p := asm.Assemble(text, ir.Order{})
		reportFaults(p, problems)
		return newDXCShader(p.Module(), p)
	},
}

// A dxcShader is a module. The comments of its listing say nothing more.
type dxcShader struct {
	module  *ir.Module // nil if there are faults
	program source
	derived func() ([]derive.Part, error)
}

func newDXCShader(m *ir.Module, p source) *dxcShader {
	return &dxcShader{m, p, sync.OnceValues(func() ([]derive.Part, error) {
		return derive.Parts(cmp.Or(m, &ir.Module{}), p.Code())
	})}
}

// bareBitcode is a program that has no text.
type bareBitcode []byte

func (b bareBitcode) Code() []byte              { return b }
func (bareBitcode) Text() string                { return "" }
func (bareBitcode) TextOf(int) (loc.Span, bool) { return loc.Span{}, false }

func readBitcode(code []byte, problems *problem.List) content {
	m, _, err := read.Module(code)
	if err != nil {
		problems.Errorf(nil, "the bitcode cannot be read: %v", err)
	}
	return newDXCShader(m, bareBitcode(code))
}

func (s *dxcShader) source() source                    { return s.program }
func (*dxcShader) ProgramName() string                 { return "DXIL" }
func (*dxcShader) TextOf(string, int) (loc.Span, bool) { return loc.Span{}, false }
func (*dxcShader) Absorbed() []loc.Span                { return nil }

// isEmpty reports whether the text, which the parser takes as LLVM's does, stops before any program starts.
func (s *dxcShader) isEmpty() bool {
	return s.module != nil && len(s.module.Functions) == 0 && len(s.module.Named) == 0
}

func (s *dxcShader) swap(h host, problems *problem.List) swap {
	old := s.counterpart(h)
	oldCode, oldProfile := dxcCompiler.codeOf(old), dxil.Profile{}
	if stored := h.moduleIn(old); stored.Module != nil {
		oldProfile = dxil.Target(stored.Module)
		if p, ok := s.program.(*asm.Program); ok {
			s.program = p.In(stored.order)
		}
	}
	code := s.program.Code()
	switch {
	case bytes.Equal(code, oldCode) || h.Find("DXIL") == nil:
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
func (s *dxcShader) counterpart(h host) *container.Part {
	im, name := h.Image, "DXIL"
	switch {
	case slices.ContainsFunc(s.module.Named, isDebugInformation):
		name = "ILDB"
	case !definesFunctions(s.module):
		if own := h.running().Module; own != nil && definesFunctions(own) {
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
