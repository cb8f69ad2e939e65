package parse

import (
	"strconv"
	"strings"

	"example.com/dxplay/codec/internal/loc"
)

// A kind is a kind of token. Punctuation is its own character, and a name is its sigil.
type kind byte

const (
	endOfText kind = iota
	word           // add, i32
	label          // entry:, 12:, "; <label>:12", and the name of a debug record's field
	integer
	decimal   // 1.5e+00
	hex       // 0x3FF0000000000000, 0xH3C00
	quoted    // "text"
	byteArray // c"text"
	metaText  // !"text"
	metaName  // !12, !dx.version, !DIFile; a lone "!" is punctuation
	ellipsis
	unclosed // a string that runs to the end of its line

	localName  kind = '%'
	globalName kind = '@'
	comdatName kind = '$'
	groupName  kind = '#'
)

// unnumbered is the number of a token that is no number, nor a name made of digits.
const unnumbered = -1

type token struct {
	loc.Span
	text       string // without sigil, quotes or colon, and with escapes replaced
	number     int    // the value of text, if that is a few digits outside quotes
	kind       kind
	startsLine bool
}

// A lexer is at one token of a text. A copy of it is a bookmark.
type lexer struct {
	token
	source  string
	lastEnd int // of the token before this one
}

// inName tells the bytes of a name that needs no quotes.
var inName = func() (is [256]bool) {
	for _, c := range []byte("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-$._") {
		is[c] = true
	}
	return is
}()

// blockComment is all that LLVM 3.7 prints to start a block with no name.
const blockComment = "; <label>:"

// next moves to the next token.
func (l *lexer) next() { l.scan(false) }

func (l *lexer) scan(startsLine bool) {
	s, i := l.source, l.End
	l.lastEnd, l.startsLine = i, startsLine
	for ; i < len(s); i++ {
		c := s[i]
		if c == ' ' || c == '\t' || c == '\r' {
			continue
		}
		if c == '\n' {
			l.startsLine = true
			continue
		}
		if c != ';' && (c != '#' || !l.startsLine) {
			break
		}
		if l.startsLine && l.labelInComment(i) {
			return
		}
		i = loc.LineEnd(s, i) - 1
	}
	l.Start, l.End, l.text, l.number = i, i, "", unnumbered
	if i == len(s) {
		l.kind, l.startsLine = endOfText, true
		return
	}
	c := s[i]
	l.kind, l.End = kind(c), i+1
	switch {
	case c == ',':
	case c == '%' || c == '@' || c == '#' || c == '$':
		l.name(i + 1)
		if l.End == i+1 {
			l.kind = word // a sigil alone names nothing
			l.text = s[i:l.End]
		}
	case c == '!':
		l.metadata(i + 1)
	case c == 'c' && i+1 < len(s) && s[i+1] == '"':
		l.kind = byteArray
		l.name(i + 1)
	case inName[c] || c == '"' || c == '+':
		l.bare(i)
	case c < ' ' || c > '~': // would pass for another kind
		for l.End < len(s) && s[l.End] > '~' {
			l.End++
		}
		l.kind, l.text = word, s[i:l.End]
	}
}

func isDigit(c byte) bool { return c-'0' < 10 }

func (l *lexer) labelInComment(i int) bool {
	s, digits := l.source, i+len(blockComment)
	if digits >= len(s) || s[i:digits] != blockComment || !isDigit(s[digits]) {
		return false
	}
	l.kind, l.Start = label, i
	l.name(digits)
	l.End = loc.LineEnd(s, i)
	return true
}

// name reads a run of name characters, or a string.
func (l *lexer) name(start int) {
	s, i := l.source, start
	if i < len(s) && s[i] == '"' {
		line := s[i+1:]
		n := strings.IndexAny(line, "\"\n")
		if n < 0 || line[n] == '\n' {
			l.kind, l.End = unclosed, loc.LineEnd(s, i)
			return
		}
		l.text, l.End = unescape(line[:n]), i+n+2
		return
	}
	number := 0
	for ; i < len(s) && s[i]-'0' < 10; i++ {
		number = number*10 + int(s[i]-'0')
	}
	digits := i - start
	for i < len(s) && inName[s[i]] {
		i++
	}
	const mostDigits = 18 // fit in 63 bits
	if digits == 0 || digits < i-start || digits > mostDigits {
		number = unnumbered
	}
	l.text, l.number, l.End = s[start:i], number, i
}

// metadata reads what follows "!". A name there takes escapes without quotes.
func (l *lexer) metadata(start int) {
	s := l.source
	switch {
	case start == len(s):
	case s[start] == '"':
		l.kind = metaText
		l.name(start)
	case inName[s[start]] || s[start] == '\\':
		l.kind = metaName
		l.name(start)
		if l.End < len(s) && s[l.End] == '\\' {
			for l.End < len(s) && (inName[s[l.End]] || s[l.End] == '\\') {
				l.End++
			}
			l.text, l.number = unescape(s[start:l.End]), unnumbered
		}
	}
}

// bare reads a token that has no sigil.
func (l *lexer) bare(start int) {
	s, first := l.source, l.source[start]
	l.kind = word
	if first == '"' {
		l.kind = quoted
	}
	if first == '+' {
		l.name(start + 1)
		l.text = s[start:l.End]
	} else {
		l.name(start)
	}
	switch {
	case l.kind == unclosed:
	case l.End < len(s) && s[l.End] == ':':
		l.kind = label
		l.End++
	case l.number != unnumbered:
		l.kind = integer
	case first >= 'A' || first == '"':
	case l.text == "...":
		l.kind = ellipsis
	default:
		l.numeral()
	}
}

// numeral tells the kinds of number apart. Whoever takes its value checks its digits.
func (l *lexer) numeral() {
	s, digits := l.source, l.text
	if digits[0] == '+' || digits[0] == '-' {
		digits = digits[1:]
	}
	switch {
	case digits == "" || !isDigit(digits[0]) && digits[0] != '.':
	case strings.HasPrefix(digits, "0x"):
		l.kind = hex
	case strings.ContainsAny(digits, ".eE"):
		l.kind = decimal
		if l.End < len(s) && s[l.End] == '+' && s[l.End-1]|0x20 == 'e' {
			for l.End++; l.End < len(s) && inName[s[l.End]]; {
				l.End++
			}
			l.text = s[l.Start:l.End]
		}
	default:
		l.kind = integer
	}
}

// unescape replaces \\ and \XX. Any other backslash stands for itself, as in LLVM.
func unescape(s string) string {
	if strings.IndexByte(s, '\\') < 0 {
		return s
	}
	plain := make([]byte, 0, len(s))
	for i := 0; i < len(s); i++ {
		c := s[i]
		if c == '\\' && i+1 < len(s) && s[i+1] == '\\' {
			i++
		} else if c == '\\' && i+2 < len(s) {
			if code, err := strconv.ParseUint(s[i+1:i+3], 16, 8); err == nil {
				c = byte(code)
				i += 2
			}
		}
		plain = append(plain, c)
	}
	return string(plain)
}
