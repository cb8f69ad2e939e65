// Package hlsl reads and writes root signatures in the language that HLSL's
// RootSignature attribute takes.
package hlsl

import (
	"strings"
	"unicode"

	"example.com/dxplay/codec/internal/part/rootsig"
	"example.com/dxplay/codec/internal/schema"
)

// DXC's parser lacks these words.
const (
	clangMirrorOnce = "TEXTURE_ADDRESS_MIRRORONCE"
	lowTierFlag     = "AllowLowTierReservedHwCbLimit"
)

// HLSL spells LLVM's names in capitals, with a prefix.
var (
	visibilities = respell("SHADER_VISIBILITY_", rootsig.Visibilities.Names)
	filters      = respell("FILTER_", rootsig.Filters.Names)
	addressModes = respell("TEXTURE_ADDRESS_", rootsig.AddressModes.Names).Then(5, clangMirrorOnce)
	comparisons  = respell("COMPARISON_", rootsig.Comparisons.Names).Then(0, "COMPARISON_NONE")
	borderColors = respell("STATIC_BORDER_COLOR_", rootsig.BorderColors.Names)

	rootFlags       = respell("", rootsig.RootFlags[1:]).Then(0x80000000, lowTierFlag)
	descriptorFlags = respell("", rootsig.DescriptorFlags[1:])
	rangeFlags      = respell("", rootsig.RangeFlags[1:])
	samplerFlags    = respell("", rootsig.SamplerFlags[1:])

	unbounded = schema.Sequence(rootsig.Unbounded, "unbounded")
	appended  = schema.Sequence(rootsig.Append, "DESCRIPTOR_RANGE_OFFSET_APPEND")
)

func respell(prefix string, names []schema.Name) *schema.Enum {
	enum := &schema.Enum{}
	for _, name := range names {
		var spelt strings.Builder
		previous := '_'
		for _, r := range strings.TrimPrefix(strings.Replace(name.Name, "CBVSRVUAV", "CbvSrvUav", 1), "SAMPLER_FLAG_") {
			if unicode.IsUpper(r) && unicode.IsLower(previous) {
				spelt.WriteByte('_')
			}
			spelt.WriteRune(unicode.ToUpper(r))
			previous = r
		}
		enum.Then(name.Value, prefix+spelt.String())
	}
	return enum
}

// An argument is a name=value in an element's parentheses. The parser and the
// printer share each element's list of them.
type argument struct {
	name     string
	target   *uint32
	kind     kind
	names    *schema.Enum
	fallback uint32
	required bool
	since    uint32 // the root signature version that added it
}

type kind int

const (
	number kind = iota // or one of its names
	name
	flags
	float
)

// An element is something with a register and arguments.
type element struct {
	keyword   string
	letter    byte
	binding   *rootsig.Binding
	arguments []argument
}

func space(b *rootsig.Binding) argument { return argument{name: "space", target: &b.Space} }

func visibility(target *uint32) argument {
	return argument{name: "visibility", target: target, kind: name, names: visibilities}
}

func constantsElement(p *rootsig.Parameter) element {
	c := &p.Constants
	return element{"RootConstants", 'b', &c.Binding, []argument{
		{name: "num32BitConstants", target: &c.Count, required: true}, space(&c.Binding), visibility(&p.Visibility),
	}}
}

var (
	descriptorKeywords = []string{rootsig.TypeCBV: "CBV", rootsig.TypeSRV: "SRV", rootsig.TypeUAV: "UAV"}
	rangeKeywords      = []string{rootsig.RangeSRV: "SRV", rootsig.RangeUAV: "UAV", rootsig.RangeCBV: "CBV", rootsig.RangeSampler: "Sampler"}
	letters            = map[string]byte{"CBV": 'b', "SRV": 't', "UAV": 'u', "Sampler": 's'}
)

func descriptorElement(p *rootsig.Parameter) element {
	d, keyword := &p.Descriptor, descriptorKeywords[p.Type]
	return element{keyword, letters[keyword], &d.Binding, []argument{
		space(&d.Binding), visibility(&p.Visibility),
		{name: "flags", target: &d.Flags, kind: flags, names: descriptorFlags, since: rootsig.Version11},
	}}
}

func rangeElement(r *rootsig.Range) element {
	keyword := rangeKeywords[r.Type]
	return element{keyword, letters[keyword], &r.Binding, []argument{
		{name: "numDescriptors", target: &r.Count, names: unbounded, fallback: 1},
		space(&r.Binding),
		{name: "offset", target: &r.Offset, names: appended, fallback: rootsig.Append},
		{name: "flags", target: &r.Flags, kind: flags, names: rangeFlags, since: rootsig.Version11},
	}}
}

func samplerElement(s *rootsig.Sampler) element {
	return element{"StaticSampler", 's', &s.Binding, []argument{
		{name: "filter", target: &s.Filter, kind: name, names: filters, fallback: rootsig.DefaultFilter},
		{name: "addressU", target: &s.AddressU, kind: name, names: addressModes, fallback: rootsig.DefaultAddress},
		{name: "addressV", target: &s.AddressV, kind: name, names: addressModes, fallback: rootsig.DefaultAddress},
		{name: "addressW", target: &s.AddressW, kind: name, names: addressModes, fallback: rootsig.DefaultAddress},
		{name: "mipLODBias", target: &s.MipLODBias, kind: float},
		{name: "maxAnisotropy", target: &s.MaxAnisotropy, fallback: rootsig.DefaultAnisotropy},
		{name: "comparisonFunc", target: &s.Comparison, kind: name, names: comparisons, fallback: rootsig.DefaultComparison},
		{name: "borderColor", target: &s.BorderColor, kind: name, names: borderColors, fallback: rootsig.DefaultBorderColor},
		{name: "minLOD", target: &s.MinLOD, kind: float},
		{name: "maxLOD", target: &s.MaxLOD, kind: float, fallback: rootsig.DefaultMaxLOD},
		space(&s.Binding), visibility(&s.Visibility),
		{name: "flags", target: &s.Flags, kind: flags, names: samplerFlags, since: rootsig.Version12},
	}}
}
