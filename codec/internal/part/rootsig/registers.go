package rootsig

import (
	"fmt"
	"math"

	"example.com/dxplay/codec/internal/part"
)

// Registers is a run of registers of one class, in one space.
type Registers struct {
	Class       part.Class
	Space       uint32
	First, Last uint32
}

// IsUnbounded reports whether the run has no end.
func (r Registers) IsUnbounded() bool { return r.Last == math.MaxUint32 && r.First != r.Last }

// String spells the run as HLSL would: "t3, space1" or "t0 to t3".
func (r Registers) String() string {
	text := fmt.Sprintf("%c%d", r.Class, r.First)
	if r.IsUnbounded() {
		text += " and up"
	} else if r.Last != r.First {
		text += fmt.Sprintf(" to %c%d", r.Class, r.Last)
	}
	if r.Space != 0 {
		text += fmt.Sprintf(", space%d", r.Space)
	}
	return text
}

func (b Binding) registers(class part.Class, count uint32) Registers {
	last := uint32(min(uint64(b.Register)+uint64(count)-1, math.MaxUint32))
	if count == Unbounded {
		last = math.MaxUint32
	}
	return Registers{Class: class, Space: b.Space, First: b.Register, Last: last}
}

// A Claim is the registers that one item of a root signature binds.
type Claim struct {
	Registers
	Visibility uint32
	IsRoot     bool // a root descriptor, which is only an address
	Item       any  // the range, constants, descriptor or sampler
	Binding    *Binding
}

// Claims returns what the parameter binds. Items of unknown type or no size bind nothing.
func (p *Parameter) Claims() (claims []Claim) {
	add := func(item any, b *Binding, class part.Class, count uint32) {
		claims = append(claims, Claim{b.registers(class, count), p.Visibility, p.IsDescriptor(), item, b})
	}
	switch {
	case p.Type == TypeConstants:
		add(&p.Constants, &p.Constants.Binding, part.CBV, 1)
	case p.IsDescriptor():
		add(&p.Descriptor, &p.Descriptor.Binding, [...]part.Class{part.CBV, part.SRV, part.UAV}[p.Type-TypeCBV], 1)
	}
	for i := range p.Table.Ranges {
		if r := &p.Table.Ranges[i]; r.Type <= RangeSampler && r.Count > 0 {
			add(r, &r.Binding, [...]part.Class{part.SRV, part.UAV, part.CBV, part.Sampler}[r.Type], r.Count)
		}
	}
	return claims
}

// Claim returns what the sampler binds.
func (s *Sampler) Claim() Claim {
	return Claim{Registers: s.registers(part.Sampler, 1), Visibility: s.Visibility, Item: s, Binding: &s.Binding}
}

// Claims returns all that the root signature binds, in its order.
func (r *RootSignature) Claims() (claims []Claim) {
	for i := range r.Parameters {
		claims = append(claims, r.Parameters[i].Claims()...)
	}
	for i := range r.Samplers {
		claims = append(claims, r.Samplers[i].Claim())
	}
	return claims
}

// MaxCost is the most DWORDs that a root signature's parameters may take.
const MaxCost = 64

// Cost returns the DWORDs that the parameter takes.
func (p *Parameter) Cost() int {
	switch {
	case p.Type == TypeTable:
		return 1
	case p.Type == TypeConstants:
		return int(p.Constants.Count)
	case p.IsDescriptor():
		return 2
	default:
		return 0
	}
}
