package psv

import "example.com/dxplay/codec/internal/schema"

// Newest is the latest version of the part.
const Newest = 4

// infoSizes gives the size of the runtime info in each version. No version
// number is stored; readers go by this size.
var infoSizes = [Newest + 1]uint32{24, 36, 48, 52, 56}

const (
	sizeWithFlags = 60
	elementSize   = 16
	streams       = 4
)

// The rules that only the text can show to be broken.
const (
	InvalidKindRule = "psv-invalid-kind"
	MaskLengthRule  = "psv-mask-length"
)

// The types of resource.
const (
	TypeSampler = iota + 1
	TypeCBV
	TypeSRVTyped
	TypeSRVRaw
	TypeSRVStructured
	TypeUAVTyped
	TypeUAVRaw
	TypeUAVStructured
	TypeUAVStructuredWithCounter
)

// The names of values, as LLVM spells them.
var (
	ResourceTypes = schema.Sequence(0, "Invalid", "Sampler", "CBV", "SRVTyped", "SRVRaw", "SRVStructured",
		"UAVTyped", "UAVRaw", "UAVStructured", "UAVStructuredWithCounter")

	ResourceKinds = schema.Sequence(0, "Invalid", "Texture1D", "Texture2D", "Texture2DMS", "Texture3D",
		"TextureCube", "Texture1DArray", "Texture2DArray", "Texture2DMSArray", "TextureCubeArray", "TypedBuffer",
		"RawBuffer", "StructuredBuffer", "CBuffer", "Sampler", "TBuffer", "RTAccelerationStructure",
		"FeedbackTexture2D", "FeedbackTexture2DArray")

	SemanticKinds = schema.Sequence(0, "Arbitrary", "VertexID", "InstanceID", "Position", "RenderTargetArrayIndex",
		"ViewPortArrayIndex", "ClipDistance", "CullDistance", "OutputControlPointID", "DomainLocation",
		"PrimitiveID", "GSInstanceID", "SampleIndex", "IsFrontFace", "Coverage", "InnerCoverage", "Target", "Depth",
		"DepthLessEqual", "DepthGreaterEqual", "StencilRef", "DispatchThreadID", "GroupID", "GroupIndex",
		"GroupThreadID", "TessFactor", "InsideTessFactor", "ViewID", "Barycentrics", "ShadingRate", "CullPrimitive").
		Except(30, "Invalid", schema.Caveat{Rule: InvalidKindRule,
			Message: "is Invalid, which LLVM numbers 30, so CullPrimitive is stored; DXC's PSV header has Invalid as 31"})

	interpolations = schema.Sequence(0, "Undefined", "Constant", "Linear", "LinearCentroid", "LinearNoperspective",
		"LinearNoperspectiveCentroid", "LinearSample", "LinearNoperspectiveSample", "Invalid")

	resourceFlags = []schema.Name{{Value: 1, Name: "UsedByAtomic64", Doc: "The shader uses 64-bit atomics on it."}}
)

// Direct3D's names for values that LLVM leaves as numbers.
var (
	inputPrimitives  = schema.Sequence(0, "Undefined", "Point", "Line", "Triangle", "", "", "LineAdj", "TriangleAdj")
	outputTopologies = schema.Sequence(0, "Undefined", "PointList", "LineList", "LineStrip", "TriangleList", "TriangleStrip")
	domains          = schema.Sequence(0, "Undefined", "Isoline", "Tri", "Quad")
	outputPrimitives = schema.Sequence(0, "Undefined", "Point", "Line", "TriangleCW", "TriangleCCW")
	meshTopologies   = schema.Sequence(0, "Undefined", "Line", "Triangle")
)

const listed = "listed"

var stringOrders = &schema.Enum{Names: []schema.Name{
	{Name: "sorted", Doc: "As LLVM stores them: sorted by their ends, with suffixes shared."},
	{Name: listed, Doc: "As DXC stores them: in the order of the elements, again for each repeat, then the entry name."},
}}
