package inspect

import (
	"strconv"
	"strings"

	"example.com/dxplay/codec/internal/bitstream"
	"example.com/dxplay/codec/internal/bitstream/bc"
	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/problem"
)

// The kinds of operand, by their marks in the table of records.
const (
	number       = ' '
	flag         = '?'
	signed       = '-'
	character    = '"'
	alignment    = '<'
	optional     = '+' // an index plus one
	typeID       = '#'
	blockID      = '^'
	metadataID   = '&'
	metadataRef  = '!' // plus one
	valueID      = '@'
	operand      = '$' // an instruction's
	typedOperand = '%' // followed by its type, if it is defined later
	phiOperand   = '~'
	choice       = '='
	convention   = '|'
)

// A role says what an operand is for.
type role struct {
	kind  byte
	name  string
	count int // from 1, among those that repeat; else 0
}

func (r role) label() string {
	if r.count > 0 {
		return r.name + " " + strconv.Itoa(r.count)
	}
	return r.name
}

// operands gives each operand of a record its role, in turn.
type operands struct {
	once     []string
	repeated []string
	turn     int  // within repeated
	relative bool // instructions count their operands back from themselves
}

func newOperands(e *bitstream.Entry, relative bool) *operands {
	once, repeated, repeats := strings.Cut(rolesOf(e), "*")
	if !repeats {
		repeated = " Extra operand"
	}
	return &operands{once: strings.FieldsFunc(once, func(c rune) bool { return c == ',' }), repeated: strings.Split(repeated, ","), relative: relative}
}

func (o *operands) next(value uint64) (r role) {
	var entry string
	if len(o.once) > 0 {
		entry, o.once = o.once[0], o.once[1:]
	} else {
		entry, r.count = o.repeated[o.turn%len(o.repeated)], o.turn/len(o.repeated)+1
		o.turn++
	}
	r.kind, r.name = entry[0], entry[1:]
	insert := func(entry string) { o.once = append([]string{entry}, o.once...) }
	switch {
	case r.kind == convention:
		if value&bc.CallHasType != 0 {
			insert("#Function type")
		}
		if value&bc.CallHasFastMath != 0 {
			insert(" Fast-math flags")
		}
	case !o.relative && (r.kind == operand || r.kind == typedOperand || r.kind == phiOperand):
		r.kind = valueID
	case r.kind == typedOperand && int32(value) <= 0:
		insert("#Its type")
	}
	return r
}

// explain says what a value means in a role, if its number does not, and how such values work.
func (r role) explain(value uint64) (meaning, doc string) {
	switch r.kind {
	case flag:
		return [...]string{"no", "yes"}[min(value, 1)], ""
	case signed:
		return strconv.FormatInt(unfold(value), 10), "The lowest bit is the sign."
	case character:
		if value < 256 {
			meaning = problem.Quote(string([]byte{byte(value)}))
		}
	case alignment:
		if value > 0 && value <= 32 {
			meaning = problem.Count(uint64(1)<<(value-1), "byte")
		}
		doc = "The logarithm plus one, or 0 for the default."
	case optional, metadataRef:
		if meaning = "none"; value > 0 {
			meaning = "number " + decimal(value-1)
		}
		if doc = "An index plus one."; r.kind == metadataRef {
			doc += " " + metadataDoc
		}
	case metadataID:
		doc = metadataDoc
	case typeID:
		doc = "An index into the table of types."
	case blockID:
		doc = "An index among the function's basic blocks."
	case valueID:
		doc = "An index among all values: globals, constants, arguments, and then results."
	case operand, typedOperand:
		return distance(int64(int32(value))), relativeDoc
	case phiOperand:
		return distance(unfold(value)), relativeDoc + " The lowest bit is the sign."
	case choice:
		return chosen(r.name, value), ""
	case convention:
		return ir.CallConvs.Name(value >> 1 & 0x3FF), "Bit 0 marks a tail call, and bits 1 to 10 are the convention. Bit 15 says that a type follows."
	}
	return meaning, doc
}

const (
	relativeDoc = "Counts back from this instruction, through results, constants, arguments and globals."
	metadataDoc = "Metadata is counted in the order of its records, strings and values included, so not as the text numbers it."
)

// unfold reads a number whose lowest bit is its sign. Minus zero stands for the lowest of all.
func unfold(value uint64) int64 {
	switch {
	case value == 1:
		return -1 << 63
	case value&1 != 0:
		return -int64(value >> 1)
	}
	return int64(value >> 1)
}

func distance(back int64) string {
	switch {
	case back == 0:
		return "the next value to be defined"
	case back < 0:
		return problem.Count(uint64(-back), "value") + " ahead"
	}
	return problem.Count(back, "value") + " back"
}

func chosen(name string, value uint64) string {
	var words string
	switch name {
	case "Predicate":
		return ir.FloatPredicates.Name(value) + ir.IntPredicates.Name(value)
	case "Linkage":
		return ir.Linkages.Name(value)
	case "Ordering", "Ordering on failure":
		return ir.Orderings.Name(value)
	case "Operation":
		return ir.AtomicOps.Name(value)
	case "tag":
		return ir.DwarfTags.Name(value)
	case "Operator":
		words = "add or fadd,sub or fsub,mul or fmul,udiv,sdiv or fdiv,urem,srem or frem,shl,lshr,ashr,and,or,xor"
	case "Cast":
		words = "trunc,zext,sext,fptoui,fptosi,uitofp,sitofp,fptrunc,fpext,ptrtoint,inttoptr,bitcast,addrspacecast"
	}
	if list := strings.Split(words, ","); value < uint64(len(list)) {
		return list[value]
	}
	return ""
}
