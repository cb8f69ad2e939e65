package ir

import "slices"

// Undef returns the undefined value of a type.
func (m *Module) Undef(t *Type) *Value { return m.scalar(KindUndef, t, 0) }

// Null returns the zero of a type.
func (m *Module) Null(t *Type) *Value { return m.scalar(KindNull, t, 0) }

// Number returns the integer or floating-point constant that has these bits,
// cut to the type's width. For types of more than 64 bits, see Wide.
func (m *Module) Number(t *Type, bits uint64) *Value {
	if t.Bits > 64 {
		return m.Wide(t, []uint64{bits})
	}
	if bits &= 1<<t.Bits - 1; bits == 0 {
		return m.Null(t)
	}
	return m.scalar(numberKind(t), t, bits)
}

// Wide is Number for any width. The words come lowest first, and missing ones
// are zero. An integer's Words end at the last that is not zero; a float has two.
func (m *Module) Wide(t *Type, words []uint64) *Value {
	if t.Bits <= 64 && len(words) > 0 {
		return m.Number(t, words[0])
	}
	full := (t.Bits + 63) / 64
	words = slices.Clone(words[:min(len(words), full)])
	if len(words) == full && t.Bits%64 != 0 {
		words[full-1] &= 1<<(t.Bits%64) - 1
	}
	for len(words) > 0 && words[len(words)-1] == 0 {
		words = words[:len(words)-1]
	}
	if len(words) == 0 {
		return m.Null(t)
	}
	if t.Kind != Integer && len(words) == 1 {
		words = append(words, 0)
	}
	return m.Constant(&Value{Kind: numberKind(t), Type: t, Int: words[0], Words: words})
}

func numberKind(t *Type) Kind {
	if t.Kind == Integer {
		return KindInt
	}
	return KindFloat
}

// HoldsData reports whether constants of type t that are all numbers are of
// KindData. In LLVM 3.7 those of half and i1 are not.
func (t *Type) HoldsData() bool {
	if t.Kind != Array && t.Kind != Vector {
		return false
	}
	e := t.Elem
	return e.Kind == Float || e.Kind == Double || e.IsInt(8) || e.IsInt(16) || e.IsInt(32) || e.IsInt(64)
}

// Data returns the array or vector of these numbers, of a type that HoldsData. It does not keep the slice.
func (m *Module) Data(t *Type, members []uint64) *Value {
	words, set := make([]uint64, len(members)), uint64(0)
	mask := uint64(1)<<t.Elem.Bits - 1
	for i, w := range members {
		words[i] = w & mask
		set |= words[i]
	}
	if set == 0 {
		return m.Null(t)
	}
	return m.Constant(&Value{Kind: KindData, Type: t, Words: words})
}

// Aggregate returns a struct, array or vector in LLVM's one form for it: null
// or undef if all members are, else data if it can be. It does not keep the slice.
func (m *Module) Aggregate(t *Type, members []*Value) *Value {
	null, undef, data := true, true, t.HoldsData()
	for _, v := range members {
		null = null && v.Kind == KindNull
		undef = undef && v.Kind == KindUndef
		data = data && (v.Kind == KindNull || v.Kind == KindInt || v.Kind == KindFloat)
	}
	switch {
	case null:
		return m.Null(t)
	case undef:
		return m.Undef(t)
	case data:
		words := make([]uint64, len(members))
		for i, v := range members {
			words[i] = v.Int
		}
		return m.Data(t, words)
	}
	return m.Constant(&Value{Kind: KindAggregate, Type: t, Operands: members})
}

// MetadataValue returns metadata as an argument of a call.
func (m *Module) MetadataValue(md *Metadata) *Value {
	v := m.scalar(KindMetadata, m.Simple(MetadataType), uint64(md.ID))
	v.Metadata = md
	return v
}

// Constant interns an expression, block address or inline assembly, by its
// Kind, Type, Op, Flags, Predicate, Operands, Int, Words and Asm. It folds
// nothing, and keeps Words and Asm but not Operands. The caller checks Depth.
func (m *Module) Constant(like *Value) *Value {
	m.startKey(keyConstant, uint64(like.Kind), uint64(like.Type.ID), like.Int,
		uint64(like.Op), uint64(like.Flags), uint64(like.Predicate), uint64(len(like.Operands)))
	var depth uint16
	for _, o := range like.Operands {
		m.addKey(uint64(o.ID))
		depth = max(depth, o.Depth+1)
	}
	if like.Asm != nil {
		m.addKeyString(like.Asm.Code)
		m.addKeyString(like.Asm.Constraints)
	}
	for _, w := range like.Words {
		m.addKey(w)
	}
	v, ok := m.known().(*Value)
	if !ok {
		v = m.NewValue(like.Kind, like.Type)
		v.Op, v.Flags, v.Predicate, v.Depth = like.Op, like.Flags, like.Predicate, depth
		v.Operands, v.Int, v.Words, v.Asm = m.Operands(like.Operands...), like.Int, like.Words, like.Asm
		m.remember(v)
	}
	return v
}

func (m *Module) scalar(kind Kind, t *Type, bits uint64) *Value {
	m.startKey(keyConstant, uint64(kind), uint64(t.ID), bits)
	v, ok := m.known().(*Value)
	if !ok {
		v = m.NewValue(kind, t)
		v.Int = bits
		m.remember(v)
	}
	return v
}
