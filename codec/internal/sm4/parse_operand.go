package sm4

import (
	"math"
	"strings"
)

// Where one spelling has several encodings, the rarer ones are named in braces, as in "r0.xy {mask}".
// This is indexed by selection mode.
var modeNames = names("bare scalar mask - - - swizzle - - - select")

const (
	nonUniformName = "nonuniform"
	noMode         = selectionMode
)

var kindsByName = func() map[string]Kind {
	kinds := map[string]Kind{"vcp": InputControlPoint, "label": Label, "iv": FunctionInput, "ov": FunctionOutput}
	for kind, register := range Registers {
		if !Kind(kind).Immediate() {
			kinds[strings.ToLower(register.Name)] = Kind(kind)
		}
	}
	return kinds
}()

func registerNames(string) []string {
	all := make([]string, len(Registers))
	for kind, register := range Registers {
		all[kind] = register.Name
	}
	return all
}

// usualSelection returns the low bits of the token of a register that is written with no components.
func usualSelection(kind Kind, role Role, isRange bool) uint32 {
	switch shape := Registers[kind].shape; {
	case isRange, role == Declared && kind == ConstantBuffer, role == Source && (shape == vector || shape == vectorIfRead):
		return identity
	case shape == vector:
		return wholeMask
	case shape == scalar, shape == scalarInUse && role != Declared:
		return oneComponent
	}
	return noComponents
}

// usualMode returns the selection mode that some letters stand for.
func usualMode(role Role, letters int) uint32 {
	switch {
	case role != Source:
		return masked
	case letters == 1:
		return selected
	}
	return swizzled
}

// operand assembles an operand with up to so many indices, and reports whether it is a range.
func (p *parser) operand(role Role, indices, depth int) (isRange bool) {
	at, start := len(p.words), p.skip()
	p.words = append(p.words, 0)
	if depth > maxNesting {
		p.fail(start, start+1, "has registers nested more than "+decimal(maxNesting)+" deep")
		return false
	}
	var modifiers uint32
	if p.accept('-') {
		modifiers = modifierToken | negated
	}
	if p.accept('|') {
		modifiers |= modifierToken | absolute
	}
	var token uint32
	nameStart := p.skip()
	switch name := p.run(letter); {
	case name == "" && role == Source && modifiers&absolute == 0 && classes[p.peek()] == digit: // 4 for l(4)
		p.pos, modifiers = start, 0
		token = uint32(Immediate32)<<kindShift | oneComponent
		p.words = append(p.words, p.value())
	case len(name) == 1 && (name[0]|0x20 == 'l' || name[0]|0x20 == 'd') && p.peek() == '(':
		token = p.immediate(name[0]|0x20 == 'd', nameStart)
	default:
		token, isRange = p.register(name, role, indices, depth)
	}

	letters, lettersEnd, mode := "", 0, uint32(noMode)
	if p.accept('.') {
		if p.pos < len(p.text) && classes[p.text[p.pos]] != 0 {
			letters = p.letters()
		} else {
			mode = masked // which is how fxc prints an empty mask
		}
		lettersEnd = p.pos
	}
	p.notes(&modifiers, &mode)
	if modifiers&absolute != 0 {
		p.expect('|')
		p.notes(&modifiers, &mode)
	}
	if letters != "" || mode != noMode {
		selection := p.selection(letters, lettersEnd, mode, role)
		if Kind(token>>kindShift).Immediate() && (selection == oneComponent) != (token&3 == oneComponent) {
			p.fail(start, p.taken(), "has components that do not go with the number of values")
		}
		token = token&^selectionBits | selection
	}
	if p.words[at] = token; modifiers != 0 {
		p.words[at] |= extendedBit
		p.insert(at+1, modifiers)
	}
	return isRange
}

func (p *parser) immediate(double bool, start int) (token uint32) {
	p.expect('(')
	at, wide := len(p.words), double && !p.fourHalves()
	for more := true; more; more = p.accept(',') {
		if wide {
			bits := p.floatBits(p.numeral(), 64)
			p.words = append(p.words, uint32(bits), uint32(bits>>32))
		} else {
			p.words = append(p.words, p.value())
		}
	}
	p.expect(')')
	kind, one, needs := Immediate32, 1, "l() with neither 1 nor 4 values"
	if double {
		kind, one, needs = Immediate64, 2, "d() with neither 1 nor 2 values"
	}
	switch len(p.words) - at {
	case one:
		return uint32(kind)<<kindShift | oneComponent
	case 4:
	default:
		p.fail(start, p.taken(), "has "+needs)
	}
	return uint32(kind)<<kindShift | masked
}

// fourHalves reports whether two doubles are written as four words, as they are after fxc's /Lx.
func (p *parser) fourHalves() bool {
	values, _, _ := strings.Cut(p.text[p.pos:], ")")
	return strings.Count(values, ",") == 3 && strings.Count(values, "0x") == 4
}

func (p *parser) register(name string, role Role, most, depth int) (token uint32, isRange bool) {
	if name == "" {
		p.unexpected("a register or a value")
		return 0, false
	}
	start := p.taken() - len(name)
	kind, known := kindsByName[strings.ToLower(name)]
	if !known {
		p.unknown(start, name, "has no register "+quote(name), registerNames)
		return 0, false
	}
	n := 0
	if number := p.run(digit); number != "" {
		p.words = append(p.words, p.inRange(number, 0, math.MaxUint32))
		n++
	}
	for ; n < most && p.accept('['); n++ {
		form := p.index(depth)
		token |= form << (indexShift + 3*n)
		if n == 1 && form == index32 && role == Declared && p.accept(':') {
			last := uint32(Unbounded)
			if !p.accept('*') {
				last = p.unsigned()
			}
			p.words, isRange = append(p.words, last), true
			n++
		}
		p.expect(']')
	}
	if n == 0 && Registers[kind].Indexed {
		p.fail(start, p.taken(), "has "+quote(name)+" with no number, as in "+name+"0")
	}
	return token | uint32(n)<<dimensionShift | uint32(kind)<<kindShift | usualSelection(kind, role, isRange), isRange
}

// index reads what is in brackets. fxc stores no 0 for "r0.x + 0"; "0 + r0.x" stores one.
func (p *parser) index(depth int) (form uint32) {
	if classes[p.peek()] == digit {
		p.words = append(p.words, p.unsigned())
		if !p.accept('+') {
			return index32
		}
		p.operand(Source, 3, depth+1)
		return index32Relative
	}
	at, offset := len(p.words), uint32(0)
	if rest := p.text[p.pos:]; len(rest) > 1 && rest[0] == '-' && classes[rest[1]] == digit {
		return p.unsigned() // which refuses it
	}
	p.operand(Source, 3, depth+1)
	if p.accept('+') {
		offset = p.word32()
	} else if p.accept('-') {
		offset = -p.unsigned()
	}
	if offset == 0 {
		return indexRelative
	}
	p.insert(at, offset)
	return index32Relative
}

func component(letter byte) uint32 { return uint32(strings.IndexByte("xyzwrgba", letter|0x20) & 3) }

func (p *parser) letters() string {
	letters := p.run(wordChar)
	if letters == "" {
		p.unexpected("components, such as xyzw")
	} else if len(letters) > 4 || strings.Trim(letters, "xyzwrgbaXYZWRGBA") != "" {
		p.fail(p.pos-len(letters), p.pos, "has "+quote(letters)+" where it needs one to four of x, y, z and w")
		return ""
	}
	return letters
}

func (p *parser) maskOf(letters string, end int) (mask uint32) {
	ordered := true
	for i := range len(letters) {
		bit := uint32(1) << component(letters[i])
		ordered = ordered && bit > mask
		mask |= bit
	}
	if !ordered && p.fault == nil {
		p.fail(end-len(letters), end, "has "+quote(letters)+" as a mask, which names each component once and in order")
		p.fault.suggest = func() string { return string(appendMask(nil, mask)) }
	}
	return mask
}

func (p *parser) selection(letters string, end int, mode uint32, role Role) uint32 {
	if mode == noMode {
		mode = usualMode(role, len(letters))
	}
	switch n := len(letters); {
	case mode == masked:
		return mode | p.maskOf(letters, end)<<4
	case mode == swizzled && n > 0:
		for i := range 4 { // the last letter fills the places that are left
			mode |= component(letters[min(i, n-1)]) << (4 + 2*i)
		}
	case mode == selected && n == 1:
		mode |= component(letters[0]) << 4
	case mode > masked || n > 0:
		p.fail(p.taken()-1, p.taken(), "has the wrong number of components for {"+modeNames[mode]+"}")
	}
	return mode
}

var noteNames = append(append(Precisions[:len(Precisions):len(Precisions)], nonUniformName), modeNames...)

// notes reads what is in braces after an operand.
func (p *parser) notes(modifiers, mode *uint32) {
	for p.accept('{') {
		switch n, precisions := p.choice(noteNames, "a precision"), uint32(len(Precisions)); {
		case n > precisions:
			*mode = n - precisions - 1
		case n == precisions:
			*modifiers |= modifierToken | nonUniform
		default:
			converted := p.peek() != '}'
			if converted { // to the result's precision, which is stored there
				p.keyword("as")
				p.choice(Precisions, "a precision")
			}
			if n != 0 || !converted {
				*modifiers = *modifiers&^(7<<precisionShift) | modifierToken | n<<precisionShift
			}
		}
		p.expect('}')
	}
}
