package yamlio

import (
	"strings"

	"example.com/dxplay/codec/internal/loc"
)

// A run is a list of numbers. However long, it is one token to the parser.

const (
	digit  = 1 << iota // starts a number
	letter             // continues one
	space
)

var class = func() (table [256]uint8) {
	for c := range table {
		switch {
		case '0' <= c && c <= '9':
			table[c] = digit
		case 'a' <= c && c <= 'z', 'A' <= c && c <= 'Z':
			table[c] = letter
		case c == ' ', c == '\t', c == '\r', c == '\n':
			table[c] = space
		}
	}
	return table
}()

// skipBlank passes white space and comments.
func skipBlank(text string, pos int) int {
	for pos < len(text) {
		switch {
		case class[text[pos]] == space:
			pos++
		case text[pos] == '#' && (pos == 0 || class[text[pos-1]] == space):
			pos = loc.LineEnd(text, pos)
		default:
			return pos
		}
	}
	return pos
}

// skipIndent passes most of the spaces that start a line, which are a third of obj2yaml's text.
func skipIndent(text string, pos int) int {
	const stride = "        "
	for len(text)-pos >= len(stride) && text[pos:pos+len(stride)] == stride {
		pos += len(stride)
	}
	return pos
}

func skipNumber(text string, pos int) int {
	for pos < len(text) && class[text[pos]]&(digit|letter) != 0 {
		pos++
	}
	return pos
}

// flowRunEnd returns the end of the run that opens with the bracket at start.
func flowRunEnd(text string, start int) (end int, ok bool) {
	separated := true
	for pos := start + 1; pos < len(text); {
		switch c := text[pos]; {
		case c == '\n':
			pos = skipIndent(text, pos+1)
		case class[c] == space:
			pos++
		case class[c] == digit && separated:
			pos, separated = skipNumber(text, pos), false
		case c == ',':
			pos, separated = pos+1, true
		case c == '#' && class[text[pos-1]] == space:
			pos = loc.LineEnd(text, pos)
		default:
			return pos + 1, c == ']'
		}
	}
	return 0, false
}

// blockRunEnd does the same for a list written as one "- number" a line, as
// YAML libraries write it. The first dash is at start, in a column.
func blockRunEnd(text string, start, column int) (end int, ok bool) {
	for pos := start; ; {
		number := pos + len("- ")
		if number >= len(text) || text[pos:number] != "- " || class[text[number]] != digit {
			return 0, false
		}
		end = skipNumber(text, number)
		if pos = skipBlank(text, end); pos == len(text) {
			return end, true
		}
		newline := strings.LastIndexByte(text[end:pos], '\n')
		switch indent := pos - (end + newline + 1); {
		case newline < 0, indent > column:
			return 0, false
		case indent < column, text[pos] != '-':
			return end, true
		}
	}
}

// nextInRun finds the first number from pos on. At the end, start equals end.
func nextInRun(run string, pos int) (start, end int) {
	for ; pos < len(run) && class[run[pos]] != digit; pos++ {
		switch run[pos] {
		case '#':
			pos = loc.LineEnd(run, pos) - 1
		case '\n':
			pos = skipIndent(run, pos+1) - 1
		}
	}
	return pos, skipNumber(run, pos)
}
