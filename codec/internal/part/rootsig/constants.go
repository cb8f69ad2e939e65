package rootsig

import "example.com/dxplay/codec/internal/schema"

// The stored version numbers.
const (
	Version10 = 1
	Version11 = 2
	Version12 = 3
)

// The types of root parameter.
const (
	TypeTable = iota
	TypeConstants
	TypeCBV
	TypeSRV
	TypeUAV
)

// The types of descriptor range, which are not numbered like the parameters.
const (
	RangeSRV = iota
	RangeUAV
	RangeCBV
	RangeSampler
)

// All ones is special as a range's count and as its offset.
const (
	Unbounded = 0xFFFFFFFF
	Append    = 0xFFFFFFFF
)

// A static sampler's defaults, which are HLSL's.
const (
	DefaultFilter      = 0x55 // Anisotropic
	DefaultAddress     = 1    // Wrap
	DefaultAnisotropy  = 16
	DefaultComparison  = 4          // LessEqual
	DefaultBorderColor = 2          // OpaqueWhite
	DefaultMaxLOD      = 0x7F7FFFFF // the largest f32
)

// The names of values, as LLVM spells them.
var (
	ParameterTypes = schema.Sequence(0, "DescriptorTable", "Constants32Bit", "CBV", "SRV", "UAV")
	RangeTypes     = schema.Sequence(0, "SRV", "UAV", "CBuffer", "Sampler")
	Visibilities   = schema.Sequence(0, "All", "Vertex", "Hull", "Domain", "Geometry", "Pixel", "Amplification", "Mesh")
	AddressModes   = schema.Sequence(1, "Wrap", "Mirror", "Clamp", "Border", "MirrorOnce")
	Comparisons    = schema.Sequence(1, "Never", "Less", "Equal", "LessEqual", "Greater", "NotEqual", "GreaterEqual", "Always")
	BorderColors   = schema.Sequence(0, "TransparentBlack", "OpaqueBlack", "OpaqueWhite", "OpaqueBlackUint", "OpaqueWhiteUint")
	Filters        = filters()
)

// filters combines each way of sampling with each way of reducing the samples.
func filters() *schema.Enum {
	sampling := schema.Sequence(0x00, "MinMagMipPoint", "MinMagPointMipLinear").
		Then(0x04, "MinPointMagLinearMipPoint", "MinPointMagMipLinear").
		Then(0x10, "MinLinearMagMipPoint", "MinLinearMagPointMipLinear").
		Then(0x14, "MinMagLinearMipPoint", "MinMagMipLinear").
		Then(0x55, "Anisotropic")
	all := &schema.Enum{}
	for i, reduction := range []string{"", "Comparison", "Minimum", "Maximum"} {
		for _, s := range sampling.Names {
			all.Then(uint64(i)<<7|s.Value, reduction+s.Name)
		}
	}
	return all
}

// RootFlags names the flags of the whole root signature.
var RootFlags = []schema.Name{
	{Name: "None"},
	{Value: 0x1, Name: "AllowInputAssemblerInputLayout", Doc: "The pipeline may read vertex buffers through an input layout."},
	{Value: 0x2, Name: "DenyVertexShaderRootAccess", Doc: "The vertex shader sees no root arguments."},
	{Value: 0x4, Name: "DenyHullShaderRootAccess", Doc: "The hull shader sees no root arguments."},
	{Value: 0x8, Name: "DenyDomainShaderRootAccess", Doc: "The domain shader sees no root arguments."},
	{Value: 0x10, Name: "DenyGeometryShaderRootAccess", Doc: "The geometry shader sees no root arguments."},
	{Value: 0x20, Name: "DenyPixelShaderRootAccess", Doc: "The pixel shader sees no root arguments."},
	{Value: 0x40, Name: "AllowStreamOutput", Doc: "The pipeline may use stream output."},
	{Value: 0x80, Name: "LocalRootSignature", Doc: "Its arguments come from a raytracing shader table."},
	{Value: 0x100, Name: "DenyAmplificationShaderRootAccess", Doc: "The amplification shader sees no root arguments."},
	{Value: 0x200, Name: "DenyMeshShaderRootAccess", Doc: "The mesh shader sees no root arguments."},
	{Value: 0x400, Name: "CBVSRVUAVHeapDirectlyIndexed", Doc: "Shaders may index ResourceDescriptorHeap."},
	{Value: 0x800, Name: "SamplerHeapDirectlyIndexed", Doc: "Shaders may index SamplerDescriptorHeap."},
}

// DescriptorFlags names the flags of a root descriptor.
var DescriptorFlags = []schema.Name{
	{Name: "NONE"},
	{Value: 0x2, Name: "DATA_VOLATILE", Doc: "The data may change at any time that the GPU is not using it."},
	{Value: 0x4, Name: "DATA_STATIC_WHILE_SET_AT_EXECUTE", Doc: "The data holds still while it is bound in an executing command list."},
	{Value: 0x8, Name: "DATA_STATIC", Doc: "The data holds still from recording until execution ends."},
}

// RangeFlags names the flags of a descriptor range.
var RangeFlags = []schema.Name{
	{Name: "NONE"},
	{Value: 0x1, Name: "DESCRIPTORS_VOLATILE", Doc: "The descriptors may change after the table is recorded."},
	DescriptorFlags[1], DescriptorFlags[2], DescriptorFlags[3],
	{Value: 0x10000, Name: "DESCRIPTORS_STATIC_KEEPING_BUFFER_BOUNDS_CHECKS", Doc: "The descriptors hold still, but the driver must keep buffer bounds checks."},
}

// SamplerFlags names the flags of a static sampler.
var SamplerFlags = []schema.Name{
	{Name: "SAMPLER_FLAG_NONE"},
	{Value: 0x1, Name: "SAMPLER_FLAG_UINT_BORDER_COLOR", Doc: "The border colour is made of integers."},
	{Value: 0x2, Name: "SAMPLER_FLAG_NON_NORMALIZED_COORDINATES", Doc: "Coordinates count texels instead of running from 0 to 1."},
}
