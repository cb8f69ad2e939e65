package rdef

import (
	"math"

	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
)

// maxNesting bounds how deep types are read, which also ends cycles.
const maxNesting = 32

const (
	linkageDoc    = "Where the type of the member $super starts in the part, the number of Interfaces, and where they start."
	interfacesDoc = "An interface that the class itself says it implements."
)

type bindingRecord struct {
	name                                  text
	input, returnType, dimension, samples uint32
	register, count, flags, space, id     uint32
}

func (r *bindingRecord) describe(v *schema.Visitor, m model) {
	r.name.describe(v, "Name", "The resource's name in HLSL.")
	v.Field("Type", schema.Held(inputTypes, &r.input), "What kind of resource it is.")
	v.Field("ReturnType", schema.Held(returnTypes, &r.returnType), "The type of a texture's components.", schema.Extension)
	v.Field("Dimension", schema.Held(dimensions, &r.dimension), "The shape of a texture.", schema.Extension)
	v.Field("Samples", schema.Uint(&r.samples).Signed(),
		"A texture's samples, or -1 if it is not multisampled; a structured buffer's stride.", schema.Extension)
	v.Field("Register", schema.Uint(&r.register), "The N of the first bN, sN, tN or uN.")
	v.Field("Count", schema.Uint(&r.count).Signed().Or(1), "How many registers it takes; 0 is an array without bound.")
	v.Field("Flags", schema.Held(inputFlags, &r.flags), "How it is declared. The two component bits count a texture's components, less one.")
	v.When(m.has51(), needs51, func() {
		v.Field("Space", schema.Uint(&r.space), "The N of spaceN.")
		v.Field("RangeID", schema.Uint(&r.id).Signed(), "The number by which instructions refer to it.")
	})
}

func (r *bindingRecord) layout(w *wire.Walker, m model) {
	r.name.layout(w)
	words(w, &r.input, &r.returnType, &r.dimension, &r.samples, &r.register, &r.count, &r.flags)
	if m.has51() {
		words(w, &r.space, &r.id)
	}
}

type bufferRecord struct {
	name        text
	size        wire.Auto[uint32]
	flags, kind uint32
	variables   table[variableRecord]
}

func (r *bufferRecord) describe(v *schema.Visitor, m model) {
	r.name.describe(v, "Name", "The buffer's name in HLSL.")
	v.Field("Type", schema.Held(bufferTypes, &r.kind), "What kind of buffer it is.")
	v.Field("Size", schema.Computed(&r.size), "The size of the buffer's data in bytes.")
	v.Field("Flags", schema.Held(bufferFlags, &r.flags), "How the buffer was declared.")
	r.variables.describe(v, "Variable", "A variable in the buffer.", func(r *variableRecord, v *schema.Visitor) { r.describe(v, m) })
}

func (r *bufferRecord) layout(w *wire.Walker, m model) {
	r.name.layout(w)
	words(w, &r.variables.count, &r.variables.offset)
	wire.Computed(w, &r.size)
	words(w, &r.flags, &r.kind)
	r.variables.layout(w, m.sizes().variable, func(r *variableRecord) { r.layout(w, m) })
}

type variableRecord struct {
	name                                           text
	start, size                                    wire.Auto[uint32]
	flags, defaultOffset                           uint32
	typ                                            typeRecord
	defaultValue                                   []byte
	firstTexture, textures, firstSampler, samplers uint32
}

func (r *variableRecord) describe(v *schema.Visitor, m model) {
	r.name.describe(v, "Name", "The variable's name in HLSL.")
	v.Field("Start", schema.Computed(&r.start), "Where the variable starts in its buffer, in bytes.")
	v.Field("Size", schema.Computed(&r.size), "The size of the variable in bytes.")
	v.Field("Flags", schema.Held(variableFlags, &r.flags), "How the variable is declared and used.")
	derived(v, "TypeOffset", &r.typ.offset, "Where the type starts in the part.")
	v.Field("Type", schema.Record(&r.typ, func(v *schema.Visitor) { r.typ.describe(v, m) }), "The variable's type. Equal types are stored once.")
	derived(v, "DefaultOffset", &r.defaultOffset, "Where the default value starts in the part, or 0.")
	v.Field("Default", schema.Bytes(&r.defaultValue), "The value that the variable is declared with: as many bytes as its Size.")
	v.When(m.has50(), needs50, func() {
		v.Field("FirstTexture", schema.Uint(&r.firstTexture).Signed().Or(math.MaxUint32),
			"The first texture register that the variable holds, or -1.", schema.Extension)
		v.Field("TextureCount", schema.Uint(&r.textures), "How many textures it holds.", schema.Extension)
		v.Field("FirstSampler", schema.Uint(&r.firstSampler).Signed().Or(math.MaxUint32),
			"The first sampler register that the variable holds, or -1.", schema.Extension)
		v.Field("SamplerCount", schema.Uint(&r.samplers), "How many samplers it holds.", schema.Extension)
	})
}

func (r *variableRecord) layout(w *wire.Walker, m model) {
	r.name.layout(w)
	wire.Computed(w, &r.start)
	wire.Computed(w, &r.size)
	wire.Uint(w, &r.flags)
	r.typ.follow(w, m, 0)
	if wire.Uint(w, &r.defaultOffset); r.defaultOffset != 0 {
		w.Follow(&r.defaultOffset, 0, func() {
			// Many variables can share one long value, so its length is charged too.
			if size := &r.size.Value; w.Fits(size, *size, 1) && w.Spend(size, int(*size/64)) {
				wire.Bytes(w, &r.defaultValue, int(*size))
			}
		})
	}
	if m.has50() {
		words(w, &r.firstTexture, &r.textures, &r.firstSampler, &r.samplers)
	}
}

// A typeRecord is one owner's copy of a type. Place makes equal ones share their bytes.
type typeRecord struct {
	offset uint32 // its owner stores this
	copy   uint32

	name                                              text
	class, base, rows, columns, elements, memberCount uint16
	members                                           table[memberRecord]
	target                                            table[typeRecord] // at most one
	interfaces                                        table[interfaceRecord]
	linkage                                           []uint32 // see linkageDoc
}

func (r *typeRecord) describe(v *schema.Visitor, m model) {
	v.When(m.has50(), needs50, func() { r.name.describe(v, "Name", "The type's name in HLSL.") })
	v.Field("Class", schema.Held(classes, &r.class), "The shape of the type.")
	v.Field("BaseType", schema.Held(baseTypes, &r.base), "The type of its components: a D3D_SHADER_VARIABLE_TYPE.")
	v.Field("Rows", schema.Uint(&r.rows).Or(1), "The rows of a matrix; otherwise 1.")
	v.Field("Columns", schema.Uint(&r.columns).Or(1), "The columns of a matrix, or the components of a vector or struct.")
	v.Field("Elements", schema.Uint(&r.elements), "The length of an array, or 0.", schema.Extension)
	v.Field("Copy", schema.Uint(&r.copy), "Equal types are stored once, unless they differ in this number. fxc repeats some, such as arrays.", schema.Extension)
	v.Field("MemberCount", schema.Uint(&r.memberCount), "The number of Members.", schema.Hidden)
	derived(v, "MembersOffset", &r.members.offset, "Where the members start in the part.")
	v.Field("Members", schema.List(&r.members.items, func(r *memberRecord, v *schema.Visitor) { r.describe(v, m) }), "A member of the struct.")
	v.When(m.has50(), needs50, func() {
		derived(v, "TargetOffset", &r.target.offset, "Where the type that an interface pointer points to starts, or 0.")
		v.Field("Target", schema.ListOf(&r.target.items, func(r *typeRecord) schema.Value { return r.nested(m) }),
			"The one type that an interface pointer points to, with the keys of a variable's Type.")
		v.Field("ClassLinkage", schema.Words(&r.linkage, schema.Stored(32)), linkageDoc, schema.Hidden)
		v.Field("Interfaces", schema.List(&r.interfaces.items, func(r *interfaceRecord, v *schema.Visitor) { r.describe(v, m) }), interfacesDoc)
	})
}

func (r *typeRecord) nested(m model) schema.Value {
	return schema.Nested(r, func(v *schema.Visitor) { r.describe(v, m) })
}

// follow walks the offset of a type, and the type.
func (r *typeRecord) follow(w *wire.Walker, m model, depth int) {
	wire.Uint(w, &r.offset)
	w.Follow(&r.offset, 0, func() { r.layout(w, m, depth) })
}

func (r *typeRecord) layout(w *wire.Walker, m model, depth int) {
	if depth > maxNesting {
		w.Failf(r, "lies inside more than %d other types", maxNesting)
	}
	for _, half := range [...]*uint16{&r.class, &r.base, &r.rows, &r.columns, &r.elements, &r.memberCount} {
		wire.Uint(w, half)
	}
	wire.Uint(w, &r.members.offset)
	r.members.count = uint32(r.memberCount)
	r.members.layout(w, m.sizes().member, func(r *memberRecord) { r.layout(w, m, depth+1) })
	if m.has50() {
		wire.Uint(w, &r.target.offset)
		r.target.count = min(r.target.offset, 1)
		r.target.layout(w, m.sizes().typ, func(r *typeRecord) { r.layout(w, m, depth+1) })
		if wire.Table(w, &r.linkage, linkageWords, 4); len(r.linkage) == linkageWords {
			r.interfaces.count, r.interfaces.offset = r.linkage[1], r.linkage[2]
		}
		r.interfaces.layout(w, 4, func(r *interfaceRecord) { r.typ.follow(w, m, depth+1) })
		r.name.layout(w)
	}
}

type interfaceRecord struct{ typ typeRecord }

func (r *interfaceRecord) describe(v *schema.Visitor, m model) {
	derived(v, "TypeOffset", &r.typ.offset, "Where the type starts in the part.")
	v.Field("Type", r.typ.nested(m), "The interface, with the keys of a variable's Type.")
}

type memberRecord struct {
	name  text
	start wire.Auto[uint32]
	typ   typeRecord
}

func (r *memberRecord) describe(v *schema.Visitor, m model) {
	r.name.describe(v, "Name", "The member's name in HLSL.")
	v.Field("Start", schema.Computed(&r.start), "Where the member starts in its struct, in bytes.")
	derived(v, "TypeOffset", &r.typ.offset, "Where the type starts in the part.")
	v.Field("Type", r.typ.nested(m), "The member's type, with the keys of a variable's Type.")
}

func (r *memberRecord) layout(w *wire.Walker, m model, depth int) {
	r.name.layout(w)
	r.typ.follow(w, m, depth)
	wire.Computed(w, &r.start)
}
