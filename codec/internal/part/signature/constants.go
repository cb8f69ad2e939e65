package signature

import "example.com/dxplay/codec/internal/schema"

// NoRegister is the register of an element that has none, such as depth.
const NoRegister = 0xFFFFFFFF

// SystemValues names the meanings that the pipeline gives to parameters.
var SystemValues = schema.Sequence(0, "Undefined", "Position", "ClipDistance", "CullDistance",
	"RenderTargetArrayIndex", "ViewPortArrayIndex", "VertexID", "PrimitiveID", "InstanceID", "IsFrontFace",
	"SampleIndex", "FinalQuadEdgeTessfactor", "FinalQuadInsideTessfactor", "FinalTriEdgeTessfactor",
	"FinalTriInsideTessfactor", "FinalLineDetailTessfactor", "FinalLineDensityTessfactor").
	Then(23, "Barycentrics", "ShadingRate", "CullPrimitive").
	Then(64, "Target", "Depth", "Coverage", "DepthGE", "DepthLE", "StencilRef", "InnerCoverage")

var precisions = schema.Sequence(0, "Default", "Float16", "Float2_8", "Reserved", "SInt16", "UInt16").
	Then(0xF0, "Any16", "Any10")

const listed = "listed"

var recordOrders = &schema.Enum{Names: []schema.Name{
	{Name: "sorted", Doc: "By stream, register and name offset, as DXC and LLVM store them."},
	{Name: listed, Doc: "In the order of Parameters."},
}}

// A form is one generation of the record.
type form struct {
	size         int
	hasStream    bool
	hasPrecision bool
	filler       uint8
}

const fxcFiller = 0xAB

func formOf(name string) form {
	switch name {
	case "ISG1", "OSG1", "PSG1":
		return form{size: 32, hasStream: true, hasPrecision: true}
	case "OSG5":
		return form{size: 28, hasStream: true, filler: fxcFiller}
	default:
		return form{size: 24, filler: fxcFiller}
	}
}
