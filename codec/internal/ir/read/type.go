package read

import (
	"math"
	"strconv"

	"example.com/dxplay/codec/internal/bitstream/bc"
	"example.com/dxplay/codec/internal/ir"
)

// A typeTable is the state of the block of types.
type typeTable struct {
	*reader
	count   uint64              // that the block announced
	ahead   map[uint64]*ir.Type // referred to before their records, as only named structs can be
	name    string              // of the next struct
	taken   map[string]bool
	renamed int
}

func (r *reader) typeTable() {
	if r.types != nil {
		r.strayBlock()
	}
	t := typeTable{reader: r, ahead: map[uint64]*ir.Type{}, taken: map[string]bool{}}
	r.records(t.record)
	if t.count != uint64(len(r.types)) {
		r.Failf("the table of types announces %d, but has %d", t.count, len(r.types))
	}
}

func (r *typeTable) record() {
	switch r.Code {
	case bc.TypeNumEntry:
		if r.count != 0 {
			r.bad("comes twice")
		}
		r.count = r.next()
	case bc.TypeStructName:
		r.name = r.text()
	default:
		t := r.nested(r.define())
		if early := r.ahead[uint64(len(r.types))]; early != nil && early != t {
			r.bad("defines a type that was used earlier, which only a named struct may be")
		}
		r.types = append(r.types, t)
	}
}

func (r *typeTable) define() *ir.Type {
	switch r.Code {
	case bc.TypeInteger:
		return r.m.IntType(int(r.positive(ir.MaxIntBits, "width")))
	case bc.TypePointer:
		elem := r.ref()
		r.mayEnd(2)
		return r.pointerTo(elem, r.upTo(maxAddrSpace, "address space"))
	case bc.TypeArray:
		return r.m.ArrayType(r.next(), r.member(r.ref()))
	case bc.TypeVector:
		n, elem := r.positive(math.MaxUint32, "length"), r.ref()
		if elem.Bits == 0 && elem.Kind != ir.Pointer {
			r.bad("has elements that are neither numbers nor pointers")
		}
		return r.m.VectorType(n, elem)
	case bc.TypeFunction:
		return r.signature()
	case bc.TypeStructAnon:
		packed := r.bool()
		return r.m.StructType(r.fields(), packed)
	case bc.TypeStructNamed:
		t := r.identified()
		t.Opaque, t.Packed, t.Fields = false, r.bool(), r.fields()
		return t
	case bc.TypeOpaque:
		r.upTo(0, "flag")
		return r.identified()
	}
	if ir.SimpleTypes.Name(uint64(r.Code)) == "" {
		r.unknownRecord()
		return r.anyType()
	}
	return r.m.Simple(ir.TypeKind(r.Code))
}

func (r *typeTable) positive(most uint64, what string) uint64 {
	n := r.upTo(most, what)
	if n == 0 {
		r.bad("has a %s of 0", what)
	}
	return n
}

func (r *typeTable) signature() *ir.Type {
	varArg, result := r.bool(), r.ref()
	if result.Kind != ir.Void {
		r.member(result)
	}
	var params []*ir.Type
	for r.more() {
		t := r.ref()
		if t.Kind != ir.MetadataType && t.Kind != ir.Label {
			r.member(t)
		}
		params = append(params, t)
	}
	return r.m.FuncType(result, params, varArg)
}

func (r *typeTable) fields() (fields []*ir.Type) {
	for r.more() {
		fields = append(fields, r.member(r.ref()))
	}
	return fields
}

// identified returns the struct that this record defines. As in LLVM, a name that is taken gets a number.
func (r *typeTable) identified() *ir.Type {
	t := r.structAt(uint64(len(r.types)))
	for t.Name = r.name; t.Name != "" && r.taken[t.Name]; r.renamed++ {
		t.Name = r.name + "." + strconv.Itoa(r.renamed)
	}
	r.taken[t.Name], r.name = true, ""
	return t
}

func (r *typeTable) structAt(id uint64) *ir.Type {
	if r.ahead[id] == nil {
		r.ahead[id] = r.m.NewStruct("")
	}
	return r.ahead[id]
}

func (r *typeTable) ref() *ir.Type {
	id := r.next()
	if uint64(len(r.types)) <= id && id < r.count {
		return r.structAt(id)
	}
	return r.typeAt(id)
}

// anyType stands in for a type after a fault.
func (r *reader) anyType() *ir.Type { return r.m.IntType(32) }

func (r *reader) typ() *ir.Type { return r.typeAt(r.next()) }

func (r *reader) typeAt(id uint64) *ir.Type {
	if !r.has(len(r.types), id, "type") {
		return r.anyType()
	}
	return r.types[id]
}

// member checks that t is a type of values, which memory and registers can hold.
func (r *reader) member(t *ir.Type) *ir.Type {
	if t.Kind == ir.Void || t.Kind == ir.Label || t.Kind == ir.MetadataType || t.Kind == ir.Func {
		r.bad("has void, label, metadata or a function for the type of a value")
		return r.anyType()
	}
	return t
}

func (r *reader) valueType() *ir.Type { return r.member(r.typ()) }

func (r *reader) nested(t *ir.Type) *ir.Type {
	if t.Depth > ir.MaxNesting {
		r.bad("nests types more than %d deep", ir.MaxNesting)
	}
	return t
}

func (r *reader) pointerTo(t *ir.Type, addrSpace uint64) *ir.Type {
	if t.Kind != ir.Func {
		r.member(t)
	}
	return r.nested(r.m.PointerType(t, uint32(addrSpace)))
}

func (r *reader) pointee(t *ir.Type) *ir.Type {
	if t.Kind != ir.Pointer {
		r.bad("needs a pointer, but has another type")
		return r.anyType()
	}
	return t.Elem
}

func (r *reader) element(t *ir.Type) *ir.Type {
	if t.Kind != ir.Vector {
		r.bad("needs a vector, but has another type")
		return r.anyType()
	}
	return t.Elem
}

// same checks that a type is the one wanted, unless that is nil.
func (r *reader) same(got, want *ir.Type) {
	if got != want && want != nil {
		r.bad("has types that do not match")
	}
}
