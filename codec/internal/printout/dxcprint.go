package printout

import (
	"bytes"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/dxil"
	"example.com/dxplay/codec/internal/dxil/asm"
	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/ir/printer"
	"example.com/dxplay/codec/internal/ir/read"
	"example.com/dxplay/codec/internal/ir/write"
	"example.com/dxplay/codec/internal/printout/dxc"
	"example.com/dxplay/codec/internal/problem"
)

func printDXC(im *container.Image, p *container.Part, problems *problem.List) (string, error) {
	code := dxcCompiler.codeOf(p)
	if code == nil {
		return "", errNoHeader
	}
	m, order, err := asm.ReadModule(code)
	if err != nil {
		return "", err
	}
	fitted := meanwhile(func() (exact bool) {
		order, exact = write.Fit(m, order, code)
		return exact
	})
	head := dxc.Comments(im, reflectionOf(im, m, problems), problems)
	text, err := printer.After(head, m, dxil.Comment)
	exact := fitted()
	if err != nil {
		return "", err
	}
	// A changed bit can give a module that no text describes. Trying the text would double the time of all others.
	if im.DigestMode() == "" {
		again := asm.Assemble(text, order)
		if len(again.Faults()) > 0 {
			problems.Warnf(p, "has a listing that cannot be assembled, since that %s", again.Faults()[0].Message)
			return text, nil
		}
		exact = bytes.Equal(again.Code(), code)
	}
	if !exact {
		problems.Notef(p, "is not encoded as DXC does it, so assembling its listing gives the same module in other bits")
	}
	return text, nil
}

// reflectionOf returns STAT's module, which has the names that newer compilers strip from the program's own.
func reflectionOf(im *container.Image, own *ir.Module, problems *problem.List) *ir.Module {
	stat := dxcCompiler.find(im, "STAT")
	if stat == nil {
		return own
	}
	m, _, err := read.Module(dxcCompiler.codeOf(stat))
	if err != nil {
		problems.Warnf(stat, "cannot be read, so the listing's bindings may lack their names")
		return own
	}
	return m
}
