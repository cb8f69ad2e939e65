package sm4

import (
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/schema"
)

// A parser assembles one statement at a time. After a fault it stands at the
// end of its text, so its callers need not check at every step.
type parser struct {
	text string
	pos  int
	gap  loc.Span // the white space that was skipped last
	context

	op    *Op
	words []uint32
	args  []uint32 // which go after the operands, wherever they are written
	marks []mark
	fault *fault
}

// A mark ties some text of a statement to the words that it gave.
type mark struct {
	start, end int32
	from, to   int32
	isArg      bool // from and to still count within args
}

// A fault's suggestion is costly, and is only worked out if it is shown.
type fault struct {
	loc.Span
	message string
	suggest func() string
}

const (
	letter = 1 << iota
	digit
	bracket  // of a name such as <unused>
	wordChar = letter | digit
)

var classes = func() (table [256]uint8) {
	for c := range table {
		switch {
		case 'a' <= c|0x20 && c|0x20 <= 'z' || c == '_':
			table[c] = letter
		case '0' <= c && c <= '9':
			table[c] = digit
		case c == '<' || c == '>':
			table[c] = bracket
		}
	}
	return table
}()

// skip passes white space and comments, and returns the position after them.
func (p *parser) skip() int {
	text, i := p.text, p.pos
	for i < len(text) {
		if c := text[i]; c <= ' ' {
			i++
		} else if c != '/' && c != '#' {
			break
		} else if length := commentAt(text, i); length > 0 {
			i += length
		} else {
			break
		}
	}
	if i > p.pos {
		p.gap, p.pos = loc.Span{Start: p.pos, End: i}, i
	}
	return i
}

// commentAt returns the length of the comment at an offset, or 0.
func commentAt(text string, at int) int {
	rest := text[at:]
	if strings.HasPrefix(rest, "/*") {
		if end := strings.Index(rest[2:], "*/"); end >= 0 {
			return end + len("/**/")
		}
	} else if strings.HasPrefix(rest, "//") || rest[0] == '#' && startsLine(text, at) {
		return nextLine(rest, 0)
	}
	return 0
}

func startsLine(text string, at int) bool {
	before := strings.TrimRight(text[:at], " \t"+byteOrderMark)
	return before == "" || before[len(before)-1] == '\n'
}

// nextLine returns the start of the line after the one at an offset, or the end of the text.
func nextLine(text string, at int) int { return min(loc.LineEnd(text, at)+1, len(text)) }

// taken returns the end of the last thing that was taken.
func (p *parser) taken() int {
	if p.pos == p.gap.End {
		return p.gap.Start
	}
	return p.pos
}

// peek returns the next character that counts, or 0 at the end.
func (p *parser) peek() byte {
	if p.pos < len(p.text) {
		if c := p.text[p.pos]; c > '/' { // most are, and calls are dear in the page
			return c
		}
	}
	if p.skip() == len(p.text) {
		return 0
	}
	return p.text[p.pos]
}

func (p *parser) accept(c byte) bool {
	if p.peek() != c {
		return false
	}
	p.pos++
	return true
}

func (p *parser) expect(c byte) {
	if !p.accept(c) {
		p.unexpected(`"` + string(rune(c)) + `"`)
	}
}

// run takes the characters of some classes that stand right at the position.
func (p *parser) run(of uint8) string {
	start := p.pos
	for p.pos < len(p.text) && classes[p.text[p.pos]]&of != 0 {
		p.pos++
	}
	return p.text[start:p.pos]
}

func (p *parser) word() string {
	p.skip()
	return p.run(wordChar | bracket)
}

// keyword takes a word that has to come next.
func (p *parser) keyword(want string) { p.choice([]string{want}, want) }

// choice takes one of some names, and returns its index.
func (p *parser) choice(names []string, what string) uint32 {
	word := p.word()
	if word == "" {
		p.unexpected(what)
		return 0
	}
	return p.among(names, word, p.pos-len(word))
}

func (p *parser) among(names []string, word string, start int) uint32 {
	if i := indexFold(names, word); i >= 0 {
		return uint32(i)
	}
	known := strings.FieldsFunc(strings.Join(names, ","), func(r rune) bool { return r == ',' })
	p.unknown(start, word, "has "+quote(word)+" where it needs "+schema.Either(known), func(string) []string { return known })
	return 0
}

func indexFold(names []string, word string) int {
	for i, name := range names {
		if len(name) == len(word) && strings.EqualFold(name, word) {
			return i
		}
	}
	return -1
}

// mark notes that the text from start gave the words from one on.
func (p *parser) mark(start, from int) {
	p.marks = append(p.marks, mark{start: int32(start), end: int32(p.taken()), from: int32(from), to: int32(len(p.words))})
}

func (p *parser) fail(start, end int, message string) {
	if p.fault == nil {
		p.fault = &fault{Span: loc.Span{Start: start, End: max(start, end)}, message: message}
	}
	p.pos = len(p.text)
}

// unknown fails at the word that was just taken, and suggests the nearest candidate.
func (p *parser) unknown(start int, word, message string, candidates func(word string) []string) {
	if p.fault == nil {
		p.fail(start, p.taken(), message)
		word = strings.Clone(word) // or the statement would keep the whole of an old text alive
		p.fault.suggest = sync.OnceValue(func() string { return schema.Closest(word, candidates(word)) })
	}
}

// unexpected fails at whatever comes next.
func (p *parser) unexpected(want string) {
	if p.fault != nil {
		return
	}
	if p.peek() == 0 {
		p.fail(p.taken()-1, p.taken(), "ends a line where it needs "+want)
		return
	}
	start := p.pos
	if p.run(wordChar) == "" {
		_, size := utf8.DecodeRuneInString(p.text[start:])
		p.pos += size
	}
	p.fail(start, p.pos, "has "+quote(p.text[start:p.pos])+" where it needs "+want)
}

func quote(word string) string {
	const most = 60
	if len(word) > most {
		word = word[:most] + "..."
	}
	return strconv.Quote(word)
}
