package sm4

import (
	"math"
	"strings"
)

// instruction assembles the statement whose first word has just been taken.
func (p *parser) instruction(name string) {
	start := p.pos - len(name)
	op, h := resolve(name)
	if op == nil {
		p.unknown(start, name, "has no instruction "+quote(name), spellings)
		return
	}
	if p.op = op; op == Raw {
		p.mark(start, 0)
		p.rawWords()
		return
	}
	p.words = append(p.words, 0)
	p.mark(start, 0)
	p.decorations(&h, start)
	p.words[0] |= h.token
	if p.fault == nil {
		p.marks[0].end, p.marks[0].to = int32(p.taken()), int32(len(p.words))
	}
	switch op.layout {
	case customData, constants, message:
		p.customData()
		return
	case functionTable, interfaceTable:
		p.table()
	case interfaceCall:
		p.call()
	default:
		p.params()
	}
	if op.layout == padded && p.fault == nil && !h.unpadded {
		p.spare()
	}
	p.finish(start)
}

// finish puts the arguments and the length in their places.
func (p *parser) finish(start int) {
	for i := range p.marks {
		if m := &p.marks[i]; m.isArg {
			m.from, m.to, m.isArg = m.from+int32(len(p.words)), m.to+int32(len(p.words)), false
		}
	}
	p.words = append(p.words, p.args...)
	switch length := uint32(len(p.words)); {
	case length <= maxLength:
		p.words[0] |= length << lengthShift
	case hasLengthWord(p.words[0] | extendedBit):
		p.words[0] |= extendedBit
		p.insert(1, length+1)
		for i := 1; i < len(p.marks); i++ {
			p.marks[i].from++
			p.marks[i].to++
		}
	default:
		p.fail(start, p.taken(), "has an instruction of "+decimal(length)+" words, but the most is 127")
	}
}

func (p *parser) insert(at int, word uint32) {
	p.words = append(p.words, 0)
	copy(p.words[at+1:], p.words[at:])
	p.words[at] = word
}

func (p *parser) params() {
	ranged := false // whether a range was declared
	for i := range p.op.Params {
		param := &p.op.Params[i]
		if param.ranged && !ranged || param.Type == Space && p.peek() == 0 {
			if ranged {
				p.args = append(p.args, 0)
			}
			continue
		}
		if p.peek() == 0 && param.Control != Flags {
			p.wrongCount("few", int(p.marks[0].start))
			return
		}
		if param.spaced {
			p.accept(',')
		} else if i > 0 && param.Type != Size {
			p.expect(',')
		}
		start, from := p.skip(), len(p.words)
		switch param.Role {
		case InOpcode:
			p.words[0] |= p.control(param.Control) << param.Control.Shift
			if end := p.taken(); end > start {
				p.marks = append(p.marks, mark{start: int32(start), end: int32(end), to: 1})
			}
		case Argument:
			p.args = append(p.args, p.argument(param))
			n := int32(len(p.args))
			p.marks = append(p.marks, mark{int32(start), int32(p.taken()), n - 1, n, true})
		default:
			ranged = p.operand(param.Role, 3, 0)
			p.mark(start, from)
			p.checkRange(ranged, start)
		}
	}
	if p.peek() == ',' || len(p.op.Params) == 0 && p.peek() != 0 {
		p.wrongCount("many", p.pos)
	}
}

// checkRange refuses a declaration in the form of another model, whose words would be misread.
func (p *parser) checkRange(ranged bool, start int) {
	switch {
	case !p.op.takesSpace || p.section != inProgram || ranged == p.ranged:
	case ranged:
		p.fail(start, p.taken(), "has a range of registers, which needs Shader Model 5.1")
	default:
		p.fail(start, p.taken(), "has one register where Shader Model 5.1 needs a range, as in T0[3:3]")
	}
}

func (p *parser) wrongCount(how string, start int) {
	var names []string
	for _, param := range p.op.Params {
		if !param.ranged || p.ranged {
			names = append(names, param.Name)
		}
	}
	takes := "none"
	if len(names) > 0 {
		takes = decimal(uint32(len(names))) + ": " + strings.Join(names, ", ")
	}
	for p.peek() != 0 && !strings.HasPrefix(p.text[p.pos:], "/*") { // which has no end
		p.pos++
	}
	p.fail(start, p.taken(), "has too "+how+" operands for "+p.op.Name+", which takes "+takes)
}

func (p *parser) control(c *Control) (value uint32) {
	switch c {
	case Flags:
		for more := p.peek() != 0; more; more = p.accept('|') || p.accept(',') {
			if classes[p.peek()] == digit {
				value |= p.integer(0, int64(c.most()))
			} else {
				value |= 1 << p.choice(c.Names, "a flag")
			}
		}
		return value
	case interpolation:
		return p.interpolation()
	}
	return p.named(c.Names, "a name", c.most())
}

// interpolation takes the words that come before the register.
func (p *parser) interpolation() uint32 {
	const constant = 1
	if classes[p.peek()] == digit {
		return p.integer(0, int64(interpolation.most()))
	}
	start := p.pos
	var words []string
	for {
		at, gap := p.pos, p.gap
		word := p.word()
		if word == "" || classes[p.peek()] != letter && indexFold(interpolation.Names, word) < 0 {
			p.pos, p.gap = at, gap
			break
		}
		words = append(words, word)
	}
	switch {
	case words != nil:
		return p.among(interpolation.Names, strings.Join(words, " "), start)
	case p.op.Name != "dcl_input_ps_sgv": // where older fxc leaves it out
		p.unexpected("an interpolation, such as linear or constant")
	}
	return constant
}

func (p *parser) argument(param *Param) uint32 {
	switch param.Type {
	case Size:
		return p.bracketed(math.MaxUint32)
	case Space:
		p.keyword("space")
		p.expect('=')
	case SystemValue:
		return p.named(SystemValues, "a system value", math.MaxUint32)
	case ReturnType:
		return p.returnTypes()
	case Float:
		wrapped := p.accept('l') || p.accept('L')
		if wrapped {
			p.expect('(')
		}
		bits := p.floatBits(p.numeral(), 32)
		if wrapped {
			p.expect(')')
		}
		return uint32(bits)
	}
	if param.spaced && classes[p.peek()] == letter {
		return p.countUpTo()
	}
	return p.numbered(param.prefix)
}

// countUpTo reads the last register of a dcl_indexrange, which Microsoft's manual writes in place of a count.
func (p *parser) countUpTo() uint32 {
	start, n := p.pos, len(p.words)
	p.operand(Declared, 3, 0)
	first, last := p.words[n-1], p.words[len(p.words)-1]
	if p.fault == nil && (last < first || p.words[1]>>kindShift != p.words[n]>>kindShift) {
		p.fail(start, p.taken(), "has a last register that does not come after the first")
	}
	p.words = p.words[:n]
	return last - first + 1
}

func (p *parser) bracketed(most int64) uint32 {
	p.expect('[')
	n := p.integer(0, most)
	p.expect(']')
	return n
}

// numbered reads a number with letters before it, such as fb3.
func (p *parser) numbered(prefix string) uint32 {
	if start := p.skip(); prefix != "" && !strings.EqualFold(p.run(letter), prefix) {
		p.pos = start
		p.unexpected("a name such as " + prefix + "0")
	}
	return p.unsigned()
}
