// Package shader says what a container holds as a shader: its stage, resources,
// signatures and debug data, whichever parts they come from.
package shader

import (
	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/dxil/outline"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/part/program"
)

// A Shader is a container, seen as the shader that it holds. It may hold only some of one, or none.
type Shader struct{ *container.Image }

// Of returns the shader in an image.
func Of(image *container.Image) Shader { return Shader{image} }

// first returns the first part of the first of the names that the file has, or nil.
func (s Shader) first(names []string) *container.Part {
	for _, name := range names {
		if p := s.Find(name); p != nil {
			return p
		}
	}
	return nil
}

// Program returns the DXIL part's body, even if it is damaged. Its Bitcode is
// then as much as the part has.
func (s Shader) Program() (dxil *program.Program, ok bool) {
	if p := s.Find("DXIL"); p != nil {
		dxil, ok = p.Body.(*program.Program)
	}
	return dxil, ok
}

// Module returns what can be read of a program's bitcode.
func (s Shader) Module(p *program.Program) *outline.Module { return program.Module(s.Cache, p.Bitcode) }

// InBitcode moves a span of a program's bitcode to its place in the file.
func (s Shader) InBitcode(p *program.Program, span loc.Span) loc.Span {
	return span.Shift(s.Tree.Lookup(&p.Bitcode).Bytes.Start)
}
