package psv

import (
	"math"

	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
)

// A Resource is a range of registers that the shader binds.
type Resource struct {
	Type                   uint32
	Space                  uint32
	LowerBound, UpperBound uint32
	Kind                   uint32
	Flags                  uint32
}

func resourceSize(version uint32) uint32 {
	if version >= 2 {
		return 24
	}
	return 16
}

// A Stride is the stored size of a kind of record, and the size that the version gives it.
type Stride struct {
	Stored   *uint32
	Expected uint32
}

// IsTooNew reports whether the part has fields of a version after the newest that is known.
func (p *Info) IsTooNew() bool { return p.InfoSize.Value > sizeWithFlags }

// Strides lists those that the part stores, unless its version is too new to know them.
func (p *Info) Strides() (strides []Stride) {
	if p.IsTooNew() {
		return nil
	}
	if len(p.Resources) > 0 {
		strides = append(strides, Stride{&p.resourceStride.Value, resourceSize(p.Version)})
	}
	if p.hasElements() {
		strides = append(strides, Stride{&p.elementStride, elementSize})
	}
	return strides
}

func (r *Resource) describe(v *schema.Visitor, info *Info) {
	v.Field("Type", schema.Uint(&r.Type).Named(ResourceTypes), "How it is bound, which gives the class of register: s, b, t or u.", schema.Required)
	v.Field("Space", schema.Uint(&r.Space), "The N of spaceN.")
	v.Field("LowerBound", schema.Uint(&r.LowerBound), "The first register.")
	v.Field("UpperBound", schema.Uint(&r.UpperBound).Or(uint64(r.LowerBound)).Unbounded(),
		"The last register, by default the same as the first; -1 or 4294967295 if the array is unbounded.")
	info.since(v, 2, func() {
		v.Field("Kind", schema.Uint(&r.Kind).Named(ResourceKinds).Or(usualKind(r.Type)),
			"The shape of the resource. The default is the usual one for its Type.")
		v.Field("Flags", schema.Flags(&r.Flags, resourceFlags).Exhaustive(), "How the shader uses it. A number is accepted too.")
	})
}

func usualKind(resourceType uint32) uint64 {
	name := "Invalid"
	switch resourceType {
	case TypeSampler:
		name = "Sampler"
	case TypeCBV:
		name = "CBuffer"
	case TypeSRVTyped, TypeUAVTyped:
		name = "Texture2D"
	case TypeSRVRaw, TypeUAVRaw:
		name = "RawBuffer"
	case TypeSRVStructured, TypeUAVStructured, TypeUAVStructuredWithCounter:
		name = "StructuredBuffer"
	}
	kind, _ := ResourceKinds.ValueOf(name)
	return kind
}

func (r *Resource) layout(w *wire.Walker, extended bool) {
	wire.Uint(w, &r.Type)
	wire.Uint(w, &r.Space)
	wire.Uint(w, &r.LowerBound)
	wire.Uint(w, &r.UpperBound)
	if extended {
		wire.Uint(w, &r.Kind)
		wire.Uint(w, &r.Flags)
	}
}

// An Element is one semantic, over all the rows that it occupies.
type Element struct {
	Name                string
	Indices             []uint32
	StartRow            uint8
	Cols, StartCol      uint8
	Allocated           uint8
	Kind                uint8
	ComponentType       uint8
	Interpolation       uint8
	DynamicMask, Stream uint8

	nameOffset, indicesPosition uint32
	rows, reserved              uint8
}

func (e *Element) describe(v *schema.Visitor) {
	v.Field("Name", schema.String(&e.Name), "The semantic without its index. DXC leaves it empty for system values.").Example = "TEXCOORD"
	v.Field("NameOffset", schema.Uint(&e.nameOffset), "Where the name is among the strings.", schema.Hidden)
	v.Field("Indices", schema.Words(&e.Indices, schema.Stored(32)).AtMost(math.MaxUint8), "The semantic index of each row: [ 0 ] for a plain vector.").Example = "[ 0 ]"
	v.Field("IndicesPosition", schema.Uint(&e.indicesPosition), "Where its indices are in the index table, in entries.", schema.Hidden)
	v.Field("Rows", schema.Uint(&e.rows), "The number of registers that it occupies, and so of its Indices.", schema.Hidden)
	v.Field("StartRow", schema.Uint(&e.StartRow), "The first register that it occupies.")
	v.Field("Cols", schema.Uint(&e.Cols).Bits(4).Or(4), "The number of components in each row.")
	v.Field("StartCol", schema.Uint(&e.StartCol).Bits(2), "The first component: 0 is x and 3 is w.")
	v.Field("Allocated", schema.Bool(&e.Allocated), "Whether it has a register. Depth and coverage, for example, have none.").Example = "true"
	v.Field("Kind", schema.Uint(&e.Kind).Named(SemanticKinds), "What it means to the pipeline; Arbitrary for the shader's own semantics.")
	v.Field("ComponentType", schema.Uint(&e.ComponentType).Named(part.ComponentTypes).Or(part.Float32), "The type of each component.")
	v.Field("Interpolation", schema.Uint(&e.Interpolation).Named(interpolations), "How the rasterizer varies it across a primitive.")
	v.Field("DynamicMask", schema.Uint(&e.DynamicMask).Bits(4).Hex(), "The components that are indexed by a run-time value.")
	v.Field("Stream", schema.Uint(&e.Stream).Bits(2), "The geometry shader's output stream; otherwise 0.")
	v.Field("Reserved", schema.Uint(&e.reserved), "Unused; zero.", schema.Hidden)
}

func (e *Element) layout(w *wire.Walker, t *tables) {
	wire.Uint(w, &e.nameOffset)
	wire.Uint(w, &e.indicesPosition)
	wire.Uint(w, &e.rows)
	wire.Uint(w, &e.StartRow)
	wire.Packed(w,
		wire.BitField{Value: &e.Cols, Mask: 0x0F},
		wire.BitField{Value: &e.StartCol, Mask: 0x30},
		wire.BitField{Value: &e.Allocated, Mask: 0x40})
	wire.Uint(w, &e.Kind)
	wire.Uint(w, &e.ComponentType)
	wire.Uint(w, &e.Interpolation)
	wire.Packed(w,
		wire.BitField{Value: &e.DynamicMask, Mask: 0x0F},
		wire.BitField{Value: &e.Stream, Mask: 0x30})
	wire.Uint(w, &e.reserved)
	t.followString(w, &e.nameOffset, &e.Name)
	t.followIndices(w, &e.indicesPosition, int(e.rows), &e.Indices)
}

// Class returns the class of the resource's registers, if its type is known.
func (r *Resource) Class() (part.Class, bool) {
	switch {
	case r.Type == TypeSampler:
		return part.Sampler, true
	case r.Type == TypeCBV:
		return part.CBV, true
	case TypeSRVTyped <= r.Type && r.Type <= TypeSRVStructured:
		return part.SRV, true
	default:
		return part.UAV, TypeUAVTyped <= r.Type && r.Type <= TypeUAVStructuredWithCounter
	}
}

// Mask returns the components that the element occupies in each of its rows.
func (e *Element) Mask() uint8 { return (1<<e.Cols - 1) << e.StartCol }
