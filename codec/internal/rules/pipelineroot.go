package rules

import (
	"bytes"
	"slices"

	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/psv"
	"example.com/dxplay/codec/internal/part/rootsig"
	"example.com/dxplay/codec/internal/part/signature"
	"example.com/dxplay/codec/internal/problem"
)

var (
	// A vertex shader that reads vertex data has a root signature that allows an input layout.
	linkLayout = warning("link-input-layout", byDebugLayer)
	// A graphics or compute shader's root signature is not a local one, which only ray tracing and work graphs use.
	linkLocal = warning("link-local", byDebugLayer)
	// If no root signature is given apart, those that the stages of a graphics pipeline embed are the same.
	linkRoots = warning("link-roots", byDebugLayer)
)

// checkRootServes holds a shader against what a root signature allows a pipeline as a whole.
func (m *member) checkRootServes(r *root) {
	allows := func(flag string) bool { return hasFlag(rootsig.RootFlags, uint64(r.Flags), flag) }
	if m.stage == part.Library {
		return
	}
	if allows("LocalRootSignature") {
		m.reportOfFile(linkLocal, "%s is a local one, which cannot serve a %s shader; clear LOCAL_ROOT_SIGNATURE", r.name, nameIn(part.Stages, m.stage))
	}
	inputs := m.Signature(psv.Inputs)
	if m.stage != part.Vertex || inputs == nil || allows("AllowInputAssemblerInputLayout") {
		return
	}
	if i := slices.IndexFunc(inputs.Parameters, isVertexData); i >= 0 {
		in := &inputs.Parameters[i]
		m.report(linkLayout, in, "reads %s from a vertex buffer, so %s needs ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT", problem.Quote(in.Semantic()), r.name)
	}
}

func isVertexData(p signature.Parameter) bool {
	value := signature.SystemValues.NameOf(uint64(p.SystemValue))
	return p.Register != signature.NoRegister && value != "VertexID" && value != "InstanceID"
}

// checkEmbeddedRoots holds each graphics stage's own root signature against that of the first to have one.
func (s *set) checkEmbeddedRoots() {
	if len(s.separate.members) > 0 { // which the pipeline takes in their place
		return
	}
	var first *member
	for _, m := range s.shaders {
		if m.root == nil || m.stage == part.Compute || m.stage == part.Library {
			continue
		}
		m.checkRootServes(m.root)
		if first == nil {
			first = m
		} else if own := m.Find("RTS0"); m.stage != first.stage && !bytes.Equal(own.Data, first.Find("RTS0").Data) {
			m.report(linkRoots, own, "is another root signature than %s embeds; embed the same in both, or give the pipeline one apart", first.name)
		}
	}
}
