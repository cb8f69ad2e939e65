package hlsl

import (
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/order"
	"example.com/dxplay/codec/internal/problem"
)

// This file finds what editing and pasting do to HLSL, above all where the rest
// would still make a root signature, but not the one that was meant.

const curlyQuotes = "\u201c\u201d\u201e\u2018\u2019"

func (t token) isCurlyQuote() bool { return !t.isString() && strings.ContainsAny(t.text, curlyQuotes) }

// misprint says what is wrong with a token that has no place anywhere, or returns "".
func misprint(t token) string {
	switch r, _ := utf8.DecodeRuneInString(t.text); {
	case strings.ContainsAny(t.text, curlyQuotes):
		return `this has a curly quote, as word processors write; HLSL needs the straight one, "`
	case t.text == `\`:
		return "a backslash continues a line only as its very last character; not even a comment may follow it"
	case r >= utf8.RuneSelf && (unicode.IsSpace(r) || !unicode.IsGraphic(r)):
		return t.describe() + " is an invisible character, as web pages leave; put a plain space in its place"
	}
	return ""
}

// checkBackslashes warns of the first that has blanks between it and its line's end.
func checkBackslashes(text string, problems *problem.List) {
	at := 0
	for line := range strings.Lines(text) {
		trimmed := strings.TrimRight(line, " \t\r\n")
		if blanks := line[len(trimmed):]; strings.HasSuffix(trimmed, `\`) && strings.ContainsAny(blanks, " \t") && strings.HasSuffix(blanks, "\n") {
			problems.Warnf(nil, "a space follows this backslash; the lines were joined, as DXC does with a warning, so take the space out").
				Text = loc.Span{Start: at + len(trimmed) - 1, End: at + len(trimmed)}
			return
		}
		at += len(line)
	}
}

// checkMacros warns of those that end sooner than they seem to, and reports whether none does.
func (s *source) checkMacros(used map[int]macro) (intact bool) {
	places := slices.Collect(maps.Keys(used))
	order.Stable(places, func(a, b int) int { return a - b })
	intact = true
	for _, place := range places {
		m := used[place]
		if comment, ok := s.greedyComment(m); ok {
			s.warnf(comment, "this comment takes in the lines that backslashes join to it, so they are not part of %s; write it as /* */", m.name.describe())
			intact = false
		}
		if s.continuesMacro(m.sequel) {
			s.warnf(m.sequel, "this line is not part of %s, and was not read; is a backslash missing at the end of the line before?", m.name.describe())
			intact = false
		}
	}
	return intact
}

// continuesMacro reports whether the code after a #define starts as only more of its text could.
func (s *source) continuesMacro(first token) bool {
	if first.text == "" {
		return false
	}
	if !first.isName() {
		return first.isString() || first.isCurlyQuote() || slices.Contains([]string{",", "|", ")", `\`}, first.text)
	}
	x := &expander{reporter: quiet(), source: s, at: len(s.text)}
	line := x.expand(append([]token{first}, x.line(first.End)...), 0)
	return len(line) > 0 && line[0].isString() || len(line) > 1 && startsAsSignature(line[0].text+line[1].text)
}

// greedyComment finds a // that ends a macro, and that a backslash extends over a further string.
func (s *source) greedyComment(m macro) (_ token, found bool) {
	end := m.name.End + len(m.body)
	rest, _, _ := strings.Cut(s.text[end:], "\n")
	slashes := strings.Index(rest, "//")
	if slashes < 0 {
		return token{}, false
	}
	start, stop := end+slashes, end+len(rest)
	joint := s.spliced.pieceAfter(start)
	return token{Span: loc.Span{Start: start, End: start + 2}}, joint < stop && strings.Contains(s.text[joint:stop], `"`)
}

// checkEnd warns unless an attribute is followed by its bracket, or by another attribute.
func (s *source) checkEnd(a attribute) {
	switch {
	case s.failed():
	case len(a.after) == 0:
		s.warnf(a.open, "this attribute is never closed, which DXC refuses; is the text cut short?")
	case a.after[0].text == "]":
	case a.after[0].text != "," || len(a.after) == 1 || !a.after[1].isName():
		s.warnf(a.after[0], `the root signature ends before this, and what follows was not read; DXC refuses it without "]" here`)
	}
}
