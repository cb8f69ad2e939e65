package shex

import (
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/memo"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/sm4"
)

// A Program is instructions, and what the declarations among them say. It is
// shared, and its spans count from the start of the part's data.
type Program struct {
	sm4.Shader
	Damage error // what kept the rest from being read
	Whole  bool  // every instruction was understood

	Resources []Resource
	Settings  [SettingCount]Declared
	Threads   []uint32 // x, y and z, or nil
}

// A Resource is a run of registers that the application binds.
type Resource struct {
	Kind               string // in HLSL's words
	Class              part.Class
	Space, First, Last uint32
	NeedsAView         bool // it is typed, or has a counter
	Bytes              loc.Span
}

// Ordered starts the Kind of a rasterizer-ordered view.
const Ordered = "RasterizerOrdered"

// A Setting is a number that a program declares about its stage.
type Setting int

// The settings.
const (
	InputControlPoints Setting = iota
	OutputControlPoints
	Domain
	Partitioning
	OutputPrimitive
	InputPrimitive
	OutputTopology
	MostVertices
	Instances
	SettingCount
)

var settingOps = strings.Fields(`dcl_input_control_point_count dcl_output_control_point_count
dcl_tessellator_domain dcl_tessellator_partitioning dcl_tessellator_output_primitive
dcl_inputprimitive dcl_outputtopology dcl_maxout dcl_gsinstances`)

// Declared is the value of a setting. Without Bytes, there is none.
type Declared struct {
	Value uint32
	Bytes loc.Span
}

// BytesOf returns the place of some words, such as an operand's, that start at a word of the program.
func BytesOf(at int, words []uint32) loc.Span {
	return loc.Span{Start: 4 * at, End: 4 * (at + len(words))}
}

// Read takes a part's data apart, unless the cache has seen the same bytes.
func Read(cache *memo.Cache, data []byte) *Program {
	return memo.Get(cache, "sm4 program", data, read)
}

func read(data []byte) *Program {
	p := &Program{}
	p.Shader, p.Damage = sm4.Read(data)
	p.Whole = p.Damage == nil
	uavs := map[uint32]int{} // in Resources, by the number that instructions use
	for i := range p.Instructions {
		switch in := &p.Instructions[i]; {
		case in.Malformed:
			p.Whole = false
		case in.Op.Declaration:
			p.declare(in, uavs)
		case in.Op.Name == "imm_atomic_alloc" || in.Op.Name == "imm_atomic_consume": // only this tells that an append buffer has a counter
			if uav := in.Operands[1].Indices; len(uav) > 0 {
				if at, ok := uavs[uav[0].Offset]; ok {
					p.Resources[at].NeedsAView = true
				}
			}
		}
	}
	return p
}

func (p *Program) declare(in *sm4.Instruction, uavs map[uint32]int) {
	bytes := BytesOf(in.At, in.Words)
	if b, ok := in.Binding(p.Version); ok {
		if b.Kind == sm4.UAV {
			uavs[b.ID] = len(p.Resources)
		}
		kind, needsAView := kindOf(in, b.Kind)
		p.Resources = append(p.Resources, Resource{kind, classOf(b.Kind), b.Space, b.First, b.Last, needsAView, bytes})
	} else if in.Op.Name == "dcl_thread_group" {
		p.Threads = in.Args
	} else if which := slices.Index(settingOps, in.Op.Name); which >= 0 && len(in.Args) > 0 {
		p.Settings[which] = Declared{in.Args[0], bytes}
	} else if which >= 0 {
		p.Settings[which] = Declared{in.Op.Params[0].Control.Of(in.Words[0]), bytes}
	}
}

func classOf(kind sm4.Kind) part.Class {
	if kind == sm4.ConstantBuffer {
		return part.CBV
	}
	return part.Class(kind.String()[0])
}

// shapes are HLSL's words for [sm4.Dimensions].
var shapes = strings.Fields(`Texture Buffer Texture1D Texture2D Texture2DMS Texture3D TextureCube
Texture1DArray Texture2DArray Texture2DMSArray TextureCubeArray`)

func kindOf(in *sm4.Instruction, register sm4.Kind) (kind string, needsAView bool) {
	const comparison = 1
	switch {
	case register == sm4.ConstantBuffer:
		return "cbuffer", false
	case register == sm4.Sampler && in.Control("mode") == comparison:
		return "SamplerComparisonState", false
	case register == sm4.Sampler:
		return "SamplerState", false
	case register == sm4.UAV && in.Control("ordered") != 0:
		kind = Ordered
	case register == sm4.UAV:
		kind = "RW"
	}
	switch shape := int(in.Control("dimension")); {
	case strings.HasSuffix(in.Op.Name, "_raw"):
		return kind + "ByteAddressBuffer", false
	case strings.HasSuffix(in.Op.Name, "_structured"):
		return kind + "StructuredBuffer", in.Control("counter") != 0
	case shape < len(shapes):
		return kind + shapes[shape], true
	}
	return kind + shapes[0], true
}
