package rdat

import (
	"slices"

	"example.com/dxplay/codec/internal/label"
	"example.com/dxplay/codec/internal/schema"
)

// The types of section that hold records.
const (
	resourceTable          = 3
	functionTable          = 4
	subobjectTable         = 6
	nodeIDTable            = 7
	ioAttributeTable       = 8
	functionAttributeTable = 9
	nodeIOTable            = 10
	nodeTable              = 11
)

// A storage is the way in which a record holds a value.
type storage uint8

const (
	inPlace   storage = iota // a number
	asKind                   // a number that names a kind of resource
	asOrdinal                // the record's number among those that start as it does
	asString                 // an offset into the Strings
	asNumbers                // a position among the IndexArrays
	asNames                  // the same, of an array of offsets into the Strings
	asBytes                  // an offset into the RawBytes, and a size
)

// A column is one value of a table's records.
type column struct {
	key, doc string
	value    schema.Value // of a number
	kinds    []string     // of the records that have it, which their first column gives; nil is all
	others   bool         // it is for every kind but those
	storage  storage
	size     uint8
	since    uint8 // the least stride that has it, if older compilers wrote records without it
	into     uint8 // the table whose records it picks
	nullable bool  // an empty array is not stored
}

// A table is the layout of the records in one type of section.
type table struct {
	key, doc string
	stride   int // that DXC writes today
	columns  []column
}

func word(key string, value schema.Value, doc string) column { return sized(key, value, 4, doc) }

func sized(key string, value schema.Value, size uint8, doc string) column {
	return column{key: key, doc: doc, value: value, size: size}
}

func stored(key string, as storage, doc string) column {
	if as == asBytes {
		return column{key: key, doc: doc, storage: as, size: 8}
	}
	return column{key: key, doc: doc, storage: as, size: 4}
}

func (c column) of(kinds ...string) column     { c.kinds = kinds; return c }
func (c column) unless(kinds ...string) column { c.kinds, c.others = kinds, true; return c }
func (c column) later() column                 { c.since = functionStride; return c }
func (c column) picking(table uint8) column    { c.into = table; return c }
func (c column) orNull() column                { c.nullable = true; return c }

// has reports whether a record has a column, given its first value and its size.
func (t *table) has(c *column, first uint64, stride int) bool {
	if c.kinds != nil {
		return slices.Contains(c.kinds, t.kindOf(first)) != c.others
	}
	return stride >= int(c.since)
}

func (t *table) kindOf(first uint64) string {
	return t.columns[0].value.(*schema.Number).NameOf(int(first))
}

const (
	hitShaderDoc   = "The name of the group's shader for this stage, if it has one."
	attributeDoc   = "The attribute's value; for a node, its place among the NodeIDs."
	functionStride = 52

	earlyFunctionStride = 44 // before validator 1.8
)

var (
	featureMask = schema.Stored(64).Hex()
	grids       = []string{"NumThreads", "DispatchGrid", "MaxDispatchGrid"}
)

// layouts has the tables by their type of section.
var layouts = [...]*table{
	resourceTable: {"Resources", "A resource that the library's functions use.", 32, []column{
		word("Class", resourceClasses, "The kind of register that it is bound to."),
		stored("Kind", asKind, "The shape of the resource."),
		stored("ID", asOrdinal, "Its number among those of its class."),
		word("Space", label.Index, "The N of spaceN."),
		word("LowerBound", label.Index, "The first register, or -1 if none is assigned."),
		word("UpperBound", label.Index, "The last register, or -1 if there is none."),
		stored("Name", asString, "The resource's name in HLSL."),
		word("Flags", resourceFlags, "How it is declared and used."),
	}},
	functionTable: {"Functions", "A function that the library exports.", functionStride, []column{
		stored("MangledName", asString, "The function's name, with its types encoded."),
		stored("Name", asString, "The function's name in HLSL."),
		stored("Resources", asNumbers, "Which of the Resources it uses.").orNull().picking(resourceTable),
		stored("Calls", asNames, "A function outside the library that it calls.").orNull(),
		word("ShaderKind", stages, "The stage that it is an entry point of, or Library."),
		word("PayloadSize", label.U32, "The size of its ray payload or parameter in bytes."),
		word("AttributeSize", label.U32, "The size of its hit attributes in bytes."),
		sized("Features", featureMask, 8, "The optional hardware features that it needs, as in SFI0."),
		word("Stages", stageMask, "The stages in which it can run."),
		word("MinTarget", label.Hex, "The lowest target: the shader kind from bit 16, and the model in the last two digits."),
		sized("MinWaveSize", label.U8, 1, "The fewest lanes that it expects in a wave, or 0.").later(),
		sized("MaxWaveSize", label.U8, 1, "The most lanes that it expects in a wave, or 0.").later(),
		sized("Flags", functionFlags, 2, "What it does that a pipeline must know.").later(),
		word("StageData", schema.Stored(32).Signed().Or(null), "Its record in its stage's table, such as Nodes, or -1.").
			later().picking(nodeTable),
	}},
	subobjectTable: {"Subobjects", "A piece of a raytracing pipeline's state.", 24, []column{
		word("Kind", subobjectKinds, "What the subobject sets."),
		stored("Name", asString, "The subobject's name in HLSL."),
		word("Flags", label.Hex, "The D3D12_STATE_OBJECT_FLAGS.").of("StateObjectConfig"),
		stored("Data", asBytes, "The root signature, as the data of an RTS0 part.").of("GlobalRootSignature", "LocalRootSignature"),
		stored("Subobject", asString, "The subobject that is associated.").of("ExportAssociation"),
		stored("Exports", asNames, "An export that it applies to.").of("ExportAssociation"),
		word("MaxPayloadSize", label.U32, "The most bytes in a ray's payload.").of("ShaderConfig"),
		word("MaxAttributeSize", label.U32, "The most bytes in a hit's attributes.").of("ShaderConfig"),
		word("MaxRecursionDepth", label.U32, "How deeply calls to TraceRay may nest.").of("PipelineConfig", "PipelineConfig1"),
		word("Flags", label.Hex, "The D3D12_RAYTRACING_PIPELINE_FLAGS; only PipelineConfig1 has them.").of("PipelineConfig", "PipelineConfig1"),
		word("Type", hitGroupTypes, "The geometry that the group is for.").of("HitGroup"),
		stored("AnyHit", asString, hitShaderDoc).of("HitGroup"),
		stored("ClosestHit", asString, hitShaderDoc).of("HitGroup"),
		stored("Intersection", asString, hitShaderDoc).of("HitGroup"),
	}},
	nodeIDTable: {"NodeIDs", "The identity of a node in a work graph.", 8, []column{
		stored("Name", asString, "The node's name."),
		word("Index", label.U32, "Its place in an array of nodes."),
	}},
	ioAttributeTable: {"NodeIOAttributes", "An attribute of a node's input or output.", 8, []column{
		word("Kind", ioAttributes, "Which attribute it is."),
		sized("ByteOffset", label.U16, 2, "Where SV_DispatchGrid lies in the record.").of("DispatchGrid"),
		sized("Components", label.U16, 2, "Their number in bits 0 and 1, and their type above.").of("DispatchGrid"),
		word("Value", label.Index, attributeDoc).unless("DispatchGrid").picking(nodeIDTable),
	}},
	functionAttributeTable: {"NodeFunctionAttributes", "An attribute of a node's function.", 8, []column{
		word("Kind", functionAttributes, "Which attribute it is."),
		stored("Value", asNumbers, "The size in X, Y and Z.").of(grids...),
		word("Value", label.Index, attributeDoc).unless(grids...).picking(nodeIDTable),
	}},
	nodeIOTable: {"NodeIO", "An input or output of a node.", 8, []column{
		word("Flags", label.Hex, "The kind of input or output, and how it is accessed."),
		stored("Attributes", asNumbers, "Which of the NodeIOAttributes it has.").picking(ioAttributeTable),
	}},
	nodeTable: {"Nodes", "A node of a work graph.", 20, []column{
		word("LaunchType", launchTypes, "How records start the node's threads."),
		word("GroupSharedSize", label.U32, "The bytes of groupshared memory that it uses."),
		stored("Attributes", asNumbers, "Which of the NodeFunctionAttributes it has.").picking(functionAttributeTable),
		stored("Outputs", asNumbers, "Which of the NodeIO records are its outputs.").picking(nodeIOTable),
		stored("Inputs", asNumbers, "Which of the NodeIO records are its inputs.").picking(nodeIOTable),
	}},
	elementTable: elementLayout,
	stageLayout("Vertex", 16, inputs, outputs, viewIDMask),
	stageLayout("Pixel", 8, inputs, outputs),
	stageLayout("Hull", 48, inputs, outputs, patchConstants, viewIDMask, masks("PatchOrPrimMasks"), inputMap, masks("InputPatchMap"),
		inputPoints, asInPSV("OutputControlPointCount", 1), domain, asInPSV("TessellatorOutputPrimitive", 1)),
	stageLayout("Domain", 40, inputs, outputs, patchConstants, viewIDMask, inputMap, masks("PatchOutputMap"), inputPoints, domain),
	stageLayout("Geometry", 28, inputs, outputs, viewIDMask, inputMap,
		asInPSV("InputPrimitive", 1), asInPSV("OutputTopology", 1), asInPSV("MaxVertexCount", 1), asInPSV("OutputStreamMask", 1)),
	stageLayout("Compute", 8, threads, groupShared),
	stageLayout("Mesh", 48, outputs, elements("Primitives"), viewIDMask, masks("PatchOrPrimMasks"), threads,
		groupShared, asInPSV("GroupSharedBytesDependentOnViewID", 4), payload,
		asInPSV("MaxOutputVertices", 2), asInPSV("MaxOutputPrimitives", 2), asInPSV("MeshOutputTopology", 1)),
	stageLayout("Amplification", 12, threads, groupShared, payload),
}

// layoutOf returns the table of a type of section, or nil.
func layoutOf(section uint64) *table {
	if section < uint64(len(layouts)) {
		return layouts[section]
	}
	return nil
}
