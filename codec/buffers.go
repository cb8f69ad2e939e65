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

// A Variable is a member of a buffer or of a struct. A bit-field has the offset and size of its word.
type Variable struct {
	Name    string
	Type    string     // such as "float3", "row_major float3x4", "Light[8]" or "uint, bits 8 to 11"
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
	Member       int // which member it belongs to: of the buffer, or of the T of a ConstantBuffer<T>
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
	return Buffer{b.Name, string(b.Kind), int64(b.Size), toVariables(b.Members), b}
}

func toVariables(members []reflection.Member) (variables []Variable) {
	for _, m := range members {
		for _, b := range m.BitFields {
			variables = append(variables, Variable{b.Name, b.Type, int64(m.Offset), int64(m.Size), nil})
		}
		if m.BitFields == nil {
			variables = append(variables, Variable{m.Name, summary.TypeOf(m), int64(m.Offset), int64(m.Size), toVariables(m.Members)})
		}
	}
	return variables
}
