package derive

import (
	"math"

	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/psv"
	"example.com/dxplay/codec/internal/part/signature"
)

// An element is a semantic as PSV0 has it, with what only a signature part shows.
type element struct {
	psv.Element

	// Some builds of DXC give a mesh shader's output an index for each vertex. PSV0 takes one for each row.
	allIndices []uint32
	precision  uint32
	used       uint8 // components, from its first
}

// The tags of an element's properties.
const (
	tagStream      = 0
	tagDynamicMask = 2
	tagUsageMask   = 3
)

const (
	typeBool      = 1
	maxIndices    = 256
	maxNameLength = 4096 // so that elements which share a name cannot multiply it without bound
)

// componentTypes gives, for each of DXIL's, the type and minimum precision in a signature.
var componentTypes = [...]struct{ stored, precision uint8 }{
	typeBool: {1, 0}, 2: {5, 4}, 3: {4, 5}, 4: {2, 0}, 5: {1, 0}, 6: {8, 0}, 7: {7, 0}, 8: {6, 1}, 9: {3, 0}, 10: {9, 0},
}

func (s *shader) readSignatures() {
	all := s.entry.child(2, "signatures")
	for side, what := range []string{"inputs", "outputs", "patch constants or primitives"} {
		for _, n := range all.child(side, what).items(math.MaxUint8) {
			s.signatures[side] = append(s.signatures[side], s.readElement(n))
		}
	}
}

func (s *shader) readElement(n node) (e element) {
	if e.Name = n.text(1, "semantic"); len(e.Name) > maxNameLength {
		n.failf("has a semantic of more than %d bytes", maxNameLength)
		return element{}
	}
	if t := n.word(2, "component type"); t < uint32(len(componentTypes)) && (t != typeBool || s.since(5)) {
		e.ComponentType = componentTypes[t].stored
		if s.flags&flagNative16Bit == 0 {
			e.precision = uint32(componentTypes[t].precision)
		}
	}
	e.Kind = uint8(n.number(3, "semantic kind", math.MaxUint8))
	e.Interpolation = uint8(n.number(5, "interpolation mode", math.MaxUint8))
	indices, rows := n.child(4, "semantic indices"), int(n.number(6, "number of rows", math.MaxUint8))
	if rows > indices.len() || indices.len() > maxIndices {
		n.failf("needs from %d to %d semantic indices, but has %d", rows, maxIndices, indices.len())
		return element{}
	}
	for i := range indices.len() {
		e.allIndices = append(e.allIndices, indices.word(i, "index"))
	}
	e.Indices = e.allIndices[:rows]
	e.Cols = uint8(n.number(7, "number of columns", 4))
	if n.word(8, "start row") != signature.NoRegister {
		e.Allocated = 1
		e.StartRow, e.StartCol = uint8(n.number(8, "start row", math.MaxUint8)), uint8(n.number(9, "start column", 3))
	}
	properties := n.child(10, "properties")
	e.Stream = uint8(properties.option(tagStream, "stream", 3))
	e.DynamicMask = uint8(properties.option(tagDynamicMask, "mask of indexed components", 15))
	e.used = uint8(properties.option(tagUsageMask, "mask of used components", 15))
	return e
}

func (e *element) kind() string { return psv.SemanticKinds.NameOf(uint64(e.Kind)) }

// systemValue is what the runtime calls one of the element's rows. Most kinds have the same name there.
func (e *element) systemValue(row int, domain uint32) uint32 {
	const isoline, triangle, quad = 1, 2, 3
	name := e.kind()
	switch name {
	case "DepthLessEqual":
		name = "DepthLE"
	case "DepthGreaterEqual":
		name = "DepthGE"
	case "TessFactor", "InsideTessFactor":
		factor := "EdgeTessfactor"
		if name == "InsideTessFactor" {
			factor = "InsideTessfactor"
		}
		switch {
		case domain == triangle:
			name = "FinalTri" + factor
		case domain == quad:
			name = "FinalQuad" + factor
		case domain == isoline && name == "TessFactor" && row == 0:
			name = "FinalLineDensityTessfactor"
		case domain == isoline && name == "TessFactor":
			name = "FinalLineDetailTessfactor"
		}
	}
	value, _ := signature.SystemValues.ValueOf(name)
	return uint32(value)
}

// exclusiveMask is what an input always reads, or an output never writes.
func (s *shader) exclusiveMask(e *element, input bool) uint8 {
	switch used := e.used << e.StartCol; {
	case s.since(5) && input:
		return used
	case s.since(5):
		return ^used & 0xF
	case input:
		return 0
	default:
		return ^e.Mask()
	}
}

func (s *shader) signature(name string, side int, domain uint32) []byte {
	input := side == psv.Inputs || side == psv.PatchOrPrim && s.stage == part.Domain
	var parameters []signature.Parameter
	copies := map[string]uint32{}
	for _, e := range s.signatures[side] {
		for row, index := range e.allIndices {
			p := signature.Parameter{
				Stream: uint32(e.Stream), Name: e.Name, Index: index, SystemValue: e.systemValue(row, domain),
				ComponentType: uint32(e.ComponentType), Register: signature.NoRegister,
				Mask: e.Mask(), ExclusiveMask: s.exclusiveMask(&e, input), MinPrecision: e.precision,
			}
			if e.Allocated != 0 {
				p.Register = uint32(int(e.StartRow) + row*(len(e.Indices)/len(e.allIndices)))
			}
			parameters = append(parameters, p.WithNameCopy(copies[e.Name]))
		}
		if e.Kind == 0 && !s.since(7) { // until then, only system values shared their names
			copies[e.Name]++
		}
	}
	return signature.AsDXC(name, parameters, s.since(7))
}
