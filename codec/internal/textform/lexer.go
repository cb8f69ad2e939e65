package textform

import (
	"strings"
	"unicode/utf8"

	"example.com/dxplay/codec/internal/loc"
)

// mostSteps bounds the time that a text can take. A step is a token, a comment,
// a directive or 64 bytes of them; lists of plain numbers take next to none.
const mostSteps = 8_000_000

func tooManyTokens() *Fault {
	return faultf(0, 0, "the text has more tokens than the limit of 8,000,000, not counting plain numbers; keep just the container")
}

// A lexer cuts C into tokens, as far as finding arrays of numbers needs.
type lexer struct {
	text      string
	start, at int    // of the last token
	undecided int    // where the last directive starts that only a compiler could follow
	unclosed  *Fault // about an #if 0 that lasts to the end
	inComment bool   // one lasts to the end
	steps     int
}

// exhausted reports whether the lexer has given up, and so acts as at the end of the text.
func (l *lexer) exhausted() bool { return l.steps > mostSteps }

// next returns a word, a number, a string, a character in quotes or one character,
// and "" at the end.
func (l *lexer) next() string {
	before := l.at
	l.skip()
	l.start = l.at
	switch rest := l.text[l.at:]; {
	case rest == "":
	case isWordByte(rest[0]) || rest[0] == '-':
		l.at += 1 + len(leading(rest[1:], isWordByte))
	case rest[0] == '"':
		l.at += min(len(rest), 2+len(leading(rest[1:], func(c byte) bool { return c != '"' && c != '\n' })))
	case rest[0] == '\'':
		l.at += max(characterSize(rest), 1)
	case rest[0] < utf8.RuneSelf:
		l.at++
	default:
		_, size := utf8.DecodeRuneInString(rest)
		l.at += size
	}
	l.steps += (l.at - before) / 64
	return l.text[l.start:l.at]
}

// characterSize returns the length of the character in quotes that a text starts with, or 0.
func characterSize(text string) int {
	end := 2
	if len(text) > 3 && text[1] == '\\' {
		end = 3 + len(leading(text[3:min(len(text), 5)], isHexDigit))
	}
	if end < len(text) && text[end] == '\'' {
		return end + 1
	}
	return 0
}

// skip passes over white space, comments, directives and #if 0 blocks.
func (l *lexer) skip() {
	for {
		l.at += len(leading(l.text[l.at:], func(c byte) bool { return isSpace(c) || c == '\\' }))
		if l.steps++; l.exhausted() {
			l.at = len(l.text)
		}
		switch rest := l.text[l.at:]; {
		case rest == "":
			return
		case rest[0] == '#':
			l.skipDirective()
		case strings.HasPrefix(rest, "//"):
			l.at = loc.LineEnd(l.text, l.at)
		case strings.HasPrefix(rest, "/*"):
			_, after, closed := strings.Cut(rest[2:], "*/")
			l.at, l.inComment = len(l.text)-len(after), !closed
		default:
			return
		}
	}
}

func (l *lexer) skipDirective() {
	start := l.at
	switch name, argument := l.directive(); {
	case name == "if" && argument == "0":
		if !l.skipDisabled() {
			l.unclosed = faultf(start, start+1, "this #if 0 has no #endif, so it turns off the rest of the text")
		}
	case (name == "if" || name == "ifdef" || name == "ifndef" || name == "include") && l.text[start+1] != ' ': // else a comment
		l.undecided = start
	}
}

// skipDisabled passes over the lines that an #if 0 turns off, and reports whether they end.
func (l *lexer) skipDisabled() bool {
	depth := 1
	for ; depth > 0 && l.at < len(l.text) && !l.exhausted(); l.steps++ {
		switch name, _ := l.directive(); {
		case name == "if", name == "ifdef", name == "ifndef":
			depth++
		case name == "endif", depth == 1 && (name == "else" || name == "elif"):
			depth--
		}
	}
	return depth == 0 || l.exhausted()
}

// directive takes one line, and returns its first two words if it starts with #.
func (l *lexer) directive() (name, argument string) {
	end := loc.LineEnd(l.text, l.at)
	line, ok := strings.CutPrefix(strings.TrimSpace(l.text[l.at:end]), "#")
	l.at = min(end+1, len(l.text))
	if !ok {
		return "", ""
	}
	line = strings.TrimSpace(line)
	name = leading(line, isWordByte)
	return name, leading(strings.TrimSpace(line[len(name):]), isWordByte)
}
