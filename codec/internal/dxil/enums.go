package dxil

import "strings"

// enums names the values of each enumeration from 0 on, or after a "|" its bits. A dash has no name.
const enums = `
class SRV UAV CBuffer Sampler
kind - Texture1D Texture2D Texture2DMS Texture3D TextureCube Texture1DArray Texture2DArray Texture2DMSArray TextureCubeArray TypedBuffer ByteAddressBuffer StructuredBuffer CBuffer Sampler TBuffer RTAccelerationStructure FeedbackTexture2D FeedbackTexture2DArray
type - I1 I16 U16 I32 U32 I64 U64 F16 F32 F64 SNormF16 UNormF16 SNormF32 UNormF32 SNormF64 UNormF64
feedback MinMip MipRegionUsed
mode default comparison mono
system - VertexID InstanceID Position RenderTargetArrayIndex ViewportArrayIndex ClipDistance CullDistance OutputControlPointID DomainLocation PrimitiveID GSInstanceID SampleIndex IsFrontFace Coverage InnerCoverage Target Depth DepthLessEqual DepthGreaterEqual StencilRef DispatchThreadID GroupID GroupIndex GroupThreadID TessFactor InsideTessFactor ViewID Barycentrics ShadingRate CullPrimitive StartVertexLocation StartInstanceLocation
interpolation - constant linear centroid noperspective noperspective_centroid sample noperspective_sample
stage pixel vertex geometry hull domain compute library raygeneration intersection anyhit closesthit miss callable mesh amplification node
primitive - point line triangle - - lineadj triangleadj
topology - pointlist linelist linestrip trianglelist trianglestrip
domain - isoline tri quad
partitioning - integer pow2 fractional_odd fractional_even
output - point line triangle_cw triangle_ccw
meshTopology - line triangle
launch - broadcasting coalescing thread
component x y z w
mask | x y z w
atomicOp add and or xor imin imax umin umax exchange
barrierMode | SyncThreadGroup UAVFenceGlobal UAVFenceThreadGroup TGSMFence
MemoryTypeFlags | UAV GroupShared NodeInput NodeOutput
SemanticFlags | GroupSync GroupScope DeviceScope ReorderScope
rayFlags | ForceOpaque ForceNonOpaque AcceptFirstHitAndEndSearch SkipClosestHitShader CullBackFacingTriangles CullFrontFacingTriangles CullOpaque CullNonOpaque SkipTriangles SkipProceduralPrimitives
waveOp sum product min max
waveActiveBit and or xor
waveMultiPrefixOp sum and or xor product
quadOp ReadAcrossX ReadAcrossY ReadAcrossDiagonal
quadVote any all
sop signed unsigned
packMode truncate clamp_unsigned clamp_signed
unpackMode unsigned signed
`

// ValueName names a value of an enumeration in the metadata or among an
// operation's arguments, or its bits with " | " between. It is empty if there is no name.
func ValueName(enum string, value uint64) string {
	_, row, ok := strings.Cut(enums, "\n"+enum+" ")
	if !ok {
		return ""
	}
	row, _, _ = strings.Cut(row, "\n")
	row, isBits := strings.CutPrefix(row, "| ")
	names := strings.Fields(row)
	switch {
	case !isBits && value < uint64(len(names)):
		return strings.TrimPrefix(names[value], "-")
	case !isBits || value>>len(names) != 0:
		return ""
	}
	var set []string
	for i, name := range names {
		if value>>i&1 != 0 {
			set = append(set, name)
		}
	}
	return strings.Join(set, " | ")
}
