package outline

import (
	"example.com/dxplay/codec/internal/bitstream"
	"example.com/dxplay/codec/internal/bitstream/bc"
)

// maxKept bounds the words in all of a module's tables.
const maxKept = 1 << 23

// A reader follows the numbering of types, values and metadata through a stream.
type reader struct {
	*bitstream.Reader
	skims bool // it wants only the blocks, and the names of functions
	kept  int

	relative bool // instructions count their operands back from themselves
	types    []signature
	values   []value
	names    map[uint32]string // of global values
	bodies   []uint32          // the functions that have one, in order
	entered  int               // how many of those were reached
	calls    map[callee]*Call

	metadata []metadatum
	operands []uint32 // of the metadata
	nextName string
	named    map[string][]uint32
}

func newReader(data []byte) *reader {
	return &reader{Reader: bitstream.NewReader(data), names: map[uint32]string{}, calls: map[callee]*Call{}, named: map[string][]uint32{}}
}

// A signature is all that numbering values needs to know of a type. Pointers
// have that of what they point at.
type signature struct {
	void       bool
	noResult   bool // it is a function that returns void
	parameters uint32
}

type value struct {
	kind   valueKind
	number uint32 // an integer's low bits, or a function's type
}

type valueKind uint8

const (
	otherValue valueKind = iota
	integerValue
	functionValue
)

type callee struct{ function, opcode uint32 }

// item returns the zero value for an index that the table does not have.
func item[T any](table []T, index uint64) (found T) {
	if index < uint64(len(table)) {
		found = table[index]
	}
	return found
}

// charge accounts for words of memory that outlast their record.
func (r *reader) charge(words int) {
	if r.kept += words; r.kept > maxKept {
		r.Failf("its tables are larger than dxplay reads")
	}
}

func (r *reader) define(v value) {
	r.values = append(r.values, v)
	r.charge(2)
}

func (r *reader) global() {
	switch r.Code {
	case bc.ModuleVersion:
		if r.relative = r.Op(0) == 1; r.Op(0) > 1 {
			r.Failf("the module has version %d, from an LLVM newer than 3.7, which DXIL uses", r.Op(0))
		}
	case bc.ModuleFunction: // type, calling convention, is a declaration
		if r.Op(2) == 0 {
			r.bodies = append(r.bodies, uint32(len(r.values)))
		}
		r.define(value{functionValue, uint32(r.Op(0))})
	case bc.ModuleGlobalVar, bc.ModuleAliasOld, bc.ModuleAlias:
		r.define(value{})
	}
}

func (r *reader) defineType() {
	var t signature
	switch r.Code {
	case bc.TypeNumEntry, bc.TypeStructName:
		return
	case bc.TypeVoid:
		t.void = true
	case bc.TypePointer:
		t = item(r.types, r.Op(0))
	case bc.TypeFunction: // is variadic, result, parameters
		t = signature{noResult: item(r.types, r.Op(1)).void, parameters: uint32(max(r.Length-2, 0))}
	}
	r.types = append(r.types, t)
	r.charge(2)
}

func (r *reader) constant() {
	switch r.Code {
	case bc.ConstSetType:
	case bc.ConstNull:
		r.define(value{integerValue, 0})
	case bc.ConstInteger: // the sign is the lowest bit
		number := uint32(r.Op(0) >> 1)
		if r.Op(0)&1 != 0 {
			number = -number
		}
		r.define(value{integerValue, number})
	default:
		r.define(value{})
	}
}

func (r *reader) symbol() {
	if r.Code == bc.SymbolEntry && item(r.values, r.Op(0)).kind == functionValue && r.Length > 0 {
		r.names[uint32(r.Op(0))] = bitstream.Text(r.Ops[1:])
		r.charge(16 + len(r.Ops)/4)
	}
}

func (r *reader) enterFunction() {
	if r.entered == len(r.bodies) {
		r.Failf("there is a body for a function that is not defined")
		return
	}
	function := r.values[r.bodies[r.entered]]
	r.entered++
	for n := item(r.types, uint64(function.number)).parameters; n > 0 && r.Spend(1); n-- {
		r.define(value{})
	}
}

func (r *reader) leaveFunction(globals int) {
	r.kept -= 2 * (len(r.values) - globals)
	r.values = r.values[:globals]
}

func (r *reader) instruction() {
	switch r.Code {
	case bc.FuncDeclareBlocks, bc.FuncDebugLoc, bc.FuncDebugLocAgain,
		bc.FuncRet, bc.FuncBr, bc.FuncSwitch, bc.FuncIndirectBr, bc.FuncUnreachable, bc.FuncResume,
		bc.FuncStore, bc.FuncStoreOld, bc.FuncStoreAtomic, bc.FuncStoreAtomicOld, bc.FuncFence:
	case bc.FuncInvoke:
		r.Failf("a function has an invoke instruction, which DXIL does not allow")
	case bc.FuncCall:
		r.call()
	default:
		r.define(value{})
	}
}

// call reads: attributes, convention, [fast-math flags], [type], function, arguments.
func (r *reader) call() {
	convention, next := r.Op(1), 2
	if convention&bc.CallHasFastMath != 0 {
		next++
	}
	functionType := r.Op(next)
	if convention&bc.CallHasType != 0 {
		next++
	}
	id := r.valueID(r.Op(next))
	function := item(r.values, uint64(id))
	if convention&bc.CallHasType == 0 {
		functionType = uint64(function.number)
	}
	if r.Length <= next || functionType >= uint64(len(r.types)) {
		r.Failf("a call has no function, or one of an undefined type")
		return
	}
	first := item(r.values, uint64(r.valueID(r.Op(next+1))))
	if function.kind == functionValue && r.Length > next+1 && first.kind == integerValue {
		r.count(callee{id, first.number})
	}
	if !r.types[functionType].noResult {
		r.define(value{})
	}
}

func (r *reader) valueID(operand uint64) uint32 {
	if r.relative {
		return uint32(len(r.values)) - uint32(operand)
	}
	return uint32(operand)
}

func (r *reader) count(c callee) {
	call := r.calls[c]
	if call == nil {
		call = &Call{First: r.Bits}
		r.calls[c] = call
		r.charge(256) // for it, and for the row that shows it
	}
	call.Starts = append(call.Starts, r.Bits.Start)
	r.charge(2)
}
