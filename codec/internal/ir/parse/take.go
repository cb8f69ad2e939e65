package parse

import (
	"math/bits"
	"strconv"

	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/loc"
)

// seek moves to the first token from an offset on, where a line starts or ends.
func (p *parser) seek(offset int) {
	p.End = offset
	p.scan(true)
}

func (p *parser) take() token {
	t := p.token
	p.next()
	return t
}

func (p *parser) peek() token {
	l := p.lexer
	l.next()
	return l.token
}

// since returns the text from an offset to the last token taken.
func (p *parser) since(start int) loc.Span { return loc.Span{Start: start, End: p.lastEnd} }

func (p *parser) is(w string) bool { return p.kind == word && p.text == w }

func (p *parser) accept(k kind) bool {
	if p.kind != k {
		return false
	}
	p.next()
	return true
}

func (p *parser) acceptWord(w string) bool { return p.text == w && p.accept(word) }

func (p *parser) expect(k kind) {
	if p.kind != k {
		p.expected(`"` + string(rune(k)) + `"`)
	}
	p.next()
}

func (p *parser) expectWord(w string) {
	if !p.acceptWord(w) {
		p.expected(`"`+w+`"`, w)
	}
}

// more steps through a list with commas, and past the token that closes it. It is told how many items have been read.
func (p *parser) more(read int, closer kind) bool {
	if p.accept(closer) {
		return false
	}
	if read > 0 && !p.accept(',') {
		p.expected(`"," or "` + string(rune(closer)) + `"`)
	}
	return true
}

// acceptAfterComma takes a comma and a word, or neither.
func (p *parser) acceptAfterComma(w string) bool {
	if p.kind != ',' {
		return false
	}
	comma := p.lexer
	if p.next(); p.acceptWord(w) {
		return true
	}
	p.lexer = comma
	return false
}

// acceptOneOf takes a word of a table and returns its number.
func (p *parser) acceptOneOf(names *ir.Names) (uint64, bool) {
	if p.kind != word {
		return 0, false
	}
	n, ok := names.Number(p.text)
	if ok {
		p.next()
	}
	return n, ok
}

// optional returns the number of a table's word, or 0 if there is none.
func (p *parser) optional(names *ir.Names) uint8 {
	n, _ := p.acceptOneOf(names)
	return uint8(n)
}

func (p *parser) readOneOf(names *ir.Names, what string) uint64 {
	n, ok := p.acceptOneOf(names)
	if !ok {
		words := names.Words()
		p.expected(what+", such as "+words[1], words...)
	}
	return n
}

func (p *parser) readString() string {
	if p.kind != quoted {
		p.expected("a string in quotes")
	}
	return p.take().text
}

func (p *parser) readUint(most uint64) uint64 {
	n, err := strconv.ParseUint(p.text, 10, 64)
	if p.kind != integer || err != nil || n > most {
		p.expected("a whole number from 0 to " + strconv.FormatUint(most, 10))
	}
	p.next()
	return n
}

func (p *parser) readAlignment() uint32 {
	const most = 1 << 29
	if p.kind != integer || p.number > most || bits.OnesCount64(uint64(p.number)) != 1 {
		p.expected("a power of two, up to " + strconv.Itoa(most))
	}
	return uint32(p.take().number)
}

// mayBeKeyword spares the tables of optional words from being asked about the commonest others.
func (p *parser) mayBeKeyword() bool {
	return p.kind == word && p.text != "i32" && p.text != "float" && p.text != "void" && p.text != "undef"
}

// readFlags takes any of the allowed flags, in any order.
func (p *parser) readFlags(allowed ir.Flags) (flags ir.Flags) {
	for allowed != 0 && p.mayBeKeyword() {
		bit, ok := ir.FlagNames.Number(p.text)
		if !ok || allowed&(1<<bit) == 0 {
			break
		}
		flags |= 1 << bit
		p.next()
	}
	if flags&ir.Fast != 0 {
		flags |= ir.FastMath
	}
	return flags
}
