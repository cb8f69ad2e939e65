// Package explain helps with a DXIL listing in the editor. It reads only the
// text, a line at a time, so it helps as much while the module has faults.
package explain

import (
	"strconv"
	"strings"

	"example.com/dxplay/codec/internal/loc"
)

// A token is a word, a name, a string or a sign.
type token struct {
	loc.Span
	kind byte   // a name's sigil, or one of the constants
	text string // as written; a name has no sigil, and a label no colon
}

const (
	word  = 'w' // a keyword or a number
	sign  = '.'
	str   = '"'
	label = ':' // where a block starts
)

// A line is a line's tokens. DXC's comments that name blocks count, and no others.
type line struct {
	loc.Span
	tokens  []token
	comment int // where the first comment starts, or else the end
}

const (
	labelComment = "; <label>:"
	predsComment = "; preds = "
)

func lineAt(text string, offset int) (l line) {
	l.read(text, loc.Line(text, offset))
	return l
}

// read takes another line apart, in the same memory.
func (l *line) read(text string, span loc.Span) {
	l.Span, l.tokens, l.comment = span, l.tokens[:0], span.End
	text = text[:span.End]
	for i := span.Start; i < len(text); {
		t := token{Span: loc.Span{Start: i, End: i + 1}, kind: text[i]}
		switch c := text[i]; {
		case c <= ' ':
			i++
			continue
		case c == ';', c == '#' && len(l.tokens) == 0:
			l.comment = min(l.comment, i)
			if strings.HasPrefix(text[i:], predsComment) {
				i += len(predsComment)
				continue
			}
			if len(l.tokens) > 0 || !strings.HasPrefix(text[i:], labelComment) {
				return
			}
			t.Start += len(labelComment)
			t.kind, t.End = label, endOfWord(text, t.Start)
			t.text = text[t.Start:t.End]
		case c == '%' || c == '@' || c == '#' || c == '!' && !strings.HasPrefix(text[i:], `!"`):
			t.End = endOfWord(text, i+1)
			t.text = text[i+1 : t.End]
		case c == '"' || c == '!':
			t.kind, t.End = str, endOfWord(text, i+strings.IndexByte(text[i:], '"'))
			t.text = text[i:t.End]
		case inWord(c):
			t.kind, t.End = word, endOfWord(text, i)
			t.text = text[i:t.End]
		default:
			t.kind, t.text = sign, text[i:i+1]
			if c == ':' && len(l.tokens) == 1 {
				l.tokens[0].kind = label
			}
		}
		l.tokens, i = append(l.tokens, t), t.End
	}
}

func inWord(c byte) bool {
	return 'a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= '9' || c == '.' || c == '_' || c == '-' || c == '+' || c == '$'
}

// endOfWord returns the end of the word or quoted string that starts at i.
func endOfWord(text string, i int) int {
	if i < len(text) && text[i] == '"' {
		if n := strings.IndexByte(text[i+1:], '"'); n >= 0 {
			return i + n + 2
		}
		return len(text)
	}
	for i < len(text) && inWord(text[i]) {
		i++
	}
	return i
}

// at returns a token, or an empty one if there is none.
func (l *line) at(i int) token {
	if i < 0 || i >= len(l.tokens) {
		return token{}
	}
	return l.tokens[i]
}

// is reports whether a token is a certain keyword or sign.
func (l *line) is(i int, text string) bool {
	t := l.at(i)
	return (t.kind == word || t.kind == sign) && t.text == text
}

// indexAt finds the word or name that an offset is in or at the end of, or gives -1.
func (l *line) indexAt(offset int) int {
	for i, t := range l.tokens {
		if t.kind != sign && t.Start <= offset && offset <= t.End {
			return i
		}
	}
	return -1
}

// head returns the index of an instruction's first keyword.
func (l *line) head() int {
	if l.is(1, "=") {
		return 2
	}
	return 0
}

// items splits the list that a bracket opens, and gives the range of each item's tokens.
func (l *line) items(open int) (items []loc.Span) {
	depth, item := 0, loc.Span{Start: open + 1}
	for item.End = item.Start; item.End < len(l.tokens) && l.tokens[item.End].Start < l.comment; item.End++ {
		switch t := l.tokens[item.End]; {
		case t.kind != sign:
		case among(t.text, " ( [ { < "):
			depth++
		case among(t.text, " ) ] } > "):
			depth--
		case t.text == "," && depth == 0:
			items, item.Start = append(items, item), item.End+1
		}
		if depth < 0 {
			break
		}
	}
	if item.Len() > 0 {
		items = append(items, item)
	}
	return items
}

// number reads an item that is an integer with its type.
func (l *line) number(item loc.Span) (uint64, bool) {
	t := l.at(item.Start + 1)
	n, err := strconv.ParseInt(t.text, 10, 64)
	return uint64(n), item.Len() == 2 && t.kind == word && err == nil
}

// brief returns a line without its indentation, cut short if it is long.
func brief(text string, span loc.Span) string {
	const longest = 240
	written := strings.TrimSpace(text[span.Start:span.End])
	if len(written) > longest {
		return strings.ToValidUTF8(written[:longest], "") + "…"
	}
	return written
}

// functionAt returns the definition that holds an offset, if one does.
func functionAt(text string, offset int) (loc.Span, bool) {
	function := nextFunction(text, 0)
	for function.End < offset {
		function = nextFunction(text, function.End)
	}
	if function.Start > loc.Line(text, offset).End {
		return loc.Span{}, false
	}
	return function, true
}

// nextFunction returns the first definition from an offset on, or else a span past the
// text. It runs from "define" to its closing brace or, if that is missing, to the next one.
func nextFunction(text string, from int) loc.Span {
	const define = "define "
	start := nextAtLineStart(text, from, define)
	if start == len(text) {
		return loc.Span{Start: start + 1, End: start + 1}
	}
	next := nextAtLineStart(text, start+1, define)
	if next < len(text) {
		next = loc.Line(text, next).Start - 1
	}
	return loc.Span{Start: start, End: nextAtLineStart(text[:next], start, "}")}
}

func startsLine(text string, i int) bool {
	for i > 0 && (text[i-1] == ' ' || text[i-1] == '\t') {
		i--
	}
	return i == 0 || text[i-1] == '\n'
}

// nextAtLineStart finds the next line that starts with a prefix, or else the end.
func nextAtLineStart(text string, from int, prefix string) int {
	for {
		i := strings.Index(text[from:], prefix)
		if i < 0 {
			return len(text)
		}
		if startsLine(text, from+i) {
			return from + i
		}
		from += i + 1
	}
}

// row returns the rest of the line of a table that starts with a key.
func row(table, key string) (string, bool) {
	_, rest, ok := strings.Cut(table, "\n"+key+" ")
	rest, _, _ = strings.Cut(rest, "\n")
	return rest, ok
}

// among reports whether a word is in a list that has a space before and after each.
func among(word, list string) bool { return strings.Contains(list, " "+word+" ") }
