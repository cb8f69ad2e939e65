package ir

import "example.com/dxplay/codec/internal/loc"

// A TypeKind is a family of types. Its number is the code of its record.
type TypeKind uint8

// The families of types.
const (
	Void         TypeKind = 2
	Float        TypeKind = 3
	Double       TypeKind = 4
	Label        TypeKind = 5
	Integer      TypeKind = 7
	Pointer      TypeKind = 8
	Half         TypeKind = 10
	Array        TypeKind = 11
	Vector       TypeKind = 12
	X86FP80      TypeKind = 13
	FP128        TypeKind = 14
	PPCFP128     TypeKind = 15
	MetadataType TypeKind = 16
	X86MMX       TypeKind = 17
	Struct       TypeKind = 18 // literal or, with Identified, named
	Func         TypeKind = 21
)

// MaxIntBits is the width of the widest integer type.
const MaxIntBits = 1<<23 - 1

// A Type is interned, so equal types are the same pointer. Only an identified
// struct can lead back to itself.
type Type struct {
	Kind       TypeKind
	Packed     bool // Struct
	Identified bool // Struct: printed as %Name or, if that is empty, by number
	Opaque     bool // identified Struct: it has no body
	VarArg     bool // Func
	ID         int
	Depth      int     // of nesting: 1 for a scalar or an identified struct
	Bits       int     // Integer and floating point: the width
	AddrSpace  uint32  // Pointer
	Len        uint64  // Array, Vector
	Elem       *Type   // Pointer, Array, Vector: the element; Func: the result
	Fields     []*Type // Struct: the members; Func: the parameters
	Name       string
	Text       loc.Span

	pointer *Type // to this type, in address space 0
}

// IsFloat reports whether t is a floating-point scalar.
func (t *Type) IsFloat() bool { return t.Bits != 0 && t.Kind != Integer }

// IsInt reports whether t is the integer type of that width.
func (t *Type) IsInt(bits int) bool { return t.Kind == Integer && t.Bits == bits }

// Scalar returns a vector's element, and any other type itself.
func (t *Type) Scalar() *Type {
	if t.Kind == Vector {
		return t.Elem
	}
	return t
}

// Count returns the number of members of a struct, array or vector, else 0.
func (t *Type) Count() uint64 {
	if t.Kind == Struct {
		return uint64(len(t.Fields))
	}
	return t.Len
}

// Member returns the type of a member of a struct, array or vector, or nil if there is none.
func (t *Type) Member(i uint64) *Type {
	switch {
	case i >= t.Count():
		return nil
	case t.Kind == Struct:
		return t.Fields[i]
	}
	return t.Elem
}

// Simple returns a type that its kind says all about; see SimpleTypes.
func (m *Module) Simple(kind TypeKind) *Type {
	if m.simple[kind] == nil {
		bits := [Func]uint8{Half: 16, Float: 32, Double: 64, X86FP80: 80, FP128: 128, PPCFP128: 128}
		m.simple[kind] = m.addType(Type{Kind: kind, Bits: int(bits[kind])})
	}
	return m.simple[kind]
}

// IntType returns the integer type of a width from 1 to MaxIntBits.
func (m *Module) IntType(bits int) *Type {
	if bits >= len(m.ints) {
		return m.internType(Type{Kind: Integer, Bits: bits})
	}
	if m.ints[bits] == nil {
		m.ints[bits] = m.addType(Type{Kind: Integer, Bits: bits})
	}
	return m.ints[bits]
}

// PointerType returns the type of pointers to elem.
func (m *Module) PointerType(elem *Type, addrSpace uint32) *Type {
	if addrSpace != 0 {
		return m.internType(Type{Kind: Pointer, Elem: elem, AddrSpace: addrSpace})
	}
	if elem.pointer == nil {
		elem.pointer = m.addType(Type{Kind: Pointer, Elem: elem})
	}
	return elem.pointer
}

// ArrayType returns [n x elem].
func (m *Module) ArrayType(n uint64, elem *Type) *Type {
	return m.internType(Type{Kind: Array, Len: n, Elem: elem})
}

// VectorType returns <n x elem>.
func (m *Module) VectorType(n uint64, elem *Type) *Type {
	return m.internType(Type{Kind: Vector, Len: n, Elem: elem})
}

// StructType returns a literal struct. It does not keep the slice.
func (m *Module) StructType(fields []*Type, packed bool) *Type {
	return m.internType(Type{Kind: Struct, Fields: fields, Packed: packed})
}

// FuncType returns a signature. It does not keep the slice.
func (m *Module) FuncType(result *Type, params []*Type, varArg bool) *Type {
	return m.internType(Type{Kind: Func, Elem: result, Fields: params, VarArg: varArg})
}

// NewStruct makes an identified struct. It is opaque until the caller sets
// Fields and Packed and clears Opaque.
func (m *Module) NewStruct(name string) *Type {
	return m.addType(Type{Kind: Struct, Name: name, Identified: true, Opaque: true})
}

func (m *Module) internType(t Type) *Type {
	m.startKey(uint64(t.Kind), bit(t.Packed || t.VarArg), t.Len, uint64(t.Bits), uint64(t.AddrSpace))
	if t.Elem != nil {
		m.addKey(uint64(t.Elem.ID))
	}
	for _, f := range t.Fields {
		m.addKey(uint64(f.ID))
	}
	found, ok := m.known().(*Type)
	if !ok {
		found = m.addType(t)
		m.remember(found)
	}
	return found
}

func (m *Module) addType(like Type) *Type {
	t := &like
	t.ID, t.Fields = len(m.Types), append([]*Type(nil), t.Fields...)
	if t.Elem != nil {
		t.Depth = t.Elem.Depth
	}
	for _, f := range t.Fields {
		t.Depth = max(t.Depth, f.Depth)
	}
	t.Depth++
	m.Types = append(m.Types, t)
	return t
}

// CompareType returns what comparing two values of type t gives: i1, or a vector of it.
func (m *Module) CompareType(t *Type) *Type {
	if t.Kind == Vector {
		return m.VectorType(t.Len, m.IntType(1))
	}
	return m.IntType(1)
}

// GEPType returns what getelementptr gives for a pointer and its indices, or
// nil if they do not fit.
func (m *Module) GEPType(operands []*Value) *Type {
	pointer := operands[0].Type.Scalar()
	if pointer.Kind != Pointer {
		return nil
	}
	t, lanes := pointer.Elem, operands[0].Type.Len
	for i, index := range operands[1:] {
		if index.Type.Scalar().Kind != Integer {
			return nil
		}
		lanes = max(lanes, index.Type.Len)
		switch {
		case i == 0: // steps over the pointer
		case t.Kind == Array || t.Kind == Vector:
			t = t.Elem
		case index.Kind == KindInt || index.Kind == KindNull:
			t = t.Member(index.Int)
		default:
			t = nil
		}
		if t == nil {
			return nil
		}
	}
	t = m.PointerType(t, pointer.AddrSpace)
	if lanes != 0 {
		t = m.VectorType(lanes, t)
	}
	return t
}
