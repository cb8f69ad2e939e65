package sm4

// A Kind is what an operand names: a file of registers, or an immediate value.
type Kind uint8

// The kinds, by their number in an operand token.
const (
	Temp Kind = iota
	Input
	Output
	IndexableTemp
	Immediate32
	Immediate64
	Sampler
	Resource
	ConstantBuffer
	ImmediateConstants
	Label
	PrimitiveID
	OutputDepth
	Null
	Rasterizer
	OutputCoverage
	Stream
	FunctionBody
	FunctionTable
	Interface
	FunctionInput
	FunctionOutput
	OutputControlPointID
	ForkInstanceID
	JoinInstanceID
	InputControlPoint
	OutputControlPoint
	PatchConstant
	DomainPoint
	This
	UAV
	SharedMemory
	ThreadID
	ThreadGroupID
	ThreadIDInGroup
	InputCoverage
	ThreadIDInGroupFlattened
	GSInstanceID
	OutputDepthGE
	OutputDepthLE
	CycleCounter
	OutputStencilRef
	InnerCoverage
)

// A Register describes a Kind.
type Register struct {
	Name    string
	Indexed bool // whether it takes a number, as in r0
	shape   shape
	Doc     string
}

// A shape says what a register stands for when no components are written after it.
type shape uint8

const (
	vector       shape = iota // all four components
	scalar                    // one
	scalarInUse               // one, but none where it is declared
	object                    // none
	vectorIfRead              // all four where it is read, else none
)

// Registers is indexed by Kind.
var Registers = []Register{
	{"r", true, vector, "A temporary register."},
	{"v", true, vector, "An input register."},
	{"o", true, vector, "An output register."},
	{"x", true, vector, "An array of temporary registers."},
	{"l", false, vector, "One or four 32-bit values."},
	{"d", false, vector, "One or two doubles."},
	{"s", true, object, "A sampler."},
	{"t", true, vectorIfRead, "A texture or buffer that is only read."},
	{"cb", true, vector, "A constant buffer."},
	{"icb", true, vector, "The constants that the program itself holds."},
	{"l", true, object, "The label of a subroutine."},
	{"vPrim", false, scalarInUse, "The number of the primitive."},
	{"oDepth", false, scalar, "The pixel's depth."},
	{"null", false, object, "Throws a result away."},
	{"rasterizer", false, vectorIfRead, "The render target, for questions about its samples."},
	{"oMask", false, scalarInUse, "The samples that the pixel is written to."},
	{"m", true, object, "An output stream."},
	{"fb", true, object, "The body of a method."},
	{"ft", true, object, "A class's table of methods."},
	{"fp", true, object, "An interface."},
	{"fi", true, vector, "An input of a function."},
	{"fo", true, vector, "An output of a function."},
	{"vOutputControlPointID", false, scalarInUse, "The control point that is being computed."},
	{"vForkInstanceID", false, object, "Which run of the fork phase this is."},
	{"vJoinInstanceID", false, object, "Which run of the join phase this is."},
	{"vicp", true, vector, "A register of an input control point."},
	{"vocp", true, vector, "A register of an output control point."},
	{"vpc", true, vector, "A patch constant."},
	{"vDomain", false, vector, "Where in the patch the vertex lies."},
	{"this", true, vector, "Where a class instance keeps its data."},
	{"u", true, vectorIfRead, "An unordered access view: a texture or buffer that can be written."},
	{"g", true, vectorIfRead, "Memory that a thread group shares."},
	{"vThreadID", false, vector, "The thread's place in the whole dispatch."},
	{"vThreadGroupID", false, vector, "The group's place in the dispatch."},
	{"vThreadIDInGroup", false, vector, "The thread's place in its group."},
	{"vCoverage", false, scalar, "The samples that the primitive covers."},
	{"vThreadIDInGroupFlattened", false, scalarInUse, "The thread's place in its group, as one number."},
	{"vGSInstanceID", false, scalarInUse, "Which run of the geometry shader this is."},
	{"oDepthGE", false, scalar, "The pixel's depth, no less than the rasterizer's."},
	{"oDepthLE", false, scalar, "The pixel's depth, no more than the rasterizer's."},
	{"vCycleCounter", false, vector, "A 64-bit count of clock cycles."},
	{"oStencilRef", false, scalar, "The pixel's stencil reference value."},
	{"vInnerCoverage", false, scalar, "Whether the primitive covers the whole pixel."},
}

// String gives the kind's name in a listing, or "" if it has none.
func (k Kind) String() string {
	if int(k) < len(Registers) {
		return Registers[k].Name
	}
	return ""
}

// Bound reports whether the application binds registers of this kind.
func (k Kind) Bound() bool { return k == Sampler || k == Resource || k == ConstantBuffer || k == UAV }

// Immediate reports whether an operand of this kind holds its own values.
func (k Kind) Immediate() bool { return k == Immediate32 || k == Immediate64 }
