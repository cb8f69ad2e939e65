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

func (r *reader) binding() {
	b := Binding{Bytes: r.Span()}
	b.Name = r.name("Name", "The resource's name in HLSL.")
	input := r.Word("Type", inputTypes, "What kind of resource it is.")
	r.Word("ReturnType", returnTypes, "The type of a texture's components.")
	dimension := r.Word("Dimension", dimensions, "The shape of a texture.")
	r.Word("Samples", label.Index, "A texture's samples, or -1 if it is not multisampled; a structured buffer's stride.")
	b.First = uint32(r.Word("Register", label.U32, "The N of the first bN, sN, tN or uN."))
	count := uint32(r.Word("Count", label.Index, "How many registers it takes; 0 is an array without bound."))
	flags := r.Word("Flags", inputFlags, "How it is declared. The two component bits count a texture's components, less one.")
	b.Space = uint32(r.Word("Space", label.U32, "The N of spaceN."))
	r.Derived("RangeID", "The number by which instructions refer to it.")
	if uint(input) >= uint(len(inputKinds)) || flags&flagUnused != 0 {
		return
	}
	b.Class, b.Kind = part.Class(inputClasses[input]), inputKinds[input]
	if b.Last = b.First + count - 1; count == 0 || count == math.MaxUint32 || b.Last < b.First {
		b.Last = math.MaxUint32
	}
	switch {
	case input == inputTexture || input == inputRWTyped:
		b.Kind, b.NeedsAView = b.Kind+cmp.Or(dimensions.NameOf(dimension), "Texture"), true
	case input == inputSampler && flags&flagComparison != 0:
		b.Kind = "SamplerComparisonState"
	case input == inputTBuffer || input >= inputAppend:
		b.NeedsAView = true
	}
	r.Bindings = append(r.Bindings, b)
}
