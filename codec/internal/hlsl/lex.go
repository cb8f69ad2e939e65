package hlsl

import (
	"strings"
	"unicode/utf8"

	"example.com/dxplay/codec/internal/problem"
)

// A token is a word, a number, a string with its quotes, or one other character.
// At the end of the text it is empty.
type token struct {
	text string
	problem.Span
	first bool // on its line, with continued lines counting as one
}

func (t token) is(word string) bool { return strings.EqualFold(t.text, word) }
func (t token) isString() bool      { return strings.HasPrefix(t.text, `"`) }

func (t token) describe() string {
	if t.text == "" {
		return "the end"
	}
	return problem.Quote(t.text)
}

// A lexer splits HLSL source, or a root signature, passing over comments.
type lexer struct {
	text string
	pos  int
}

func (l *lexer) next() token {
	first := l.pos == 0
	first = l.skipBlank() || first
	start := l.pos
	switch rest := l.text[start:]; {
	case rest == "":
	case rest[0] == '"':
		l.skipString()
	case isWordByte(rest[0]):
		l.skipWord(rest[0] == '.' || isDigit(rest[0]))
	default:
		_, size := utf8.DecodeRuneInString(rest)
		l.pos += size
	}
	return token{l.text[start:l.pos], problem.Span{Start: start, End: l.pos}, first}
}

func (l *lexer) skipBlank() (newline bool) {
	for l.pos < len(l.text) {
		rest := l.text[l.pos:]
		switch {
		case rest[0] == '\\' && strings.HasPrefix(strings.TrimLeft(rest[1:], " \t\r"), "\n"):
			l.skipPast("\n")
		case strings.HasPrefix(rest, "//"):
			l.skipPast("\n")
			newline = true
		case strings.HasPrefix(rest, "/*"):
			l.pos += 2
			l.skipPast("*/")
		case rest[0] <= ' ':
			l.pos++
			newline = newline || rest[0] == '\n'
		default:
			return newline
		}
	}
	return newline
}

func (l *lexer) skipPast(end string) {
	_, after, _ := strings.Cut(l.text[l.pos:], end)
	l.pos = len(l.text) - len(after)
}

// skipString stops after the closing quote, or at the end of the line if there is none.
func (l *lexer) skipString() {
	for l.pos++; l.pos < len(l.text) && l.text[l.pos] != '\n'; l.pos++ {
		switch rest := l.text[l.pos:]; {
		case rest[0] == '"':
			l.pos++
			return
		case strings.HasPrefix(rest, "\\\r\n"):
			l.pos += 2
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

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
func isWordByte(c byte) bool {
	return isDigit(c) || 'a' <= c|0x20 && c|0x20 <= 'z' || c == '_' || c == '.'
}
