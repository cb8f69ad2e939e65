package sm4

import (
	"slices"
	"strconv"
	"strings"
	"sync"
)

// An Op is a row of the table: an instruction or a declaration.
type Op struct {
	Name        string
	Aliases     []string
	Opcode      int
	Model       Model   // the least that has it
	Stages      []Stage // nil for all
	Flow        Flow
	Declaration bool
	Suffixes    []*Control // written with the name, as in mul_sat [precise]
	Params      []Param    // in the order of the text
	Doc         string

	layout     layout
	operands   int  // how many Params are operands
	takesSpace bool // whether it declares a register that the application binds
}

// Flow is what an instruction does to the nesting of those after it.
type Flow uint8

// The effects on nesting.
const (
	Straight Flow = iota
	Opens         // if, loop, switch
	Divides       // else
	Closes        // endif, endloop, endswitch
	Phase         // starts a phase of a hull shader
)

// A layout marks the few ops that their Params do not describe in full.
type layout uint8

const (
	regular layout = iota
	rawWords
	padded // fxc may leave a spare word after it
	interfaceCall
	functionTable
	interfaceTable
	customData
	constants
	message
)

// A Param is something that is written after an op's name.
type Param struct {
	Name    string
	Role    Role
	Type    Type
	Control *Control // if the Role is InOpcode

	prefix string // before a Number, as in "fb0"
	spaced bool   // no comma comes before it
	ranged bool   // only 5.1 has it

	converted bool // to the precision of the result, as fxc shows with {def32 as min16f}
}

// A Role says how a Param is stored, and what happens to it.
type Role uint8

// The roles. The first three are those of operands.
const (
	Source      Role = iota // read
	Destination             // written
	Declared
	Argument // a plain word, after the operands
	InOpcode // a control
)

// IsOperand reports whether the parameter is stored as an operand.
func (p *Param) IsOperand() bool { return p.Role <= Declared }

// A Type says what a Param's bits mean.
type Type uint8

// The types of operands, and then those of arguments.
const (
	Untyped Type = iota
	Float
	Int
	Uint
	Double
	Object // a resource, sampler, label or stream

	Number
	Size // in brackets
	Space
	SystemValue
	ReturnType // four of ReturnTypes, in four bits each
)

// String names the type for a reader.
func (t Type) String() string {
	return [...]string{"any", "float", "int", "uint", "double", "object", "number", "size", "space", "system value", "return type"}[t]
}

// Has reports whether a stage has the op. A library may have any.
func (op *Op) Has(stage Stage) bool {
	return op.Stages == nil || stage == Library || slices.Contains(op.Stages, stage)
}

// Controls lists the fields that the op has in its opcode token.
func (op *Op) Controls() []*Control {
	all := slices.Clone(op.Suffixes)
	for _, param := range op.Params {
		if param.Role == InOpcode {
			all = append(all, param.Control)
		}
	}
	return all
}

// In reports whether programs of a version have the parameter.
func (p *Param) In(v Version) bool { return !p.ranged || v.Ranged() }

// Opcodes is the number of opcodes, with four that are reserved.
const Opcodes = 235

const customDataOpcode = 53

// rows reads the table when it is first needed, since that would take a tenth of a short run.
var rows = sync.OnceValues(readTable)

// Ops returns a row for each opcode, in order, and then those for the kinds of custom data.
// A reserved opcode has Raw.
func Ops() []*Op {
	ops, _ := rows()
	return ops
}

func opNamed(lowerCase string) *Op {
	_, byName := rows()
	return byName[lowerCase]
}

// Raw stands for words that are no known instruction.
var Raw = &Op{Name: ".dword", Opcode: -1, Model: 0x40, layout: rawWords, Doc: "Puts any words into the program, as they are."}

// Lookup returns the op with a name or alias, in any case and with no suffixes, or nil.
func Lookup(name string) *Op { return opNamed(strings.ToLower(name)) }

func readTable() ([]*Op, map[string]*Op) {
	var ops []*Op
	byName := map[string]*Op{Raw.Name: Raw}
	for row := range strings.Lines(table[1:]) {
		if row == "-\n" {
			ops = append(ops, Raw)
			continue
		}
		op := readRow(row)
		if op.Opcode = len(ops); op.Opcode >= Opcodes {
			op.Opcode = customDataOpcode
		}
		ops = append(ops, op)
		byName[strings.ToLower(op.Name)] = op
		for _, alias := range op.Aliases {
			byName[alias] = op
		}
	}
	return ops, byName
}

var (
	flowWords   = names("- opens divides closes phase")
	layoutWords = names("- - padded call table interface data constants message")
	typeWords   = names("x f i u d o n size space sv ret")
)

func readRow(row string) *Op {
	columns := strings.Split(row, "|")
	spellings, traits := strings.Fields(columns[0]), strings.Fields(columns[1])
	model, _ := strconv.ParseUint(traits[0], 16, 8)
	op := &Op{Name: spellings[0], Aliases: spellings[1:], Model: Model(model), Doc: strings.TrimSpace(columns[3])}
	op.Declaration = strings.HasPrefix(op.Name, "dcl_")
	for _, trait := range traits[1:] {
		if i := slices.Index(stageNames, trait); i >= 0 {
			op.Stages = append(op.Stages, Stage(i))
		} else if i := slices.Index(flowWords, trait); i >= 0 {
			op.Flow = Flow(i)
		} else if i := slices.Index(layoutWords, trait); i >= 0 {
			op.layout = layout(i)
		} else {
			op.Suffixes = append(op.Suffixes, controlNamed(trait))
		}
	}
	for word := range strings.FieldsSeq(columns[2]) {
		param := readParam(word)
		if param.IsOperand() {
			op.operands++
		}
		op.takesSpace = op.takesSpace || param.Type == Space
		op.Params = append(op.Params, param)
	}
	if op.extensible() {
		op.Suffixes = append(append([]*Control{Saturate}, op.Suffixes...), Precise)
		markConverted(op.Params)
	}
	return op
}

// markConverted finds the values that plain arithmetic turns into a result of their own type.
func markConverted(params []Param) {
	if params[0].Name != "dest" || slices.ContainsFunc(params, func(p Param) bool { return p.Type == Object }) {
		return
	}
	for i := range params {
		p := &params[i]
		p.converted = p.Role == Source && p.Type == params[0].Type && p.Name != "bits" && p.Name != "condition"
	}
}

func readParam(word string) (p Param) {
	word, p.spaced = strings.CutPrefix(word, "~")
	word, p.ranged = strings.CutSuffix(word, "?")
	name, code, _ := strings.Cut(word, ":")
	p.Name = name
	lower := strings.ToLower(code)
	switch {
	case code == "":
		p.Role, p.Control = InOpcode, controlNamed(name)
	case code == "@":
		p.Role, p.Type = Declared, Object
	case code == "=f":
		p.Role, p.Type = Argument, Float
	case code[0] == '#':
		p.Role, p.Type, p.prefix = Argument, Number, code[1:]
	default:
		if p.Type = Type(slices.Index(typeWords, lower)); p.Type >= Number {
			p.Role = Argument
		} else if lower != code {
			p.Role = Destination
		}
	}
	return p
}

func controlNamed(name string) *Control {
	return controls[slices.IndexFunc(controls, func(c *Control) bool { return c.Name == name })]
}
