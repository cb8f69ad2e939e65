package explain

import (
	"strings"

	"example.com/dxplay/codec/internal/listing"
	"example.com/dxplay/codec/internal/loc"
)

// A space is a set of names. It is their sigil, except for types, which share that of local names.
type space byte

const (
	noSpace   space = 0
	types     space = 'T'
	locals    space = '%'
	globals   space = '@'
	nodes     space = '!'
	attrLists space = '#'
)

// Uses finds the definition and the uses of the name at an offset.
func Uses(p listing.Program, offset int) (listing.Uses, bool) {
	text := p.Text()
	l := lineAt(text, max(0, min(offset, len(text))))
	uses := usesOf(text, &l, l.indexAt(offset))
	return uses, uses.All != nil
}

// usesOf takes apart only the lines that have the token's text as a name.
func usesOf(text string, from *line, index int) (uses listing.Uses) {
	name := from.at(index)
	if name.text == "" || name.kind == word || name.kind == str {
		return uses
	}
	scope, inFunction := functionAt(text, name.Start)
	wanted := from.spaceOf(index, inFunction)
	if wanted == noSpace {
		return uses
	}
	if wanted != locals {
		scope = loc.Span{End: len(text)}
	}
	var l line
	function := loc.Span{End: -1} // the last one that was looked for
	for at := scope.Start; at < scope.End; {
		i := strings.Index(text[at:scope.End], name.text)
		if i < 0 {
			break
		}
		start := at + i
		if at = start + len(name.text); !isName(text, start, at) {
			continue
		}
		l.read(text, loc.Line(text, start))
		at = l.End
		for wanted == types && function.End < l.Start {
			function = nextFunction(text, max(function.End, 0))
		}
		for i, t := range l.tokens {
			if t.text != name.text || l.spaceOf(i, wanted == locals || function.Start <= l.End) != wanted {
				continue
			}
			uses.All = append(uses.All, t.Span)
			if uses.Definition.Len() == 0 && l.defines(i) {
				uses.Definition = t.Span
			}
		}
	}
	return uses
}

// isName reports whether a piece of text has a sigil or a label's colon beside it, and nothing else of a word.
func isName(text string, start, end int) bool {
	if end < len(text) && (text[end] == ':' || inWord(text[end])) {
		return text[end] == ':'
	}
	return start > 0 && strings.IndexByte("%@!#:", text[start-1]) >= 0
}

// spaceOf tells what a token names. What stands beside it tells a type from a value, which may have the same name.
func (l *line) spaceOf(i int, inFunction bool) space {
	t, before, after := l.at(i), l.at(i-1), l.at(i+1)
	switch t.kind {
	case label:
		if inFunction {
			return locals
		}
	case '@', '#':
		return space(t.kind)
	case '!':
		if t.text != "" && (i == 0 || t.text[0] <= '9') { // not !dbg or !DILocation
			return nodes
		}
	case '%':
		startsValue := after.kind == '%' || after.kind == '@' || after.kind == sign && among(after.text, " * ( { ") ||
			after.kind == word && !among(after.text, " to singlethread unordered monotonic acquire release acq_rel seq_cst ")
		if !inFunction || startsValue || before.kind != '%' && among(before.text, " ( { x to alloca load volatile getelementptr inbounds call phi ") {
			return types
		}
		return locals
	}
	return noSpace
}

// defines reports whether a name is defined where it stands.
func (l *line) defines(i int) bool {
	switch t := l.at(i); {
	case t.kind == label:
		return true
	case l.is(0, "define"), l.is(0, "declare"):
		return t.kind == '@' && l.is(i+1, "(") || t.kind == '%' && l.spaceOf(i, l.is(0, "define")) == locals
	default:
		return l.is(i+1, "=") && (i == 0 || l.is(0, "attributes"))
	}
}
