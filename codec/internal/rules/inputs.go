package rules

import (
	"fmt"
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/signature"
	"example.com/dxplay/codec/internal/problem"
)

var (
	linkMissing   = warning("link-missing", byDebugLayer, "Each input is an output of the stage before, by semantic and index, unless the pipeline can supply it.")
	linkPlace     = warning("link-place", byDebugLayer, "An input lies in the same register as its output, within the same components. After a mesh shader only the number of components counts.")
	linkType      = warning("link-type", byDebugLayer, "An input has the component type and minimum precision of its output.")
	linkUnwritten = warning("link-unwritten", byDebugLayer, "No input always reads a component that its output never writes.")
)

// supplied are the system values that an input can have without an output.
var supplied = []string{"PrimitiveID", "IsFrontFace", "SampleIndex", "Barycentrics", "ShadingRate",
	"RenderTargetArrayIndex", "ViewPortArrayIndex", "Coverage", "InnerCoverage"}

type semantic struct {
	name  string
	index uint32
}

func semanticOf(p *signature.Parameter) semantic { return semantic{strings.ToUpper(p.Name), p.Index} }

// A feed is one set of outputs that the next stage can read.
type feed struct {
	name    string // for messages
	stage   part.Stage
	outputs map[semantic]*signature.Parameter
}

// feeds returns one for each stream that has outputs, and at least one. Only a
// geometry shader has several.
func (m *member) feeds(sides []int) []feed {
	const streams = 4
	var feeds []feed
	for stream := range uint32(streams) {
		f := feed{fmt.Sprintf("stream %d of %s", stream, m.name), m.stage, map[semantic]*signature.Parameter{}}
		for _, side := range sides {
			s := m.Signature(side)
			for i := 0; s != nil && i < len(s.Parameters); i++ {
				if p := &s.Parameters[i]; p.Stream == stream && f.outputs[semanticOf(p)] == nil {
					f.outputs[semanticOf(p)] = p
				}
			}
		}
		if len(f.outputs) > 0 {
			feeds = append(feeds, f)
		}
	}
	switch len(feeds) {
	case 0:
		return []feed{{name: m.name}}
	case 1:
		feeds[0].name = m.name
	}
	return feeds
}

// checkInputs holds inputs against the stream that suits them best, since it is
// the pipeline that chooses which one is rasterized.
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
		feeder.fed[side] = feeder.feeds(outputs)
	}
	faults := func(f feed) int {
		trial := checker{m.Shader, &problem.List{}}
		trial.checkFeed(inputs, f)
		return trial.problems.Warnings()
	}
	m.checkFeed(inputs, slices.MinFunc(feeder.fed[side], func(a, b feed) int { return faults(a) - faults(b) }))
}

func (c checker) checkFeed(inputs *signature.Signature, feeder feed) {
	for i := range inputs.Parameters {
		in := &inputs.Parameters[i]
		if out := feeder.outputs[semanticOf(in)]; out != nil {
			c.checkInput(in, out, feeder)
		} else if in.Register != signature.NoRegister && !slices.Contains(supplied, signature.SystemValues.NameOf(uint64(in.SystemValue))) {
			c.report(linkMissing, in, "reads %s, which %s does not output; add it there", problem.Quote(in.Semantic()), feeder.name)
		}
	}
}

func (c checker) checkInput(in, out *signature.Parameter, feeder feed) {
	semantic := problem.Quote(in.Semantic())
	misplaced := in.Register != out.Register || in.Mask&^out.Mask != 0
	if feeder.stage == part.Mesh {
		misplaced = len(part.Components(in.Mask)) > len(part.Components(out.Mask))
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
