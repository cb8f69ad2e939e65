package psv

import (
	"slices"

	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
)

// StageInfo holds the fields whose meaning depends on the stage: the first 16
// bytes of the info, and from version 1 two extra ones.
type StageInfo struct {
	DepthOutput, SampleFrequency            uint8
	PositionPresent                         uint8
	InputPrimitive, OutputTopology          uint32
	StreamMask                              uint32
	InputControlPoints, OutputControlPoints uint32
	TessellatorDomain, TessellatorOutput    uint32
	GroupSharedUsed, GroupSharedByViewID    uint32
	PayloadSize                             uint32
	MaxOutputVertices, MaxOutputPrimitives  uint16

	MaxVertexCount     uint16
	PatchOrPrimVectors wire.Auto[uint8]
	MeshTopology       uint8
}

// inStages visits fields that only some stages have.
func inStages(v *schema.Visitor, stage part.Stage, stages []part.Stage, walk func()) {
	names := make([]string, len(stages))
	for i, s := range stages {
		names[i] = part.Stages.NameOf(uint64(s))
	}
	v.When(slices.Contains(stages, stage), "ShaderStage "+schema.Either(names), walk)
}

func (s *StageInfo) describe(v *schema.Visitor, stage part.Stage) {
	field := func(key string, value schema.Value, doc string, stages ...part.Stage) {
		inStages(v, stage, stages, func() { v.Field(key, value, doc) })
	}
	field("DepthOutput", schema.Uint(&s.DepthOutput), "1 if the shader writes depth.", part.Pixel)
	field("SampleFrequency", schema.Uint(&s.SampleFrequency), "1 if the shader runs for each sample and not each pixel.", part.Pixel)
	field("InputPrimitive", schema.Uint(&s.InputPrimitive).Numbered(inputPrimitives), "The primitive that each invocation gets; 8 to 39 are patches.", part.Geometry)
	field("OutputTopology", schema.Uint(&s.OutputTopology).Numbered(outputTopologies), "What the emitted vertices form.", part.Geometry)
	field("OutputStreamMask", schema.Uint(&s.StreamMask), "A bit for each stream that is written.", part.Geometry)
	field("InputControlPointCount", schema.Uint(&s.InputControlPoints), "The control points in each input patch.", part.Hull, part.Domain)
	field("OutputControlPointCount", schema.Uint(&s.OutputControlPoints), "The control points in each output patch.", part.Hull)
	field("OutputPositionPresent", schema.Uint(&s.PositionPresent), "1 if the shader writes SV_Position.", part.Vertex, part.Geometry, part.Domain)
	field("TessellatorDomain", schema.Uint(&s.TessellatorDomain).Numbered(domains), "The shape that is tessellated.", part.Hull, part.Domain)
	field("TessellatorOutputPrimitive", schema.Uint(&s.TessellatorOutput).Numbered(outputPrimitives), "What the tessellator makes.", part.Hull)
	field("GroupSharedBytesUsed", schema.Uint(&s.GroupSharedUsed), "The group-shared memory that is used, in bytes.", part.Mesh)
	field("GroupSharedBytesDependentOnViewID", schema.Uint(&s.GroupSharedByViewID), "How much of that depends on SV_ViewID.", part.Mesh)
	field("PayloadSizeInBytes", schema.Uint(&s.PayloadSize), "The size of what the amplification shader hands to the mesh shader.", part.Mesh, part.Amplification)
	field("MaxOutputVertices", schema.Uint(&s.MaxOutputVertices), "The most vertices that a group emits.", part.Mesh)
	field("MaxOutputPrimitives", schema.Uint(&s.MaxOutputPrimitives), "The most primitives that a group emits.", part.Mesh)
}

func (s *StageInfo) layout(w *wire.Walker, stage part.Stage) {
	switch stage {
	case part.Pixel:
		wire.Uint(w, &s.DepthOutput)
		wire.Uint(w, &s.SampleFrequency)
	case part.Vertex:
		wire.Uint(w, &s.PositionPresent)
	case part.Geometry:
		wire.Uint(w, &s.InputPrimitive)
		wire.Uint(w, &s.OutputTopology)
		wire.Uint(w, &s.StreamMask)
		wire.Uint(w, &s.PositionPresent)
	case part.Hull:
		wire.Uint(w, &s.InputControlPoints)
		wire.Uint(w, &s.OutputControlPoints)
		wire.Uint(w, &s.TessellatorDomain)
		wire.Uint(w, &s.TessellatorOutput)
	case part.Domain:
		wire.Uint(w, &s.InputControlPoints)
		wire.Uint(w, &s.PositionPresent)
		w.Seek(wire.Align4(w.Pos()))
		wire.Uint(w, &s.TessellatorDomain)
	case part.Mesh:
		wire.Uint(w, &s.GroupSharedUsed)
		wire.Uint(w, &s.GroupSharedByViewID)
		wire.Uint(w, &s.PayloadSize)
		wire.Uint(w, &s.MaxOutputVertices)
		wire.Uint(w, &s.MaxOutputPrimitives)
	case part.Amplification:
		wire.Uint(w, &s.PayloadSize)
	}
}

func (s *StageInfo) describeExtra(v *schema.Visitor, stage part.Stage) {
	inStages(v, stage, []part.Stage{part.Geometry}, func() {
		v.Field("MaxVertexCount", schema.Uint(&s.MaxVertexCount), "The N of [maxvertexcount(N)].")
	})
	inStages(v, stage, []part.Stage{part.Hull, part.Domain}, func() {
		v.Field("SigPatchConstOrPrimVectors", schema.Computed(&s.PatchOrPrimVectors), "The number of registers that the patch constants occupy.")
	})
	inStages(v, stage, []part.Stage{part.Mesh}, func() {
		v.Field("SigPrimVectors", schema.Computed(&s.PatchOrPrimVectors), "The number of registers that the per-primitive outputs occupy.")
		v.Field("MeshOutputTopology", schema.Uint(&s.MeshTopology).Numbered(meshTopologies), "The primitives that the shader emits.")
	})
}

func (s *StageInfo) layoutExtra(w *wire.Walker, stage part.Stage) {
	switch stage {
	case part.Geometry:
		wire.Uint(w, &s.MaxVertexCount)
	case part.Hull, part.Domain:
		wire.Computed(w, &s.PatchOrPrimVectors)
	case part.Mesh:
		wire.Computed(w, &s.PatchOrPrimVectors)
		wire.Uint(w, &s.MeshTopology)
	}
}
