package rules

import (
	"slices"
	"strconv"
	"strings"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/psv"
	"example.com/dxplay/codec/internal/part/rootsig"
	"example.com/dxplay/codec/internal/part/signature"
	"example.com/dxplay/codec/internal/problem"
)

var (
	linkMissing   = warning("link-missing", byDebugLayer, "Each input is an output of the stage before, by semantic and index, unless the pipeline can supply it.")
	linkPlace     = warning("link-place", byDebugLayer, "An input lies in the same register as its output, within the same components. After a mesh shader only the number of components counts.")
	linkType      = warning("link-type", byDebugLayer, "An input has the component type and minimum precision of its output.")
	linkUnwritten = warning("link-unwritten", byDebugLayer, "No input always reads a component that its output never writes.")
	linkStages    = warning("link-stages", byDebugLayer, "Hull and domain shaders agree on the domain and the control points, and amplification and mesh shaders on the payload.")
	linkUnchecked = note("link-unchecked", byUs, "Each file that is checked with others meets at least one of them: as shader and root signature, or as neighbouring stages.")
)

// A Member is one of several files that are meant to be used together.
type Member struct {
	Name     string
	Image    *container.Image
	Problems *problem.List
}

type member struct {
	checker
	name     string
	stage    part.Stage
	isShader bool
	met      bool
}

// feeders lists, for each stage, those that can come directly before it, nearest first.
var feeders = map[part.Stage][]part.Stage{
	part.Hull:     {part.Vertex},
	part.Domain:   {part.Hull},
	part.Geometry: {part.Domain, part.Hull, part.Vertex},
	part.Pixel:    {part.Geometry, part.Domain, part.Hull, part.Vertex, part.Mesh},
	part.Mesh:     {part.Amplification},
}

// CheckTogether holds shaders against the root signatures beside them, and each
// stage's inputs against the outputs of the stage before.
func CheckTogether(files []Member) {
	members := make([]*member, len(files))
	for i, file := range files {
		target, isShader := file.Image.Target()
		members[i] = &member{checker: checker{file.Image, file.Problems}, name: strconv.Quote(file.Name), stage: target.Stage, isShader: isShader}
	}
	for _, m := range members {
		if m.isShader {
			m.checkAgainstRootSignatures(members)
			m.checkAgainstFeeders(members)
		}
	}
	for _, m := range members {
		if !m.met {
			m.report(linkUnchecked, nil, "this file was checked against none of the others: no root signature or neighbouring stage goes with it")
		}
	}
}

func (m *member) checkAgainstRootSignatures(members []*member) {
	holders := slices.DeleteFunc(slices.Clone(members), func(other *member) bool { return other.Find("RTS0") == nil })
	if separate := slices.DeleteFunc(slices.Clone(holders), func(other *member) bool { return other.isShader }); len(separate) > 0 {
		holders = separate
	} else if m.Find("RTS0") != nil { // it was checked against its own
		return
	}
	for _, holder := range holders {
		if r, ok := container.BodyOf[*rootsig.RootSignature](holder.Container, "RTS0"); ok {
			m.checkBindings(r, "the root signature in "+holder.name)
			m.met, holder.met = true, true
		}
	}
}

func (m *member) checkAgainstFeeders(members []*member) {
	for _, stage := range feeders[m.stage] {
		found := false
		for _, feeder := range members {
			if !feeder.isShader || feeder.stage != stage {
				continue
			}
			// With a hull shader but no domain shader, the true feeder is not here.
			if found = true; stage != part.Hull || m.stage == part.Domain {
				m.checkAgainst(feeder)
				m.met, feeder.met = true, true
			}
		}
		if found {
			return
		}
	}
}

func (m *member) checkAgainst(feeder *member) {
	outputs := []*signature.Signature{feeder.Signature(psv.Outputs)}
	if feeder.stage == part.Mesh {
		outputs = append(outputs, feeder.Signature(psv.PatchOrPrim))
	}
	m.checkInputs(m.Signature(psv.Inputs), feeder, outputs...)
	if m.stage == part.Domain {
		m.checkInputs(m.Signature(psv.PatchOrPrim), feeder, feeder.Signature(psv.PatchOrPrim))
	}
	ours, ok := container.BodyOf[*psv.Info](m.Container, "PSV0")
	theirs, both := container.BodyOf[*psv.Info](feeder.Container, "PSV0")
	if !ok || !both {
		return
	}
	agree := func(value *uint32, theirs uint32, key string) {
		if *value != theirs {
			m.report(linkStages, value, "is %d, but %s has %s %d", *value, feeder.name, key, theirs).Suggest(theirs)
		}
	}
	switch m.stage {
	case part.Domain:
		agree(&ours.InputControlPoints, theirs.OutputControlPoints, "OutputControlPointCount")
		agree(&ours.TessellatorDomain, theirs.TessellatorDomain, "TessellatorDomain")
	case part.Mesh:
		agree(&ours.PayloadSize, theirs.PayloadSize, "PayloadSizeInBytes")
	}
}

// supplied are the system values that an input can have without an output.
var supplied = []string{"PrimitiveID", "IsFrontFace", "SampleIndex", "Barycentrics", "ShadingRate",
	"RenderTargetArrayIndex", "ViewPortArrayIndex", "Coverage", "InnerCoverage"}

func (m *member) checkInputs(inputs *signature.Signature, feeder *member, outputs ...*signature.Signature) {
	if inputs == nil || outputs[0] == nil {
		return
	}
	type semantic struct {
		name  string
		index uint32
	}
	written := map[semantic]*signature.Parameter{}
	for _, s := range outputs {
		for i := 0; s != nil && i < len(s.Parameters); i++ {
			// Which stream is rasterized is the pipeline's choice; take the lowest.
			if p := &s.Parameters[i]; written[semantic{strings.ToUpper(p.Name), p.Index}] == nil {
				written[semantic{strings.ToUpper(p.Name), p.Index}] = p
			}
		}
	}
	for i := range inputs.Parameters {
		in := &inputs.Parameters[i]
		if out := written[semantic{strings.ToUpper(in.Name), in.Index}]; out != nil {
			m.checkInput(in, out, feeder)
		} else if in.Register != signature.NoRegister && !slices.Contains(supplied, signature.SystemValues.NameOf(uint64(in.SystemValue))) {
			m.report(linkMissing, in, "reads %s, which %s does not output; add it there", problem.Quote(in.Semantic()), feeder.name)
		}
	}
}

func (m *member) checkInput(in, out *signature.Parameter, feeder *member) {
	semantic := problem.Quote(in.Semantic())
	misplaced := in.Register != out.Register || in.Mask&^out.Mask != 0
	if feeder.stage == part.Mesh {
		misplaced = len(part.Components(in.Mask)) > len(part.Components(out.Mask))
	}
	switch {
	case misplaced:
		m.report(linkPlace, in, "reads %s from %s, but %s puts it in %s; declare both in the same order and sizes",
			semantic, describePlace(in.Register, in.Mask), feeder.name, describePlace(out.Register, out.Mask))
	case in.ComponentType != out.ComponentType:
		m.report(linkType, &in.ComponentType, "is %s, but %s outputs %s as %s",
			nameIn(part.ComponentTypes, in.ComponentType), feeder.name, semantic, nameIn(part.ComponentTypes, out.ComponentType))
	case in.MinPrecision != out.MinPrecision:
		m.report(linkType, in, "reads %s at another minimum precision than %s outputs it with; declare both alike", semantic, feeder.name)
	case feeder.stage != part.Mesh && in.ExclusiveMask&in.Mask&out.ExclusiveMask != 0:
		m.report(linkUnwritten, in, "always reads %s of %s, which %s never writes",
			part.Components(in.ExclusiveMask&in.Mask&out.ExclusiveMask), semantic, feeder.name)
	}
}
