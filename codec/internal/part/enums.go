package part

import "example.com/dxplay/codec/internal/schema"

// A Stage is a shader kind, as the program header and PSV0 number them.
type Stage = uint8

// The stages that something depends on.
const (
	Pixel         Stage = 0
	Vertex        Stage = 1
	Geometry      Stage = 2
	Hull          Stage = 3
	Domain        Stage = 4
	Compute       Stage = 5
	Library       Stage = 6
	RayGeneration Stage = 7
	Mesh          Stage = 13
	Amplification Stage = 14
	Node          Stage = 15
	InvalidStage  Stage = 16
)

// Stages names the shader kinds.
var Stages = schema.Sequence(0, "Pixel", "Vertex", "Geometry", "Hull", "Domain", "Compute", "Library",
	"RayGeneration", "Intersection", "AnyHit", "ClosestHit", "Miss", "Callable", "Mesh", "Amplification",
	"Node", "Invalid")

// ComponentTypes names the types of a signature's components.
var ComponentTypes = schema.Sequence(0, "Unknown", "UInt32", "SInt32", "Float32", "UInt16", "SInt16",
	"Float16", "UInt64", "SInt64", "Float64")

// Float32 is the usual component type.
const Float32 = 3

// A Class is a kind of register, by the letter that HLSL gives it.
type Class byte

// The classes of register.
const (
	CBV     Class = 'b'
	Sampler Class = 's'
	SRV     Class = 't'
	UAV     Class = 'u'
)

// Components spells a mask of a register's components, as in "xyz".
func Components(mask uint8) string {
	var letters []byte
	for i, letter := range []byte("xyzw") {
		if mask>>i&1 != 0 {
			letters = append(letters, letter)
		}
	}
	return string(letters)
}
