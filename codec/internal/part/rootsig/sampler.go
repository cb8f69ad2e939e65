package rootsig

import (
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
)

// A Sampler is a static sampler. Its floats are held as their bits.
type Sampler struct {
	Binding
	Filter                       uint32
	AddressU, AddressV, AddressW uint32
	MipLODBias                   uint32
	MaxAnisotropy                uint32
	Comparison                   uint32
	BorderColor                  uint32
	MinLOD, MaxLOD               uint32
	Visibility                   uint32
	Flags                        uint32
}

func samplerSize(version uint32) int {
	if version >= Version12 {
		return 56
	}
	return 52
}

func (s *Sampler) describe(v *schema.Visitor, version uint32) {
	address := func(mode *uint32) schema.Value { return schema.Uint(mode).Named(AddressModes).Or(DefaultAddress) }
	v.Field("Filter", schema.Uint(&s.Filter).Named(Filters).Or(DefaultFilter),
		"How texels are blended when minifying, when magnifying, and between mip levels.")
	v.Field("AddressU", address(&s.AddressU), "What a u coordinate outside 0 to 1 samples.")
	v.Field("AddressV", address(&s.AddressV), "What a v coordinate outside 0 to 1 samples.")
	v.Field("AddressW", address(&s.AddressW), "What a w coordinate outside 0 to 1 samples.")
	v.Field("MipLODBias", schema.Float(&s.MipLODBias), "Added to the computed mip level: -16 to 15.99.")
	v.Field("MaxAnisotropy", schema.Uint(&s.MaxAnisotropy).Or(DefaultAnisotropy), "The most samples that an anisotropic filter takes: up to 16.")
	v.Field("ComparisonFunc", schema.Uint(&s.Comparison).Named(Comparisons).Or(DefaultComparison), "The test that a comparison filter applies.")
	v.Field("BorderColor", schema.Uint(&s.BorderColor).Named(BorderColors).Or(DefaultBorderColor), "What the Border address mode gives.")
	v.Field("MinLOD", schema.Float(&s.MinLOD), "The most detailed mip level that may be sampled.")
	v.Field("MaxLOD", schema.Float(&s.MaxLOD).Or(DefaultMaxLOD), "The least detailed mip level that may be sampled.")
	v.Field("ShaderRegister", schema.Uint(&s.Register), "The N of sN.")
	s.describeSpace(v)
	describeVisibility(v, &s.Visibility)
	v.Tolerate(version >= Version12, "Version 3 (1.2) or later", func() {
		v.Field("Flags", schema.Flags(&s.Flags, SamplerFlags), "Further options of the sampler.", schema.Inline)
	})
}

func (s *Sampler) layout(w *wire.Walker, version uint32) {
	for _, word := range []*uint32{&s.Filter, &s.AddressU, &s.AddressV, &s.AddressW, &s.MipLODBias,
		&s.MaxAnisotropy, &s.Comparison, &s.BorderColor, &s.MinLOD, &s.MaxLOD} {
		wire.Uint(w, word)
	}
	s.Binding.layout(w)
	wire.Uint(w, &s.Visibility)
	if version >= Version12 {
		wire.Uint(w, &s.Flags)
	}
}
