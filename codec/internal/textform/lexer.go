package textform

import (
	"strings"
	"unicode/utf8"
)

// A lexer cuts C into tokens, as far as finding arrays of numbers needs.
type lexer struct {
	text      string
	start, at int    // of the last token
	undecided int    // where the last directive starts that only a compiler could follow
	unclosed  *Fault // about an #if 0 that lasts to the end
}

// next returns a word, a number, a string or one character, and
// "" at the end.
func (l *lexer) next() string {
	l.skip()
	l.start = l.at
	switch rest := l.text[l.at:]; {
	case rest == "":
	case isWordByte(rest[0]) || rest[0] == '-':
		l.at += 1 + len(leading(rest[1:], isWordByte))
	case rest[0] == '"':
		l.at += min(len(rest), 2+len(leading(rest[1:], func(c byte) bool { return c != '"' && c != '\n' })))
	case rest[0] < utf8.RuneSelf:
		l.at++
	default:
		_, size := utf8.DecodeRuneInString(rest)
		l.at += size
	}
	return l.text[l.start:l.at]
}

// skip passes over white space, comments, directives and #if 0 blocks.
func (l *lexer) skip() {
	for l.at < len(l.text) {
		switch rest := l.text[l.at:]; {
		case isSpace(rest[0]) || rest[0] == '\\':
			l.at++
		case rest[0] == '#':
			l.skipDirective()
		case strings.HasPrefix(rest, "//"):
			l.at = lineEnd(l.text, l.at)
		case strings.HasPrefix(rest, "/*"):
			_, after, _ := strings.Cut(rest[2:], "*/")
			l.at = len(l.text) - len(after)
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
	for depth > 0 && l.at < len(l.text) {
		switch name, _ := l.directive(); {
		case name == "if", name == "ifdef", name == "ifndef":
			depth++
		case name == "endif", depth == 1 && (name == "else" || name == "elif"):
			depth--
		}
	}
	return depth == 0
}

// directive takes one line, and returns its first two words if it starts with #.
func (l *lexer) directive() (name, argument string) {
	end := lineEnd(l.text, l.at)
	line, ok := strings.CutPrefix(strings.TrimSpace(l.text[l.at:end]), "#")
	l.at = min(end+1, len(l.text))
	if !ok {
		return "", ""
	}
	line = strings.TrimSpace(line)
	name = leading(line, isWordByte)
	return name, leading(strings.TrimSpace(line[len(name):]), isWordByte)
}
