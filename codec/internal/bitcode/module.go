package bitcode

import "example.com/dxplay/codec/internal/loc"

// A reader follows the numbering of types, values and metadata through a stream.
type reader struct {
	stream
	shared [32][]abbreviation // by block ID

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

// handler returns what takes in the records of a block.
func (r *reader) handler(block uint32, depth int) func(*record) {
	switch {
	case block == moduleBlock && depth == 0:
		return r.global
	case block == constantsBlock:
		return r.constant
	case depth != 1: // a function's own names and metadata are of no interest
	case block == typesBlock:
		return r.defineType
	case block == symbolsBlock:
		return r.symbol
	case block == metadataBlock:
		return r.defineMetadata
	case block == functionBlock:
		return r.instruction
	}
	return func(*record) {}
}

func (r *reader) define(v value) {
	r.values = append(r.values, v)
	r.keep(2)
}

func (r *reader) global(rec *record) {
	switch rec.code {
	case moduleVersion:
		if r.relative = rec.at(0) == 1; rec.at(0) > 1 {
			r.failf("the module has version %d, from an LLVM newer than 3.7, which DXIL uses", rec.at(0))
		}
	case moduleFunction: // type, calling convention, is a declaration
		if rec.at(2) == 0 {
			r.bodies = append(r.bodies, uint32(len(r.values)))
		}
		r.define(value{functionValue, uint32(rec.at(0))})
	case moduleVariable, moduleOldAlias, moduleAlias:
		r.define(value{})
	}
}

func (r *reader) defineType(rec *record) {
	var t signature
	switch rec.code {
	case typeCount, typeStructName:
		return
	case typeVoid:
		t.void = true
	case typePointer:
		t = item(r.types, rec.at(0))
	case typeFunction: // is variadic, result, parameters
		t = signature{noResult: item(r.types, rec.at(1)).void, parameters: uint32(max(rec.length-2, 0))}
	}
	r.types = append(r.types, t)
	r.keep(2)
}

func (r *reader) constant(rec *record) {
	switch rec.code {
	case constantSetType:
	case constantNull:
		r.define(value{integerValue, 0})
	case constantInteger: // the sign is the lowest bit
		number := uint32(rec.at(0) >> 1)
		if rec.at(0)&1 != 0 {
			number = -number
		}
		r.define(value{integerValue, number})
	default:
		r.define(value{})
	}
}

func (r *reader) symbol(rec *record) {
	if rec.code == symbolEntry && item(r.values, rec.at(0)).kind == functionValue && rec.length > 0 {
		r.names[uint32(rec.at(0))] = text(rec.operands[1:])
		r.keep(16 + len(rec.operands)/4)
	}
}

func (r *reader) enterFunction() {
	if r.entered == len(r.bodies) {
		r.failf("there is a body for a function that is not defined")
		return
	}
	function := r.values[r.bodies[r.entered]]
	r.entered++
	for n := item(r.types, uint64(function.number)).parameters; n > 0 && r.spend(1); n-- {
		r.define(value{})
	}
}

func (r *reader) leaveFunction(globals int) {
	r.kept -= 2 * (len(r.values) - globals)
	r.values = r.values[:globals]
}

func (r *reader) instruction(rec *record) {
	switch rec.code {
	case functionBlockCount, functionLocation, functionSameLocation,
		functionReturn, functionBranch, functionSwitch, functionIndirectBranch, functionUnreachable, functionResume,
		functionStore, functionOldStore, functionAtomicStore, functionOldAtomicStore, functionFence:
	case functionInvoke:
		r.failf("a function has an invoke instruction, which DXIL does not allow")
	case functionCall:
		r.call(rec)
	default:
		r.define(value{})
	}
}

// call reads: attributes, convention, [fast-math flags], [type], function, arguments.
func (r *reader) call(rec *record) {
	convention, next := rec.at(1), 2
	if convention&callHasFastMath != 0 {
		next++
	}
	functionType := rec.at(next)
	if convention&callHasType != 0 {
		next++
	}
	id := r.valueID(rec.at(next))
	function := item(r.values, uint64(id))
	if convention&callHasType == 0 {
		functionType = uint64(function.number)
	}
	if rec.length <= next || functionType >= uint64(len(r.types)) {
		r.failf("a call has no function, or one of an undefined type")
		return
	}
	first := item(r.values, uint64(r.valueID(rec.at(next+1))))
	if function.kind == functionValue && rec.length > next+1 && first.kind == integerValue {
		r.count(callee{id, first.number}, rec)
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

func (r *reader) count(c callee, rec *record) {
	call := r.calls[c]
	if call == nil {
		call = &Call{First: loc.Span{Start: rec.start / 8, End: (r.pos + 7) / 8}}
		r.calls[c] = call
		r.keep(256) // for it, and for the row that shows it
	}
	call.Count++
}
