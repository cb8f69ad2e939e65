package shader

import (
	"cmp"
	"fmt"
	"strconv"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/psv"
	"example.com/dxplay/codec/internal/part/shex"
	"example.com/dxplay/codec/internal/schema"
)

// A Setting is one thing that a shader says about its stage.
type Setting struct {
	Value   uint32
	Text    string // the value, in HLSL's words
	Subject any
	Bytes   loc.Span // of the declaration, if it is one
}

// firstPatch is the input primitive of a patch of one control point.
const firstPatch = 8

var settingNames = [shex.SettingCount]*schema.Enum{
	shex.Domain:          schema.Sequence(1, "isoline", "tri", "quad"),
	shex.Partitioning:    schema.Sequence(1, "integer", "pow2", "fractional_odd", "fractional_even"),
	shex.OutputPrimitive: schema.Sequence(1, "point", "line", "triangle_cw", "triangle_ccw"),
	shex.InputPrimitive:  schema.Sequence(1, "point", "line", "triangle", "", "", "lineadj", "triangleadj"),
	shex.OutputTopology:  schema.Sequence(1, "point list", "line list", "line strip", "triangle list", "triangle strip"),
}

// SettingFacts are the names of the settings in a summary.
var SettingFacts = [shex.SettingCount]string{
	shex.InputControlPoints: "Input control points", shex.OutputControlPoints: "Output control points",
	shex.Domain: "Domain", shex.Partitioning: "Partitioning", shex.OutputPrimitive: "Output primitive",
	shex.InputPrimitive: "Input primitive", shex.OutputTopology: "Output topology",
	shex.MostVertices: "Most vertices", shex.Instances: "Instances",
}

// Setting returns what PSV0 says, or else what fxc's program declares.
func (s Shader) Setting(which shex.Setting) (Setting, bool) {
	if info, ok := container.BodyOf[*psv.Info](s.Container, "PSV0"); ok {
		target, _ := s.Target() // version 0 of PSV0 does not say its stage
		if value := settingIn(info, which); value != nil && target.Stage == info.Stage {
			return Setting{Value: *value, Text: spell(which, *value), Subject: value}, true
		}
	} else if p, program := s.Bytecode(); p != nil {
		if d := program.Settings[which]; d.Bytes.Len() > 0 {
			return Setting{d.Value, spell(which, d.Value), p, d.Bytes.Shift(p.DataOffset())}, true
		}
	}
	return Setting{}, false
}

func settingIn(info *psv.Info, which shex.Setting) *uint32 {
	hull, geometry := info.Stage == part.Hull, info.Stage == part.Geometry
	switch tessellates := hull || info.Stage == part.Domain; {
	case which == shex.InputControlPoints && tessellates:
		return &info.InputControlPoints
	case which == shex.Domain && tessellates:
		return &info.TessellatorDomain
	case which == shex.OutputControlPoints && hull:
		return &info.OutputControlPoints
	case which == shex.OutputPrimitive && hull:
		return &info.TessellatorOutput
	case which == shex.InputPrimitive && geometry:
		return &info.InputPrimitive
	case which == shex.OutputTopology && geometry:
		return &info.OutputTopology
	}
	return nil
}

func spell(which shex.Setting, value uint32) string {
	number := strconv.FormatUint(uint64(value), 10)
	switch names := settingNames[which]; {
	case which == shex.InputPrimitive && value >= firstPatch:
		return fmt.Sprintf("patch of %d", value-firstPatch+1)
	case names != nil:
		return cmp.Or(names.NameOf(uint64(value)), number)
	}
	return number
}

// Bytecode returns the part that holds fxc's program, or nil, and what was read of it.
func (s Shader) Bytecode() (*container.Part, *shex.Program) {
	if p := s.first(bytecodeParts); p != nil {
		return p, shex.Read(s.Cache, p.Data)
	}
	return nil, nil
}

// BytecodeParts returns the first part of each name that fxc's programs can have, or nil for one that is missing.
func (s Shader) BytecodeParts() (parts []*container.Part) {
	for _, name := range bytecodeParts {
		parts = append(parts, s.Find(name))
	}
	return parts
}
