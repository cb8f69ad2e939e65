package sm4

import (
	"math"
	"strconv"
	"strings"
)

// This file assembles the statements that hold lists, and fcall.

// put adds a word, and marks the text that gave it.
func (p *parser) put(read func() uint32) {
	start := p.skip()
	p.words = append(p.words, read())
	p.mark(start, len(p.words)-1)
}

// list reads items in braces, and returns how many there were.
func (p *parser) list(item func()) (n uint32) {
	p.expect('{')
	for p.fault == nil && p.peek() != '}' {
		item()
		if n++; !p.accept(',') {
			break
		}
	}
	p.expect('}')
	return n
}

func (p *parser) rawWords() {
	for more := true; more; more = p.accept(',') {
		p.put(p.value)
	}
}

// table reads "ft0 = {fb0, fb1}", or "fp0[length][call sites] = {ft0, ft1}".
func (p *parser) table() {
	const most = 0xFFFF
	start, members, length := p.skip(), "fb", uint32(0)
	p.words = append(p.words, p.numbered(p.op.Params[0].prefix))
	if p.op.layout == interfaceTable {
		members, length = "ft", p.bracketed(most)
		p.words = append(p.words, p.bracketed(math.MaxUint32))
	}
	count := len(p.words)
	p.words = append(p.words, length<<16)
	p.mark(start, 1)
	p.expect('=')
	n := p.list(func() { p.put(func() uint32 { return p.numbered(members) }) })
	if p.words[count] |= n; n > most && p.op.layout == interfaceTable {
		p.fail(start, int(p.marks[1].end), "has an interface with more than 65535 tables")
	}
}

// call reads "fp0[element][call site]".
func (p *parser) call() {
	site := len(p.words)
	p.words = append(p.words, 0)
	start := p.skip()
	p.operand(Source, 2, 0)
	n := p.bracketed(math.MaxUint32)
	p.words[site] = n
	p.mark(start, site)
}

func (p *parser) customData() {
	p.words = append(p.words, 0)
	p.marks[0].to++
	class := uint32(messageClass)
	switch p.op.layout {
	case constants:
		class = constantsClass
		p.list(func() {
			if start := p.skip(); p.list(func() { p.put(p.value) }) != 4 {
				p.fail(start, p.taken(), "has a vector that is not of 4 values")
			}
		})
	case message:
		p.message()
	default:
		class = p.named(DataClasses, "a class of data", math.MaxUint32>>classShift)
		p.marks[0].end = int32(p.taken())
		p.list(func() { p.put(p.value) })
	}
	p.words[0] |= class << classShift
	p.words[1] = uint32(len(p.words))
}

func (p *parser) message() {
	id := uint32(printfID)
	if p.op != messageOps()[0] {
		id++
	}
	start := p.skip()
	text := p.quoted()
	p.mark(start, 0)
	p.words = append(p.words, id, printfFormat, uint32(len(text)), 0, 0)
	first := len(p.words)
	p.marks[0].to = int32(first)
	for p.accept(',') {
		start, from := p.skip(), len(p.words)
		p.operand(Source, 3, 0)
		p.mark(start, from)
		p.words[first-2]++
	}
	p.words[first-1] = uint32(len(p.words) - first)
	p.marks[1].from = int32(len(p.words))
	p.words = append(p.words, toWords(append(text, 0, 0, 0, 0))...)
	p.marks[1].to = int32(len(p.words))
}

// The characters that are escaped in a message, and their letters.
const escaped, escapes = "\n\r\t\b\\\"", `nrtb\"`

// endsMessage judges a quote by what follows it, since fxc does not escape those inside a message.
func endsMessage(rest string) bool {
	rest = strings.TrimLeft(rest, " \t\r")
	return rest == "" || rest[0] == '\n' || rest[0] == ',' || strings.HasPrefix(rest, "//") || strings.HasPrefix(rest, "/*")
}

func (p *parser) quoted() (text []byte) {
	start := p.skip()
	if !p.accept('"') {
		p.unexpected("a message in quotes")
	}
	for ; p.pos < len(p.text) && p.text[p.pos] != '\n'; p.pos++ {
		c, rest := p.text[p.pos], p.text[p.pos+1:]
		if c == '"' && endsMessage(rest) {
			p.pos++
			return text
		}
		if c == '\\' && rest != "" {
			if i := strings.IndexByte(escapes, rest[0]); i >= 0 {
				c = escaped[i]
				p.pos++
			} else if n, err := strconv.ParseUint(rest[1:min(3, len(rest))], 16, 8); rest[0] == 'x' && len(rest) >= 3 && err == nil {
				c = byte(n)
				p.pos += 3
			} else {
				p.fail(p.pos, p.pos+1, `has a backslash that starts none of \n, \r, \t, \b, \\, \" and \x00`)
				return nil
			}
		}
		text = append(text, c)
	}
	p.fail(start, start+1, "has a message with no quote to end it")
	return nil
}
