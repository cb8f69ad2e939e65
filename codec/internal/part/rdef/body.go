package rdef

import (
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
)

// The conditions on keys that later models add.
const (
	needs50 = "shader model 5.0 or later"
	needs51 = "shader model 5.1 or later"
)

// A body is the part as named fields. Its paths are those that [Read] gives.
type body struct {
	model
	programType                  uint16
	compileFlags, interfaceSlots uint32
	creator                      text
	bindings                     table[bindingRecord]
	buffers                      table[bufferRecord]

	tag    []byte
	stored sizes
}

// New returns reflection with no resources.
func New(part.Context) part.Body { return &body{} }

// A model is a version of the shader model, which decides what the records hold.
type model struct{ major, minor uint8 }

func (m model) has50() bool { return m.major >= 5 }
func (m model) has51() bool { return m.major > 5 || m.major == 5 && m.minor >= 1 }

// sizes are those of the records, in bytes.
type sizes struct{ header, buffer, binding, variable, typ, member uint32 }

func (m model) sizes() sizes {
	s := sizes{header: 28, buffer: 24, binding: 32, variable: 24, typ: 16, member: 12}
	if m.has50() {
		s.header, s.variable, s.typ = 60, 40, 36
	}
	if m.has51() {
		s.binding = 40
	}
	return s
}

func (s *sizes) each(visit func(key string, size *uint32)) {
	visit("HeaderSize", &s.header)
	visit("BufferSize", &s.buffer)
	visit("BindingSize", &s.binding)
	visit("VariableSize", &s.variable)
	visit("TypeSize", &s.typ)
	visit("MemberSize", &s.member)
}

// Describe implements part.Body.
func (b *body) Describe() schema.Value {
	return schema.Record(b, func(v *schema.Visitor) {
		v.Field("MajorVersion", schema.Uint(&b.major).Or(5), "The shader model's major version.")
		v.Field("MinorVersion", schema.Uint(&b.minor), "The shader model's minor version.")
		v.Field("ProgramType", schema.Uint(&b.programType).Named(stages).Or(pixelProgram), "The stage that the program is for.")
		v.Field("CompileFlags", schema.Uint(&b.compileFlags).Hex(), "The D3DCOMPILE flags that the compiler was given.")
		b.creator.describe(v, "Creator", "The compiler that made the shader.")
		v.When(b.has50(), needs50, func() {
			v.Field("Tag", schema.Bytes(&b.tag), "RD11 for shader model 5.0; 13 13 44 25 for 5.1.", schema.Hidden)
			b.stored.each(func(key string, size *uint32) { derived(v, key, size, "The size of each such record in bytes.") })
			v.Field("InterfaceSlots", schema.Uint(&b.interfaceSlots),
				"Zero unless the shader has interfaces; apparently the number of their slots.", schema.Extension)
		})
		b.bindings.describe(v, "Binding", "A resource, and the registers that it is bound to.",
			func(r *bindingRecord, v *schema.Visitor) { r.describe(v, b.model) })
		b.buffers.describe(v, "Buffer", "The layout of a constant buffer, or of a structured buffer's element.",
			func(r *bufferRecord, v *schema.Visitor) { r.describe(v, b.model) })
	})
}

// Layout implements part.Body.
func (b *body) Layout(w *wire.Walker) {
	words(w, &b.buffers.count, &b.buffers.offset, &b.bindings.count, &b.bindings.offset)
	wire.Uint(w, &b.minor)
	wire.Uint(w, &b.major)
	wire.Uint(w, &b.programType)
	wire.Uint(w, &b.compileFlags)
	b.creator.layout(w)
	if b.has50() {
		wire.Bytes(w, &b.tag, 4)
		b.stored.each(func(_ string, size *uint32) { wire.Uint(w, size) })
		wire.Uint(w, &b.interfaceSlots)
	}
	b.bindings.layout(w, b.sizes().binding, func(r *bindingRecord) { r.layout(w, b.model) })
	b.buffers.layout(w, b.sizes().buffer, func(r *bufferRecord) { r.layout(w, b.model) })
}

// A table is records that an offset and a count lead to.
type table[T any] struct {
	items         []T
	count, offset uint32
}

// describe makes its keys from the name of one item.
func (t *table[T]) describe(v *schema.Visitor, item, doc string, describe func(*T, *schema.Visitor)) {
	derived(v, item+"Count", &t.count, "The number of "+item+"s.")
	derived(v, item+"sOffset", &t.offset, "Where the "+item+"s start in the part.")
	v.Field(item+"s", schema.List(&t.items, describe), doc)
}

// layout walks the records. Their owner walks the offset and the count.
func (t *table[T]) layout(w *wire.Walker, stride uint32, layout func(*T)) {
	w.Follow(&t.offset, 0, func() { wire.Records(w, &t.items, &t.count, int(stride), layout) })
}

// A text is a string that an offset leads to.
type text struct {
	value   string
	offset  uint32
	padding []byte
}

func (t *text) describe(v *schema.Visitor, key, doc string) {
	derived(v, key+"Offset", &t.offset, "Where the string starts in the part.")
	v.Field(key, schema.String(&t.value), doc)
	v.Field(key+"Padding", schema.Bytes(&t.padding), "Aligns what follows the string to four bytes.", schema.Hidden)
}

func (t *text) layout(w *wire.Walker) {
	if wire.Uint(w, &t.offset); t.offset == 0 {
		return
	}
	w.Follow(&t.offset, 0, func() {
		wire.String(w, &t.value)
		wire.Bytes(w, &t.padding, 0) // Place works it out
	})
}

// derived gives a path to a word that follows from the rest.
func derived(v *schema.Visitor, key string, value *uint32, doc string) {
	v.Field(key, schema.Uint(value).Signed(), doc, schema.Hidden)
}

func words(w *wire.Walker, values ...*uint32) {
	for _, value := range values {
		wire.Uint(w, value)
	}
}
