// Package rootsig is the RTS0 part: a root signature, which says how a
// pipeline's resources are bound.
package rootsig

import (
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
)

const (
	headerSize    = 24
	parameterSize = 12
)

// A RootSignature is a list of parameters and a list of static samplers.
type RootSignature struct {
	Version          uint32
	NumParameters    wire.Auto[uint32]
	ParametersOffset wire.Auto[uint32]
	NumSamplers      wire.Auto[uint32]
	SamplersOffset   wire.Auto[uint32]
	Flags            uint32
	Parameters       []Parameter
	Samplers         []Sampler
}

// New returns an empty root signature.
func New(part.Context) part.Body { return &RootSignature{} }

// Describe implements part.Body.
func (r *RootSignature) Describe() schema.Value { return schema.Record(r, r.describe) }

func (r *RootSignature) describe(v *schema.Visitor) {
	v.Field("Version", schema.Uint(&r.Version).Or(Version11), "The root signature version: 1 is 1.0, 2 is 1.1 and 3 is 1.2.")
	v.Field("NumRootParameters", schema.Computed(&r.NumParameters), "The number of Parameters.")
	v.Field("RootParametersOffset", schema.Computed(&r.ParametersOffset), "Where the parameters start in the part.")
	v.Field("NumStaticSamplers", schema.Computed(&r.NumSamplers), "The number of Samplers.")
	v.Field("StaticSamplersOffset", schema.Computed(&r.SamplersOffset), "Where the samplers start in the part, or would.")
	v.Field("Parameters", schema.List(&r.Parameters, func(p *Parameter, v *schema.Visitor) { p.describe(v, r.Version) }),
		"The arguments that a command list sets, in slot order.")
	v.Field("Samplers", schema.List(&r.Samplers, func(s *Sampler, v *schema.Visitor) { s.describe(v, r.Version) }),
		"Samplers that are fixed in the root signature and take no slot.", schema.Sparse)
	v.Field("Flags", schema.Flags(&r.Flags, RootFlags), "Options for the whole pipeline.", schema.Inline)
}

// Place implements part.Body. Every compiler uses the same placement: the
// parameters, then each one's payload, then the samplers.
func (r *RootSignature) Place(problems *problem.List) {
	part.Overrule(problems, &r.NumParameters, len(r.Parameters), "Parameters lists "+problem.Count(len(r.Parameters), "item"))
	part.Overrule(problems, &r.NumSamplers, len(r.Samplers), "Samplers lists "+problem.Count(len(r.Samplers), "item"))
	require(problems, &r.ParametersOffset, headerSize)
	next := headerSize + parameterSize*len(r.Parameters)
	for i := range r.Parameters {
		next = r.Parameters[i].place(problems, r.Version, next)
	}
	require(problems, &r.SamplersOffset, next)
}

func require(problems *problem.List, offset *wire.Auto[uint32], canonical int) {
	if !offset.Fill(canonical) {
		problems.Errorf(&offset.Value, "is %d, but they start at %d; leave it out, or store a false value with Patches",
			offset.Value, canonical).Suggest(canonical)
		offset.Value = uint32(canonical)
	}
}

// Layout implements part.Body.
func (r *RootSignature) Layout(w *wire.Walker) {
	wire.Uint(w, &r.Version)
	wire.Computed(w, &r.NumParameters)
	wire.Computed(w, &r.ParametersOffset)
	wire.Computed(w, &r.NumSamplers)
	wire.Computed(w, &r.SamplersOffset)
	wire.Uint(w, &r.Flags)
	w.Follow(&r.ParametersOffset.Value, 0, func() {
		wire.Records(w, &r.Parameters, &r.NumParameters.Value, parameterSize, func(p *Parameter) { p.layout(w, r.Version) })
	})
	if r.NumSamplers.Value == 0 { // then no reader looks at the offset
		return
	}
	w.Follow(&r.SamplersOffset.Value, 0, func() {
		wire.Records(w, &r.Samplers, &r.NumSamplers.Value, samplerSize(r.Version), func(s *Sampler) { s.layout(w, r.Version) })
	})
}

// A Binding is a register in a space.
type Binding struct{ Register, Space uint32 }

func (b *Binding) layout(w *wire.Walker) {
	wire.Uint(w, &b.Register)
	wire.Uint(w, &b.Space)
}

func (b *Binding) describeSpace(v *schema.Visitor) {
	v.Field("RegisterSpace", schema.Uint(&b.Space), "The N of spaceN.")
}

func describeVisibility(v *schema.Visitor, visibility *uint32) {
	v.Field("ShaderVisibility", schema.Uint(visibility).Named(Visibilities), "The stage that sees it, or All.")
}
