package rules

import (
	"strings"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/psv"
	"example.com/dxplay/codec/internal/part/signature"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/wire"
)

var (
	// PSV0's stage is the program header's shader kind.
	psvStage = warning("psv-stage", byValidator)
	// Each resource has a defined type, and does not end before it starts.
	psvResource = warning("psv-resource", byValidator)
	// Resources are listed as constant buffers, samplers, SRVs and UAVs, in that order.
	psvResourceOrder = warning("psv-resource-order", byValidator)
	// Each mask and map has the length that the vector counts give it, and the part ends after the last.
	psvMaskLength = warning(psv.MaskLengthRule, byValidator)
	// The vector counts take in every register that the elements occupy.
	psvVectors = warning("psv-vectors", byValidator)
	// A resource has 16 bytes before version 2 and 24 from then on, and an element has 16.
	psvStride = warning("psv-stride", byValidator)
	// From version 3 on, each of PSV0's strings is the name of an element or of the entry point.
	psvUnusedString = warning("psv-unused-string", byValidator)
	// From version 3 on, each entry of PSV0's table of semantic indices belongs to an element.
	psvUnusedIndex = warning("psv-unused-index", byValidator)
	// No element is written with Kind: Invalid, which LLVM stores as CullPrimitive.
	_ = warning(psv.InvalidKindRule, byUs)
)

const classOrder = "bstu"

// signatureNames gives the part that repeats each of PSV0's signatures.
var signatureNames = [...]string{psv.Inputs: "ISG1", psv.Outputs: "OSG1", psv.PatchOrPrim: "PSG1"}

func (c checker) checkPSV(p *container.Part, info *psv.Info) {
	if target, ok := c.Target(); ok && info.Version >= 1 && target.Stage != info.Stage {
		c.report(psvStage, &info.Stage, "is %s, but the program header says %s", nameIn(part.Stages, info.Stage), nameIn(part.Stages, target.Stage))
	}
	c.checkResources(info.Resources)
	for _, stride := range info.Strides() {
		if *stride.Stored != stride.Expected {
			c.report(psvStride, stride.Stored, "is %d, but version %d has records of %d bytes", *stride.Stored, info.Version, stride.Expected)
		}
	}
	if used := wire.Measure(info.Layout); used < len(p.Data) {
		c.report(psvMaskLength, p, "has %s after its last table; Size is too large, or a mask is longer than the vector counts call for",
			problem.Count(len(p.Data)-used, "byte")).Bytes = loc.Span{Start: p.Bytes().End - len(p.Data) + used, End: p.Bytes().End}
	}
	if info.Version == 0 {
		return
	}
	c.checkVectors(info)
	c.checkUnused(info)
	for side, name := range signatureNames {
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

// checkUnused passes over the versions whose validators did not look for unused strings and indices.
func (c checker) checkUnused(info *psv.Info) {
	if info.Version < 3 {
		return
	}
	if table, unused := info.UnusedString(); unused.Len() > 0 {
		start := c.Tree.Lookup(table).Bytes.Start
		c.report(psvUnusedString, table, "has %s, which is the name of no element or entry point; remove it",
			problem.Quote(string((*table)[unused.Start:unused.End]))).Bytes = loc.Span{Start: start + unused.Start, End: start + unused.End}
	}
	if table, at := info.UnusedIndex(); at >= 0 {
		start := c.Tree.Lookup(table).Bytes.Start + 4*at
		c.report(psvUnusedIndex, table, "has the semantic index %d at position %d, which no element uses; remove it", (*table)[at], at).
			Bytes = loc.Span{Start: start, End: start + 4}
	}
}
