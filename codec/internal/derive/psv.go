package derive

import (
	"math"
	"slices"

	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/psv"
	"example.com/dxplay/codec/internal/problem"
)

// The tags of an entry point's properties.
const (
	tagFlags         = 0
	tagGeometry      = 1
	tagDomain        = 2
	tagHull          = 3
	tagThreads       = 4
	tagMesh          = 9
	tagAmplification = 10
	tagWaveSize      = 11
	tagWaveRange     = 23
)

func (s *shader) pipelineState() *psv.Info {
	p := psv.ForDXC(s.indexTable())
	p.Stage, p.MaxLanes, p.EntryName = s.stage, math.MaxUint32, s.entry.text(1, "name")
	for _, minor := range []uint32{1, 6, 8, 10} { // each brought a version
		if s.since(minor) {
			p.Version++
		}
	}
	p.Flags.Stated = p.Version >= 4
	p.UsesViewID = bit(s.flags&flagViewID != 0)
	p.Resources = s.resources()
	for side, elements := range s.signatures {
		for _, e := range elements {
			if e.Kind != 0 {
				e.Name = ""
			}
			p.Signatures[side].Elements = append(p.Signatures[side].Elements, e.Element)
		}
	}
	s.describeStage(p)
	if s.flags&flagLinAlg != 0 {
		s.entry.failf("has the flag for linear algebra, whose tables in PSV0 dxplay does not work out")
	}
	return p
}

// indexTable stores all the indices of each element whose rows' indices it lacks so far.
func (s *shader) indexTable() (table []uint32) {
	for _, e := range slices.Concat(s.signatures[:]...) {
		found := false
		for at := 0; !found && at+len(e.Indices) <= len(table); at++ {
			found = slices.Equal(table[at:at+len(e.Indices)], e.Indices)
		}
		if !found {
			table = append(table, e.allIndices...)
		}
	}
	return table
}

func (s *shader) describeStage(p *psv.Info) {
	p.PositionPresent = bit(s.has(psv.Outputs, "Position"))
	switch s.stage {
	case part.Pixel:
		const linearSample, noPerspectiveSample = 6, 7
		p.DepthOutput = bit(s.has(psv.Outputs, "Depth", "DepthLessEqual", "DepthGreaterEqual"))
		p.SampleFrequency = bit(s.has(psv.Inputs, "SampleIndex") || slices.ContainsFunc(s.signatures[psv.Inputs], func(e element) bool {
			return e.Interpolation == linearSample || e.Interpolation == noPerspectiveSample
		}))
	case part.Geometry:
		n := s.state(tagGeometry, "geometry state")
		p.InputPrimitive, p.MaxVertexCount = n.word(0, "input primitive"), uint16(n.number(1, "vertex count", math.MaxUint16))
		p.StreamMask, p.OutputTopology = max(n.word(2, "stream mask"), 1), n.word(3, "output topology")
	case part.Hull:
		n := s.state(tagHull, "hull state")
		p.InputControlPoints, p.OutputControlPoints = n.word(1, "input control points"), n.word(2, "output control points")
		p.TessellatorDomain, p.TessellatorOutput = n.word(3, "domain"), n.word(5, "output primitive")
	case part.Domain:
		n := s.state(tagDomain, "domain state")
		p.TessellatorDomain, p.InputControlPoints = n.word(0, "domain"), n.word(1, "input control points")
	case part.Compute:
		p.Threads = threads(s.state(tagThreads, "thread counts"))
		if least, most := waveSizes(s.properties); least != 0 {
			p.MinLanes, p.MaxLanes = least, most
		}
	case part.Mesh:
		n := s.state(tagMesh, "mesh state")
		p.Threads = threads(n.child(0, "thread counts"))
		p.MaxOutputVertices = uint16(n.number(1, "vertex count", math.MaxUint16))
		p.MaxOutputPrimitives = uint16(n.number(2, "primitive count", math.MaxUint16))
		p.MeshTopology, p.PayloadSize = uint8(n.number(3, "output topology", math.MaxUint8)), n.word(4, "payload size")
	case part.Amplification:
		n := s.state(tagAmplification, "amplification state")
		p.Threads, p.PayloadSize = threads(n.child(0, "thread counts")), n.word(1, "payload size")
	}
	if psv.HasThreadGroup(s.stage) {
		p.GroupSharedBytes = groupSharedBytes(s.module, s.module.Variables)
		p.GroupSharedUsed = p.GroupSharedBytes
	}
}

// state returns a property that the stage cannot do without.
func (s *shader) state(tag uint32, what string) node {
	n := s.properties.section(tag, what)
	if !n.present() {
		s.entry.failf("lacks the %s, tag %d among its properties", what, tag)
	}
	return n
}

func threads(n node) [3]uint32 { return [3]uint32{n.word(0, "X"), n.word(1, "Y"), n.word(2, "Z")} }

// waveSizes returns zeros if an entry point runs on waves of any size.
func waveSizes(properties node) (least, most uint32) {
	if n := properties.section(tagWaveRange, "wave sizes"); n.present() {
		least, most = n.word(0, "minimum"), n.word(1, "maximum")
	} else if n := properties.section(tagWaveSize, "wave size"); n.present() {
		least = n.word(0, "size")
	}
	return least, max(least, most)
}

func (s *shader) has(side int, kinds ...string) bool {
	return slices.ContainsFunc(s.signatures[side], func(e element) bool { return slices.Contains(kinds, e.kind()) })
}

func bit(set bool) uint8 {
	if set {
		return 1
	}
	return 0
}

func (s *shader) encodePipelineState(p *psv.Info) []byte {
	var problems problem.List
	if p.Place(&problems); problems.Errors() > 0 {
		s.entry.failf("has a signature that reaches past register 254")
		return nil
	}
	if p.Version > 0 {
		s.fillMasks(p)
	}
	return encode(p)
}
