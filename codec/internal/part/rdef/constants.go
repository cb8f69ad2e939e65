package rdef

import (
	"strings"

	"example.com/dxplay/codec/internal/label"
	"example.com/dxplay/codec/internal/schema"
)

// The values of D3D_SHADER_INPUT_TYPE that something depends on.
const (
	inputTBuffer = 1
	inputTexture = 2
	inputSampler = 3
	inputRWTyped = 4
	inputAppend  = 9 // this and those after it have a counter
)

// The bits of D3D_SHADER_INPUT_FLAGS that something depends on.
const (
	flagComparison = 0x02
	flagUnused     = 0x10
)

const flagUsed = 0x02 // of D3D_SHADER_VARIABLE_FLAGS

// The values of D3D_SHADER_VARIABLE_CLASS that something depends on.
const (
	classColumnMajor = 3 // this and those before it are numbers
	classStruct      = 5
	classInterface   = 6
)

const baseDouble = 39 // of D3D_SHADER_VARIABLE_TYPE

const bufferStructured = 3 // of D3D_CBUFFER_TYPE

const pixelProgram = 0xFFFF

// By D3D_SHADER_INPUT_TYPE: the register's letter, and HLSL's word, which a
// dimension completes for typed resources.
const inputClasses = "bttsututuuuu"

var inputKinds = [len(inputClasses)]string{"cbuffer", "tbuffer", "", "SamplerState", "RW", "StructuredBuffer",
	"RWStructuredBuffer", "ByteAddressBuffer", "RWByteAddressBuffer", "AppendStructuredBuffer",
	"ConsumeStructuredBuffer", "RWStructuredBuffer"}

// The names of values, after d3dcommon.h.
var (
	stages = schema.Sequence(0xFFFE, "Vertex", "Pixel").Then(0x4753, "Geometry").
		Then(0x4853, "Hull").Then(0x4453, "Domain").Then(0x4353, "Compute").Then(0x4C46, "LibraryFunction")
	programTypes = schema.Stored(16).Hex().Numbered(stages)

	inputTypes = label.Enum(0, `CBuffer TBuffer Texture Sampler RWTyped Structured RWStructured ByteAddress
RWByteAddress AppendStructured ConsumeStructured RWStructuredWithCounter`)
	returnTypes = label.Enum(1, "UNorm SNorm SInt UInt Float Mixed Double Continued")
	dimensions  = label.Enum(1, `Buffer Texture1D Texture1DArray Texture2D Texture2DArray Texture2DMS
Texture2DMSArray Texture3D TextureCube TextureCubeArray BufferEx`)
	inputFlags = schema.StoredFlags(32, []schema.Name{
		{Value: 0x01, Name: "UserPacked", Doc: "The source chose its register."},
		{Value: flagComparison, Name: "ComparisonSampler", Doc: "It is a SamplerComparisonState."},
		{Value: 0x04, Name: "TextureComponent0", Doc: "Adds one to the number of a texel's components."},
		{Value: 0x08, Name: "TextureComponent1", Doc: "Adds two to the number of a texel's components."},
		{Value: flagUnused, Name: "Unused", Doc: "The program does not use it."},
	})
	bufferTypes   = label.Enum(0, "CBuffer TBuffer InterfacePointers ResourceBindInfo")
	bufferFlags   = schema.StoredFlags(32, []schema.Name{{Value: 0x01, Name: "UserPacked", Doc: "The source chose its layout."}})
	variableFlags = schema.StoredFlags(32, []schema.Name{
		{Value: 0x01, Name: "UserPacked", Doc: "The source chose its place in the buffer."},
		{Value: flagUsed, Name: "Used", Doc: "The program uses it."},
		{Value: 0x04, Name: "InterfacePointer", Doc: "It is an interface."},
		{Value: 0x08, Name: "InterfaceParameter", Doc: "It is a parameter of an interface type."},
	})

	classes = label.Enum(0, "Scalar Vector MatrixRows MatrixColumns Object Struct InterfaceClass InterfacePointer").Bits(16)

	// Most of the others occur only in effects.
	baseTypes = schema.Stored(16).Named(schema.Sequence(0, "Void", "Bool", "Int", "Float").Then(19, "UInt").
			Then(37, "InterfacePointer", "", "Double").
			Then(52, strings.Fields("Min8Float Min10Float Min16Float Min12Int Min16Int Min16UInt")...))
)
