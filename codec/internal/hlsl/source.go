package hlsl

import (
	"slices"
	"sort"
	"strings"

	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
)

// mostTokens bounds what macros may expand to, and the size of a root signature.
const mostTokens = 250_000

// An excerpt is a root signature's text, gathered from the strings of a source file.
type excerpt struct {
	text   strings.Builder
	pieces []piece
}

type piece struct{ start, origin int }

func (e *excerpt) add(text string, origin int) {
	e.pieces = append(e.pieces, piece{e.text.Len(), origin})
	e.text.WriteString(text)
}

// original returns where a span of the excerpt is in the source.
func (e *excerpt) original(span problem.Span) problem.Span {
	at := func(offset int) int {
		i := sort.Search(len(e.pieces), func(i int) bool { return e.pieces[i].start > offset }) - 1
		return e.pieces[i].origin + offset - e.pieces[i].start
	}
	start := at(span.Start)
	if span.Len() == 0 {
		return problem.Span{Start: start, End: start}
	}
	return problem.Span{Start: start, End: max(start, at(span.End-1)+1)}
}

// A source is what matters of an HLSL file: its macros and its attribute.
// Conditional directives are not followed.
type source struct {
	text       string
	macros     map[string]definition
	order      []string // of the macros that start with a string or another of them
	attributes []int    // where the argument of each RootSignature attribute starts
	problems   *problem.List
	expanded   int
}

type definition struct {
	name     token
	repeated bool
}

func scanSource(text string, problems *problem.List) *source {
	s := &source{text: text, macros: map[string]definition{}, problems: problems}
	l := lexer{text: text}
	var before, last token
	for t := l.next(); t.text != "" && len(s.macros)+len(s.attributes) < mostTokens; before, last, t = last, t, l.next() {
		switch {
		case before.text == "#" && last.text == "define":
			_, repeated := s.macros[t.text]
			s.macros[t.text] = definition{t, repeated}
			ahead := l
			if value := ahead.next(); !repeated && !value.first && (value.isString() || s.isText(value.text)) {
				s.order = append(s.order, t.text)
			}
		case (before.text == "[" || before.text == ",") && last.is("RootSignature") && t.text == "(":
			s.attributes = append(s.attributes, t.End)
		}
	}
	return s
}

func (s *source) isText(macro string) bool {
	return slices.Contains(s.order[max(len(s.order)-100, 0):], macro)
}

// excerpt finds the root signature: in a macro if one is named, else in the
// attribute, else in the only macro that could be one, else the text itself.
func (s *source) excerpt(macro string) *excerpt {
	e := &excerpt{}
	first := (&lexer{text: s.text}).next()
	switch {
	case macro != "":
		if _, ok := s.macros[macro]; !ok {
			s.problems.Errorf(nil, "there is no #define %s%s", problem.Quote(macro), s.listMacros("; the text defines "))
			break
		}
		s.expand(e, s.macros[macro].name, 0)
	case len(s.attributes) > 0:
		if len(s.attributes) > 1 {
			s.problems.Warnf(nil, "only the first RootSignature attribute was read").Text = problem.Span{Start: s.attributes[1] - 1, End: s.attributes[1]}
		}
		s.gather(e, s.attributes[0], 0, func(t token) bool { return t.text == ")" })
	case len(s.order) == 1:
		s.expand(e, s.macros[s.order[0]].name, 0)
	case len(s.order) > 1:
		s.problems.Errorf(nil, "%s", s.listMacros("choose the macro to read, with -E or a RootSignature attribute: "))
	case first.isString():
		s.gather(e, 0, 0, func(token) bool { return false })
	case first.text == "":
		s.problems.Errorf(nil, "the text is empty; an empty root signature is RootFlags(0)")
	case strings.Contains(s.text, "{") && !slices.ContainsFunc(elementKeywords, first.is):
		s.problems.Errorf(nil, "this source has no RootSignature attribute, and no macro of strings")
	default:
		e.add(s.text, 0)
	}
	if e.pieces == nil {
		e.add("", 0)
	}
	return e
}

func (s *source) listMacros(lead string) string {
	if len(s.order) == 0 {
		return ""
	}
	return lead + schema.Either(s.order)
}

func (s *source) expand(e *excerpt, use token, depth int) {
	const deepest = 64
	defined, ok := s.macros[use.text]
	switch {
	case !ok || strings.HasPrefix(s.text[defined.name.End:], "("):
		s.problems.Errorf(nil, "%s is neither a string nor a macro without arguments that this text defines", use.describe()).Text = use.Span
	case depth == deepest:
		s.problems.Errorf(nil, "the macro %s refers to itself, or macros are nested more than 64 deep", use.describe()).Text = use.Span
	default:
		if defined.repeated {
			s.problems.Warnf(nil, "%s is defined more than once; #if is not followed, so this last one was read", use.describe()).Text = defined.name.Span
		}
		s.gather(e, defined.name.End, depth+1, func(t token) bool { return t.first })
	}
}

// gather joins the strings and macros from pos on, up to a token that ends them.
func (s *source) gather(e *excerpt, pos, depth int, ends func(token) bool) {
	l := lexer{text: s.text, pos: pos}
	for t := l.next(); t.text != "" && !ends(t) && s.problems.Errors() == 0; t = l.next() {
		switch s.expanded += 1 + t.Len()/64; {
		case s.expanded > mostTokens:
			s.problems.Errorf(nil, "the root signature has more than 250,000 tokens").Text = t.Span
		case !t.isString():
			s.expand(e, t, depth)
		case len(t.text) < 2 || !strings.HasSuffix(t.text, `"`):
			s.problems.Errorf(nil, "this string is never closed").Text = t.Span
		default:
			e.add(blankEscapes.Replace(t.text[1:len(t.text)-1]), t.Start+1)
		}
	}
}

// blankEscapes keeps the length, and so the positions, of a string.
var blankEscapes = strings.NewReplacer(`\n`, "  ", `\r`, "  ", `\t`, "  ")

// Recognise reports whether a text is meant as a root signature, or as source that holds one.
func Recognise(text string) bool {
	s := scanSource(text, &problem.List{})
	starts := func(text string) bool {
		l := lexer{text: text}
		return slices.ContainsFunc(elementKeywords, l.next().is) && l.next().text == "("
	}
	if len(s.attributes) > 0 {
		return true
	}
	for _, macro := range s.order[:min(len(s.order), 10)] {
		if starts(s.excerpt(macro).text.String()) {
			return true
		}
	}
	return len(s.order) == 0 && starts(s.excerpt("").text.String())
}
