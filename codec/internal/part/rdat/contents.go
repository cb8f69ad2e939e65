package rdat

import (
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/part"
)

// Contents is what a library offers to a state object. Its spans count from the start of the part.
type Contents struct {
	Resources []Resource
	Functions []Export
	Pieces    []Piece
}

// An Export is a function that the library exports.
type Export struct {
	Name, MangledName          string
	Stage                      part.Stage
	Resources                  []int // the Row of each that it uses
	PayloadSize, AttributeSize uint32
	Features                   uint32 // the first half of SFI0's flags
	Bytes                      loc.Span
}

// A Piece is a subobject: one piece of a state object. Its kind says which fields it has.
type Piece struct {
	Name  string
	Kind  PieceKind
	Bytes loc.Span

	RootSignature                                       loc.Span
	Target                                              string   // the subobject of an association
	Exports                                             []string // of an association, or a hit group's three shaders
	MaxPayloadSize, MaxAttributeSize, MaxRecursionDepth uint32
	Flags                                               uint32
	Procedural                                          bool // a hit group is not for triangles
}

// A PieceKind says what a subobject sets.
type PieceKind int

// The kinds that bear on one another.
const (
	StateFlags      PieceKind = 0
	GlobalRoot      PieceKind = 1
	LocalRoot       PieceKind = 2
	Associates      PieceKind = 8
	ShaderLimits    PieceKind = 9
	PipelineLimits  PieceKind = 10
	GroupsHits      PieceKind = 11
	PipelineLimits1 PieceKind = 12
)

// Known reports whether a library may have the kind.
func (k PieceKind) Known() bool { return subobjectKinds.NameOf(int(k)) != "" }

func (k PieceKind) String() string {
	if name := subobjectKinds.NameOf(int(k)); name != "" {
		return name
	}
	return "subobject of an unknown kind"
}

// HitGroupStages are the stages of a hit group's Exports, in their order.
var HitGroupStages = [...]string{"AnyHit", "ClosestHit", "Intersection"}
