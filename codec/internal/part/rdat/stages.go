package rdat

import (
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
)

// From Shader Model 6.10 on, each stage has a table that its functions' StageData picks from.
// Those tables follow the one of signature elements.
const (
	elementTable   = 13
	stageTypeNames = ` - SignatureElements VertexShaders PixelShaders HullShaders DomainShaders
GeometryShaders ComputeShaders MeshShaders AmplificationShaders`
)

// A dialect tells the tables of stages from other sections of the same types, as it is shown each section in turn.
// The previews of work graphs numbered their sections otherwise, and show it by longer records of functions.
type dialect struct{ preview bool }

func (d *dialect) isForeign(kind uint64, data []byte) bool {
	var stride uint64
	if len(data) >= tableHeaderSize {
		stride = wire.Load(data[4:8])
	}
	if kind == functionTable {
		d.preview = stride > functionStride
	}
	t := layoutOf(kind)
	return kind >= elementTable && t != nil && (d.preview || stride != uint64(t.stride))
}

func typesOf(foreign bool) *schema.Number {
	if foreign {
		return commonTypes
	}
	return sectionTypes
}

func elements(key string) column {
	return stored(key, asNumbers, "Which of the SignatureElements these are.").picking(elementTable)
}

func masks(key string) column {
	return sized(key, schema.Stored(64).Hex(), 8, "Masks in the RawBytes: their offset, and from bit 32 their size.")
}

func asInPSV(key string, bytes uint8) column {
	return sized(key, schema.Stored(8*bytes), bytes, "As in PSV0.")
}

var (
	inputs, outputs, patchConstants = elements("Inputs"), elements("Outputs"), elements("PatchConstants")
	viewIDMask, inputMap            = masks("OutputVectorMasks"), masks("InputOutputMap")
	threads                         = stored("NumThreads", asNumbers, "The size in X, Y and Z.")
	groupShared, payload            = asInPSV("GroupSharedBytesUsed", 4), asInPSV("PayloadSizeInBytes", 4)
	inputPoints, domain             = asInPSV("InputControlPointCount", 1), asInPSV("TessellatorDomain", 1)

	elementLayout = &table{"SignatureElements", "An input or output of an entry point.", 16, []column{
		stored("Name", asString, "Its semantic."),
		stored("Indices", asNumbers, "The semantic index of each row."),
		asInPSV("Kind", 1), asInPSV("ComponentType", 1), asInPSV("Interpolation", 1), asInPSV("StartRow", 1),
		sized("Columns", schema.Stored(8).Hex(), 1, "Two bits each, from the lowest: the columns less one, the first column, and the stream."),
		sized("Masks", schema.Stored(8).Hex(), 1, "The components that are used, and from bit 4 those that are indexed."),
	}}
)

func stageLayout(stage string, stride int, columns ...column) *table {
	return &table{stage + "Shaders", "What a pipeline must know of an entry point of this stage.", stride, columns}
}
