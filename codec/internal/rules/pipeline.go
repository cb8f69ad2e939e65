package rules

import (
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/psv"
	"example.com/dxplay/codec/internal/problem"
)

var (
	// Each check between files can be made. One cannot if a part or a stage that it needs is missing or unreadable, or
	// past the limits on a large set.
	linkSkipped = warning("link-skipped", byUs)
	// Each file that is checked with others meets at least one of them: as shader and root signature, or as neighbouring
	// stages.
	linkUnchecked = note("link-unchecked", byUs)
)

// A Member is one of several files that are meant to be used together.
type Member struct {
	Name     string
	Image    *container.Image
	Problems *problem.List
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
	s := newSet(files)
	s.checkLibraries()
	for _, m := range s.shaders {
		s.checkAgainstRootSignatures(m)
		s.checkAgainstNearest(m, feeders[m.stage]...)
		if m.stage == part.Pixel { // it can end a mesh pipeline as well
			s.checkAgainstNearest(m, part.Mesh)
		}
		if hulls := &s.byStage[part.Hull]; m.stage == part.Geometry && len(hulls.members) > 0 && len(s.byStage[part.Domain].members) > 0 {
			s.meet(m, len(s.byStage[m.stage].members), hulls, "hull shaders", m.checkPrimitive)
		}
	}
	s.checkEmbeddedRoots()
	for _, m := range s.members {
		if !m.met {
			m.report(linkUnchecked, nil, "this file was checked against none of the others: no root signature or neighbouring stage goes with it")
		}
	}
}

// skip says that a check between files could not be made.
func (m *member) skip(format string, args ...any) { m.reportOfFile(linkSkipped, format, args...) }

func (m *member) reportOfFile(rule *Rule, format string, args ...any) {
	m.report(rule, nil, format, args...).Bytes = loc.Span{End: len(container.Magic)}
}

func (s *set) checkAgainstRootSignatures(m *member) {
	holders := &s.separate
	if len(holders.members) == 0 && m.Find("RTS0") == nil { // else it was checked against its own
		holders = &s.embedded
	}
	if len(holders.members) == 0 || m.stage == part.Library {
		return
	}
	bindings, obstacle := m.resources(m.stage)
	if obstacle != "" {
		holders.greet(m)
		m.skip("nothing was checked against the root signature in %s: %s", holders.members[0].name, obstacle)
		return
	}
	s.meet(m, len(s.shaders), holders, "root signatures", func(holder *member) {
		if holder.root == nil {
			m.skip("nothing was checked against the root signature in %s, which cannot be read", holder.name)
		} else {
			m.checkBindings(m.stage, bindings, holder.root)
			m.checkRootServes(holder.root)
		}
	})
}

// checkAgainstNearest holds a shader against those of the first of the stages that has any.
func (s *set) checkAgainstNearest(m *member, stages ...part.Stage) {
	i := slices.IndexFunc(stages, func(stage part.Stage) bool { return len(s.byStage[stage].members) > 0 })
	switch {
	case i < 0:
	case stages[i] == part.Hull && m.stage != part.Domain:
		m.skip("the inputs were not checked: after a hull shader they come from a domain shader, and none is among the files")
		m.met = true
	default:
		what := strings.ToLower(nameIn(part.Stages, stages[i])) + " shaders"
		s.meet(m, len(s.byStage[m.stage].members), &s.byStage[stages[i]], what, m.checkAgainst)
	}
}

func (m *member) isUnreadable(name string) bool {
	p := m.Find(name)
	return p != nil && p.Fault != nil
}

func (m *member) checkAgainst(feeder *member) {
	if feeder.stage == part.Mesh {
		m.checkInputs(psv.Inputs, feeder, psv.Outputs, psv.PatchOrPrim)
	} else {
		m.checkInputs(psv.Inputs, feeder, psv.Outputs)
	}
	if m.stage == part.Domain {
		m.checkInputs(psv.PatchOrPrim, feeder, psv.PatchOrPrim)
		m.checkDeclaresAll(psv.Inputs, feeder, psv.Outputs)
		m.checkDeclaresAll(psv.PatchOrPrim, feeder, psv.PatchOrPrim)
	}
	m.checkSettings(feeder)
}
