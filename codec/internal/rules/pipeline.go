package rules

import (
	"slices"
	"strconv"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/psv"
	"example.com/dxplay/codec/internal/part/rootsig"
	"example.com/dxplay/codec/internal/part/signature"
	"example.com/dxplay/codec/internal/problem"
)

var (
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
	part.Pixel:    {part.Geometry, part.Domain, part.Hull, part.Vertex},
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
		if !m.isShader {
			continue
		}
		m.checkAgainstRootSignatures(members)
		m.checkAgainstNearest(members, feeders[m.stage]...)
		if m.stage == part.Pixel { // it can end a mesh pipeline as well
			m.checkAgainstNearest(members, part.Mesh)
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

// checkAgainstNearest holds a shader against those of the first of the stages that has any.
func (m *member) checkAgainstNearest(members []*member, stages ...part.Stage) {
	for _, stage := range stages {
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
