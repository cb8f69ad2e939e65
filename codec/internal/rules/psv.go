package rules

import (
	"strings"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/psv"
	"example.com/dxplay/codec/internal/part/signature"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/wire"
)

var (
	psvStage         = warning("psv-stage", byValidator, "PSV0's stage is the program header's shader kind.")
	psvResource      = warning("psv-resource", byValidator, "Each resource has a defined type, and does not end before it starts.")
	psvResourceOrder = warning("psv-resource-order", byValidator, "Resources are listed as constant buffers, samplers, SRVs and UAVs, in that order.")
	psvMaskLength    = warning(psv.MaskLengthRule, byValidator, "Each mask and map has the length that the vector counts give it, and the part ends after the last.")
	psvVectors       = warning("psv-vectors", byValidator, "The vector counts take in every register that the elements occupy.")
	psvOverlap       = warning("psv-element-overlap", byValidator, "Elements fit in a register's four components, and no two share one.")
	psvSignature     = warning("psv-signature", byValidator, "PSV0's elements agree, row by row, with ISG1, OSG1 and PSG1.")
	signatureOverlap = warning("signature-overlap", byValidator, "No two parameters of a signature part share a component.")
	_                = warning(psv.InvalidKindRule, byUs, "No element is written with Kind: Invalid, which LLVM stores as CullPrimitive.")
)

const classOrder = "bstu"

func (c checker) checkPSV(p *container.Part, info *psv.Info) {
	if target, ok := c.Target(); ok && info.Version >= 1 && target.Stage != info.Stage {
		c.report(psvStage, &info.Stage, "is %s, but the program header says %s", nameIn(part.Stages, info.Stage), nameIn(part.Stages, target.Stage))
	}
	c.checkResources(info.Resources)
	if used := wire.Measure(info.Layout); used < len(p.Data) {
		c.report(psvMaskLength, p, "has %s after its last table; Size is too large, or a mask is longer than the vector counts call for",
			problem.Count(len(p.Data)-used, "byte")).Bytes = problem.Span{Start: p.Bytes().End - len(p.Data) + used, End: p.Bytes().End}
	}
	if info.Version == 0 {
		return
	}
	c.checkVectors(info)
	for side, name := range []string{psv.Inputs: "ISG1", psv.Outputs: "OSG1", psv.PatchOrPrim: "PSG1"} {
		c.checkElements(info.Signatures[side].Elements)
		if records, ok := container.BodyOf[*signature.Signature](c.Container, name); ok && c.Find("PSV0") == p {
			c.compareSignature(info.Signatures[side].Elements, records, name)
		}
	}
}

func (c checker) checkResources(resources []psv.Resource) {
	latest := 0
	for i := range resources {
		r := &resources[i]
		class, ok := r.Class()
		if !ok {
			c.report(psvResource, &r.Type, "is %s, but must be a sampler, CBV, SRV or UAV", nameIn(psv.ResourceTypes, r.Type))
			continue
		}
		if r.UpperBound < r.LowerBound {
			c.report(psvResource, &r.UpperBound, "is %d, but must be at least LowerBound, %d", r.UpperBound, r.LowerBound).Suggest(r.LowerBound)
		}
		rank := strings.IndexByte(classOrder, byte(class))
		if rank < latest {
			c.report(psvResourceOrder, &r.Type, "is %s, which is out of order: constant buffers come first, then samplers, SRVs and UAVs",
				nameIn(psv.ResourceTypes, r.Type))
		}
		latest = rank
	}
}

func (c checker) checkVectors(info *psv.Info) {
	check := func(subject any, stated uint32, side int, stream uint8) {
		if reached := info.Signatures[side].Vectors(stream); int(stated) < reached {
			c.report(psvVectors, subject, "counts %d, but the elements occupy %s; leave it out to have it computed", stated, problem.Count(reached, "register"))
		}
	}
	check(&info.InputVectors.Value, uint32(info.InputVectors.Value), psv.Inputs, 0)
	for stream, stated := range info.OutputVectors.Values {
		check(&info.OutputVectors.Values, stated, psv.Outputs, uint8(stream))
	}
	if info.HasPatchOrPrim() {
		check(&info.PatchOrPrimVectors.Value, uint32(info.PatchOrPrimVectors.Value), psv.PatchOrPrim, 0)
	}
}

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

func (c checker) checkSignature(s *signature.Signature) {
	taken := grid{}
	for i := range s.Parameters {
		if p := &s.Parameters[i]; p.Register != signature.NoRegister {
			if other := taken.take(p, p.Stream, p.Register, p.Mask); other != nil {
				c.report(signatureOverlap, p, "overlaps %s in register %d; change Register or Mask", c.pathInPart(other), p.Register)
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
	for i := range records.Parameters {
		p := &records.Parameters[i]
		at := place{p.Stream, p.Register, p.Mask}
		unpaired[at] = append(unpaired[at], p)
	}
	agree := true
	for i := range elements {
		e := &elements[i]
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
			p := unpaired[at][0]
			unpaired[at] = unpaired[at][1:]
			if e.Allocated != 0 {
				c.compareElement(e, index, p, name)
			}
		}
	}
	for i := range records.Parameters {
		p := &records.Parameters[i]
		if left := unpaired[place{p.Stream, p.Register, p.Mask}]; agree && len(left) > 0 && left[0] == p {
			c.report(psvSignature, p, "occupies %s, but no element of PSV0 does", describePlace(p.Register, p.Mask))
		}
	}
}

func (c checker) compareElement(e *psv.Element, index uint32, p *signature.Parameter, name string) {
	switch {
	case e.Kind == 0 && !strings.EqualFold(e.Name, p.Name):
		c.report(psvSignature, &e.Name, "is %s, but %s has %s in that place", problem.Quote(e.Name), name, problem.Quote(p.Name))
	case index != p.Index:
		c.report(psvSignature, &e.Indices, "has %d, but %s has the index %d in that place", index, name, p.Index)
	case uint32(e.ComponentType) != p.ComponentType:
		c.report(psvSignature, &e.ComponentType, "is %s, but %s has %s in that place",
			nameIn(part.ComponentTypes, e.ComponentType), name, nameIn(part.ComponentTypes, p.ComponentType))
	}
}
