package codec_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

type dialect int

const (
	ownDialect  dialect = iota // leaves out sizes and the header
	llvmDialect                // spells out all that yaml2obj requires
)

// A generator writes random documents that are well formed, though seldom sensible.
type generator struct {
	*rand.Rand
	stage int
}

func randomDocument(seed uint64, dialect dialect) string {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 0))}
	g.stage = pick(g, 0, 1, 2, 3, 4, 5, 13, 14)
	bodies := []struct{ name, body string }{
		{"DXIL", "Program: " + g.program()},
		{"PSV0", "PSVInfo: " + g.psv()},
		{"RTS0", "RootSignature: " + g.rootSignature()},
		{pick(g, "ISG1", "OSG1", "PSG1"), "Signature: " + g.signature()},
		{"HASH", "Hash: " + mapping("IncludesSource: "+g.boolean(), "Digest: "+g.list(16, g.u8))},
	}
	g.Shuffle(len(bodies), func(i, j int) { bodies[i], bodies[j] = bodies[j], bodies[i] })

	var b strings.Builder
	if dialect == llvmDialect {
		fmt.Fprintf(&b, "--- !dxcontainer\nHeader: { Hash: %s, Version: { Major: 1, Minor: 0 }, PartCount: %d }\n", g.list(16, g.u8), len(bodies))
	}
	b.WriteString("Parts:\n")
	for _, part := range bodies {
		fmt.Fprintf(&b, "  - Name: %s\n    %s\n", part.name, part.body)
		if dialect == llvmDialect {
			b.WriteString("    Size: 4096\n")
		}
	}
	return b.String()
}

func (g *generator) program() string {
	return mapping("MajorVersion: 6", "MinorVersion: "+g.below(16), fmt.Sprint("ShaderKind: ", g.stage),
		"DXILMajorVersion: 1", "DXILMinorVersion: "+g.u8(), "DXIL: "+g.list(4*g.IntN(40), g.u8))
}

func (g *generator) signature() string {
	return mapping("Parameters: " + g.list(g.IntN(5), func() string {
		return mapping("Stream: "+g.below(2), "Name: "+g.name(), "Register: "+g.below(3), g.u32s("Index"), g.u8s("Mask ExclusiveMask"),
			"SystemValue: "+pick(g, "Undefined", "Position", "Target", "CullPrimitive"),
			"CompType: "+pick(g, "Unknown", "UInt32", "Float64"), "MinPrecision: "+pick(g, "Default", "Float2_8", "Any10"))
	}))
}

func (g *generator) rootSignature() string {
	version, parameters, samplers := 1+g.IntN(3), g.IntN(5), g.IntN(3)
	flag := func(since int, names ...string) string {
		if version < since {
			return ""
		}
		return pick(g, names...) + ": " + g.boolean()
	}
	visibility := func() string { return "ShaderVisibility: " + pick(g, "All", "Vertex", "Pixel", "Mesh") }
	descriptorRange := func() string {
		return mapping("RangeType: "+pick(g, "SRV", "UAV", "CBuffer", "Sampler"), "NumDescriptors: "+pick(g, "-1", "1", "2147483647"),
			g.u32s("BaseShaderRegister RegisterSpace OffsetInDescriptorsFromTableStart"),
			flag(2, "DESCRIPTORS_VOLATILE", "DATA_STATIC", "DESCRIPTORS_STATIC_KEEPING_BUFFER_BOUNDS_CHECKS"))
	}
	parameter := func() string {
		ranges := g.IntN(3)
		return mapping(visibility(), pick(g,
			"ParameterType: Constants32Bit, Constants: "+mapping(g.u32s("Num32BitValues RegisterSpace ShaderRegister")),
			"ParameterType: "+pick(g, "CBV", "SRV", "UAV")+", Descriptor: "+
				mapping(g.u32s("RegisterSpace ShaderRegister"), flag(2, "DATA_VOLATILE", "DATA_STATIC")),
			"ParameterType: DescriptorTable, Table: "+mapping(fmt.Sprint("NumRanges: ", ranges), "Ranges: "+g.list(ranges, descriptorRange))))
	}
	sampler := func() string {
		return mapping(visibility(), g.u32s("ShaderRegister RegisterSpace"),
			g.maybe("Filter: MaximumAnisotropic"), g.maybe("AddressV: MirrorOnce"), g.maybe("ComparisonFunc: Never"),
			g.maybe("MipLODBias: "+g.float()), g.maybe("MinLOD: "+g.float()), g.maybe("MaxLOD: "+g.float()),
			flag(3, "SAMPLER_FLAG_UINT_BORDER_COLOR", "SAMPLER_FLAG_NON_NORMALIZED_COORDINATES"))
	}
	return mapping(fmt.Sprintf("Version: %d, NumRootParameters: %d, NumStaticSamplers: %d", version, parameters, samplers),
		"Parameters: "+g.list(parameters, parameter), "Samplers: "+g.list(samplers, sampler),
		flag(1, "AllowStreamOutput", "LocalRootSignature", "SamplerHeapDirectlyIndexed"))
}

func (g *generator) psv() string {
	version := g.IntN(4)
	resource := func() string {
		keys := []string{"Type: " + pick(g, "Sampler", "CBV", "UAVStructuredWithCounter"), g.u32s("Space LowerBound UpperBound")}
		if version >= 2 {
			keys = append(keys, "Kind: "+pick(g, "Invalid", "Texture2D", "CBuffer"), "Flags: { UsedByAtomic64: "+g.boolean()+" }")
		}
		return mapping(keys...)
	}
	stageKeys := map[int]string{
		0:  g.u8s("DepthOutput SampleFrequency"),
		1:  g.u8s("OutputPositionPresent"),
		2:  g.u32s("InputPrimitive OutputTopology OutputStreamMask") + ", " + g.u8s("OutputPositionPresent"),
		3:  g.u32s("InputControlPointCount OutputControlPointCount TessellatorDomain TessellatorOutputPrimitive"),
		4:  g.u32s("InputControlPointCount TessellatorDomain") + ", " + g.u8s("OutputPositionPresent"),
		13: g.u32s("GroupSharedBytesUsed GroupSharedBytesDependentOnViewID PayloadSizeInBytes") + ", " + g.u8s("MaxOutputVertices MaxOutputPrimitives"),
		14: g.u32s("PayloadSizeInBytes"),
	}
	keys := []string{
		fmt.Sprintf("Version: %d, ShaderStage: %d, ResourceStride: %d", version, g.stage, 16+version/2*8),
		stageKeys[g.stage], g.u32s("MinimumWaveLaneCount MaximumWaveLaneCount"), "Resources: " + g.list(g.IntN(4), resource),
	}
	if version >= 1 {
		for _, key := range []string{"SigInputElements", "SigOutputElements", "SigPatchOrPrimElements"} {
			keys = append(keys, key+": "+g.list(g.IntN(3), g.element))
		}
		keys = append(keys, g.vectorsAndMasks()...)
	}
	if version >= 2 {
		keys = append(keys, g.u32s("NumThreadsX NumThreadsY NumThreadsZ"))
	}
	if version >= 3 {
		keys = append(keys, "EntryName: "+g.name())
	}
	return mapping(keys...)
}

func (g *generator) element() string {
	return mapping("Name: "+g.name(), "Indices: "+g.list(g.IntN(4), func() string { return g.below(3) }), g.u8s("StartRow"),
		"Cols: "+g.below(16), "StartCol: "+g.below(4), "Allocated: "+g.boolean(), "DynamicMask: "+g.below(16), "Stream: "+g.below(4),
		"Kind: "+pick(g, "Arbitrary", "Position", "CullPrimitive"), "ComponentType: "+pick(g, "Unknown", "Float32"),
		"Interpolation: "+pick(g, "Undefined", "LinearSample", "Invalid"))
}

// vectorsAndMasks gives the vector counts, and tables as long as they imply.
func (g *generator) vectorsAndMasks() []string {
	viewID, inputs, patch, outputs := g.IntN(2), g.IntN(3), g.IntN(10), [4]int{g.IntN(10)}
	masks := func(count, vectors int) string { return g.list(count*((vectors+7)/8), g.u32) }
	perStream := func(count int) string {
		return fmt.Sprintf("[ %s, %s, %s, %s ]", masks(count, outputs[0]), masks(count, outputs[1]), masks(count, outputs[2]), masks(count, outputs[3]))
	}
	var keys []string
	switch g.stage {
	case 2:
		outputs[1+g.IntN(3)] = g.IntN(10)
		keys = append(keys, "MaxVertexCount: "+g.below(1<<16))
	case 3:
		keys = append(keys, fmt.Sprint("SigPatchConstOrPrimVectors: ", patch), "InputPatchMap: "+masks(4*inputs, patch))
		if viewID != 0 {
			keys = append(keys, "PatchOrPrimMasks: "+masks(1, patch))
		}
	case 4:
		keys = append(keys, fmt.Sprint("SigPatchConstOrPrimVectors: ", patch), "PatchOutputMap: "+masks(4*patch, outputs[0]))
	case 13:
		// LLVM and DXC agree on a mesh shader's tables only without these.
		inputs, patch = 0, patch*(1-viewID)
		keys = append(keys, fmt.Sprint("SigPrimVectors: ", patch), "MeshOutputTopology: "+g.below(3))
	}
	if viewID != 0 {
		keys = append(keys, "OutputVectorMasks: "+perStream(1))
	}
	return append(keys, "InputOutputMap: "+perStream(4*inputs),
		fmt.Sprintf("UsesViewID: %d, SigInputVectors: %d", viewID, inputs),
		fmt.Sprintf("SigOutputVectors: [ %d, %d, %d, %d ]", outputs[0], outputs[1], outputs[2], outputs[3]))
}

// name favours strings that end one another or that YAML could mistake.
func (g *generator) name() string {
	return pick(g, "TEXCOORD", "COORD", "D", "''", "main", "SV_Target", "'null'", "'0x10'", "'1e3'", "'no'", "'- a'", "'a: b'", "'#'",
		"' a'", "'it''s'", "'[ 1, 2 ]'", "'<<'", "'~'", "a.b-c", `"größe"`, `"a\tb"`, `"a\nb"`, `"\e\x7f"`, `"\u2028\u0085"`, `"\\\""`)
}

func (g *generator) float() string {
	return pick(g, "0", "-0", "inf", "-inf", "nan", "1e6", "0x1p-3", "1e-45", "3.402823466e+38", fmt.Sprint(float32(g.NormFloat64())))
}

func (g *generator) u32() string {
	return fmt.Sprintf(pick(g, "%d", "%#x", "%#o", "%#b"), pick(g, 0, g.Uint32N(10), g.Uint32(), 0xFFFFFFFF))
}

func (g *generator) u8() string              { return fmt.Sprintf(pick(g, "%d", "0x%X"), g.IntN(256)) }
func (g *generator) below(n int) string      { return fmt.Sprint(g.IntN(n)) }
func (g *generator) boolean() string         { return pick(g, "true", "false", "Yes", "off") }
func (g *generator) maybe(key string) string { return pick(g, key, "") }
func (g *generator) u8s(keys string) string  { return assign(keys, g.u8) }
func (g *generator) u32s(keys string) string { return assign(keys, g.u32) }

func (g *generator) list(n int, item func() string) string {
	items := make([]string, n)
	for i := range items {
		items[i] = item()
	}
	return "[ " + strings.Join(items, pick(g, ", ", ",\n        ")) + " ]"
}

func assign(keys string, value func() string) string {
	pairs := strings.Fields(keys)
	for i := range pairs {
		pairs[i] += ": " + value()
	}
	return strings.Join(pairs, ", ")
}

func mapping(pairs ...string) string {
	return "{ " + strings.Join(slices.DeleteFunc(pairs, func(pair string) bool { return pair == "" }), ", ") + " }"
}

func pick[T any](g *generator, choices ...T) T { return choices[g.IntN(len(choices))] }
