package rdat

import (
	"example.com/dxplay/codec/internal/label"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/schema"
)

var (
	resourceClasses = label.Enum(0, "SRV UAV CBuffer Sampler")
	resourceFlags   = schema.StoredFlags(32, []schema.Name{
		{Value: 0x01, Name: "GloballyCoherent", Doc: "It is declared globallycoherent."},
		{Value: 0x02, Name: "Counter", Doc: "It has a counter."},
		{Value: 0x04, Name: "RasterizerOrdered", Doc: "It is a rasterizer ordered view."},
		{Value: 0x08, Name: "DynamicIndexing", Doc: "It is indexed by a value that is not constant."},
		{Value: 0x10, Name: "Atomics64", Doc: "It is used in 64-bit atomic operations."},
		{Value: 0x20, Name: "ReorderCoherent", Doc: "It is declared reordercoherent."},
	})
)

const (
	classLetters          = "tubs" // in the order of resourceClasses
	flagCounter           = 2
	flagRasterizerOrdered = 4
)

// A Resource is something that the library's functions bind.
type Resource struct {
	Name               string
	Row                int // its place in the table
	Class              part.Class
	Kind               uint32
	Space, First, Last uint32
	HasCounter         bool
	RasterizerOrdered  bool
	Bytes              loc.Span // of its record, in the part
}

func (r *reader) addResource(values row, span loc.Span) {
	if class := values.word("Class"); class < uint32(len(classLetters)) {
		r.found.Resources = append(r.found.Resources, Resource{
			Name: values["Name"].text, Row: r.resourceRows, Class: part.Class(classLetters[class]), Kind: values.word("Kind"),
			Space: values.word("Space"), First: values.word("LowerBound"), Last: values.word("UpperBound"),
			HasCounter:        values.word("Flags")&flagCounter != 0,
			RasterizerOrdered: values.word("Flags")&flagRasterizerOrdered != 0, Bytes: span,
		})
	}
	r.resourceRows++
}
