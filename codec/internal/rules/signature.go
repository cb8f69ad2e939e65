package rules

import (
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/psv"
	"example.com/dxplay/codec/internal/part/signature"
	"example.com/dxplay/codec/internal/problem"
)

var (
	// Elements fit in a register's four components, and no two share one.
	psvOverlap = warning("psv-element-overlap", byValidator)
	// PSV0's elements agree, row by row, with ISG1, OSG1 and PSG1: in place, system value, name, index and type.
	psvSignature = warning("psv-signature", byValidator)
	// No two parameters of a signature part share a component. A mesh shader may list one semantic's place again for each
	// further index.
	signatureOverlap = warning("signature-overlap", byValidator)
)

// A grid records which item holds each component of each register.
type grid map[[3]uint32]any

// take gives components to an item, and returns an item that had one already.
func (g grid) take(item any, stream, register uint32, mask uint8) (holder any) {
	for component := range uint32(4) {
		if cell := [3]uint32{stream, register, component}; mask>>component&1 == 0 {
			continue
		} else if other, taken := g[cell]; taken {
			holder = other
		} else {
			g[cell] = item
		}
	}
	return holder
}

func (c checker) checkElements(elements []psv.Element) {
	taken := grid{}
	for i := range elements {
		e := &elements[i]
		if e.StartCol+e.Cols > 4 {
			c.report(psvOverlap, &e.Cols, "is %d from StartCol %d, but a register has 4 components", e.Cols, e.StartCol).Suggest(4 - e.StartCol)
		}
		for row := uint32(e.StartRow); e.Allocated != 0 && row < uint32(e.StartRow)+uint32(len(e.Indices)); row++ {
			if other := taken.take(e, uint32(e.Stream), row, e.Mask()); other != nil {
				c.report(psvOverlap, e, "overlaps %s in register %d; change StartRow or StartCol", c.pathInPart(other), row)
				break
			}
		}
	}
}

// rowsOf returns the parameters that take room of their own. Where a mesh shader
// outputs a bare array, DXC lists its one row again for each further index.
func (c checker) rowsOf(s *signature.Signature) (rows []*signature.Parameter) {
	type row struct {
		semantic
		register uint32
		mask     uint8
	}
	target, _ := c.Target()
	listed := map[row]bool{}
	for i := range s.Parameters {
		p := &s.Parameters[i]
		this := row{semanticOf(p), p.Register, p.Mask}
		before := this
		if before.index--; target.Stage != part.Mesh || !listed[before] {
			rows = append(rows, p)
		}
		listed[this] = true
	}
	return rows
}

func (c checker) checkSignature(s *signature.Signature) {
	taken := grid{}
	for _, p := range c.rowsOf(s) {
		if p.Register != signature.NoRegister {
			if other := taken.take(p, p.Stream, p.Register, p.Mask); other != nil {
				// Records are stored sorted, so the other's index may not be that in the text.
				c.report(signatureOverlap, p, "overlaps %s in register %d; change Register or Mask",
					problem.Quote(other.(*signature.Parameter).Semantic()), p.Register)
			}
		}
	}
}

// compareSignature pairs each row of each element with a record in the same place.
func (c checker) compareSignature(elements []psv.Element, records *signature.Signature, name string) {
	type place struct {
		stream, register uint32
		mask             uint8
	}
	unpaired := map[place][]*signature.Parameter{}
	rows := c.rowsOf(records)
	for _, p := range rows {
		at := place{p.Stream, p.Register, p.Mask}
		unpaired[at] = append(unpaired[at], p)
	}
	agree := true
	for i := range elements {
		e := &elements[i]
		values := systemValuesOf(e.Kind)
		for row, index := range e.Indices {
			at := place{uint32(e.Stream), uint32(e.StartRow) + uint32(row), e.Mask()}
			if e.Allocated == 0 {
				at.register = signature.NoRegister
			}
			if len(unpaired[at]) == 0 {
				c.report(psvSignature, e, "occupies %s, but no parameter of %s does", describePlace(at.register, at.mask), name)
				agree = false
				break
			}
			// Those without a register share a place, in any order.
			best := max(0, slices.IndexFunc(unpaired[at], func(p *signature.Parameter) bool {
				return p.Index == index && slices.Contains(values, p.SystemValue)
			}))
			c.compareElement(e, index, values, unpaired[at][best], name)
			unpaired[at] = slices.Delete(unpaired[at], best, best+1)
		}
	}
	for _, p := range rows {
		if left := unpaired[place{p.Stream, p.Register, p.Mask}]; agree && len(left) > 0 && left[0] == p {
			c.report(psvSignature, p, "occupies %s, but no element of PSV0 does", describePlace(p.Register, p.Mask))
		}
	}
}

func (c checker) compareElement(e *psv.Element, index uint32, values []uint32, p *signature.Parameter, name string) {
	switch {
	case values != nil && !slices.Contains(values, p.SystemValue):
		c.report(psvSignature, &e.Kind, "is %s, but %s has the system value %s in that place",
			nameIn(psv.SemanticKinds, e.Kind), name, nameIn(signature.SystemValues, p.SystemValue))
	case e.Kind == 0 && !strings.EqualFold(e.Name, p.Name):
		c.report(psvSignature, &e.Name, "is %s, but %s has %s in that place", problem.Quote(e.Name), name, problem.Quote(p.Name))
	case index != p.Index:
		c.report(psvSignature, &e.Indices, "has %d, but %s has the index %d in that place", index, name, p.Index)
	case uint32(e.ComponentType) != p.ComponentType:
		c.report(psvSignature, &e.ComponentType, "is %s, but %s has %s in that place",
			nameIn(part.ComponentTypes, e.ComponentType), name, nameIn(part.ComponentTypes, p.ComponentType))
	}
}

// renamedKinds gives the system values of the kinds that have no namesake among them.
var renamedKinds = map[string][]string{
	"Arbitrary":         {"Undefined"},
	"DepthLessEqual":    {"DepthLE"},
	"DepthGreaterEqual": {"DepthGE"},
	"TessFactor":        {"FinalQuadEdgeTessfactor", "FinalTriEdgeTessfactor", "FinalLineDetailTessfactor", "FinalLineDensityTessfactor"},
	"InsideTessFactor":  {"FinalQuadInsideTessfactor", "FinalTriInsideTessfactor"},
}

// systemValuesOf returns what DXC stores in a signature part for a kind of
// element, or nil for a kind that it never puts there.
func systemValuesOf(kind uint8) (values []uint32) {
	name := psv.SemanticKinds.NameOf(uint64(kind))
	for _, candidate := range append([]string{name}, renamedKinds[name]...) {
		if value, ok := signature.SystemValues.ValueOf(candidate); ok {
			values = append(values, uint32(value))
		}
	}
	return values
}
