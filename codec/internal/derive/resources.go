package derive

import (
	"math"
	"strings"

	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/part/psv"
)

// The kinds of resource that decide how it is bound.
const (
	kindRawBuffer             = 11
	kindStructuredBuffer      = 12
	kindCBuffer               = 13
	kindSampler               = 14
	kindTBuffer               = 15
	kindAccelerationStructure = 16
)

const (
	tagIsTBuffer = 0
	tagAtomic64  = 3
	maxResources = 1 << 18 // of a class, so that PSV0 fits in a container
)

// resources lists the bindings in PSV0's order of classes, which is not the module's.
func (s *shader) resources() (all []psv.Resource) {
	lists := s.named("dx.resources")
	for _, n := range lists.child(2, "constant buffers").items(maxResources) {
		kind := uint32(kindCBuffer)
		if n.child(7, "properties").option(tagIsTBuffer, "tbuffer flag", 1) != 0 {
			kind = kindTBuffer
		}
		all = append(all, binding(n, psv.TypeCBV, kind))
	}
	for _, n := range lists.child(3, "samplers").items(maxResources) {
		all = append(all, binding(n, psv.TypeSampler, kindSampler))
	}
	for _, n := range lists.child(0, "SRVs").items(maxResources) {
		all = append(all, view(n, psv.TypeSRVTyped, psv.TypeSRVRaw, psv.TypeSRVStructured))
	}
	for _, n := range lists.child(1, "UAVs").items(maxResources) {
		r := view(n, psv.TypeUAVTyped, psv.TypeUAVRaw, psv.TypeUAVStructured)
		if n.word(8, "counter flag") != 0 && r.Type == psv.TypeUAVStructured {
			r.Type = psv.TypeUAVStructuredWithCounter
		}
		r.Flags = uint32(bit(n.child(10, "properties").option(tagAtomic64, "atomics flag", math.MaxUint32) != 0))
		all = append(all, r)
	}
	return all
}

func view(n node, typed, raw, structured uint32) psv.Resource {
	switch kind := n.word(6, "shape"); kind {
	case kindRawBuffer, kindAccelerationStructure:
		return binding(n, raw, kind)
	case kindStructuredBuffer:
		return binding(n, structured, kind)
	default:
		return binding(n, typed, kind)
	}
}

func binding(n node, resourceType, kind uint32) psv.Resource {
	r := psv.Resource{Type: resourceType, Kind: kind, Space: n.word(3, "space"), LowerBound: n.word(4, "first register"), UpperBound: math.MaxUint32}
	if count := n.word(5, "number of registers"); count != math.MaxUint32 {
		r.UpperBound = r.LowerBound + count - 1
	}
	return r
}

func groupSharedBytes(m *ir.Module, variables []*ir.Global) (total uint32) {
	const groupShared = 3
	known := extents{seen: map[*ir.Type]extent{}, narrowest: 2}
	if strings.Contains(m.DataLayout, "f16:32") { // minimum precision
		known.narrowest = 4
	}
	for _, v := range variables {
		if v.Type.AddrSpace == groupShared {
			total += known.of(v.Type.Elem, 0).size
		}
	}
	return total
}

type extent struct{ size, align uint32 }

// extents remembers the room that types take, since structs may share members or hold themselves.
type extents struct {
	seen      map[*ir.Type]extent
	narrowest uint32 // the size of a 16-bit number
}

func (known extents) of(t *ir.Type, depth int) extent {
	e, ok := known.seen[t]
	if ok {
		return e
	}
	e.align = 1
	if known.seen[t] = e; depth > ir.MaxNesting {
		return e
	}
	switch t.Kind {
	case ir.Array, ir.Vector:
		e = known.of(t.Elem, depth+1)
		e.size *= uint32(t.Len)
	case ir.Struct:
		for _, field := range t.Fields {
			f := known.of(field, depth+1)
			if t.Packed {
				f.align = 1
			}
			e = extent{roundUp(e.size, f.align) + f.size, max(e.align, f.align)}
		}
		e.size = roundUp(e.size, e.align)
	default:
		switch e.size = 4; t.Bits {
		case 16:
			e.size = known.narrowest
		case 64:
			e.size = 8
		}
		e.align = e.size
	}
	known.seen[t] = e
	return e
}

func roundUp(size, align uint32) uint32 { return (size + align - 1) / align * align }
