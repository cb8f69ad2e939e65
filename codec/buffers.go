package codec

import (
	"example.com/dxplay/codec/internal/export"
	"example.com/dxplay/codec/internal/reflection"
	"example.com/dxplay/codec/internal/summary"
)

// A Buffer is the layout of a constant or texture buffer, or of one element of a structured buffer.
type Buffer struct {
	Name    string // "" if it was stripped
	Kind    string // "cbuffer", "tbuffer" or "StructuredBuffer"
	Size    int64
	Members []Variable

	layout reflection.Buffer
}

// A Variable is a member of a buffer or of a struct.
type Variable struct {
	Name    string
	Type    string     // such as "float3", "row_major float3x4" or "Light[8]"
	Offset  int64      // from the start of the buffer; in an array of structs, that in the first
	Size    int64      // without the padding after it
	Members []Variable // of a struct
}

// A Cell is the bytes that a member has in one 16-byte row of a buffer, or the
// whole rows that the middle of a long array has.
type Cell struct {
	Name         string // such as "lights[0].colour"
	Type         string
	Offset, Size int64
	Member       int // which of the buffer's Members it belongs to
}

// Cells returns up to most cells, by offset, and whether there are no others.
// The bytes between them are padding. A structured buffer has no rows, and so no cells.
func (b Buffer) Cells(most int) (cells []Cell, whole bool) {
	if b.layout.Kind == reflection.Structured {
		return nil, true
	}
	found, whole := summary.Cells(b.layout, most)
	return each(found, func(c summary.Cell) Cell { return Cell(c) }), whole
}

// CPPStructs returns each constant buffer as a C++17 struct that has HLSL's
// offsets. Warnings say what is left out. With an [Error] there is no text.
func (f *File) CPPStructs() (text string, diagnostics []Diagnostic) {
	return withDiagnostics(export.CPPStructs(f.file))
}

func toBuffer(b reflection.Buffer) Buffer {
	return Buffer{b.Name, string(b.Kind), int64(b.Size), each(b.Members, toVariable), b}
}

func toVariable(m reflection.Member) Variable {
	return Variable{m.Name, summary.TypeOf(m), int64(m.Offset), int64(m.Size), each(m.Members, toVariable)}
}
