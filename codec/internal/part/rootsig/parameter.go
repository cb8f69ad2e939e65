package rootsig

import (
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
)

const (
	tableSize = 8
	since11   = "Version 2 (1.1) or later"
)

// A Parameter is one slot. Its type says which of the payloads it has.
type Parameter struct {
	Type       uint32
	Visibility uint32
	Constants  Constants
	Descriptor Descriptor
	Table      Table

	payloadOffset uint32
}

// IsDescriptor reports whether the parameter is a root CBV, SRV or UAV.
func (p *Parameter) IsDescriptor() bool { return TypeCBV <= p.Type && p.Type <= TypeUAV }

func (p *Parameter) describe(v *schema.Visitor, version uint32) {
	v.Field("ParameterType", schema.Uint(&p.Type).Named(ParameterTypes),
		"What the slot holds: a table of descriptors, constants, or one buffer's address.", schema.Required)
	describeVisibility(v, &p.Visibility)
	v.Field("PayloadOffset", schema.Uint(&p.payloadOffset), "Where the constants, descriptor or table is in the part.", schema.Hidden)
	v.When(p.Type == TypeConstants, "ParameterType Constants32Bit", func() {
		v.Field("Constants", schema.Record(&p.Constants, p.Constants.describe),
			"Values stored in the root itself, which shaders see as a constant buffer.")
	})
	v.When(p.IsDescriptor(), "ParameterType CBV, SRV or UAV", func() {
		v.Field("Descriptor", schema.Record(&p.Descriptor, func(v *schema.Visitor) { p.Descriptor.describe(v, version) }),
			"One buffer, bound by its address. It costs 2 DWORDs.")
	})
	v.When(p.Type == TypeTable, "ParameterType DescriptorTable", func() {
		v.Field("Table", schema.Record(&p.Table, func(v *schema.Visitor) { p.Table.describe(v, version) }),
			"A stretch of a descriptor heap. It costs 1 DWORD.")
	})
}

// place puts the payload at offset, and returns where it ends.
func (p *Parameter) place(problems *problem.List, version uint32, offset int) int {
	p.payloadOffset = uint32(offset)
	if p.Type != TypeTable {
		return offset + wire.Measure(func(w *wire.Walker) { p.layoutPayload(w, version) })
	}
	t := &p.Table
	part.Overrule(problems, &t.NumRanges, len(t.Ranges), "Ranges lists "+problem.Count(len(t.Ranges), "item"))
	part.Overrule(problems, &t.RangesOffset, offset+tableSize, "the ranges directly follow their table")
	return offset + tableSize + len(t.Ranges)*rangeSize(version)
}

func (p *Parameter) layout(w *wire.Walker, version uint32) {
	wire.Uint(w, &p.Type)
	wire.Uint(w, &p.Visibility)
	wire.Uint(w, &p.payloadOffset)
	w.Follow(&p.payloadOffset, 0, func() { p.layoutPayload(w, version) })
}

func (p *Parameter) layoutPayload(w *wire.Walker, version uint32) {
	switch {
	case p.Type == TypeTable:
		p.Table.layout(w, version)
	case p.Type == TypeConstants:
		p.Constants.layout(w)
	case p.IsDescriptor():
		p.Descriptor.layout(w, version)
	}
}

// Constants are 32-bit values in the root.
type Constants struct {
	Binding
	Count uint32
}

func (c *Constants) describe(v *schema.Visitor) {
	v.Field("Num32BitValues", schema.Uint(&c.Count).Or(1), "How many values there are. Each costs 1 DWORD.")
	c.describeSpace(v)
	v.Field("ShaderRegister", schema.Uint(&c.Register), "The N of bN.")
}

func (c *Constants) layout(w *wire.Walker) {
	c.Binding.layout(w)
	wire.Uint(w, &c.Count)
}

// A Descriptor is a root CBV, SRV or UAV.
type Descriptor struct {
	Binding
	Flags uint32
}

func (d *Descriptor) describe(v *schema.Visitor, version uint32) {
	d.describeSpace(v)
	v.Field("ShaderRegister", schema.Uint(&d.Register), "The N of bN, tN or uN.")
	v.Tolerate(version >= Version11, since11, func() {
		v.Field("Flags", schema.Flags(&d.Flags, DescriptorFlags), "When the buffer's data may change.", schema.Inline)
	})
}

func (d *Descriptor) layout(w *wire.Walker, version uint32) {
	d.Binding.layout(w)
	if version >= Version11 {
		wire.Uint(w, &d.Flags)
	}
}

// A Table is a list of descriptor ranges.
type Table struct {
	NumRanges    wire.Auto[uint32]
	RangesOffset wire.Auto[uint32]
	Ranges       []Range
}

func (t *Table) describe(v *schema.Visitor, version uint32) {
	v.Field("NumRanges", schema.Computed(&t.NumRanges), "The number of Ranges.")
	v.Field("RangesOffset", schema.Computed(&t.RangesOffset), "Where the ranges start in the part.")
	v.Field("Ranges", schema.List(&t.Ranges, func(r *Range, v *schema.Visitor) { r.describe(v, version) }),
		"Runs of descriptors, each bound to consecutive registers.").Example = "SRV"
}

func (t *Table) layout(w *wire.Walker, version uint32) {
	wire.Computed(w, &t.NumRanges)
	wire.Computed(w, &t.RangesOffset)
	w.Follow(&t.RangesOffset.Value, 0, func() {
		wire.Records(w, &t.Ranges, &t.NumRanges.Value, rangeSize(version), func(r *Range) { r.layout(w, version) })
	})
}

// A Range binds consecutive descriptors to consecutive registers.
type Range struct {
	Binding
	Type   uint32
	Count  uint32
	Flags  uint32
	Offset uint32
}

func rangeSize(version uint32) int {
	if version >= Version11 {
		return 24
	}
	return 20
}

func (r *Range) describe(v *schema.Visitor, version uint32) {
	v.Field("RangeType", schema.Uint(&r.Type).Named(RangeTypes), "The class of register: t, u, b or s.", schema.Required)
	v.Field("NumDescriptors", schema.Uint(&r.Count).Signed().Or(1), "How many registers it covers; -1 is unbounded.")
	v.Field("BaseShaderRegister", schema.Uint(&r.Register), "The first register: the N of tN, uN, bN or sN.")
	r.describeSpace(v)
	v.Field("OffsetInDescriptorsFromTableStart", schema.Uint(&r.Offset).Sentinel().Or(Append),
		"Where its descriptors are in the table; -1 is directly after the previous range.")
	v.Tolerate(version >= Version11, since11, func() {
		v.Field("Flags", schema.Flags(&r.Flags, RangeFlags), "When the descriptors and their data may change.", schema.Inline)
	})
}

func (r *Range) layout(w *wire.Walker, version uint32) {
	wire.Uint(w, &r.Type)
	wire.Uint(w, &r.Count)
	r.Binding.layout(w)
	if version >= Version11 {
		wire.Uint(w, &r.Flags)
	}
	wire.Uint(w, &r.Offset)
}
