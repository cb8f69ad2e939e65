// Package features is the SFI0 part: the optional hardware features that a shader needs.
package features

import (
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
)

// Features is one word of flags.
type Features struct{ Flags uint64 }

// New returns a part that needs no features.
func New(part.Context) part.Body { return &Features{} }

// Describe implements part.Body.
func (f *Features) Describe() schema.Value { return schema.Flags(&f.Flags, Names).Exhaustive() }

// Place implements part.Body.
func (f *Features) Place(*problem.List) {}

// Layout implements part.Body.
func (f *Features) Layout(w *wire.Walker) { wire.Uint(w, &f.Flags) }

// Names lists the flags.
var Names = []schema.Name{
	{Value: 1 << 0, Name: "Doubles", Doc: "Computes with doubles."},
	{Value: 1 << 1, Name: "ComputeShadersPlusRawAndStructuredBuffers", Doc: "Uses compute, or raw or structured buffers, on shader model 4 hardware."},
	{Value: 1 << 2, Name: "UAVsAtEveryStage", Doc: "Binds UAVs outside pixel and compute shaders."},
	{Value: 1 << 3, Name: "Max64UAVs", Doc: "Binds more than 8 UAVs."},
	{Value: 1 << 4, Name: "MinimumPrecision", Doc: "Uses min16float and its kin."},
	{Value: 1 << 5, Name: "DX11_1_DoubleExtensions", Doc: "Uses the double operations of Direct3D 11.1, such as division."},
	{Value: 1 << 6, Name: "DX11_1_ShaderExtensions", Doc: "Uses the other operations of Direct3D 11.1, such as msad4."},
	{Value: 1 << 7, Name: "LEVEL9ComparisonFiltering", Doc: "Samples with comparison on feature level 9."},
	{Value: 1 << 8, Name: "TiledResources", Doc: "Asks whether a tile is mapped, or clamps a sample's LOD."},
	{Value: 1 << 9, Name: "StencilRef", Doc: "Writes SV_StencilRef."},
	{Value: 1 << 10, Name: "InnerCoverage", Doc: "Reads SV_InnerCoverage."},
	{Value: 1 << 11, Name: "TypedUAVLoadAdditionalFormats", Doc: "Loads from typed UAVs of more than one 32-bit component."},
	{Value: 1 << 12, Name: "ROVs", Doc: "Uses rasterizer-ordered views."},
	{Value: 1 << 13, Name: "ViewportAndRTArrayIndexFromAnyShaderFeedingRasterizer", Doc: "Writes a viewport or render target index outside a geometry shader."},
	{Value: 1 << 14, Name: "WaveOps", Doc: "Uses wave intrinsics."},
	{Value: 1 << 15, Name: "Int64Ops", Doc: "Computes with 64-bit integers."},
	{Value: 1 << 16, Name: "ViewID", Doc: "Reads SV_ViewID."},
	{Value: 1 << 17, Name: "Barycentrics", Doc: "Reads SV_Barycentrics."},
	{Value: 1 << 18, Name: "NativeLowPrecision", Doc: "Uses true 16-bit types."},
	{Value: 1 << 19, Name: "ShadingRate", Doc: "Uses SV_ShadingRate."},
	{Value: 1 << 20, Name: "Raytracing_Tier_1_1", Doc: "Uses ray queries or other parts of raytracing tier 1.1."},
	{Value: 1 << 21, Name: "SamplerFeedback", Doc: "Writes sampler feedback."},
	{Value: 1 << 22, Name: "AtomicInt64OnTypedResource", Doc: "Uses 64-bit atomics on typed resources."},
	{Value: 1 << 23, Name: "AtomicInt64OnGroupShared", Doc: "Uses 64-bit atomics on group-shared memory."},
	{Value: 1 << 24, Name: "DerivativesInMeshAndAmpShaders", Doc: "Takes derivatives in a mesh or amplification shader."},
	{Value: 1 << 25, Name: "ResourceDescriptorHeapIndexing", Doc: "Indexes ResourceDescriptorHeap."},
	{Value: 1 << 26, Name: "SamplerDescriptorHeapIndexing", Doc: "Indexes SamplerDescriptorHeap."},
	{Value: 1 << 27, Name: "RESERVED", Doc: "A reserved bit."},
	{Value: 1 << 28, Name: "AtomicInt64OnHeapResource", Doc: "Uses 64-bit atomics on resources from the descriptor heap."},
	{Value: 1 << 29, Name: "AdvancedTextureOps", Doc: "Uses the texture operations of shader model 6.7."},
	{Value: 1 << 30, Name: "WriteableMSAATextures", Doc: "Writes to multisampled textures."},
	{Value: 1 << 31, Name: "SampleCmpWithGradientOrBias", Doc: "Uses SampleCmpGrad or SampleCmpBias."},
	{Value: 1 << 32, Name: "ExtendedCommandInfo", Doc: "Reads SV_StartVertexLocation or SV_StartInstanceLocation."},
	{Value: 1 << 33, Name: "NextUnusedBit", Doc: "Uses the linear algebra of shader model 6.10. LLVM 22 knows the bit only by this name."},
}
