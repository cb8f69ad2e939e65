package sm4

import (
	"encoding/binary"
	"fmt"

	"example.com/dxplay/codec/internal/listing"
)

// maxNesting bounds registers within the indices of registers. Compilers go two deep.
const maxNesting = 16

// Read takes a program apart. If it is damaged, the error continues a sentence
// that starts with "the program", and the Shader has what comes before the damage.
func Read(code []byte) (Shader, error) {
	words := toWords(code)
	if len(words) < headerWords {
		return Shader{}, fmt.Errorf("has %d bytes, but its version and length take 8", len(code))
	}
	s := Shader{Version: Version(words[0])}
	if !s.Version.Known() {
		return s, fmt.Errorf("starts with 0x%08X, which is no version of Shader Model 4 or 5", words[0])
	}
	r := reader{version: s.Version}
	s.Instructions = make([]Instruction, 0, min(len(words)/6, listing.MaxLines))
	for at := headerWords; at < len(words); {
		length := Length(words[at:])
		if length == 0 || length > uint32(len(words)-at) {
			return s, fmt.Errorf("has an instruction at byte %d whose length in words is %d, but must be 1 to %d", 4*at, length, len(words)-at)
		}
		if len(s.Instructions) == listing.MaxLines {
			return s, errTooLong(at)
		}
		s.Instructions = append(s.Instructions, r.instruction(words[at:at+int(length)], at))
		at += int(length)
	}
	if 4*uint64(words[1]) != uint64(len(code)) {
		return s, fmt.Errorf("says at byte 4 that it has %d words, but has %d bytes", words[1], len(code))
	}
	return s, nil
}

func errTooLong(at int) error {
	return fmt.Errorf("passes the limit of %d lines at byte %d", listing.MaxLines, 4*at)
}

// ReadInstruction takes apart the words of one instruction, which lies at a word of its program.
func ReadInstruction(words []uint32, at int, v Version) Instruction {
	r := reader{version: v}
	return r.instruction(words, at)
}

// Length returns the number of words that the first instruction says it has.
func Length(words []uint32) uint32 {
	if hasLengthWord(words[0]) && len(words) > 1 {
		return words[1]
	}
	return words[0] >> lengthShift & maxLength
}

// hasLengthWord reports whether an instruction's length is its second word, as it is for those that can be long.
func hasLengthWord(token uint32) bool {
	const functionBody, lastTable = 144, 146
	opcode := token & opcodeMask
	return opcode == customDataOpcode || token&extendedBit != 0 && functionBody <= opcode && opcode <= lastTable
}

func toWords(code []byte) []uint32 {
	words := make([]uint32, len(code)/4)
	for i := range words {
		b := code[4*i : 4*i+4]
		words[i] = uint32(b[0]) | uint32(b[1])<<8 | uint32(b[2])<<16 | uint32(b[3])<<24
	}
	return words
}

func appendWords(code []byte, words []uint32) []byte {
	for _, word := range words {
		code = binary.LittleEndian.AppendUint32(code, word)
	}
	return code
}

// A reader takes instructions apart, one at a time.
type reader struct {
	version Version
	words   []uint32
	base    int // where words lie in the program
	next    int
	failed  bool

	// Operands and indices are cut from blocks, which spares most allocations.
	operands []Operand
	indices  []Index
	block    int
}

func (r *reader) take(n int) []uint32 {
	if n > len(r.words)-r.next {
		r.failed = true
		return make([]uint32, n)
	}
	r.next += n
	return r.words[r.next-n : r.next]
}

// skipExtended passes the chain of extended tokens that follows a token.
func (r *reader) skipExtended(token uint32) []uint32 {
	start := r.next
	for token&extendedBit != 0 {
		token = r.take(1)[0]
	}
	return r.words[start:r.next]
}

func (r *reader) blockFor(n int) int {
	r.block = min(2*r.block+4, 512)
	return max(n, r.block)
}

func (r *reader) newOperands(n int) []Operand {
	if n > len(r.operands) {
		r.operands = make([]Operand, r.blockFor(n))
	}
	cut := r.operands[:n:n]
	r.operands = r.operands[n:]
	return cut
}

func (r *reader) instruction(words []uint32, at int) Instruction {
	r.words, r.base, r.next, r.failed = words, at, 1, false
	in := Instruction{Op: Raw, At: at, Words: words}
	if opcode := words[0] & opcodeMask; opcode < Opcodes {
		in.Op = Ops()[opcode]
	}
	if hasLengthWord(words[0]) {
		r.take(1)
	} else {
		in.Extended = r.skipExtended(words[0])
	}
	switch {
	case r.failed || in.Op == Raw:
		r.failed = true
	case in.Op.layout == customData:
		r.customData(&in)
	default:
		r.params(&in)
	}
	if r.failed {
		in.Operands, in.Args, in.Malformed = nil, nil, true
	}
	return in
}

func (r *reader) params(in *Instruction) {
	op := in.Op
	if op.layout == interfaceCall {
		in.Args = r.take(1)
	}
	in.Operands = r.newOperands(op.operands)
	operands, args := 0, 0
	for i := range op.Params {
		if param := &op.Params[i]; param.Role <= Declared {
			r.operand(&in.Operands[operands], param, 0)
			operands++
		} else if param.Role == Argument && param.In(r.version) {
			args++
		}
	}
	rest := r.words[r.next:]
	fits := len(rest) == args
	switch op.layout {
	case interfaceCall:
		fits, rest = len(rest) == 0, in.Args
	case padded:
		fits = len(rest) <= 1
	case functionTable: // its number, a count, and bodies
		fits = len(rest) >= 2 && rest[1] == uint32(len(rest)-2)
	case interfaceTable: // its number, call sites, an array's length above a count, and tables
		fits = len(rest) >= 3 && rest[2]&0xFFFF == uint32(len(rest)-3)
	}
	in.Args, r.failed = rest, r.failed || !fits
}

var indexParam = &Param{Name: "index", Type: Uint}

func (r *reader) operand(o *Operand, param *Param, depth int) {
	start := r.next
	token := r.take(1)[0]
	if r.failed = r.failed || depth > maxNesting; r.failed {
		return
	}
	r.skipExtended(token)
	o.Kind, o.Param, o.At = Kind(token>>kindShift), param, r.base+start
	switch {
	case !o.Kind.Immediate():
	case token&3 != oneComponent:
		o.Values = r.take(4)
	case o.Kind == Immediate64:
		o.Values = r.take(2)
	default:
		o.Values = r.take(1)
	}
	n := int(token >> dimensionShift & 3)
	if n > len(r.indices) {
		r.indices = make([]Index, r.blockFor(n))
	}
	o.Indices, r.indices = r.indices[:n:n], r.indices[n:]
	for i := range o.Indices {
		r.index(&o.Indices[i], token>>(indexShift+3*i)&7, depth)
	}
	o.Words = r.words[start:r.next]
}

func (r *reader) index(index *Index, form uint32, depth int) {
	switch form {
	case index32, index32Relative:
		index.Offset = r.take(1)[0]
	case index64, index64Relative:
		index.Offset = r.take(2)[1]
	case indexRelative:
	default:
		r.failed = true
	}
	if form >= indexRelative {
		index.Relative = &r.newOperands(1)[0]
		r.operand(index.Relative, indexParam, depth+1)
	}
}

// Custom data has its class above its opcode. A message has a header of five
// words (its ID, its format, its characters, its operands and their words),
// then its operands, and then its text.
const (
	classShift     = 11
	constantsClass = 3
	messageClass   = 4
	messageHeader  = 5
	printfID       = 0x200102 // errorf's is the next
	printfFormat   = 1
)

func constantsOp() *Op  { return Ops()[Opcodes] }
func messageOps() []*Op { return Ops()[Opcodes+1:] }

func (r *reader) customData(in *Instruction) {
	in.Args = r.words[r.next:]
	switch class, data := r.words[0]>>classShift, in.Args; {
	case class == constantsClass && len(data)%4 == 0:
		in.Op = constantsOp()
	case class == messageClass && len(data) > messageHeader && data[0]-printfID < 2 && data[1] == printfFormat && data[3] < uint32(len(data)):
		op, operands := messageOps()[data[0]-printfID], make([]Operand, data[3])
		r.take(messageHeader)
		for i := range operands {
			r.operand(&operands[i], &op.Params[0], 0)
		}
		if text := r.words[r.next:]; !r.failed && data[2]/4+1 == uint32(len(text)) {
			in.Op, in.Operands, in.Args = op, operands, text
		}
		r.failed = false // it is still custom data
	}
}
