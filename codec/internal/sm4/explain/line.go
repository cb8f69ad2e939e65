// Package explain says what the bits and the words of a Shader Model 4 or 5
// program mean. It reads a listing by its own lenient rules, since the text is
// usually broken while someone types, and takes every fact from sm4's tables.
package explain

import (
	"iter"
	"strings"

	"example.com/dxplay/codec/internal/loc"
)

const byteOrderMark = "\uFEFF"

// A line is the part of a line of text that counts: it has no indentation,
// comment or instruction number.
type line struct {
	text  string
	start int // of text in the listing
}

// lineAt returns the line that holds an offset, unless that is in a comment or a string.
func lineAt(text string, offset int) (line, bool) {
	if offset < 0 || offset > len(text) {
		return line{}, false
	}
	start := loc.LineStart(text, offset)
	l, _ := readLine(text, start)
	if offset > l.start+len(l.text) {
		return line{}, false
	}
	if offset < l.start {
		// Before an opcode, or on a blank line, a new one can be written.
		return line{start: offset}, strings.TrimSpace(text[start:offset]) == ""
	}
	return l, !inString(text[l.start:offset]) && (l.text != "" || wordAt(text, offset).Len() == 0)
}

// readLine reads the line at start, and returns where the next one starts.
func readLine(text string, start int) (_ line, next int) {
	end := len(text)
	if n := strings.IndexByte(text[start:], '\n'); n >= 0 {
		end = start + n
	}
	next = end + 1
	if start == 0 && strings.HasPrefix(text, byteOrderMark) {
		start = len(byteOrderMark)
	}
	// No opcode starts with a digit, so any here are from /Ni and /No.
	for start < end && text[start] <= ':' && text[start] != '#' && text[start] != '/' && text[start] != '.' {
		if text[start] == '0' && start+1 < end && text[start+1] == 'x' {
			start = wordAt(text, start).End
		} else {
			start++
		}
	}
	quoted := false
	for i := start; i < end; i++ {
		switch c := text[i]; {
		case c > '\\' || c > '/' && !quoted:
		case c == '"':
			quoted = !quoted
		case quoted:
			if c == '\\' {
				i++
			}
		case c == '#' && i == start, c == '\r', c == '/' && i+1 < end && text[i+1] == '/':
			end = i
		}
	}
	return line{text[start:end], start}, next
}

// lines yields the lines of a listing that are not empty.
func lines(text string) iter.Seq[line] {
	return func(yield func(line) bool) {
		for start := 0; start < len(text); {
			var l line
			if l, start = readLine(text, start); l.text != "" && !yield(l) {
				return
			}
		}
	}
}

// blankComments returns the text with spaces in place of each /* comment */, so that
// it can be read line by line. It is not ok if one of them holds the offset.
func blankComments(text string, offset int) (_ string, ok bool) {
	if !strings.Contains(text, "/*") {
		return text, true
	}
	blanked := []byte(text)
	for start := 0; start < len(text); {
		l, next := readLine(text, start)
		open := strings.Index(l.text, "/*")
		for open >= 0 && inString(l.text[:open]) {
			open = indexFrom(l.text, open+1, "/*")
		}
		if start = next; open < 0 {
			continue
		}
		open += l.start
		if start = indexFrom(text, open+2, "*/") + 2; start < open+2 {
			start = len(text) + 1 // it is still being typed
		}
		if open < offset && offset < start {
			return text, false
		}
		for i := open; i < min(start, len(text)); i++ {
			blanked[i] = ' '
		}
	}
	return string(blanked), true
}

func indexFrom(text string, from int, sought string) int {
	if i := strings.Index(text[from:], sought); i >= 0 {
		return from + i
	}
	return -1
}

// inString reports whether a string is still open at the end of text.
func inString(text string) (open bool) {
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '"':
			open = !open
		case '\\':
			i++
		}
	}
	return open
}

// textOf returns a span of the listing that lies within the line.
func (l line) textOf(span loc.Span) string { return l.text[span.Start-l.start : span.End-l.start] }

// opcode returns the line's first word, which includes most suffixes.
func (l line) opcode() string {
	if strings.HasPrefix(l.text, ".") {
		return l.text[:wordAt(l.text, 1).End]
	}
	return l.text[:wordAt(l.text, 0).End]
}

// A place says where an offset is in its line.
type place struct {
	inHead  bool   // in the opcode, or in the brackets and suffixes that are joined to it
	operand int    // how many operands come before
	open    string // the brackets that are open, outermost first
	before  string // the word before the outermost of those, such as l or cb0
}

func (l line) placeOf(offset int) place {
	p, opcode := place{inHead: true}, l.opcode()
	for i, c := range []byte(l.text[:offset]) {
		switch {
		case c == '(' || c == '[' || c == '{':
			if p.open == "" {
				p.inHead = p.inHead || c == '[' && i == len(opcode)+1 // as in "mov [precise]"
				p.before = l.text[wordAt(l.text, i).Start:i]
			}
			p.open += l.text[i : i+1]
		case p.open != "":
			if c == ')' || c == ']' || c == '}' {
				p.open = p.open[:len(p.open)-1]
			}
		case c == ' ' || c == '\t':
			p.inHead = false
		case c == ',':
			p.operand++
		}
	}
	return p
}

// wordAt returns the letters, digits and underscores on both sides of an offset.
func wordAt(text string, offset int) loc.Span {
	word := loc.Span{Start: offset, End: offset}
	for word.Start > 0 && inWord(text[word.Start-1]) {
		word.Start--
	}
	for word.End < len(text) && inWord(text[word.End]) {
		word.End++
	}
	return word
}

func inWord(c byte) bool {
	return 'a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= '9' || c == '_'
}
