package psv

import (
	"cmp"
	"strings"

	"example.com/dxplay/codec/internal/part"
)

// hlslKinds holds the kinds of resource that HLSL has another word for.
var hlslKinds = map[string]string{
	"Invalid":                 "Unknown",
	"TypedBuffer":             "Buffer",
	"RawBuffer":               "ByteAddressBuffer",
	"CBuffer":                 "cbuffer",
	"TBuffer":                 "tbuffer",
	"Sampler":                 "SamplerState",
	"RTAccelerationStructure": "RaytracingAccelerationStructure",
}

// KindInHLSL spells one of the ResourceKinds as the type that declares it, such as "RWTexture3D".
func KindInHLSL(kind uint32, class part.Class, rasterizerOrdered bool) string {
	name := cmp.Or(ResourceKinds.NameOf(uint64(kind)), "Invalid")
	prefix := "RW"
	if class != part.UAV || name == "Invalid" || strings.HasPrefix(name, "Feedback") {
		prefix = ""
	} else if rasterizerOrdered {
		prefix = "RasterizerOrdered"
	}
	return prefix + cmp.Or(hlslKinds[name], name)
}

// TypeInHLSL is KindInHLSL, or as much as Type tells where there is no Kind, as before version 2.
func (r *Resource) TypeInHLSL() string {
	switch {
	case r.Kind == 0 && r.Type == TypeSRVTyped:
		return "Texture or Buffer"
	case r.Kind == 0 && r.Type == TypeUAVTyped:
		return "RWTexture or RWBuffer"
	}
	class, _ := r.Class()
	return KindInHLSL(cmp.Or(r.Kind, uint32(usualKind(r.Type))), class, false)
}
