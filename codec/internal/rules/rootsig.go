package rules

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"example.com/dxplay/codec/internal/order"
	"example.com/dxplay/codec/internal/part/rootsig"
	"example.com/dxplay/codec/internal/schema"
)

var (
	// Version is 1, 2 or 3. DXC knows only the first two.
	rootVersion = warning("rootsig-version", byCompilers)
	// Only defined flags are set on the root signature.
	rootFlags = warning("rootsig-flags", byCompilers)
	// Parameter types, range types and visibilities have defined values.
	rootEnum = warning("rootsig-enum", byCompilers)
	// No item uses the reserved spaces, 0xFFFFFFF0 and up.
	rootSpace = warning("rootsig-reserved-space", byCompilers)
	// No item starts at register 0xFFFFFFFF.
	rootRegister = warning("rootsig-register", byLLVM)
	// A descriptor or range has only flags that are defined for it, and that do not contradict each other. Only LLVM minds
	// descriptors that are both volatile and static.
	rootDataFlags = warning("rootsig-data-flags", byCompilers)
	// A table holds sampler ranges or other ranges, never both.
	rootMixedTable = warning("rootsig-mixed-table", byCompilers)
	// A range has at least one descriptor.
	rootEmptyRange = warning("rootsig-empty-range", byCompilers)
	// A range's last register, and its last place in the table, fit in 32 bits.
	rootRangeTooLong = warning("rootsig-range-overflow", byCompilers)
	// A range that follows an unbounded one states its offset.
	rootAppend = warning("rootsig-append-unbounded", byCompilers)
	// No stage sees one register bound twice.
	rootOverlap = warning("rootsig-overlap", byCompilers)
	// The parameters cost at most 64 DWORDs: 1 for a table, 2 for a descriptor and 1 for each constant. Local root
	// signatures are not held to this.
	rootCost = warning("rootsig-cost", byRuntime)
)

const (
	definedRootFlags    = 0x80000FFF // the top one is DXC's AllowLowTierReservedHwCbLimit
	localRootSignature  = 0x80
	firstReservedSpace  = 0xFFFFFFF0
	visibleToAll        = 0
	descriptorsVolatile = 0x1
	dataStatic          = 0x8
	dataFlags           = 0xE
	keepingBoundsChecks = 0x10000
)

func (c checker) checkRootSignature(r *rootsig.RootSignature) {
	if r.Version < rootsig.Version10 || r.Version > rootsig.Version12 {
		c.report(rootVersion, &r.Version, "is %d, but must be 1, 2 or 3, for versions 1.0, 1.1 and 1.2", r.Version)
	}
	if undefined := r.Flags &^ definedRootFlags; undefined != 0 {
		c.report(rootFlags, &r.Flags, "has the undefined bits 0x%X; clear them", undefined)
	}
	cost := 0
	for i := range r.Parameters {
		c.checkParameter(&r.Parameters[i])
		cost += r.Parameters[i].Cost()
	}
	if cost > rootsig.MaxCost && r.Flags&localRootSignature == 0 {
		c.report(rootCost, &r.Parameters, "cost %d DWORDs, but the limit is 64; a table costs 1, a descriptor 2, and each constant 1", cost)
	}
	for i := range r.Samplers {
		c.checkSampler(&r.Samplers[i])
	}
	claims := r.Claims()
	for _, claim := range claims {
		if claim.Space >= firstReservedSpace {
			c.report(rootSpace, &claim.Binding.Space, "is 0x%X, but spaces from 0x%X up are reserved", claim.Space, firstReservedSpace)
		}
		if claim.First == math.MaxUint32 {
			c.report(rootRegister, &claim.Binding.Register, "is 4294967295, but LLVM allows at most 4294967294")
		}
	}
	c.checkOverlaps(claims)
}

func (c checker) checkEnum(rule *Rule, value *uint32, enum *schema.Enum) {
	if enum.NameOf(uint64(*value)) == "" {
		c.report(rule, value, "is %d, but must be %s", *value, enum.Choices())
	}
}

func (c checker) checkParameter(p *rootsig.Parameter) {
	c.checkEnum(rootEnum, &p.Type, rootsig.ParameterTypes)
	c.checkEnum(rootEnum, &p.Visibility, rootsig.Visibilities)
	c.checkDataFlags(&p.Descriptor.Flags, dataFlags, "a root descriptor")
	var next uint64 // where an appended range goes
	afterUnbounded := false
	for i := range p.Table.Ranges {
		r := &p.Table.Ranges[i]
		c.checkEnum(rootEnum, &r.Type, rootsig.RangeTypes)
		if r.Type == rootsig.RangeSampler {
			c.checkDataFlags(&r.Flags, descriptorsVolatile|keepingBoundsChecks, "a sampler range")
		} else {
			c.checkDataFlags(&r.Flags, descriptorsVolatile|keepingBoundsChecks|dataFlags, "a range")
		}
		if first := &p.Table.Ranges[0]; (r.Type == rootsig.RangeSampler) != (first.Type == rootsig.RangeSampler) {
			c.report(rootMixedTable, &r.Type, "is %s, but the table's first range is %s; samplers need a table of their own",
				nameIn(rootsig.RangeTypes, r.Type), nameIn(rootsig.RangeTypes, first.Type))
		}
		if r.Offset != rootsig.Append {
			next = uint64(r.Offset)
		} else if afterUnbounded {
			c.report(rootAppend, r, "is appended to an unbounded range, which has no end; state OffsetInDescriptorsFromTableStart")
			next = 0
		}
		afterUnbounded = r.Count == rootsig.Unbounded
		c.checkRangeSize(r, next)
		next += uint64(r.Count)
	}
}

func (c checker) checkRangeSize(r *rootsig.Range, position uint64) {
	extra := uint64(r.Count) - 1 // descriptors after the first
	if r.Count == rootsig.Unbounded {
		extra = 0
	}
	switch {
	case r.Count == 0:
		c.report(rootEmptyRange, &r.Count, "is 0, but a range has at least 1; -1 is unbounded").Suggest(1)
	case uint64(r.Register)+extra > math.MaxUint32:
		c.report(rootRangeTooLong, &r.Count, "is %d, which from register %d passes the last, 4294967295", r.Count, r.Register)
	case position+extra > math.MaxUint32:
		c.report(rootRangeTooLong, &r.Count, "is %d, which from place %d in the table passes the last, 4294967295", r.Count, position)
	}
}

func (c checker) checkDataFlags(flags *uint32, allowed uint32, holder string) {
	switch f := *flags; {
	case f&^allowed != 0:
		c.report(rootDataFlags, flags, "has %s, which %s cannot have", flagNames(rootsig.RangeFlags, f&^allowed), holder)
	case bits.OnesCount32(f&dataFlags) > 1:
		c.report(rootDataFlags, flags, "has %s, but only one DATA flag may be set", flagNames(rootsig.RangeFlags, f&dataFlags))
	case f&descriptorsVolatile != 0 && f&dataStatic != 0:
		c.report(rootDataFlags, flags, "has DESCRIPTORS_VOLATILE and DATA_STATIC, but data is not static if its descriptors can change; drop one")
	case f&descriptorsVolatile != 0 && f&keepingBoundsChecks != 0:
		c.report(rootDataFlags, flags, "makes the descriptors both volatile and static, which LLVM refuses; drop one")
	}
}

// checkOverlaps sweeps each space in register order, keeping for each
// visibility only the claim that reaches furthest.
func (c checker) checkOverlaps(claims []rootsig.Claim) {
	claims = sortedClaims(claims)
	furthest := make([]*rootsig.Claim, len(rootsig.Visibilities.Names))
	for i := range claims {
		claim := &claims[i]
		if i > 0 && compareSpaces(claims[i-1].Registers, claim.Registers) != 0 {
			clear(furthest)
		}
		if claim.Visibility >= uint32(len(furthest)) {
			continue
		}
		for _, other := range furthest {
			if other != nil && other.Last >= claim.First &&
				(other.Visibility == claim.Visibility || other.Visibility == visibleToAll || claim.Visibility == visibleToAll) {
				c.report(rootOverlap, claim.Item, "binds %v, which overlaps %v of %s; use other registers, spaces or visibilities",
					claim.Registers, other.Registers, c.pathInPart(other.Item))
				break
			}
		}
		if best := furthest[claim.Visibility]; best == nil || claim.Last > best.Last {
			furthest[claim.Visibility] = claim
		}
	}
}

func compareSpaces(a, b rootsig.Registers) int {
	return cmp.Or(cmp.Compare(a.Class, b.Class), cmp.Compare(a.Space, b.Space))
}

func compareRegisters(a, b rootsig.Registers) int {
	return cmp.Or(compareSpaces(a, b), cmp.Compare(a.First, b.First))
}

func sortedClaims(claims []rootsig.Claim) []rootsig.Claim {
	claims = slices.Clone(claims)
	order.Stable(claims, func(a, b rootsig.Claim) int { return compareRegisters(a.Registers, b.Registers) })
	return claims
}
