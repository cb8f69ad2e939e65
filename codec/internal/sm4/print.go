package sm4

import (
	"bytes"
	"slices"
	"strconv"

	"example.com/dxplay/codec/internal/listing"
)

// deepestIndent keeps the text of an endless run of ifs in step with its length.
const deepestIndent = 64

// Disassemble returns a program's listing. An error continues a sentence that starts with "the program".
func Disassemble(code []byte) (string, error) {
	shader, err := Read(code)
	if err != nil {
		return "", err
	}
	w := printer{version: shader.Version, out: make([]byte, 0, 2*len(code))}
	w.put(shader.Version.String() + "\n")
	depth, lines := 0, 1
	for i := range shader.Instructions {
		in := &shader.Instructions[i]
		switch in.Op.Flow {
		case Closes, Divides:
			depth = max(depth-1, 0)
		case Phase:
			depth = 0
		}
		start := len(w.out)
		for range min(depth, deepestIndent) {
			w.out = append(w.out, "  "...)
		}
		w.exactly(in)
		w.out = append(w.out, '\n')
		if lines += bytes.Count(w.out[start:], []byte{'\n'}); lines > listing.MaxLines {
			return "", errTooLong(in.At)
		}
		if in.Op.Flow == Opens || in.Op.Flow == Divides {
			depth++
		}
	}
	return string(w.out), nil
}

// Text spells the instruction as a listing does. Only an immediate constant buffer takes more than a line.
func (in *Instruction) Text(v Version) string {
	w := printer{version: v}
	w.exactly(in)
	return string(w.out)
}

type printer struct {
	version Version
	out     []byte
	checker parser
}

func (w *printer) put(text string) { w.out = append(w.out, text...) }

func (w *printer) number(n uint32) { w.out = appendDecimal(w.out, n) }

func (w *printer) bracketed(n uint32) { w.out = append(appendDecimal(append(w.out, '['), n), ']') }

func (w *printer) named(names []string, value uint32) {
	if name := nameIn(names, value); name != "" {
		w.put(name)
	} else {
		w.number(value)
	}
}

// exactly prints an instruction if its text gives its words back, and otherwise the words.
func (w *printer) exactly(in *Instruction) {
	if start := len(w.out); !in.Malformed {
		w.instruction(in)
		w.checker.parse(string(w.out[start:]), context{inProgram, w.version.Ranged()})
		if w.checker.fault == nil && slices.Equal(w.checker.words, in.Words) {
			return
		}
		w.out = w.out[:start]
	}
	w.rawWords(in.Words)
}

func (w *printer) rawWords(words []uint32) {
	w.put(Raw.Name + " ")
	w.hexWords(words)
}

func (w *printer) hexWords(words []uint32) {
	for i, word := range words {
		if i > 0 {
			w.put(", ")
		}
		w.out = appendHex(w.out, uint64(word), 8)
	}
}

func (w *printer) instruction(in *Instruction) {
	w.head(in)
	switch in.Op.layout {
	case functionTable, interfaceTable:
		w.table(in)
	case customData:
		w.put(" ")
		w.named(DataClasses, in.Words[0]>>classShift)
		w.put(" {")
		w.hexWords(in.Args)
		w.put("}")
	case constants:
		w.constants(in.Args)
	case message:
		w.message(in)
	case padded:
		w.params(in)
		w.spare(in)
	default:
		w.params(in)
	}
}

// head prints the name and its suffixes, in fxc's order.
func (w *printer) head(in *Instruction) {
	w.put(in.Op.Name)
	for _, extended := range in.Extended {
		w.put(nameIn(extendedSuffixes, extended&0x3F))
	}
	token, late, precise := in.Words[0], "", uint32(0)
	for _, control := range in.Op.Suffixes {
		value := control.Of(token)
		switch name := nameIn(control.Names, value); {
		case control == Precise:
			precise = value
		case control == Samples:
			if dimension := nameIn(Dimensions, Dimension.Of(token)); value != 0 || dimension == "texture2dms" || dimension == "texture2dmsarray" {
				w.put("(" + decimal(value) + ")")
			}
		case name == "":
		case len(in.Extended) > 0 && (control == sizeFormat || control == countFormat):
			late = "_" + name
		default:
			w.put("_")
			w.put(name)
		}
	}
	if in.Op.layout == padded && len(in.Args) == 0 && in.usuallyPadded() {
		w.put("_unpadded")
	}
	if precise == 15 {
		w.put(" [precise]")
	} else if precise != 0 {
		w.put(" [precise(")
		w.out = append(appendMask(w.out, precise), ")]"...)
	}
	for _, extended := range in.Extended {
		w.extendedToken(extended)
	}
	w.put(late)
}

var extendedSuffixes = []string{ExtendedOffsets: "_aoffimmi", ExtendedDimension: "_indexable"}

func (w *printer) extendedToken(token uint32) {
	switch token & 0x3F {
	case ExtendedOffsets:
		for i := range 3 {
			offset := int32(token>>(offsetShift+4*i)) << 28 >> 28
			w.out = strconv.AppendInt(append(w.out, "(,,"[i]), int64(offset), 10)
		}
		w.put(")")
	case ExtendedDimension:
		dimension, stride := token>>extendedShift&31, token>>strideShift&maxStride
		w.put("(")
		w.named(Dimensions, dimension)
		if dimension == structuredForm || stride != 0 {
			w.put(", stride=")
			w.number(stride)
		}
		w.put(")")
	case ExtendedReturnType:
		w.returnTypes(token >> extendedShift)
	}
}

func (w *printer) returnTypes(types uint32) {
	for i := range 4 {
		w.out = append(w.out, "(,,,"[i])
		w.named(ReturnTypes, types>>(4*i)&15)
	}
	w.put(")")
}

func (w *printer) params(in *Instruction) {
	operands, args := in.Operands, in.Args
	for i := range in.Op.Params {
		param := &in.Op.Params[i]
		switch {
		case param.ranged && !w.version.Ranged():
			continue
		case param.Type == Size:
		case i == 0 || param.spaced:
			w.out = append(w.out, ' ')
		default:
			w.out = append(w.out, ", "...)
		}
		switch param.Role {
		case InOpcode:
			w.control(param.Control, param.Control.Of(in.Words[0]))
		case Argument:
			w.argument(param, args[0])
			args = args[1:]
		default:
			precision := operands[0].Precision()
			if param.converted {
				precision = in.Operands[0].Precision()
			}
			w.operand(&operands[0], precision)
			operands = operands[1:]
		}
	}
}

func (w *printer) control(c *Control, value uint32) {
	if c != Flags {
		w.named(c.Names, value)
		return
	}
	for bit, name := range c.Names {
		if value&(1<<bit) != 0 {
			w.put(name + " | ")
		}
	}
	if unnamed := value >> len(c.Names) << len(c.Names); unnamed != 0 {
		w.out = appendHex(w.out, uint64(unnamed), 4)
	}
	w.out = bytes.TrimRight(w.out, " |")
}

func (w *printer) argument(param *Param, value uint32) {
	switch param.Type {
	case Size:
		w.bracketed(value)
	case Space:
		w.put("space=")
		w.number(value)
	case SystemValue:
		w.named(SystemValues, value)
	case ReturnType:
		w.returnTypes(value)
	case Float:
		w.out = append(appendValue(append(w.out, "l("...), value, Float), ')')
	default:
		w.put(param.prefix)
		w.number(value)
	}
}
