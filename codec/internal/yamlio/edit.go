package yamlio

import (
	"strings"
	"unicode/utf8"

	"example.com/dxplay/codec/internal/loc"
)

// An Edit replaces a span of a text.
type Edit struct {
	loc.Span
	New string
}

func insertion(pos int, text string) Edit { return Edit{loc.Span{Start: pos, End: pos}, text} }

func (e Edit) moved(by int) Edit {
	return Edit{loc.Span{Start: e.Start + by, End: e.End + by}, e.New}
}

// Difference returns the one edit, of whole characters, that turns a text into another.
func Difference(from, to string) Edit {
	const stride = 4096 // comparing strings is far quicker than a loop over their bytes
	start, tail, shorter := 0, 0, min(len(from), len(to))
	for start+stride <= shorter && from[start:start+stride] == to[start:start+stride] {
		start += stride
	}
	for start < shorter && from[start] == to[start] {
		start++
	}
	for start > 0 && start < len(from) && !utf8.RuneStart(from[start]) {
		start--
	}
	for start+tail+stride <= shorter && from[len(from)-tail-stride:][:stride] == to[len(to)-tail-stride:][:stride] {
		tail += stride
	}
	for start+tail < shorter && from[len(from)-1-tail] == to[len(to)-1-tail] {
		tail++
	}
	for tail > 0 && !utf8.RuneStart(from[len(from)-tail]) {
		tail--
	}
	return Edit{loc.Span{Start: start, End: len(from) - tail}, to[start : len(to)-tail]}
}

// Replace gives a node another value.
func Replace(n *Node, value string) Edit {
	if n.Kind == Empty {
		value = " " + value
	}
	return Edit{n.Span, value}
}

// AddEntry adds "Key: value" to a mapping, after one of its values or else first.
func AddEntry(text string, mapping, after *Node, entry string) Edit {
	if len(mapping.Children) == 0 {
		return Replace(mapping, "{ "+entry+" }")
	}
	return addChild(text, mapping, after, entry)
}

// AddItem adds an item to a list, after one of its items or else first. The
// item is given on one line, and as the lines that it has after a dash.
func AddItem(text string, list, after *Node, flow, block string) Edit {
	switch {
	case len(list.Children) == 0 && list.Key != nil && startsLine(text, list.Key):
		dash := newline(text) + strings.Repeat(" ", columnOf(text, list.Lead)+2)
		return Edit{loc.Span{Start: strings.IndexByte(text[list.Key.End:], ':') + list.Key.End + 1, End: list.End},
			indented("\n- "+strings.ReplaceAll(block, "\n", "\n  "), dash)}
	case len(list.Children) == 0:
		return Replace(list, "[ "+flow+" ]")
	case list.Flow:
		return addChild(text, list, after, flow)
	default:
		return addChild(text, list, after, "- "+strings.ReplaceAll(block, "\n", "\n  "))
	}
}

// ReplaceItem gives an item another value, in either of the forms that AddItem takes.
func ReplaceItem(text string, list, item *Node, flow, block string) Edit {
	if list.Flow || item.Kind == Empty {
		return Replace(item, flow)
	}
	return Replace(item, indented(block, newline(text)+strings.Repeat(" ", columnOf(text, item.Start))))
}

func addChild(text string, parent, after *Node, child string) Edit {
	first := parent.Children[0].Lead
	separator := ", "
	if !parent.Flow {
		separator = newline(text) + strings.Repeat(" ", columnOf(text, first))
		child = indented(child, separator)
	}
	switch {
	case after == nil:
		return insertion(first, child+separator)
	case parent.Flow:
		return insertion(after.End, separator+child)
	default: // past any comment on its last line
		return insertion(endOfLine(text, after.End), separator+child)
	}
}

// Remove takes an entry or an item out of its mapping or list.
func Remove(text string, parent, child *Node) Edit {
	siblings := parent.Children
	last := len(siblings) - 1
	if last == 0 {
		if parent.Kind == Mapping {
			return emptied(text, parent, "{}")
		}
		return emptied(text, parent, "[]")
	}
	if !parent.Flow && startsLine(text, &Node{Span: loc.Span{Start: child.Lead}}) {
		start := loc.LineStart(text, child.Lead)
		return Edit{Span: loc.Span{Start: start, End: min(loc.LineEnd(text, child.End)+1, len(text))}}
	}
	for i, sibling := range siblings[:last] {
		if sibling == child {
			return Edit{Span: loc.Span{Start: child.Lead, End: siblings[i+1].Lead}}
		}
	}
	return Edit{Span: loc.Span{Start: siblings[last-1].End, End: child.End}}
}

func emptied(text string, n *Node, empty string) Edit {
	if n.Key != nil && strings.TrimSpace(text[n.Key.End:n.Start]) == ":" {
		return Edit{loc.Span{Start: n.Key.End, End: n.End}, ": " + empty}
	}
	if n.Key != nil && !n.Flow { // a list may be level with its key, but brackets may not
		empty = "  " + empty
	}
	return Edit{n.Span, empty}
}

func startsLine(text string, n *Node) bool {
	return strings.TrimLeft(text[loc.LineStart(text, n.Start):n.Start], " ") == ""
}

func columnOf(text string, pos int) int { return pos - loc.LineStart(text, pos) }

func indented(lines, lineBreak string) string { return strings.ReplaceAll(lines, "\n", lineBreak) }

// endOfLine returns where the line that holds pos stops, before its line break.
func endOfLine(text string, pos int) int {
	return len(strings.TrimSuffix(text[:loc.LineEnd(text, pos)], "\r"))
}

// newline returns the line break that a text uses.
func newline(text string) string {
	if endOfLine(text, 0) < loc.LineEnd(text, 0) {
		return "\r\n"
	}
	return "\n"
}
