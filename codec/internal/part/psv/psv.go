// Package psv is the PSV0 part: what the runtime needs to validate a pipeline
// without parsing bitcode.
package psv

import (
	"math"

	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
)

// Info is the whole part.
type Info struct {
	Version            uint32
	Stage              part.Stage
	MinLanes, MaxLanes uint32
	UsesViewID         uint8
	InputVectors       wire.Auto[uint8]
	OutputVectors      wire.AutoTable // by stream
	Threads            [3]uint32
	EntryName          string
	GroupSharedBytes   uint32
	Flags              wire.Auto[uint32] // stored only if Stated, since the first builds of version 4 lack it
	Resources          []Resource
	Signatures         [3]Signature
	StageInfo
	Masks

	InfoSize       wire.Auto[uint32]
	resourceCount  uint32
	resourceStride wire.Auto[uint32]
	elementStride  uint32
	entryOffset    uint32
	byte26         uint8 // of the info as read, whatever the stage makes of it
	tables
	linAlg  linAlg
	context part.Context
}

// The indices of Signatures.
const (
	Inputs = iota
	Outputs
	PatchOrPrim
)

// A Signature is the elements on one side of the shader.
type Signature struct {
	Elements []Element
	count    uint8
}

// New returns an empty part.
func New(context part.Context) part.Body { return &Info{context: context} }

// Describe implements part.Body.
func (p *Info) Describe() schema.Value { return schema.Record(p, p.describe) }

func (p *Info) since(v *schema.Visitor, version uint32, walk func()) {
	v.When(p.Version >= version, "Version "+string(rune('0'+version))+" or later", walk)
}

func (p *Info) describe(v *schema.Visitor) {
	v.Field("Version", schema.Uint(&p.Version).Or(3), "The version of the layout, 0 to 4. Only the size that it implies is stored.")
	v.Field("ShaderStage", schema.Uint(&p.Stage).Numbered(part.Stages),
		"The stage, which decides the other keys. Version 0 does not store it.", schema.Required)
	p.StageInfo.describe(v, p.Stage)
	v.Field("MinimumWaveLaneCount", schema.Uint(&p.MinLanes), "The narrowest wave that it runs on; 0 for any.")
	v.Field("MaximumWaveLaneCount", schema.Uint(&p.MaxLanes).Sentinel().Or(math.MaxUint32), "The widest wave that it runs on; -1 for any.")
	p.since(v, 1, func() {
		v.Field("UsesViewID", schema.Uint(&p.UsesViewID), "1 if the shader reads SV_ViewID, and so has view ID masks.")
		p.describeExtra(v, p.Stage)
		v.Field("SigInputVectors", schema.Computed(&p.InputVectors), "The number of registers that the inputs occupy.")
		v.Field("SigOutputVectors", schema.ComputedWords(&p.OutputVectors, schema.Stored(8)).AtMost(streams),
			"The number of registers that the outputs occupy, for each of four streams.")
	})
	p.since(v, 2, func() { p.describeThreads(v) })
	p.since(v, 3, func() {
		v.Field("EntryName", schema.String(&p.EntryName).Or("main"), "The name of the entry point.")
		v.Field("EntryNameOffset", schema.Uint(&p.entryOffset), "Where the entry point's name is among the strings.", schema.Hidden)
	})
	p.since(v, 4, func() {
		v.Field("NumBytesGroupSharedMemory", schema.Uint(&p.GroupSharedBytes), "The group-shared memory that the shader uses, in bytes.")
		v.Field("Flags", schema.Optional(&p.Flags), "1 if there are tables of linear algebra, else 0. Left out, it is not stored, as in the first builds of version 4.", schema.Extension)
	})
	v.Field("ResourceCount", schema.Uint(&p.resourceCount), "The number of Resources.", schema.Hidden)
	v.Field("ResourceStride", schema.Computed(&p.resourceStride), "The size of each resource record. It is stored only if there are any.")
	v.Field("RuntimeInfoSize", schema.Computed(&p.InfoSize), "The size of the fixed fields, which tells readers the version.", schema.Implied)
	v.Field("Resources", schema.List(&p.Resources, func(r *Resource, v *schema.Visitor) { r.describe(v, p) }),
		"The registers that the shader binds: constant buffers, then samplers, SRVs and UAVs.")
	p.since(v, 1, func() {
		p.describeSignatures(v)
		p.tables.describe(v)
		p.describeMasks(v)
	})
	v.When(p.hasLinAlg(), "Flags 1", func() { p.linAlg.describe(v) })
}

func (p *Info) hasLinAlg() bool { return p.Flags.Value&HasLinAlg != 0 }

// IsRecent implements part.Recent.
func (p *Info) IsRecent() bool { return p.Flags.Stated }

// HasThreadGroup reports whether a stage runs in thread groups.
func HasThreadGroup(stage part.Stage) bool {
	return stage == part.Compute || stage == part.Mesh || stage == part.Amplification
}

func (p *Info) describeThreads(v *schema.Visitor) {
	var least uint64
	if HasThreadGroup(p.Stage) {
		least = 1
	}
	for i, axis := range []string{"X", "Y", "Z"} {
		v.Field("NumThreads"+axis, schema.Uint(&p.Threads[i]).Or(least),
			"The "+axis+" of [numthreads(X, Y, Z)]. It defaults to 1 in compute, mesh and amplification shaders.")
	}
}

func (p *Info) describeSignatures(v *schema.Visitor) {
	for i, side := range [...]struct{ key, doc string }{
		Inputs:      {"SigInputElement", "The shader's inputs."},
		Outputs:     {"SigOutputElement", "The shader's outputs."},
		PatchOrPrim: {"SigPatchOrPrimElement", "Patch constants, or a mesh shader's per-primitive outputs."},
	} {
		s := &p.Signatures[i]
		v.Field(side.key+"Count", schema.Uint(&s.count), "The number of "+side.key+"s.", schema.Hidden)
		v.Field(side.key+"s", schema.List(&s.Elements, (*Element).describe), side.doc)
	}
	v.Field("ElementStride", schema.Uint(&p.elementStride), "The size of each element. It is stored only if there are any.", schema.Hidden)
}

// Layout implements part.Body.
func (p *Info) Layout(w *wire.Walker) {
	p.layoutInfo(w)
	p.layoutResources(w)
	if p.Version == 0 {
		return
	}
	p.tables.layout(w)
	if p.Version >= 3 {
		p.followString(w, &p.entryOffset, &p.EntryName)
	}
	if p.hasLinAlg() {
		p.linAlg.layout(w)
	}
	p.layoutSignatures(w)
	p.layoutMasks(w)
}

func (p *Info) layoutInfo(w *wire.Walker) {
	wire.Computed(w, &p.InfoSize)
	start := w.Pos()
	if w.Reading() {
		p.identify(w)
	}
	p.StageInfo.layout(w, p.Stage)
	w.Seek(start + 16)
	wire.Uint(w, &p.MinLanes)
	wire.Uint(w, &p.MaxLanes)
	if p.Version >= 1 {
		wire.Uint(w, &p.Stage)
		wire.Uint(w, &p.UsesViewID)
		p.layoutExtra(w, p.Stage)
		w.Seek(start + 28)
		for i := range p.Signatures {
			wire.Uint(w, &p.Signatures[i].count)
		}
		wire.Computed(w, &p.InputVectors)
		wire.Table(w, &p.OutputVectors.Values, streams, 1)
	}
	if p.Version >= 2 {
		for i := range p.Threads {
			wire.Uint(w, &p.Threads[i])
		}
	}
	if p.Version >= 3 {
		wire.Uint(w, &p.entryOffset)
	}
	if p.Version >= 4 {
		wire.Uint(w, &p.GroupSharedBytes)
	}
	if p.Flags.Stated {
		wire.Uint(w, &p.Flags.Value)
	}
	if !w.Failed() {
		w.Seek(start + int(p.InfoSize.Value))
	}
}

// identify finds the version and the stage, which decide what precedes them.
func (p *Info) identify(w *wire.Walker) {
	if p.InfoSize.Value < infoSizes[0] {
		w.Failf(&p.InfoSize.Value, "is %d, but the oldest version has %d bytes", p.InfoSize.Value, infoSizes[0])
	}
	if !w.Fits(&p.InfoSize.Value, p.InfoSize.Value, 1) {
		return
	}
	newest := uint32(Newest)
	if p.context.Peers.AsLLVM() {
		newest = 3
	}
	for p.Version < newest && infoSizes[p.Version+1] <= p.InfoSize.Value {
		p.Version++
	}
	p.Flags.Stated = p.Version == 4 && p.InfoSize.Value >= sizeWithFlags
	p.OutputVectors.Stated = true
	if p.Version >= 1 {
		p.Stage, p.byte26 = w.Peek()[24], w.Peek()[26]
	} else if stage, ok := p.context.Peers.Stage(); ok {
		p.Stage = stage
	} else {
		p.Stage = part.Hull // its four words take in every byte
	}
}

func (p *Info) layoutResources(w *wire.Walker) {
	if wire.Uint(w, &p.resourceCount); p.resourceCount == 0 {
		if w.Reading() {
			p.resourceStride.Value = resourceSize(2) // what obj2yaml shows
		}
		return
	}
	wire.Computed(w, &p.resourceStride)
	stride := p.resourceStride.Value
	if stride < resourceSize(0) {
		w.Failf(&p.resourceStride.Value, "is %d, but a resource has at least %d bytes", stride, resourceSize(0))
	}
	wire.Records(w, &p.Resources, &p.resourceCount, int(stride), func(r *Resource) {
		r.layout(w, p.Version >= 2 && stride >= resourceSize(2))
	})
}

func (p *Info) hasElements() bool {
	return p.Signatures[Inputs].count|p.Signatures[Outputs].count|p.Signatures[PatchOrPrim].count != 0
}

func (p *Info) layoutSignatures(w *wire.Walker) {
	if !p.hasElements() {
		return
	}
	if wire.Uint(w, &p.elementStride); p.elementStride < elementSize {
		w.Failf(&p.elementStride, "is %d, but an element has at least %d bytes", p.elementStride, elementSize)
	}
	for i := range p.Signatures {
		s := &p.Signatures[i]
		wire.Records(w, &s.Elements, &s.count, int(p.elementStride), func(e *Element) { e.layout(w, &p.tables) })
	}
}
