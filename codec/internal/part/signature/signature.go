// Package signature is the parts that list a stage's inputs, outputs or patch
// constants: ISG1, OSG1 and PSG1, and fxc's ISGN, OSGN, OSG5 and PCSG.
package signature

import (
	"strconv"

	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
)

const headerSize = 8

// A Signature is a list of records, followed by their names.
type Signature struct {
	Parameters []Parameter

	// How the compiler laid it out.
	recordOrder string
	names       []string
	aligned     uint8
	filler      uint8

	count, recordsOffset uint32
	order                []int  // indices of Parameters, as stored
	nameData             []byte // all names, used or not
	padding              []byte
	form                 form
	context              part.Context
}

// A Parameter is one register's worth of one semantic.
type Parameter struct {
	Stream        uint32
	Name          string
	Index         uint32
	SystemValue   uint32
	ComponentType uint32
	Register      uint32
	Mask          uint8
	ExclusiveMask uint8
	MinPrecision  uint32

	nameCopy   uint32
	nameOffset uint32
	reserved   uint16
}

// New returns an empty signature in the form that the part's name calls for.
func New(context part.Context) part.Body {
	return &Signature{form: formOf(context.Name), context: context}
}

// Describe implements part.Body.
func (s *Signature) Describe() schema.Value { return schema.Record(s, s.describe) }

func (s *Signature) describe(v *schema.Visitor) {
	v.Field("ParameterCount", schema.Uint(&s.count), "The number of Parameters.", schema.Hidden)
	v.Field("ParametersOffset", schema.Uint(&s.recordsOffset), "Where the records start in the part.", schema.Hidden)
	v.Field("Parameters", schema.List(&s.Parameters, func(p *Parameter, v *schema.Visitor) { p.describe(v, s.form) }),
		"One record for each register that each semantic occupies.")
	v.Field("RecordOrder", schema.Choice(&s.recordOrder, recordOrders), "The order in which the records are stored.", schema.Extension)
	v.Field("Names", schema.ListOf(&s.names, func(name *string) schema.Value { return schema.String(name) }),
		"Names to store first, in this order, whether used or not. The rest follow in order of first use.", schema.Extension)
	v.Field("NameData", schema.Bytes(&s.nameData), "The stored names, each ended by a NUL.", schema.Hidden)
	v.Field("Aligned", schema.Bool(&s.aligned).Or(1),
		"Whether the part is padded to a multiple of four bytes. DXC before validator 1.7 does not pad.", schema.Implied)
	v.Field("PaddingByte", schema.Uint(&s.filler).Hex().Or(uint64(s.form.filler)),
		"What the part is padded with: by default 0 in ISG1, OSG1 and PSG1, and fxc's 0xAB in the others.", schema.Extension)
	part.DescribePadding(v, &s.padding)
}

func (p *Parameter) describe(v *schema.Visitor, form form) {
	v.Tolerate(form.hasStream, "an ISG1, OSG1, PSG1 or OSG5 part", func() {
		v.Field("Stream", schema.Uint(&p.Stream), "The geometry shader's output stream; otherwise 0.")
	})
	v.Field("Name", schema.String(&p.Name), "The semantic without its index: the TEXCOORD of TEXCOORD2.").Example = "TEXCOORD"
	v.Field("NameCopy", schema.Uint(&p.nameCopy), "Which copy of a name that is stored more than once it uses, from 0.", schema.Extension)
	v.Field("NameOffset", schema.Uint(&p.nameOffset), "Where the name is in the part.", schema.Hidden)
	v.Field("Index", schema.Uint(&p.Index), "The semantic's index: the 2 of TEXCOORD2.")
	v.Field("SystemValue", schema.Uint(&p.SystemValue).Named(SystemValues), "What it means to the pipeline; Undefined for the shader's own semantics.")
	v.Field("CompType", schema.Uint(&p.ComponentType).Named(part.ComponentTypes).Or(part.Float32), "The type of each component.")
	v.Field("Register", schema.Uint(&p.Register).Sentinel(), "The register that holds it; -1 if it has none, like depth.")
	v.Field("Mask", schema.Uint(&p.Mask).Or(15), "The components that it occupies: 1 is x, 2 is y, 4 is z and 8 is w.")
	v.Field("ExclusiveMask", schema.Uint(&p.ExclusiveMask), "The components that an input always reads, or that an output never writes.")
	v.Field("Reserved", schema.Uint(&p.reserved), "Padding in the record, which a few compilers leave nonzero.", schema.Extension)
	v.Tolerate(form.hasPrecision, "an ISG1, OSG1 or PSG1 part", func() {
		v.Field("MinPrecision", schema.Uint(&p.MinPrecision).Named(precisions), "The least precision that it may be computed at.")
	})
}

// Layout implements part.Body.
func (s *Signature) Layout(w *wire.Walker) {
	wire.Uint(w, &s.count)
	wire.Uint(w, &s.recordsOffset)
	w.Follow(&s.recordsOffset, 0, func() {
		if w.Reading() {
			wire.Records(w, &s.Parameters, &s.count, s.form.size, func(p *Parameter) { s.layoutParameter(w, p) })
		}
		for _, i := range s.order {
			s.layoutParameter(w, &s.Parameters[i])
		}
		wire.Bytes(w, &s.nameData, s.namesLength(w))
		wire.Bytes(w, &s.padding, w.Remaining())
	})
}

func (s *Signature) layoutParameter(w *wire.Walker, p *Parameter) {
	p.layout(w, s.form)
	if end := s.recordsOffset + s.count*uint32(s.form.size); p.nameOffset < end {
		w.Failf(&p.nameOffset, "is %d, but the names follow the records, which end at %d", p.nameOffset, end)
	}
	w.Follow(&p.nameOffset, 0, func() { wire.String(w, &p.Name) })
}

func (p *Parameter) layout(w *wire.Walker, form form) {
	if form.hasStream {
		wire.Uint(w, &p.Stream)
	}
	wire.Uint(w, &p.nameOffset)
	wire.Uint(w, &p.Index)
	wire.Uint(w, &p.SystemValue)
	wire.Uint(w, &p.ComponentType)
	wire.Uint(w, &p.Register)
	wire.Uint(w, &p.Mask)
	wire.Uint(w, &p.ExclusiveMask)
	wire.Uint(w, &p.reserved)
	if form.hasPrecision {
		wire.Uint(w, &p.MinPrecision)
	}
}

// Semantic returns the name with its index, as HLSL writes it.
func (p *Parameter) Semantic() string { return p.Name + strconv.FormatUint(uint64(p.Index), 10) }
