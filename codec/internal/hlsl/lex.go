package hlsl

import (
	"strings"
	"unicode/utf8"

	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/problem"
)

// A token is a word, a number, a string with its quotes, an operator, or one other character.
// At the end of the text it is empty.
type token struct {
	text string
	loc.Span
	first  bool  // on its line
	spaced bool  // from the token before
	depth  uint8 // of the macros that made it
}

func (t token) is(word string) bool { return strings.EqualFold(t.text, word) }
func (t token) isString() bool      { return strings.HasPrefix(t.text, `"`) }
func (t token) isName() bool        { return t.text != "" && isWordByte(t.text[0]) && !isDigit(t.text[0]) }

// nesting is how the token changes the depth of parentheses.
func (t token) nesting() int {
	switch t.text {
	case "(":
		return 1
	case ")":
		return -1
	}
	return 0
}

func (t token) describe() string {
	if t.text == "" {
		return "the end"
	}
	return problem.Quote(t.text)
}

// A lexer splits HLSL source, or a root signature, passing over comments.
type lexer struct {
	text   string
	pos    int
	quoted bool // the text is from strings, where compilers know no comments

	unclosed token // the /* that took the rest of the text, if one did
}

func (l *lexer) next() token {
	before := l.pos
	first := l.skipBlank() || before == 0
	start := l.pos
	switch rest := l.text[start:]; {
	case rest == "":
	case rest[0] == '"':
		l.skipString()
	case isWordByte(rest[0]):
		l.skipWord(rest[0] == '.' || isDigit(rest[0]))
	case len(rest) > 1 && isOperator(rest[:2]):
		l.pos += 2
	default:
		_, size := utf8.DecodeRuneInString(rest)
		l.pos += size
	}
	return token{text: l.text[start:l.pos], Span: loc.Span{Start: start, End: l.pos}, first: first, spaced: start > before}
}

// nextOnLine is next for a directive, which ends with its line.
func (l *lexer) nextOnLine() token {
	before := l.pos
	if t := l.next(); !t.first && t.text != "" {
		return t
	}
	l.pos = before
	return token{Span: loc.Span{Start: before, End: before}}
}

func (l *lexer) skipLine() {
	for more := true; more; {
		more = l.nextOnLine().text != ""
	}
}

func (l *lexer) skipBlank() (newline bool) {
	for l.pos < len(l.text) {
		rest := l.text[l.pos:]
		switch {
		case rest[0] <= ' ':
			l.pos++
			newline = newline || rest[0] == '\n'
		case rest[0] != '/' || l.quoted:
			return newline
		case strings.HasPrefix(rest, "//"):
			l.skipPast("\n")
			newline = true
		case strings.HasPrefix(rest, "/*"):
			opener := token{text: "/*", Span: loc.Span{Start: l.pos, End: l.pos + 2}}
			if l.pos += 2; !l.skipPast("*/") {
				l.unclosed = opener
			}
		default:
			return newline
		}
	}
	return newline
}

func (l *lexer) skipPast(end string) bool {
	_, after, found := strings.Cut(l.text[l.pos:], end)
	l.pos = len(l.text) - len(after)
	return found
}

// skipString stops after the closing quote, or at the end of the line if there is none.
func (l *lexer) skipString() {
	for l.pos++; l.pos < len(l.text) && l.text[l.pos] != '\n'; l.pos++ {
		switch rest := l.text[l.pos:]; {
		case rest[0] == '"':
			l.pos++
			return
		case rest[0] == '\\' && len(rest) > 1:
			l.pos++
		}
	}
}

func (l *lexer) skipWord(isNumber bool) {
	for l.pos++; l.pos < len(l.text); l.pos++ {
		c := l.text[l.pos]
		if isExponentSign := isNumber && (c == '+' || c == '-') && l.text[l.pos-1]|0x20 == 'e'; !isWordByte(c) && !isExponentSign {
			return
		}
	}
}

func isOperator(pair string) bool {
	switch pair {
	case "##", "&&", "||", "==", "!=", "<=", ">=", "<<", ">>":
		return true
	}
	return false
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
func isWordByte(c byte) bool {
	return isDigit(c) || 'a' <= c|0x20 && c|0x20 <= 'z' || c == '_' || c == '.'
}
