package rdat

import (
	"example.com/dxplay/codec/internal/label"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/part"
)

var (
	resourceClasses = label.Enum(0, "SRV UAV CBuffer Sampler")
	resourceFlags   = label.Flags(32, "GloballyCoherent Counter RasterizerOrdered DynamicIndexing Atomics64 ReorderCoherent")
)

const (
	classLetters          = "tubs" // in the order of resourceClasses
	flagRasterizerOrdered = 4
)

// A Resource is something that the library's functions bind.
type Resource struct {
	Name               string
	Row                int // its place in the table
	Class              part.Class
	Kind               uint32
	Space, First, Last uint32
	RasterizerOrdered  bool
	Bytes              loc.Span // of its record, in the part
}

func (r *reader) resource() {
	found := Resource{Row: r.resourceRows, Bytes: r.Span()}
	r.resourceRows++
	class := r.Word("Class", resourceClasses, "The kind of register that it is bound to.")
	found.Kind = uint32(r.Word("Kind", r.resourceKinds, "The shape of the resource."))
	r.Derived("ID", "Its number among those of its class.")
	found.Space = uint32(r.Word("Space", label.Index, "The N of spaceN."))
	found.First = uint32(r.Word("LowerBound", label.Index, "The first register, or -1 if none is assigned."))
	found.Last = uint32(r.Word("UpperBound", label.Index, "The last register, or -1 if there is none."))
	found.Name = r.name("Name", "The resource's name in HLSL.")
	found.RasterizerOrdered = r.Word("Flags", resourceFlags, "How it is declared and used.")&flagRasterizerOrdered != 0
	if uint(class) < uint(len(classLetters)) {
		found.Class = part.Class(classLetters[class])
		r.found.Resources = append(r.found.Resources, found)
	}
}
