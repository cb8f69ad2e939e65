package ir

// An Op is what an instruction or a constant expression does.
type Op uint8

// The opcodes, each with its Operands and the other fields that count.
// Operands are in the order of the text, except that a callee comes last.
// Types that the text spells out follow from these: alloca's is Type.Elem,
// getelementptr's Operands[0].Type.Scalar().Elem, a call's Callee().Type.Elem.
const (
	Ret         Op = iota + 1 // none, or the value
	Br                        // block; or condition, block if true, block if false
	Switch                    // value, default block, then a constant and a block for each case
	IndirectBr                // address, blocks
	Invoke                    // arguments, normal block, unwind block, callee; CallConv, Attributes
	Resume                    // value
	Unreachable               // none

	Add // left, right, as up to Xor; the Flags that AllowedFlags gives
	FAdd
	Sub
	FSub
	Mul
	FMul
	UDiv
	SDiv
	FDiv
	URem
	SRem
	FRem
	Shl
	LShr
	AShr
	And
	Or
	Xor

	Trunc // value, as up to AddrSpaceCast. A record has Op - Trunc
	ZExt
	SExt
	FPToUI
	FPToSI
	UIToFP
	SIToFP
	FPTrunc
	FPExt
	PtrToInt
	IntToPtr
	BitCast
	AddrSpaceCast

	Alloca         // count (i32 1 if the text has none); Align, InAlloca
	Load           // pointer; Align, Volatile; if atomic, Ordering and SingleThread
	Store          // value, pointer; the rest as Load
	GetElementPtr  // pointer, indices; InBounds
	Fence          // none; Ordering, SingleThread
	CmpXchg        // pointer, expected, new; Ordering, Failure, SingleThread, Volatile, Weak
	AtomicRMW      // pointer, value; Predicate, Ordering, SingleThread, Volatile
	ICmp           // left, right; Predicate
	FCmp           // left, right; Predicate, FastMath
	Phi            // a value and a block for each edge
	Call           // arguments, callee; CallConv, Attributes, Tail or MustTail
	Select         // condition, value if true, value if false
	VAArg          // list
	ExtractElement // vector, index
	InsertElement  // vector, element, index
	ShuffleVector  // left, right, mask
	ExtractValue   // aggregate; Words
	InsertValue    // aggregate, member; Words
	LandingPad     // clauses: a filter if its type is an array, else a catch; Cleanup
)

// Ops names the opcodes.
var Ops = Names{list: `1=ret br switch indirectbr invoke resume unreachable
	add fadd sub fsub mul fmul udiv sdiv fdiv urem srem frem shl lshr ashr and or xor
	trunc zext sext fptoui fptosi uitofp sitofp fptrunc fpext ptrtoint inttoptr bitcast addrspacecast
	alloca load store getelementptr fence cmpxchg atomicrmw icmp fcmp phi call select va_arg
	extractelement insertelement shufflevector extractvalue insertvalue landingpad`}

func (op Op) String() string { return Ops.Name(uint64(op)) }

// IsTerminator reports whether op ends a block.
func (op Op) IsTerminator() bool { return Ret <= op && op <= Unreachable }

// IsBinary reports whether op is arithmetic or logic on two operands.
func (op Op) IsBinary() bool { return Add <= op && op <= Xor }

// IsCast reports whether op is a conversion.
func (op Op) IsCast() bool { return Trunc <= op && op <= AddrSpaceCast }

// IsFloat reports whether op is floating-point arithmetic or comparison.
func (op Op) IsFloat() bool {
	return op == FAdd || op == FSub || op == FMul || op == FDiv || op == FRem || op == FCmp
}

// Records tell fadd from add by the operands' type alone.
var binaryCodes = [...]uint8{0, 0, 1, 1, 2, 2, 3, 4, 4, 5, 6, 6, 7, 8, 9, 10, 11, 12}

// BinaryCode returns the number of a binary opcode in a record.
func (op Op) BinaryCode() uint64 { return uint64(binaryCodes[op-Add]) }

// BinaryOp returns the opcode that a record's number means for operands of type t, or 0.
func BinaryOp(code uint64, t *Type) Op {
	t = t.Scalar()
	for op := Add; op <= Xor && t.Bits != 0; op++ {
		if op.BinaryCode() == code && op.IsFloat() == t.IsFloat() {
			return op
		}
	}
	return 0
}

// Flags are the words that modify an instruction or a constant expression.
type Flags uint16

// The flags. The first five have the bits that they have in a record. "fast"
// implies the other four, so whoever reads that word sets all of FastMath.
const (
	Fast Flags = 1 << iota
	NoNaNs
	NoInfs
	NoSignedZeros
	AllowReciprocal
	NoUnsignedWrap
	NoSignedWrap
	Exact
	InBounds
	Volatile
	Weak
	SingleThread
	Tail
	MustTail
	InAlloca
	Cleanup

	FastMath = Fast | NoNaNs | NoInfs | NoSignedZeros | AllowReciprocal
)

// FlagNames names each flag by its bit's position, in the order of the text.
var FlagNames = Names{list: `fast nnan ninf nsz arcp nuw nsw exact inbounds volatile weak singlethread tail musttail inalloca cleanup`}

// AllowedFlags returns the flags that may follow a binary opcode or a
// comparison, and how far right they are shifted in a record.
func (op Op) AllowedFlags() (flags Flags, shift int) {
	switch {
	case op.IsFloat():
		return FastMath, 0
	case op == Add || op == Sub || op == Mul || op == Shl:
		return NoUnsignedWrap | NoSignedWrap, 5
	case op == UDiv || op == SDiv || op == LShr || op == AShr:
		return Exact, 7
	}
	return 0, 0
}
