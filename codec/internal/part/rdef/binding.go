package rdef

import (
	"cmp"
	"math"

	"example.com/dxplay/codec/internal/label"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/part"
)

// A Binding is a resource and its registers.
type Binding struct {
	Name, Kind         string // in HLSL's words
	Class              part.Class
	Space, First, Last uint32
	NeedsAView         bool     // it is typed, or has a counter
	Bytes              loc.Span // of its record, in the part
}

// A Record is a binding as it is stored, in the numbers of d3dcommon.h.
type Record struct {
	Name                               string
	Type, ReturnType, Dimension, Flags uint32
	Samples                            uint32
	Register, Count, Space, RangeID    uint32
}

// Class returns the kind of register that the resource takes, or 0 if its type is unknown.
func (r Record) Class() part.Class {
	if r.Type >= uint32(len(inputClasses)) {
		return 0
	}
	return part.Class(inputClasses[r.Type])
}

// Compares reports whether it is a comparison sampler.
func (r Record) Compares() bool { return r.Type == inputSampler && r.Flags&flagComparison != 0 }

// Components returns how many a texel has.
func (r Record) Components() int { return int(r.Flags>>2&3) + 1 }

func (r *reader) binding() {
	b := Binding{Bytes: r.Span()}
	b.Name = r.name("Name", "The resource's name in HLSL.")
	input := r.Word("Type", inputTypes, "What kind of resource it is.")
	returnType := r.Word("ReturnType", returnTypes, "The type of a texture's components.")
	dimension := r.Word("Dimension", dimensions, "The shape of a texture.")
	samples := r.Word("Samples", label.Index, "A texture's samples, or -1 if it is not multisampled; a structured buffer's stride.")
	b.First = uint32(r.Word("Register", label.U32, "The N of the first bN, sN, tN or uN."))
	count := uint32(r.Word("Count", label.Index, "How many registers it takes; 0 is an array without bound."))
	flags := r.Word("Flags", inputFlags, "How it is declared. The two component bits count a texture's components, less one.")
	b.Space = uint32(r.Word("Space", label.U32, "The N of spaceN."))
	id := r.Derived("RangeID", "The number by which instructions refer to it.")
	record := Record{b.Name, uint32(input), uint32(returnType), uint32(dimension), uint32(flags), uint32(samples), b.First, count, b.Space, uint32(id)}
	r.Records = append(r.Records, record)
	if uint(input) >= uint(len(inputKinds)) || flags&flagUnused != 0 {
		return
	}
	b.Class, b.Kind = record.Class(), inputKinds[input]
	if b.Last = b.First + count - 1; count == 0 || count == math.MaxUint32 || b.Last < b.First {
		b.Last = math.MaxUint32
	}
	switch {
	case input == inputTexture || input == inputRWTyped:
		b.Kind, b.NeedsAView = b.Kind+cmp.Or(dimensions.NameOf(dimension), "Texture"), true
	case record.Compares():
		b.Kind = "SamplerComparisonState"
	case input == inputTBuffer || input >= inputAppend:
		b.NeedsAView = true
	}
	r.Bindings = append(r.Bindings, b)
}
