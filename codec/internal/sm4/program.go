package sm4

import (
	"encoding/binary"
	"sort"
	"strconv"
	"strings"

	"example.com/dxplay/codec/internal/listing"
	"example.com/dxplay/codec/internal/loc"
)

const maxFaults = 100

// A Program is a listing and what came of it.
type Program struct {
	text       string
	statements []placed // which cover the text
	version    Version
	code       []byte
	faults     []listing.Fault
}

// A placed statement knows where its text and its code start.
type placed struct {
	*statement
	start, at int // both in bytes
}

// Assemble turns a listing into a *Program. What is unchanged since before is not parsed again.
func Assemble(text string, before listing.Program) listing.Program {
	p := &Program{text: text}
	if len(text) > listing.MaxLines && strings.Count(text[:len(text)-1], "\n") >= listing.MaxLines {
		p.faults = []listing.Fault{{Message: "has more than " + strconv.Itoa(listing.MaxLines) + " lines"}}
		return p
	}
	old, _ := before.(*Program)
	if old == nil {
		old = &Program{}
	}
	p.parse(old)
	p.link()
	return p
}

func (p *Program) parse(old *Program) {
	same, sameAtEnd := commonEnds(old.text, p.text)
	keep := max(old.statementAt(same)-1, 0) // where a statement ends can depend on the line after it
	p.statements = append(make([]placed, 0, len(old.statements)+8), old.statements[:keep]...)
	at, state := 0, context{}
	if keep > 0 {
		at, state = old.statements[keep].start, old.statements[keep-1].after
	}
	var parser parser
	next, shift := keep+1, len(p.text)-len(old.text)
	for at < len(p.text) {
		if at >= len(p.text)-sameAtEnd {
			for next < len(old.statements) && old.statements[next].start+shift < at {
				next++
			}
			if next < len(old.statements) && old.statements[next].start+shift == at && old.statements[next-1].after == state {
				p.statements = append(p.statements, old.statements[next:]...)
				return
			}
		}
		s := parser.statement(p.text[at:statementEnd(p.text, at)], state)
		p.statements = append(p.statements, placed{statement: s})
		at, state = at+s.size, s.after
	}
}

// commonEnds returns how many bytes two texts share at their starts, and how many more at their ends.
func commonEnds(a, b string) (start, end int) {
	most := min(len(a), len(b))
	for step := 1024; step > 0; step /= 32 {
		for start+step <= most && a[start:start+step] == b[start:start+step] {
			start += step
		}
	}
	for step := 1024; step > 0; step /= 32 {
		for start+end+step <= most && a[len(a)-end-step:len(a)-end] == b[len(b)-end-step:len(b)-end] {
			end += step
		}
	}
	return start, end
}

// link places the statements, and gathers their code or their faults.
func (p *Program) link() {
	start, size, faults := 0, 0, 0
	for i := range p.statements {
		s := &p.statements[i]
		s.start, s.at = start, size
		start, size = start+s.size, size+len(s.code)
		if s.op == nil && s.code != nil {
			p.version = Version(binary.LittleEndian.Uint32(s.code))
		}
		for _, f := range s.faults {
			if faults++; faults <= maxFaults {
				p.faults = append(p.faults, f.placedAt(s.start))
			} else if faults == maxFaults+1 {
				p.faults = append(p.faults, listing.Fault{Span: f.Shift(s.start), Message: "has more faults from here on, which are not listed"})
			}
		}
	}
	if faults == 0 && size == 0 {
		p.faults = []listing.Fault{{Span: p.firstBody(), Message: needsProfile}}
	}
	if p.faults != nil {
		return
	}
	p.code = make([]byte, size)
	for _, s := range p.statements {
		copy(p.code[s.at:], s.code)
	}
	binary.LittleEndian.PutUint32(p.code[4:], uint32(size/4))
}

func (f *fault) placedAt(start int) listing.Fault {
	shown := listing.Fault{Span: f.Shift(start), Message: f.message}
	if f.suggest != nil {
		shown.Suggestion = f.suggest()
	}
	return shown
}

func (p *Program) firstBody() loc.Span {
	for _, s := range p.statements {
		if s.body.Len() > 0 {
			return s.body.Shift(s.start)
		}
	}
	return loc.Span{}
}

// statementAt returns the index of the last statement that starts at or before an offset, or -1.
func (p *Program) statementAt(offset int) int {
	return sort.Search(len(p.statements), func(i int) bool { return p.statements[i].start > offset }) - 1
}

// Text returns the listing.
func (p *Program) Text() string { return p.text }

// Code returns the program's bytes, or nil if there are faults.
func (p *Program) Code() []byte { return p.code }

// Faults returns what keeps the listing from being assembled, in order.
func (p *Program) Faults() []listing.Fault { return p.faults }

// Version returns what the profile line says, even if there are faults, or 0.
func (p *Program) Version() Version { return p.version }

// BitAt returns the first bit of the opcode or operand that is written at an offset, or nearest to it in its statement.
func (p *Program) BitAt(offset int) (bit int, ok bool) {
	if p.code == nil || offset < 0 || offset > len(p.text) {
		return 0, false
	}
	s := p.statements[p.statementAt(offset)]
	offset -= s.start
	if offset == s.size && strings.HasSuffix(p.text, "\n") {
		return 0, false
	}
	nearest := s.size + 1
	for _, m := range s.marks {
		if distance := max(int(m.start)-offset, offset-int(m.end), 0); distance < nearest || int(m.start) == offset {
			nearest, bit, ok = distance, 8*s.at+32*int(m.from), true
		}
	}
	return bit, ok
}

// TextOf returns the opcode or operand that gave a bit.
func (p *Program) TextOf(bit int) (loc.Span, bool) {
	if bit < 0 || bit/8 >= len(p.code) {
		return loc.Span{}, false
	}
	s := p.statements[sort.Search(len(p.statements), func(i int) bool { return p.statements[i].at > bit/8 })-1]
	word, found := int32((bit/8-s.at)/4), s.marks[0]
	for _, m := range s.marks {
		if m.from <= word && word < m.to {
			found = m
			break
		}
	}
	return found.span().Shift(s.start), true
}

func (m mark) span() loc.Span { return loc.Span{Start: int(m.start), End: int(m.end)} }
