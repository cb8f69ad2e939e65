package reflection

import (
	"cmp"

	"example.com/dxplay/codec/internal/dxil/resource"
	"example.com/dxplay/codec/internal/ir"
)

// layouts makes members of a module's types and their annotations.
type layouts struct {
	budget

	annotations map[*ir.Type]resource.Annotation
	has16Bits   bool // else those types are of minimum precision, and take 32
}

// dxilScalars is by DXIL's type of component.
var dxilScalars = [...]struct {
	name    string
	size    uint32
	minimum string // the name at minimum precision
}{
	{"unknown", 4, ""}, {"bool", 4, ""}, {"int16_t", 2, "min16int"}, {"uint16_t", 2, "min16uint"}, {"int", 4, ""}, {"uint", 4, ""},
	{"int64_t", 8, ""}, {"uint64_t", 8, ""}, {"half", 2, "min16float"}, {"float", 4, ""}, {"double", 8, ""},
	{"snorm half", 2, "snorm min16float"}, {"unorm half", 2, "unorm min16float"}, {"snorm float", 4, ""}, {"unorm float", 4, ""},
	{"snorm double", 8, ""}, {"unorm double", 8, ""}, {"int8_t4_packed", 4, ""}, {"uint8_t4_packed", 4, ""},
}

func (l *layouts) scalar(component uint32) (name string, size uint32) {
	if component >= uint32(len(dxilScalars)) {
		component = 0
	}
	s := dxilScalars[component]
	if s.minimum != "" && !l.has16Bits {
		return s.minimum, 4
	}
	return s.name, s.size
}

// buffer returns a resource's layout, if it is of a kind that has one.
func (l *layouts) buffer(r resource.Resource) (b Buffer, ok bool) {
	b = Buffer{Name: r.Name, Size: r.Size}
	annotation, annotated := l.annotations[r.Type]
	switch r.Kind {
	case resource.KindCBuffer:
		b.Kind, b.Members = CBuffer, l.members(r.Type, CBuffer, 0)
	case resource.KindTBuffer:
		b.Kind, b.Members, b.Size = TBuffer, l.members(r.Type, TBuffer, 0), annotation.Size()
	case resource.KindStructured:
		b.Kind = Structured
		held := r.Type.Member(0)
		field, described := annotation.Field(0)
		if annotated = held != nil && (described && held.Kind != ir.Struct || field.Matrix || l.annotations[held] != nil); annotated && l.allows(0) {
			field.Name = "$Element"
			b.Members = []Member{l.member(held, field, Structured, 0)}
		}
	default:
		return b, false
	}
	if annotated {
		b.Symbol = cmp.Or(r.Type.Name, "struct")
	}
	return b, true
}

// members returns those of a struct that starts at offset 0.
func (l *layouts) members(t *ir.Type, kind BufferKind, depth int) (members []Member) {
	annotation, end := l.annotations[t], uint32(0)
	for i, fieldType := range t.Fields {
		field, ok := annotation.Field(i)
		if !ok || !l.allows(depth) {
			break
		}
		m := l.member(fieldType, field, kind, depth)
		if kind == Structured { // the annotation has the offset that it would have in a constant buffer
			field.Offset = alignUp(end, m.alignment())
		}
		m.shift(field.Offset)
		members, end = append(members, m), m.Offset+m.Size
	}
	return members
}

// member returns one that starts at offset 0.
func (l *layouts) member(t *ir.Type, field resource.Field, kind BufferKind, depth int) Member {
	m := Member{Name: field.Name}
	// A matrix is a struct of its own, or else an array of vectors, which is no array in HLSL.
	for ; t.Kind == ir.Array && (!field.Matrix || t.Elem.Kind == ir.Array || t.Elem.Kind == ir.Struct); t = t.Elem {
		m.Elements = max(m.Elements, 1) * uint32(t.Len)
	}
	switch {
	case field.Matrix:
		m.Matrix, m.RowMajor, m.Rows, m.Columns = true, field.RowMajor, field.Rows, field.Columns
		m.Scalar, m.ScalarSize = l.scalar(field.Component)
	case t.Kind == ir.Struct:
		m.Type, m.Symbol, m.Members = structName(t), t.Name, l.members(t, kind, depth+1)
	default:
		m.Rows, m.Columns, m.BitFields = 1, max(uint32(t.Len), 1), l.bitFields(field)
		m.Scalar, m.ScalarSize = l.scalar(field.Component)
	}
	m.finish(kind)
	return m
}

func (l *layouts) bitFields(word resource.Field) (fields []BitField) {
	for _, f := range word.BitFields() {
		if f.Name == "" || !l.allows(0) { // one without a name is padding
			continue
		}
		scalar, _ := l.scalar(f.Component)
		bits := ", bit " + decimal(f.Offset)
		if f.Width > 1 {
			bits = ", bits " + decimal(f.Offset) + " to " + decimal(f.Offset+f.Width-1)
		}
		fields = append(fields, BitField{f.Name, scalar + bits})
	}
	return fields
}

func (m *Member) shift(by uint32) {
	m.Offset += by
	for i := range m.Members {
		m.Members[i].shift(by)
	}
}
