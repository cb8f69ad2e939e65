package rules

import (
	"math"
	"slices"

	"example.com/dxplay/codec/internal/part/rootsig"
)

var (
	// A static sampler's filter, address modes and border colour have defined values, as has a comparison filter's
	// function. DXC does not check the colour.
	samplerEnum = warning("sampler-enum", byCompilers)
	// The filter is not anisotropic with point mips: 0x54, 0xD4, 0x154 or 0x1D4. Direct3D 12 defines those, but not every
	// device has them.
	samplerNewFilter = note("sampler-new-filter", byCompilers)
	// The comparison function is 1 to 8 even where the filter does not use it. DXC does not mind, and Direct3D 12 has 0
	// for none.
	samplerComparison = note("sampler-unused-comparison", byLLVM)
	// The mip bias is -16 to 15.99, the anisotropy is at most 16, and neither LOD is NaN.
	samplerValue = warning("sampler-value", byCompilers)
	// Only defined flags are set on a static sampler.
	samplerFlags = warning("sampler-flags", byLLVM)
	// The flag for an integer border does not go with OpaqueBlack or OpaqueWhite.
	samplerBorder = warning("sampler-uint-border", byRuntime)
	// Non-normalized coordinates need a filter with point mips and no comparison, both LODs and the bias 0, and Clamp or
	// Border for u and v.
	samplerTexels = warning("sampler-non-normalized", byRuntime)
)

const (
	uintBorder    = 1
	nonNormalized = 2

	reductionMask       = 0x180
	comparisonReduction = 0x80
	anisotropicMipPoint = 0x54 // with any reduction

	addressClamp, addressBorder = 3, 4
	opaqueBlack, opaqueWhite    = 1, 2
)

var nonNormalizedFilters = []uint32{0, 0x14, 0x100, 0x114, 0x180, 0x194}

func (c checker) checkSampler(s *rootsig.Sampler) {
	c.checkEnum(rootEnum, &s.Visibility, rootsig.Visibilities)
	if s.Filter&^reductionMask == anisotropicMipPoint {
		c.report(samplerNewFilter, &s.Filter, "is 0x%X, anisotropic with point mips; Direct3D 12 has it on some devices, but DXC and LLVM refuse it", s.Filter)
	} else {
		c.checkEnum(samplerEnum, &s.Filter, rootsig.Filters)
	}
	c.checkEnum(samplerEnum, &s.BorderColor, rootsig.BorderColors)
	for _, mode := range []*uint32{&s.AddressU, &s.AddressV, &s.AddressW} {
		c.checkEnum(samplerEnum, mode, rootsig.AddressModes)
	}
	switch {
	case s.Filter&reductionMask == comparisonReduction:
		c.checkEnum(samplerEnum, &s.Comparison, rootsig.Comparisons)
	case s.Comparison == 0:
		c.report(samplerComparison, &s.Comparison, "is 0, which is Direct3D 12's value for none, and suits this filter; only LLVM refuses it")
	case rootsig.Comparisons.NameOf(uint64(s.Comparison)) == "":
		c.report(samplerComparison, &s.Comparison, "is %d, which has no name; this filter ignores it, but LLVM refuses it", s.Comparison)
	}
	if bias := math.Float32frombits(s.MipLODBias); bias < -16 || bias > 15.99 || isNaN(s.MipLODBias) {
		c.report(samplerValue, &s.MipLODBias, "is %v, but must be from -16 to 15.99", bias)
	}
	if s.MaxAnisotropy > 16 {
		c.report(samplerValue, &s.MaxAnisotropy, "is %d, but must be at most 16", s.MaxAnisotropy).Suggest(16)
	}
	for _, lod := range []*uint32{&s.MinLOD, &s.MaxLOD} {
		if isNaN(*lod) {
			c.report(samplerValue, lod, "is NaN, but must be a number or an infinity")
		}
	}
	if undefined := s.Flags &^ (uintBorder | nonNormalized); undefined != 0 {
		c.report(samplerFlags, &s.Flags, "has the undefined bits 0x%X; clear them", undefined)
	}
	if s.Flags&uintBorder != 0 && (s.BorderColor == opaqueBlack || s.BorderColor == opaqueWhite) {
		name := nameIn(rootsig.BorderColors, s.BorderColor)
		c.report(samplerBorder, &s.BorderColor, "is %s, but an integer border needs %[1]sUint", name).Suggest(name + "Uint")
	}
	if s.Flags&nonNormalized != 0 {
		c.checkNonNormalized(s)
	}
}

func (c checker) checkNonNormalized(s *rootsig.Sampler) {
	if !slices.Contains(nonNormalizedFilters, s.Filter) {
		c.report(samplerTexels, &s.Filter, "is %s, but non-normalized coordinates need MinMagMipPoint or MinMagLinearMipPoint, or their Minimum or Maximum forms",
			nameIn(rootsig.Filters, s.Filter))
	}
	for _, mode := range []*uint32{&s.AddressU, &s.AddressV} {
		if *mode != addressClamp && *mode != addressBorder {
			c.report(samplerTexels, mode, "is %s, but non-normalized coordinates need Clamp or Border", nameIn(rootsig.AddressModes, *mode)).Suggest("Clamp")
		}
	}
	for _, level := range []*uint32{&s.MipLODBias, &s.MinLOD, &s.MaxLOD} {
		if value := math.Float32frombits(*level); value != 0 {
			c.report(samplerTexels, level, "is %v, but non-normalized coordinates need 0", value).Suggest(0)
		}
	}
}

func isNaN(bits uint32) bool { return math.IsNaN(float64(math.Float32frombits(bits))) }
