package rules

import (
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/signature"
	"example.com/dxplay/codec/internal/problem"
)

var (
	// Each input is an output of the stage before, by semantic and index, unless the pipeline can supply it. Of a geometry
	// shader, only stream 0 counts. After it or a mesh shader, the pipeline does not supply SV_PrimitiveID.
	linkMissing = warning("link-missing", byDebugLayer)
	// An input lies in the same register as its output, within the same components. After a hull shader it has all of
	// them. After a mesh shader only the number of components counts, and it must be the same.
	linkPlace = warning("link-place", byDebugLayer)
	// A domain shader declares every output and patch constant of its hull shader.
	linkUndeclared = warning("link-undeclared", byDebugLayer)
	// An input has the component type and minimum precision of its output.
	linkType = warning("link-type", byDebugLayer)
	// No input always reads a component that its output never writes.
	linkUnwritten = warning("link-unwritten", byDebugLayer)
)

// supplied are the system values that an input can have without an output.
var supplied = []string{"PrimitiveID", "IsFrontFace", "SampleIndex", "Barycentrics", "ShadingRate",
	"RenderTargetArrayIndex", "ViewPortArrayIndex", "Coverage", "InnerCoverage"}

type semantic struct {
	name  string
	index uint32
}

func semanticOf(p *signature.Parameter) semantic { return semantic{strings.ToUpper(p.Name), p.Index} }

// A feed is the outputs that the next stage can read.
type feed struct {
	name    string // for messages
	stage   part.Stage
	outputs map[semantic]*signature.Parameter
}

// feed gathers the outputs of stream 0. A geometry shader's other streams only go to buffers.
func (m *member) feed(sides []int) *feed {
	f := &feed{m.name, m.stage, map[semantic]*signature.Parameter{}}
	for _, side := range sides {
		s := m.Signature(side)
		for i := 0; s != nil && i < len(s.Parameters); i++ {
			if p := &s.Parameters[i]; p.Stream != 0 {
				f.name = "stream 0 of " + m.name
			} else if f.outputs[semanticOf(p)] == nil {
				f.outputs[semanticOf(p)] = p
			}
		}
	}
	return f
}

// supplies reports whether the pipeline gives an input that the stage before does not output.
func (f *feed) supplies(in *signature.Parameter) bool {
	value := signature.SystemValues.NameOf(uint64(in.SystemValue))
	if value == "PrimitiveID" && in.Register != signature.NoRegister { // these stages make primitives of their own
		return f.stage != part.Geometry && f.stage != part.Mesh
	}
	return in.Register == signature.NoRegister || slices.Contains(supplied, value)
}

func (m *member) checkInputs(side int, feeder *member, outputs ...int) {
	inputs := m.Signature(side)
	isUnreadable := func(side int) bool { return feeder.HasSignature(side) && feeder.Signature(side) == nil }
	switch {
	case inputs == nil && m.HasSignature(side):
		m.skip("the inputs were not checked against %s: their signature cannot be read", feeder.name)
		return
	case inputs == nil || len(inputs.Parameters) == 0:
		return
	case !feeder.HasSignature(outputs[0]) || slices.ContainsFunc(outputs, isUnreadable):
		m.skip("the inputs were not checked against %s: the signature of its outputs is missing or cannot be read", feeder.name)
		return
	}
	if feeder.fed[side] == nil {
		feeder.fed[side] = feeder.feed(outputs)
	}
	fed := feeder.fed[side]
	for i := range inputs.Parameters {
		in := &inputs.Parameters[i]
		if out := fed.outputs[semanticOf(in)]; out != nil {
			m.checkInput(in, out, fed)
		} else if !fed.supplies(in) {
			m.report(linkMissing, in, "reads %s, which %s does not output; add it there", problem.Quote(in.Semantic()), fed.name)
		}
	}
}

// checkDeclaresAll looks for outputs of a hull shader that a domain shader leaves out.
func (m *member) checkDeclaresAll(side int, hull *member, hullSide int) {
	inputs, outputs := m.Signature(side), hull.Signature(hullSide)
	if outputs == nil || inputs == nil && m.HasSignature(side) {
		return
	}
	var subject any = &m.Parts
	declared := map[semantic]bool{}
	if inputs != nil {
		subject = inputs
		for i := range inputs.Parameters {
			declared[semanticOf(&inputs.Parameters[i])] = true
		}
	}
	for i := range outputs.Parameters {
		if out := &outputs.Parameters[i]; !declared[semanticOf(out)] {
			m.report(linkUndeclared, subject, "lacks %s, which %s outputs; a domain shader declares it even if it does not read it", problem.Quote(out.Semantic()), hull.name)
		}
	}
}

func (c checker) checkInput(in, out *signature.Parameter, feeder *feed) {
	semantic := problem.Quote(in.Semantic())
	misplaced := in.Register != out.Register || in.Mask&^out.Mask != 0
	switch feeder.stage {
	case part.Mesh:
		misplaced = len(part.Components(in.Mask)) != len(part.Components(out.Mask))
	case part.Hull:
		misplaced = misplaced || in.Mask != out.Mask
	default:
	}
	switch {
	case misplaced:
		c.report(linkPlace, in, "reads %s from %s, but %s puts it in %s; declare both in the same order and sizes",
			semantic, describePlace(in.Register, in.Mask), feeder.name, describePlace(out.Register, out.Mask))
	case in.ComponentType != out.ComponentType:
		c.report(linkType, &in.ComponentType, "is %s, but %s outputs %s as %s",
			nameIn(part.ComponentTypes, in.ComponentType), feeder.name, semantic, nameIn(part.ComponentTypes, out.ComponentType))
	case in.MinPrecision != out.MinPrecision:
		c.report(linkType, in, "reads %s at another minimum precision than %s outputs it with; declare both alike", semantic, feeder.name)
	case feeder.stage != part.Mesh && in.ExclusiveMask&in.Mask&out.ExclusiveMask != 0:
		c.report(linkUnwritten, in, "always reads %s of %s, which %s never writes",
			part.Components(in.ExclusiveMask&in.Mask&out.ExclusiveMask), semantic, feeder.name)
	}
}
