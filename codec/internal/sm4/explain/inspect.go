package explain

import (
	"encoding/binary"
	"slices"
	"strconv"
	"strings"

	"example.com/dxplay/codec/internal/listing"
	"example.com/dxplay/codec/internal/sm4"
)

const headerWords = 2

// Inspect takes apart the token that holds a bit: an opcode with its extended
// tokens, an operand with its indices and values, or else one word.
func Inspect(code []byte, bit int) (listing.Token, bool) {
	word := bit / 32
	if bit < 0 || word >= len(code)/4 {
		return listing.Token{}, false
	}
	c := &cutter{code: code, at: 32 * word}
	if word < headerWords {
		return c.header(), true
	}
	version := sm4.Version(binary.LittleEndian.Uint32(code))
	at, words := instructionAt(code, word)
	if words == nil {
		c.value("Value")
		return c.token("A word after an instruction of length 0"), true
	}
	in := sm4.ReadInstruction(words, at, version)
	c.code, c.at = code[:4*(at+len(words))], 32*at
	c.opcode(&in)
	if bit < c.at {
		return c.token("Opcode: " + in.Op.Name), true
	}
	plain := word - c.at/32 // the place of the word among those that are no operand
	c.fields = nil
	for i := range in.Operands {
		switch o := &in.Operands[i]; {
		case word >= o.At+len(o.Words):
			plain -= len(o.Words)
		case word >= o.At:
			c.code, c.at = code[:4*(o.At+len(o.Words))], 32*o.At
			c.operand("")
			return c.token("Operand " + strconv.Itoa(i+1) + ": " + o.Text(version)), true
		}
	}
	c.at = 32 * word
	return c.token(c.plainWord(&in, plain, version) + " of " + in.Op.Name), true
}

// instructionAt returns the instruction that holds a word, as far as the code
// has it. Nothing can be found beyond one whose length is 0.
func instructionAt(code []byte, word int) (at int, words []uint32) {
	total := len(code) / 4
	var head [2]uint32
	for at = headerWords; ; {
		known := min(len(head), total-at)
		for i := range known {
			b := code[4*(at+i):][:4]
			head[i] = uint32(b[0]) | uint32(b[1])<<8 | uint32(b[2])<<16 | uint32(b[3])<<24
		}
		length := int(min(sm4.Length(head[:known]), uint32(total-at)))
		if word < at+max(length, 1) {
			words = make([]uint32, max(length, 1))
			for i := range words {
				words[i] = binary.LittleEndian.Uint32(code[4*(at+i):])
			}
			return at, words
		}
		if length == 0 {
			return at, nil
		}
		at += length
	}
}

func (c *cutter) header() listing.Token {
	if c.at > 0 {
		c.number(32, "Length", "The words in the program, with this one and the version.")
		return c.token("Length")
	}
	name := "Version"
	if version := sm4.Version(c.peek(32)); version.Known() {
		name += ": " + version.String()
	}
	c.number(4, "Minor version", "The 0 of Shader Model 5.0.")
	c.number(4, "Major version", "The 5 of Shader Model 5.0.")
	c.unusedTo(16)
	c.named(16, "Stage", sm4.Stage(c.peek(16)).String(), "The stage of the pipeline that runs the program.")
	return c.token(name)
}

func (c *cutter) opcode(in *sm4.Instruction) {
	if in.Op == sm4.Raw {
		c.named(11, "Opcode", "", "No instruction has this number.")
	} else {
		c.named(11, "Opcode", in.Op.Name, in.Op.Doc)
	}
	const lengthWordDoc = "The words in the instruction, from its first."
	if in.Op.Opcode == sm4.Lookup("customdata").Opcode {
		c.listed(21, "Class", sm4.DataClasses, "What kind of data follows.")
		c.number(32, "Length", lengthWordDoc)
		return
	}
	controls := in.Op.Controls()
	for c.at%32 < 24 {
		next := 24
		for _, control := range controls {
			if control.Shift == c.at%32 {
				c.control(control)
			}
		}
		for _, control := range controls {
			if control.Shift >= c.at%32 {
				next = min(next, control.Shift)
			}
		}
		c.unusedTo(next)
	}
	c.number(7, "Length", "The words in the instruction, with this one.")
	more := c.flag("Extended", "Whether the next word belongs to the opcode too.")
	if more && len(in.Extended) == 0 && in.Op.Declaration {
		c.number(32, "Long length", lengthWordDoc)
		return
	}
	for more && c.more() {
		more = c.extendedOpcode()
	}
}

func (c *cutter) control(control *sm4.Control) {
	name := title(control.Name)
	switch {
	case control == sm4.Flags:
		for _, flag := range control.Names {
			c.flag(flag, meaning(flag, control.Doc))
		}
	case control == sm4.Precise:
		c.mask(name, control.Doc)
	case control.Names == nil:
		c.number(control.Width, name, control.Doc)
	case control.Names[0] == "" && control.Width == 1:
		c.flag(name, control.Doc)
	case control.Names[0] == "" && c.peek(control.Width) == 0:
		c.named(control.Width, name, "default", control.Doc)
	default:
		c.listed(control.Width, name, control.Names, control.Doc)
	}
}

// extendedOpcode cuts an extended opcode token, and reports whether another follows.
func (c *cutter) extendedOpcode() bool {
	switch c.choice(6, "Extension", "empty|texel offsets|resource dimension|return type", "What this word holds.") {
	case sm4.ExtendedOffsets:
		c.unusedTo(9)
		for _, axis := range []string{"u", "v", "w"} {
			c.cut(4, "Offset "+axis, strconv.Itoa(int(int8(c.peek(4)<<4)>>4)), "The texels to add to the address, from -8 to 7.")
		}
	case sm4.ExtendedDimension:
		c.listed(5, "Dimension", sm4.Dimensions, sm4.Dimension.Doc)
		c.number(12, "Stride", meaning("stride", ""))
	case sm4.ExtendedReturnType:
		c.returnTypes()
	}
	c.unusedTo(31)
	return c.flag("Extended", "Whether another such word follows.")
}

func (c *cutter) returnTypes() {
	for i := range uint32(4) {
		c.listed(4, "Type of "+nth(components, i), sm4.ReturnTypes, returnTypeDoc)
	}
}

// leadingWords names the first plain words of the ops whose Params do not.
func leadingWords(op *sm4.Op) []string {
	switch op.Name {
	case "dcl_function_table":
		return []string{"Table", "Count of bodies"}
	case "dcl_interface":
		return []string{"Interface", "Call sites"}
	case "printf", "errorf":
		return []string{"Message ID", "Format", "Characters", "Operands", "Words of operands"}
	}
	return nil
}

// plainWord cuts the nth of the words that are neither opcode nor operand, and names it.
func (c *cutter) plainWord(in *sm4.Instruction, n int, version sm4.Version) string {
	op, leading := in.Op, leadingWords(in.Op)
	args := slices.DeleteFunc(slices.Clone(op.Params), func(p sm4.Param) bool { return p.Role != sm4.Argument || !p.In(version) })
	switch {
	case in.Malformed:
		c.value("Value")
		c.fields[0].Doc += " The instruction's words do not fit its opcode."
	case n < len(leading):
		c.number(32, leading[n], op.Doc)
		return leading[n]
	case op.Name == "dcl_function_table":
		c.cut(32, "Body", "fb"+decimal(c.peek(32)), "What the class runs at call site "+strconv.Itoa(n-len(leading))+".")
		return "Body"
	case op.Name == "dcl_interface" && n == len(leading):
		c.number(16, "Count of tables", "How many tables follow.")
		c.number(16, "Array length", "How many interfaces the array has.")
		return "Counts"
	case op.Name == "dcl_interface":
		c.cut(32, "Table", "ft"+decimal(c.peek(32)), "A class that may stand behind the interface.")
		return "Table"
	case leading != nil:
		for range 4 {
			c.named(8, "Character", strconv.QuoteToASCII(string([]byte{byte(c.peek(8))})), "A byte of the message, which ends with 0.")
		}
		return "Text"
	case op.Name == "dcl_immediateConstantBuffer":
		c.value("Value")
		return "icb[" + strconv.Itoa(n/4) + "]." + nth(components, uint32(n%4))
	case n < len(args):
		c.argument(&args[n], op)
		return title(args[n].Name)
	default:
		c.value("Value")
	}
	return "Word " + strconv.Itoa(c.at/32-in.At)
}

func (c *cutter) argument(param *sm4.Param, op *sm4.Op) {
	switch param.Type {
	case sm4.Float:
		c.value(title(param.Name))
	case sm4.SystemValue:
		c.listed(16, "System value", sm4.SystemValues, systemValueDoc)
		c.unusedTo(32)
	case sm4.ReturnType:
		c.returnTypes()
		c.unusedTo(32)
	default:
		c.number(32, title(param.Name), meaning(param.Name, op.Doc))
	}
}

// title turns a name such as "sizeFormat" into "Size format".
func title(name string) string {
	if i := strings.IndexFunc(name, func(r rune) bool { return r < 'a' }); i > 0 {
		name = name[:i] + " " + strings.ToLower(name[i:])
	}
	return strings.ToUpper(name[:1]) + name[1:]
}
