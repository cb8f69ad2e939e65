package fxc

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/listing"
	"example.com/dxplay/codec/internal/order"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/signature"
	"example.com/dxplay/codec/internal/sm4"
)

// ownSemantic stands in for the names that declarations do not have.
const ownSemantic = "TEXCOORD"

// The system values, as programs number them, that something depends on.
const (
	position        = 1
	clipDistance    = 2
	cullDistance    = 3
	targetIndex     = 4
	viewportIndex   = 5
	firstTessFactor = 11
)

// semantics names the system values that programs and signatures number alike.
const semantics words = ownSemantic + "|SV_Position|SV_ClipDistance|SV_CullDistance|SV_RenderTargetArrayIndex|" +
	"SV_ViewportArrayIndex|SV_VertexID|SV_PrimitiveID|SV_InstanceID|SV_IsFrontFace|SV_SampleIndex"

// tessFactors has what a signature says of each of the others.
var tessFactors = [...]struct {
	isInside     bool
	index, value uint32
}{
	{false, 0, 11}, {false, 1, 11}, {false, 2, 11}, {false, 3, 11}, {true, 0, 12}, {true, 1, 12},
	{false, 0, 13}, {false, 1, 13}, {false, 2, 13}, {true, 0, 14}, {false, 1, 15}, {false, 0, 16},
}

// declaredValue returns the system value of an input's or output's declaration, or 0.
func declaredValue(in *sm4.Instruction) uint32 {
	if len(in.Args) > 0 && (strings.HasSuffix(in.Op.Name, "_siv") || strings.HasSuffix(in.Op.Name, "_sgv")) {
		return in.Args[0]
	}
	return 0
}

// declaredRows makes signatures of a program's declarations.
func declaredRows(p listing.Program, program sm4.Shader) (rows [len(sides)][]row) {
	type identity struct {
		side                           side
		stream, register, value, index uint32
		name                           string
	}
	var (
		stage   = part.Stage(program.Version.Stage())
		seen    = map[identity]int{} // since each phase declares what it uses
		outputs = output
		stream  uint32
	)
	for i := range program.Instructions {
		in := &program.Instructions[i]
		switch name := in.Op.Name; {
		case name == "hs_control_point_phase":
			outputs = output
		case name == "hs_fork_phase", name == "hs_join_phase":
			outputs = patch
		case len(in.Operands) == 0:
		case name == "dcl_stream":
			stream = registerOf(&in.Operands[0])
		case strings.HasPrefix(name, "dcl_input"), strings.HasPrefix(name, "dcl_output"):
			s, ok := sideOf(in.Operands[0].Kind, stage, outputs)
			if !ok {
				continue
			}
			r := row{Parameter: declaredParameter(in, stage)}
			if r.text, _ = p.TextOf(32 * in.Operands[0].At); s == output {
				r.Stream = stream
			}
			id := identity{s, r.Stream, r.Register, r.SystemValue, r.Index, r.Name}
			if at, ok := seen[id]; ok {
				rows[s][at].Mask |= r.Mask
			} else {
				seen[id], rows[s] = len(rows[s]), append(rows[s], r)
			}
		}
	}
	if stage == part.Hull && rows[output] == nil { // its control points pass through
		rows[output] = slices.Clone(rows[input])
	}
	for s := range side(len(sides)) {
		complete(rows[s], s.isWritten(stage))
	}
	return rows
}

func sideOf(kind sm4.Kind, stage part.Stage, outputs side) (_ side, inSignature bool) {
	switch kind {
	case sm4.Input, sm4.InputControlPoint:
		return input, true
	case sm4.PrimitiveID:
		return input, stage == part.Geometry
	case sm4.PatchConstant:
		return patch, stage == part.Domain
	case sm4.Output:
		return outputs, true
	}
	return output, pixelValueOf(kind) != nil
}

func pixelValueOf(kind sm4.Kind) *pixelValue {
	if i := slices.IndexFunc(pixelValues, func(v pixelValue) bool { return v.register == kind.String() }); i > 0 {
		return &pixelValues[i]
	}
	return nil
}

// registerOf returns the last index, since a vertex's comes before it.
func registerOf(o *sm4.Operand) uint32 {
	if len(o.Indices) == 0 {
		return signature.NoRegister
	}
	return o.Indices[len(o.Indices)-1].Offset
}

func declaredParameter(in *sm4.Instruction, stage part.Stage) signature.Parameter {
	o, value := &in.Operands[0], declaredValue(in)
	p := signature.Parameter{Name: ownSemantic, Register: registerOf(o), Mask: max(o.Mask(), 1), ComponentType: part.Float32}
	if o.Kind == sm4.PrimitiveID {
		value = primitiveID
	}
	switch special := pixelValueOf(o.Kind); {
	case special != nil:
		if p.Name = special.semantic; o.Kind == sm4.OutputCoverage || o.Kind == sm4.OutputStencilRef {
			p.ComponentType = uint32Type
		}
	case o.Kind == sm4.Output && stage == part.Pixel:
		p.Name, p.Index = pixelValues[0].semantic, p.Register
	case value == 0 || value >= firstTessFactor+uint32(len(tessFactors)):
		p.Index, p.SystemValue = p.Register, value
	case value >= firstTessFactor:
		factor := tessFactors[value-firstTessFactor]
		if p.Name, p.Index, p.SystemValue = "SV_TessFactor", factor.index, factor.value; factor.isInside {
			p.Name = "SV_InsideTessFactor"
		}
	default:
		if p.Name, p.SystemValue = semantics.Of(value), value; value >= targetIndex {
			p.ComponentType = uint32Type
		}
	}
	for _, f := range minFormats {
		if f.precision == o.Precision() {
			p.MinPrecision, p.ComponentType = f.precision, f.componentType
		}
	}
	return p
}

// complete sorts rows whose masks are of the declared components, and gives them what follows from that.
func complete(rows []row, isWritten bool) {
	order.Stable(rows, func(a, b row) int {
		return cmp.Or(cmp.Compare(a.Stream, b.Stream), cmp.Compare(a.Register, b.Register), bits.TrailingZeros8(a.Mask)-bits.TrailingZeros8(b.Mask))
	})
	distances := map[[2]uint32]uint32{}
	for i := range rows {
		r := &rows[i]
		if r.ExclusiveMask = r.Mask; isWritten {
			r.ExclusiveMask ^= allComponents
		}
		r.Mask = 1<<bits.Len8(r.Mask) - 1<<bits.TrailingZeros8(r.Mask) // a parameter has no gaps
		switch r.SystemValue {
		case position:
			r.Mask = allComponents
		case clipDistance, cullDistance:
			kind := [2]uint32{r.Stream, r.SystemValue}
			r.Index = distances[kind]
			distances[kind]++
		}
	}
}
