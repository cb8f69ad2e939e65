package rdat

import (
	"strings"

	"example.com/dxplay/codec/internal/label"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/schema"
)

// The names of values.
var (
	stages        = schema.Stored(32).Named(part.Stages)
	stageMask     = label.Flags(32, strings.Join(part.Stages.Words(), " "))
	functionFlags = label.Flags(16, "NodeProgramEntry WritesPosition WritesDepth PerSample UsesViewID")
	hitGroupTypes = label.Enum(0, "Triangles Procedural")
	launchTypes   = label.Enum(1, "Broadcasting Coalescing Thread")

	subobjectKinds = label.Enum(0, `StateObjectConfig GlobalRootSignature LocalRootSignature - - - - -
ExportAssociation ShaderConfig PipelineConfig HitGroup PipelineConfig1`)
	ioAttributes       = label.Enum(1, "NodeID MaxRecords MaxRecordsSharedWith RecordSize DispatchGrid ArraySize Sparse RecordAlignment")
	functionAttributes = label.Enum(1, "NodeID NumThreads ShareInputOf DispatchGrid MaxRecursionDepth LocalRootTableIndex MaxDispatchGrid")
)

// table returns the walk of the records in a type of section, or nil.
func (r *reader) table(section int) (key, doc string, walk func()) {
	switch section {
	case 3:
		return "Resources", "A resource that the library's functions use.", r.resource
	case 4:
		return "Functions", "A function that the library exports.", r.function
	case 6:
		return "Subobjects", "A piece of a raytracing pipeline's state.", r.subobject
	case 7:
		return "NodeIDs", "The identity of a node in a work graph.", r.nodeID
	case 8:
		return "NodeIOAttributes", "An attribute of a node's input or output.", r.ioAttribute
	case 9:
		return "NodeFunctionAttributes", "An attribute of a node's function.", r.functionAttribute
	case 10:
		return "NodeIO", "An input or output of a node.", r.nodeIO
	case 11:
		return "Nodes", "A node of a work graph.", r.node
	}
	return "", "", nil
}

func (r *reader) function() {
	f := Export{Bytes: r.Span()}
	f.MangledName = r.name("MangledName", "The function's name, with its types encoded.")
	f.Name = r.name("Name", "The function's name in HLSL.")
	f.Resources = r.rows("Resources", "Which of the Resources it uses.")
	r.names("Calls", "A function outside the library that it calls.")
	f.Stage = part.Stage(r.Word("ShaderKind", stages, "The stage that it is an entry point of, or Library."))
	f.PayloadSize = uint32(r.Word("PayloadSize", label.U32, "The size of its ray payload or parameter in bytes."))
	f.AttributeSize = uint32(r.Word("AttributeSize", label.U32, "The size of its hit attributes in bytes."))
	r.found.Functions = append(r.found.Functions, f)
	r.Field("Features", features, 8, "The optional hardware features that it needs, as in SFI0.", 0)
	r.Word("Stages", stageMask, "The stages in which it can run.")
	r.Word("MinTarget", label.Hex, "The lowest target: the shader kind from bit 16, and the model in the last two digits.")
	r.Field("MinWaveSize", label.U8, 1, "The fewest lanes that it expects in a wave, or 0.", 0)
	r.Field("MaxWaveSize", label.U8, 1, "The most lanes that it expects in a wave, or 0.", 0)
	r.Field("Flags", functionFlags, 2, "What it does that a pipeline must know.", 0)
	r.Word("StageData", label.Index, "Its record in its stage's table, such as Nodes, or -1.")
}

var features = schema.Stored(64).Hex()

func (r *reader) subobject() {
	s := Piece{Bytes: r.Span()}
	kind := r.Word("Kind", subobjectKinds, "What the subobject sets.")
	s.Kind, s.Name = PieceKind(kind), r.name("Name", "The subobject's name in HLSL.")
	switch subobjectKinds.NameOf(kind) {
	case "StateObjectConfig":
		r.Word("Flags", label.Hex, "The D3D12_STATE_OBJECT_FLAGS.")
	case "GlobalRootSignature", "LocalRootSignature":
		offset := r.Derived("DataOffset", "Where the root signature starts in the RawBytes.")
		size := r.Derived("DataSize", "The size of the root signature in bytes.")
		r.in(bytesSection, "DataOffset", offset, 1, func() {
			if left := len(r.Peek()); uint32(size) > uint32(left) {
				r.Failf("DataSize", "is %d, but the RawBytes section ends after %d of those bytes", uint32(size), left)
			}
			r.At(r.Pos(), min(size, len(r.Peek())), func() { s.RootSignature = r.Span(); r.Embed("RTS0") })
		})
	case "ExportAssociation":
		s.Target = r.name("Subobject", "The subobject that is associated.")
		s.Exports = r.names("Exports", "An export that it applies to.")
	case "ShaderConfig":
		s.MaxPayloadSize = uint32(r.Word("MaxPayloadSize", label.U32, "The most bytes in a ray's payload."))
		s.MaxAttributeSize = uint32(r.Word("MaxAttributeSize", label.U32, "The most bytes in a hit's attributes."))
	case "PipelineConfig", "PipelineConfig1":
		s.MaxRecursionDepth = uint32(r.Word("MaxRecursionDepth", label.U32, "How deeply calls to TraceRay may nest."))
		r.Word("Flags", label.Hex, "The D3D12_RAYTRACING_PIPELINE_FLAGS; only PipelineConfig1 has them.")
	case "HitGroup":
		r.Word("Type", hitGroupTypes, "The geometry that the group is for.")
		for _, key := range HitGroupStages {
			s.Exports = append(s.Exports, r.name(key, "The name of the group's shader for this stage, if it has one."))
		}
	}
	r.found.Pieces = append(r.found.Pieces, s)
	if subobjectKinds.NameOf(kind) != "" {
		r.Field("Padding", label.Bytes, len(r.Peek()), "Room that other kinds of subobject need.", schema.Hidden)
	}
}

func (r *reader) nodeID() {
	r.name("Name", "The node's name.")
	r.Word("Index", label.U32, "Its place in an array of nodes.")
}

func (r *reader) ioAttribute() {
	if ioAttributes.NameOf(r.Word("Kind", ioAttributes, "Which attribute it is.")) == "DispatchGrid" {
		r.Field("ByteOffset", label.U16, 2, "Where SV_DispatchGrid lies in the record.", 0)
		r.Field("Components", label.U16, 2, "Their number in bits 0 and 1, and their type above.", 0)
	} else {
		r.Word("Value", label.Index, valueDoc)
	}
}

const valueDoc = "The attribute's value; for a node, its place among the NodeIDs."

func (r *reader) functionAttribute() {
	switch functionAttributes.NameOf(r.Word("Kind", functionAttributes, "Which attribute it is.")) {
	case "NumThreads", "DispatchGrid", "MaxDispatchGrid":
		r.numbers("Value", "The size in X, Y and Z.")
	default:
		r.Word("Value", label.Index, valueDoc)
	}
}

func (r *reader) nodeIO() {
	r.Word("Flags", label.Hex, "The kind of input or output, and how it is accessed.")
	r.numbers("Attributes", "Which of the NodeIOAttributes it has.")
}

func (r *reader) node() {
	r.Word("LaunchType", launchTypes, "How records start the node's threads.")
	r.Word("GroupSharedSize", label.U32, "The bytes of groupshared memory that it uses.")
	r.numbers("Attributes", "Which of the NodeFunctionAttributes it has.")
	r.numbers("Outputs", "Which of the NodeIO records are its outputs.")
	r.numbers("Inputs", "Which of the NodeIO records are its inputs.")
}
