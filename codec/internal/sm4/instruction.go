package sm4

// A Shader is a program, taken apart.
type Shader struct {
	Version      Version
	Instructions []Instruction
}

// An Instruction is a view of some words of a program. Nobody may change its slices.
type Instruction struct {
	Op       *Op
	At       int      // in words, from the start of the program
	Words    []uint32 // all of them
	Extended []uint32 // the extended opcode tokens, which follow the first word
	Operands []Operand
	Args     []uint32 // the plain words after the operands; fcall's one comes before its operand

	// Malformed says that the words do not fit the Op, or that it is Raw. Then Operands and Args are empty.
	Malformed bool
}

// The types of extended opcode tokens, in their low six bits.
const (
	ExtendedOffsets    = 1 // three signed fields of four bits, from bit 9
	ExtendedDimension  = 2 // one of Dimensions in bits 6 to 10, and a stride in bits 11 to 22
	ExtendedReturnType = 3 // four of ReturnTypes, in four bits each, from bit 6
)

const (
	extendedBit = 1 << 31
	opcodeMask  = 0x7FF
	lengthShift = 24
	maxLength   = 127 // of an instruction whose length is in its opcode token
	headerWords = 2

	// Unbounded is the last register of a range that has no end.
	Unbounded = 0xFFFFFFFF
)

// Control returns the value of the control with a name, such as "points", or 0 if the op has none such.
func (in *Instruction) Control(name string) uint32 {
	for _, control := range in.Op.Controls() {
		if control.Name == name {
			return control.Of(in.Words[0])
		}
	}
	return 0
}

// Arg returns the plain word with a name, such as "stride", if the instruction has it.
func (in *Instruction) Arg(name string, v Version) (uint32, bool) {
	n := 0
	for i := range in.Op.Params {
		if param := &in.Op.Params[i]; param.Role == Argument && param.In(v) && n < len(in.Args) {
			if param.Name == name {
				return in.Args[n], true
			}
			n++
		}
	}
	return 0, false
}

// A Binding is the registers that a declaration takes.
type Binding struct {
	Kind               Kind
	ID                 uint32 // what instructions call it; before 5.1, that is First
	Space, First, Last uint32
}

// Binding returns what the declaration of a sampler, resource, constant buffer or UAV binds.
func (in *Instruction) Binding(v Version) (Binding, bool) {
	if !in.Op.takesSpace || in.Malformed {
		return Binding{}, false
	}
	o := &in.Operands[0]
	if !o.Kind.Bound() || len(o.Indices) == 0 || v.Ranged() && len(o.Indices) != 3 {
		return Binding{}, false
	}
	id := o.Indices[0].Offset
	if !v.Ranged() {
		return Binding{o.Kind, id, 0, id, id}, true
	}
	return Binding{o.Kind, id, in.Args[len(in.Args)-1], o.Indices[1].Offset, o.Indices[2].Offset}, true
}

// An Operand is a register or an immediate value.
type Operand struct {
	Kind    Kind
	Param   *Param
	At      int      // in words, from the start of the program
	Words   []uint32 // its token, extended tokens, and indices or values
	Indices []Index  // cb2[5] has 2 and 5
	Values  []uint32 // of an immediate
}

// An Index is a number, a register, or their sum.
type Index struct {
	Offset   uint32 // the low half, if it has 64 bits
	Relative *Operand
}

// The low twelve bits of an operand token say which components it has.
const (
	noComponents   = 0
	oneComponent   = 1
	masked         = 2 // and then a bit for each component
	swizzled       = 6 // and then two bits for each place
	selected       = 10
	selectionMode  = 0xF
	selectionBits  = 0xFFF
	wholeMask      = 0xF0 | masked
	identity       = 0xE40 | swizzled
	kindShift      = 12
	dimensionShift = 20
	indexShift     = 22
)

// The forms of an index, in three bits each.
const (
	index32 = iota
	index64
	indexRelative
	index32Relative
	index64Relative
)

// The fields of an extended operand token.
const (
	modifierToken  = 1
	negated        = 1 << 6
	absolute       = 1 << 7
	precisionShift = 14
	nonUniform     = 1 << 17
)

// Mask has a bit for each component that the operand names, with x lowest. A scalar has x.
func (o *Operand) Mask() uint8 {
	switch token := o.Words[0]; token & selectionMode {
	case oneComponent:
		return 1
	case masked:
		return uint8(token >> 4 & 15)
	case swizzled:
		return 1<<(token>>4&3) | 1<<(token>>6&3) | 1<<(token>>8&3) | 1<<(token>>10&3)
	case selected:
		return 1 << (token >> 4 & 3)
	}
	return 0
}

// Precision returns the operand's minimum precision, as an index into Precisions.
func (o *Operand) Precision() uint32 { return o.modifiers() >> precisionShift & 7 }

func (o *Operand) modifiers() uint32 {
	if o.Words[0]&extendedBit == 0 {
		return 0
	}
	return o.Words[1]
}
