package printout

import (
	"bytes"
	"strings"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/listing"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/part/shex"
	"example.com/dxplay/codec/internal/printout/fxc"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/textform"
)

var fxcCompiler = &compiler{
	name: "Shader Model 4 or 5", parts: []string{"SHEX", "SHDR"},
	marker: "//", keys: []string{"Assembly"},
	codeIn: func(data []byte) (loc.Span, bool) { return loc.Span{End: len(data)}, true },
	read: func(text string, problems *problem.List) content {
		p := shex.Language.Assemble(withoutBanner(text), nil)
		reportFaults(p, problems)
		return fxcShader{fxc.Read(p, problems), p}
	},
}

type fxcShader struct {
	*fxc.Shader
	program listing.Program
}

func (s fxcShader) source() source { return s.program }

func (s fxcShader) swap(h host, problems *problem.List) swap {
	im := h.Image
	s.Compare(im, problems)
	const versionSize = 4
	old, name, code := fxcCompiler.find(im, ""), s.ProgramName(), s.program.Code()
	if bytes.HasPrefix(old.Data, code[:versionSize]) { // then its name has served so far
		name = old.Name
	}
	return swap{old: old, with: wholePart(name, code)}
}

func printFXC(im *container.Image, code []byte, problems *problem.List) (string, error) {
	statements, err := shex.Language.Disassemble(code)
	if err != nil {
		return "", err
	}
	return fxc.Print(im, code, statements, problems), nil
}

// withoutBanner makes comments of the lines that fxc greets with, and moves nothing.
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
