package textform

import "strings"

// isYAML looks for what only a document has, whatever bytes that goes on to list.
func isYAML(text string) bool {
	return hasOutsideComments(text, indexPartsKey) || hasOutsideComments(text, func(text string, from int) int {
		before, _, _ := strings.Cut(text[from:], "--- !dxcontainer")
		return from + len(before)
	})
}

// hasOutsideComments reports whether index finds something that is not in a comment
// or an #if 0 block of a header. Index returns the text's length for nothing.
func hasOutsideComments(text string, index func(text string, from int) int) bool {
	l := lexer{text: text}
	for at := index(text, 0); at < len(text); at = index(text, l.start) {
		if l.at == 0 {
			if l.skip(); startsAsYAML(text[l.at:]) {
				return true // and so has no comments of C
			}
			l.start = l.at
		}
		for l.at <= at && l.at < len(text) {
			l.next()
		}
		if l.start <= at || l.unclosed != nil || l.inComment || l.exhausted() {
			return true
		}
	}
	return false
}

// indexPartsKey finds the next line that starts with the key Parts.
func indexPartsKey(text string, from int) int {
	const key = "Parts"
	for {
		n := strings.Index(text[from:], key)
		if n < 0 {
			return len(text)
		}
		at := from + n
		from = at + len(key)
		colon := from + len(leading(text[from:], func(c byte) bool { return c == ' ' || c == '"' || c == '\'' }))
		if !strings.HasPrefix(text[colon:], ":") {
			continue
		}
		start := at
		for start > 0 && isBeforeKey(text[start-1]) {
			start--
		}
		if start == 0 || text[start-1] == '\n' {
			return at
		}
	}
}

func isBeforeKey(c byte) bool { return c == ' ' || c == '\t' || c == '{' || c == '"' || c == '\'' }

// startsAsYAML recognises a piece of a document by its first key or dash.
func startsAsYAML(text string) bool {
	word := leading(text, isWordByte)
	switch rest := text[len(word):]; word {
	case "":
		return strings.HasPrefix(rest, "- ") || strings.HasPrefix(rest, "---")
	case "public", "protected", "private": // a piece of a C++ class
		return false
	default:
		return strings.HasPrefix(rest, ":") && !strings.HasPrefix(rest, "::")
	}
}
