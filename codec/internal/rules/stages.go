package rules

import (
	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/psv"
	"example.com/dxplay/codec/internal/part/shex"
	"example.com/dxplay/codec/internal/shader"
)

// Hull and domain shaders agree on the domain and the control points, a geometry shader takes the primitive that the
// hull shader asks for, and amplification and mesh shaders agree on the payload.
var linkStages = warning("link-stages", byDebugLayer)

// checkSettings holds what a domain or mesh shader says of its stage against what the one before says.
func (m *member) checkSettings(feeder *member) {
	switch {
	case m.stage != part.Domain && m.stage != part.Mesh:
	case m.isUnreadable("PSV0") || feeder.isUnreadable("PSV0"):
		m.skip("PSV0 was not compared with that of %s, since one of them cannot be read", feeder.name)
	case m.stage == part.Domain:
		m.agree(shex.InputControlPoints, feeder, shex.OutputControlPoints, "OutputControlPointCount", "control point count")
		m.agree(shex.Domain, feeder, shex.Domain, "TessellatorDomain", "domain")
	default:
		ours, ok := container.BodyOf[*psv.Info](m.Container, "PSV0")
		theirs, both := container.BodyOf[*psv.Info](feeder.Container, "PSV0")
		if ok && both && ours.PayloadSize != theirs.PayloadSize {
			m.report(linkStages, &ours.PayloadSize, "is %d, but %s has PayloadSizeInBytes %d", ours.PayloadSize, feeder.name, theirs.PayloadSize).Suggest(theirs.PayloadSize)
		}
	}
}

// agree compares a domain shader's setting with a hull shader's, which PSV0 has under a key.
func (m *member) agree(setting shex.Setting, hull *member, hullSetting shex.Setting, key, what string) {
	switch ours, theirs, ok := m.settings(setting, hull, hullSetting, what); {
	case !ok || ours.Value == theirs.Value:
	case ours.Bytes.Len() == 0:
		m.report(linkStages, ours.Subject, "is %d, but %s has %s %d", ours.Value, hull.name, key, theirs.Value).Suggest(theirs.Value)
	default:
		m.report(linkStages, ours.Subject, "declares the %s %s, but %s outputs patches with the %[1]s %[4]s; make them the same",
			what, ours.Text, hull.name, theirs.Text).Bytes = ours.Bytes
	}
}

// settings returns one setting of each shader, if both have theirs.
func (m *member) settings(setting shex.Setting, other *member, otherSetting shex.Setting, what string) (ours, theirs shader.Setting, ok bool) {
	ours, weHave := m.Setting(setting)
	theirs, theyHave := other.Setting(otherSetting)
	if !weHave && m.hasUnreadCode() || !theyHave && other.hasUnreadCode() {
		m.skip("the %s was not compared with that of %s, since one of the programs cannot be read", what, other.name)
	}
	return ours, theirs, weHave && theyHave
}

func (m *member) hasUnreadCode() bool {
	p, program := m.Bytecode()
	return p != nil && !program.Whole
}

// checkPrimitive holds a geometry shader's input against what the tessellator makes for a hull shader.
func (m *member) checkPrimitive(hull *member) {
	const point, line, triangle = 1, 2, 3
	arrives := []uint32{0, point, line, triangle, triangle} // by the tessellator's output, which has two windings
	ours, theirs, ok := m.settings(shex.InputPrimitive, hull, shex.OutputPrimitive, "primitive")
	if ok && min(ours.Value, theirs.Value) > 0 && theirs.Value < uint32(len(arrives)) && ours.Value != arrives[theirs.Value] {
		m.report(linkStages, ours.Subject, "takes the primitive %s, but %s has the tessellator output %s; change one of them",
			ours.Text, hull.name, theirs.Text).Bytes = ours.Bytes
	}
}
