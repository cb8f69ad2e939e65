package yamlio

import (
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/loc"
)

// Cursor stands in an outline for the word that is being typed.
const Cursor = "\uE000"

// A Site is the place in a text where a word is being typed.
type Site struct {
	Word     loc.Span
	Column   int  // of the word
	InFlow   bool // within brackets or braces
	HasColon bool // the word is a key that already has its colon
	Outline  *Node
}

// SiteAt outlines what surrounds the caret: the lines that enclose it, and the
// simple values beside those, with Cursor for the word. Errors anywhere else
// do not matter, and the outline is small whatever the size of the text.
func SiteAt(text string, caret int, macros map[string]string) (Site, bool) {
	site := Site{Word: loc.Span{Start: caret, End: caret}}
	for site.Word.Start > 0 && isWordByte(text[site.Word.Start-1]) && !strings.HasSuffix(text[:site.Word.Start], " -") {
		site.Word.Start--
	}
	for site.Word.End < len(text) && isWordByte(text[site.Word.End]) {
		site.Word.End++
	}
	start := loc.LineStart(text, caret)
	site.Column = site.Word.Start - start
	if typed := text[start:site.Word.Start]; uncommented(typed) != typed {
		return site, false
	}

	// What is in brackets is taken as one line, however many it is spread over.
	ancestors := ancestorsOf(text, start, indentOf(text[start:site.Word.Start]+Cursor))
	for i, ancestor := range ancestors {
		if closersFor(text[ancestor:loc.LineEnd(text, ancestor)]) != "" && site.Word.Start-ancestor < 1<<16 {
			start, ancestors = ancestor, ancestors[:i]
			break
		}
	}
	before, after := text[start:site.Word.Start], text[site.Word.End:loc.LineEnd(text, site.Word.End)]
	closers := closersFor(before)
	site.InFlow, site.HasColon = closers != "", strings.HasPrefix(strings.TrimLeft(after, " "), ":")
	word := Cursor
	if !site.HasColon && !strings.HasSuffix(strings.TrimRight(before, " "), ":") {
		word += ": "
	}
	whole, cut := before+word+after+"\n"+closersFor(before+after), before+word+closers
	if site.HasColon {
		cut = before + word + ": " + closers
	}
	for _, line := range []string{whole, cut} { // the rest of the line may be half typed too
		outline, fault := Expand(surround(text, slices.Concat(ancestors, []int{start}), line, caret), macros)
		if fault == nil {
			if site.Outline, _, _ = Parse(outline.Text, loc.Span{End: len(outline.Text)}); site.Outline != nil {
				return site, true
			}
		}
	}
	return site, false
}

func isWordByte(c byte) bool { return class[c]&(digit|letter) != 0 || c == '_' || c == '-' }

func uncommented(line string) string {
	if strings.HasPrefix(strings.TrimLeft(line, " "), "#") {
		return ""
	}
	line, _, _ = strings.Cut(line, " #")
	return line
}

// An indent is where a line's first mark is, and where its key is after any dashes.
type indent struct{ mark, key int }

func indentOf(line string) indent {
	rest := strings.TrimLeft(line, " ")
	at := indent{mark: len(line) - len(rest)}
	for rest == "-" || strings.HasPrefix(rest, "- ") {
		rest = strings.TrimLeft(rest[1:], " ")
	}
	at.key = len(line) - len(rest)
	return at
}

// contentLines yields the lines that hold anything, from the one beside pos to
// the edge of the document, upwards or downwards.
func contentLines(text string, pos int, upwards bool, yield func(start int, line string) bool) {
	for {
		if upwards && pos > 0 {
			pos = loc.LineStart(text, pos-1)
		} else if pos = loc.LineEnd(text, pos) + 1; upwards || pos >= len(text) {
			return
		}
		line := text[pos:loc.LineEnd(text, pos)]
		if isMarker(line, "---") || isMarker(line, "...") {
			return
		}
		if line = strings.TrimRight(uncommented(line), " \r"); line != "" && !yield(pos, line) {
			return
		}
	}
}

// ancestorsOf returns the starts of the lines that enclose one, outermost first.
func ancestorsOf(text string, start int, inner indent) (starts []int) {
	contentLines(text, start, true, func(pos int, line string) bool {
		at := indentOf(line)
		holdsList := inner.key > inner.mark && at.key == inner.mark // a list may be level with its key
		if at.mark < inner.mark || holdsList {
			starts, inner = append(starts, pos), at
		}
		return inner.key > 0 && len(starts) < maxDepth
	})
	slices.Reverse(starts)
	return starts
}

// surround builds the outline from a chain of lines, each inside the one before.
// The last is replaced. Every key that stands beside one of them is added.
func surround(text string, chain []int, last string, caret int) string {
	lines := make([]string, len(chain))
	for i, start := range chain {
		lines[i] = strings.TrimRight(uncommented(text[start:loc.LineEnd(text, start)]), " \r")
	}
	lines[len(chain)-1] = last
	var above, below []string
	for i, line := range lines {
		at, start := indentOf(line), chain[i]
		if i+1 < len(lines) && indentOf(lines[i+1]) == (indent{at.key, at.key}) {
			above = append(above, simplified(line)) // it only opens the item that the next line is a key of
			continue
		}
		if at.key == at.mark {
			above = append(above, keysBeside(text, start, at.key, true)...)
		}
		if above = append(above, line); i+1 == len(lines) {
			start = loc.LineStart(text, caret)
		}
		below = append(keysBeside(text, start, at.key, false), below...)
	}
	return strings.Join(append(above, below...), "\n")
}

// keysBeside returns the other keys of a mapping on one side of a line, simplified.
func keysBeside(text string, start, column int, upwards bool) (lines []string) {
	contentLines(text, start, upwards, func(_ int, line string) bool {
		at := indentOf(line)
		if key, _, ok := strings.Cut(line[at.key:], ":"); ok && at == (indent{column, column}) && isWord(key) {
			lines = append(lines, simplified(line))
		}
		return at.mark >= column && len(lines) < maxKeys/8
	})
	return lines
}

// simplified keeps a line's key, and its value if that is one word or a macro.
func simplified(line string) string {
	key, value, ok := strings.Cut(line, ":")
	if !ok {
		return line[:indentOf(line).key]
	}
	value = strings.TrimSpace(value)
	if isMacro := strings.HasPrefix(value, "[[") && strings.HasSuffix(value, "]]"); !isMacro {
		if value = strings.Trim(value, `"'`); !isWord(value) {
			value = ""
		}
	}
	return key + ": " + value
}

func isWord(text string) bool {
	return text != "" && text != "-" && len(text) < 100 && !slices.ContainsFunc([]byte(text), func(c byte) bool { return !isWordByte(c) })
}

// closersFor returns what would close the brackets and braces that are open after a text.
func closersFor(text string) string {
	var open []byte
	for line := range strings.Lines(text) {
		for _, c := range []byte(uncommented(line)) {
			if i := strings.IndexByte("[{", c); i >= 0 {
				open = append(open, "]}"[i])
			} else if len(open) > 0 && c == open[len(open)-1] {
				open = open[:len(open)-1]
			}
		}
	}
	slices.Reverse(open)
	return string(open)
}
