package ir

import (
	"strings"

	"example.com/dxplay/codec/internal/loc"
)

// A Kind says what a Value is, and so which of its fields count.
type Kind uint8

// The kinds of values. From KindVariable on they are constants.
const (
	KindForward     Kind = iota // referred to and not yet defined; never in a finished module
	KindInstruction             // Op says the rest
	KindArgument
	KindBlock     // Block
	KindMetadata  // Metadata, as an argument of a call
	KindInlineAsm // Asm; Int has sideeffect (1), alignstack (2), inteldialect (4)

	KindVariable // Global
	KindFunction // Global
	KindAlias    // Global

	KindUndef
	KindNull         // the zero of any type: 0, false, 0.0, null, zeroinitializer
	KindInt          // not zero. Int, zero-extended; above 64 bits, Words too
	KindFloat        // not +0. Int has the bits, in the type's own format; above 64 bits, Words too, as the record has them
	KindAggregate    // Operands are the members of a struct, array or vector
	KindData         // Words are the members' bits, in an array or vector of i8, i16, i32, i64, float or double
	KindExpr         // Op says the rest, as for an instruction
	KindBlockAddress // Operands are a function and one of its blocks
)

// A Value is anything that can be an operand, and any instruction. One struct
// for all lets a forward reference be filled in where it is. Values are
// most of a module's memory, so the small fields are packed.
type Value struct {
	Kind      Kind
	Op        Op
	Flags     Flags
	Predicate uint8 // ICmp, FCmp: see Predicates. AtomicRMW: see AtomicOps
	Ordering  uint8 // of an atomic operation, else 0; see Orderings
	Failure   uint8 // CmpXchg: the ordering if it fails
	CallConv  uint16
	Depth     uint16 // of a constant's nesting: 0 without operands
	Align     uint32 // in bytes, a power of two; 0 if not given
	ID        int

	Type     *Type
	Name     string // without % or @; empty if it goes by number
	Operands []*Value
	Int      uint64
	Words    []uint64 // also the indices of ExtractValue and InsertValue

	Attributes  Attributes   // of a call, invoke or function
	Location    *Metadata    // an instruction's !dbg, an MDLocation; or nil
	Attachments []Attachment // the others, in the order read or written; all of a function's

	Global   *Global
	Block    *Block
	Metadata *Metadata
	Asm      *InlineAsm

	Text loc.Span
}

// InlineAsm is the text of a value of KindInlineAsm.
type InlineAsm struct{ Code, Constraints string }

// An Instruction is a Value of KindInstruction. Without a result, its Type is void.
type Instruction = Value

// NewValue makes a value that is not interned.
func (m *Module) NewValue(kind Kind, t *Type) *Value {
	if len(m.valueSlab) == 0 {
		m.valueSlab = make([]Value, min(16+m.values/2, 512))
	}
	v := &m.valueSlab[0]
	m.valueSlab = m.valueSlab[1:]
	v.Kind, v.Type, v.ID = kind, t, m.values
	m.values++
	return v
}

// Operands returns a copy of a list that costs no allocation of its own.
func (m *Module) Operands(list ...*Value) []*Value {
	n := len(list)
	if len(m.operandSlab) < n {
		m.operandSlab = make([]*Value, max(n, min(64+m.values, 2048)))
	}
	kept := m.operandSlab[:n:n]
	m.operandSlab = m.operandSlab[n:]
	copy(kept, list)
	return kept
}

// IsConstant reports whether v is a constant, as a global's address is.
func (v *Value) IsConstant() bool { return v.Kind >= KindVariable }

// IsGlobal reports whether v is a variable, function or alias.
func (v *Value) IsGlobal() bool { return KindVariable <= v.Kind && v.Kind <= KindAlias }

// Uint returns an integer constant of at most 64 bits, zero included.
func (v *Value) Uint() (n uint64, ok bool) {
	return v.Int, (v.Kind == KindInt || v.Kind == KindNull) && v.Type.Kind == Integer && v.Type.Bits <= 64
}

// Signed returns an integer constant of at most 64 bits, sign-extended.
func (v *Value) Signed() int64 {
	spare := max(64-v.Type.Bits, 0)
	return int64(v.Int<<spare) >> spare
}

// Callee returns what a call or invoke calls: a pointer to its signature.
func (v *Value) Callee() *Value { return v.Operands[len(v.Operands)-1] }

// Arguments returns those of a call or invoke.
func (v *Value) Arguments() []*Value {
	if v.Op == Invoke {
		return v.Operands[:len(v.Operands)-3]
	}
	return v.Operands[:len(v.Operands)-1]
}

// IsFoldedMad reports whether an instruction is an addition to what DXIL's FMad
// gave. DXC makes most of these from the last mad of a product with a matrix,
// where one factor is 1, and stores them as "fast" without the flag nnan.
func (v *Value) IsFoldedMad() bool {
	return v.Op == FAdd && (v.Operands[0].isMad() || v.Operands[1].isMad())
}

func (v *Value) isMad() bool {
	const opcode = 46
	return v.Op == Call && v.Operands[0].Int == opcode && strings.HasPrefix(v.Callee().Name, "dx.op.tertiary.")
}
