package hlsl

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
)

const (
	mostSource = 16 << 20 // bytes
	mostTokens = 250_000  // in a root signature, and in what macros expand to
)

// excerpt finds the root signature: in a macro if one is named, else in the
// attribute, else in the only macro that could be one, else the text itself.
func (s *source) excerpt(macro string) *excerpt {
	if macro != "" {
		return s.readMacro(macro)
	}
	if len(s.attributes) > 0 {
		return s.readAttribute()
	}
	switch candidates, complete := s.candidates(); {
	case len(candidates) > 1:
		s.failf(token{}, "no RootSignature attribute says which macro to read, so choose one: %s", schema.Either(candidates))
	case !complete:
		s.failf(token{}, "the macros expand to more than 250,000 tokens; choose the one to read")
	case len(candidates) == 1:
		if l := (lexer{text: s.text, pos: s.start}); startsAsSignature(s.text[s.start:]) {
			s.warnf(l.next(), "the macro %s was read, and not this text before it", candidates[0])
		}
		return s.readMacro(candidates[0])
	default:
		return s.readText()
	}
	return &excerpt{}
}

// candidates lists the macros that expand to strings, in whole or in part, or
// might under other conditions. It reports whether it could try them all.
func (s *source) candidates() (names []string, complete bool) {
	defer func() { s.budget = mostTokens }()
	for _, name := range s.names {
		if s.budget < 0 {
			return names, false
		}
		m := s.lookUp(name, len(s.text))
		if m.since < s.start {
			continue
		}
		if hasBareString(s.try(m.name)) || m.sequel.isString() || !strings.HasPrefix(m.skipped, "(") && strings.Contains(m.skipped, `"`) {
			names = append(names, name)
		}
	}
	return names, s.budget >= 0
}

// try expands a macro as far as that goes, and keeps quiet about faults.
func (s *source) try(name token) []token {
	x := &expander{reporter: quiet(), source: s, at: len(s.text)}
	return x.expand([]token{name}, 0)
}

// hasBareString looks for a string outside parentheses.
func hasBareString(tokens []token) bool {
	depth := 0
	return slices.ContainsFunc(tokens, func(t token) bool {
		depth += t.nesting()
		return depth == 0 && (t.isString() || t.isCurlyQuote())
	})
}

func (s *source) readMacro(name string) *excerpt {
	switch m := s.lookUp(name, len(s.text)); {
	case m.defined:
		return s.readStrings(m.name, []token{m.name}, len(s.text), nil)
	case m.doubt != nil:
		s.failf(*m.doubt, "%s is not defined, because %s", problem.Quote(name), assumption(m.doubt))
	default:
		others := ""
		if names, _ := s.candidates(); names != nil {
			others = "; the text defines " + schema.Either(names)
		}
		s.failf(token{}, "there is no #define %s%s", problem.Quote(name), others)
	}
	return &excerpt{}
}

func (s *source) readAttribute() *excerpt {
	isOn := func(a attribute) bool { return !a.off }
	doubt := s.attributes[0].doubt // which any that is off has
	i := slices.IndexFunc(s.attributes, isOn)
	if i < 0 {
		s.failf(*doubt, "no RootSignature attribute applies, because %s; or choose a macro", assumption(doubt))
		return &excerpt{}
	}
	chosen, later := s.attributes[i], s.attributes[i+1:]
	if next := slices.IndexFunc(later, isOn); next >= 0 {
		s.warnf(later[next].open, "only the first RootSignature attribute was read")
	}
	e := s.readStrings(chosen.open, chosen.argument, chosen.at, cmp.Or(chosen.doubt, doubt))
	e.global = true
	s.checkEnd(chosen)
	return e
}

func (s *source) readText() *excerpt {
	e, l := &excerpt{}, lexer{text: s.text, pos: s.start}
	switch first := l.next(); {
	case first.isString():
		var tokens []token
		for t := first; t.text != "" && len(tokens) <= mostTokens; t = l.next() {
			tokens = append(tokens, t)
		}
		return s.readStrings(first, tokens, s.start, nil)
	case first.text == "":
		s.failf(token{}, "the text is empty; an empty root signature is RootFlags(0)")
	case first.text == "#" || strings.Contains(s.text[s.start:], "{") && !slices.ContainsFunc(elementKeywords, first.is):
		s.failf(token{}, "this source has no RootSignature attribute, and no macro of strings")
	default:
		e.add(s.text[s.start:], s.start)
	}
	return e
}

// readStrings joins the strings that tokens expand to, with the macros in force at an offset.
func (s *source) readStrings(start token, tokens []token, at int, doubt *token) *excerpt {
	x := &expander{reporter: s.reporter, source: s, at: at, doubt: doubt, used: map[int]macro{}}
	tokens = x.expand(tokens, 0)
	e := s.join(tokens)
	if intact := s.checkMacros(x.used); intact && len(tokens) == 0 && !s.failed() {
		s.warnf(start, `there is no string here, which DXC refuses; an empty root signature is ""`)
	}
	if x.clash != nil {
		s.warnf(*x.clash, "%s is defined again without an #undef; this last definition was read", x.clash.describe())
	}
	if x.doubt != nil {
		s.warnf(*x.doubt, "the root signature depends on this condition, and %s", assumption(x.doubt))
	}
	return e
}

func (s *source) join(tokens []token) *excerpt {
	e := &excerpt{quoted: true}
	for _, t := range tokens {
		switch {
		case !t.isString():
			s.failf(t, "%s is neither a string nor a macro of strings that this text defines", t.describe())
			return e
		case len(t.text) < 2 || !strings.HasSuffix(t.text, `"`):
			s.failf(t, "this string is never closed; it needs a quote, or a backslash at the end of the line")
			return e
		}
		e.add(blankEscapes.Replace(t.text[1:len(t.text)-1]), t.Start+1)
	}
	return e
}

// blankEscapes keeps the length, and so the positions, of a string.
var blankEscapes = strings.NewReplacer(`\n`, "\n ", `\r`, "\r ", `\t`, "\t ")

// assumption says how a doubt was decided, and how to settle it.
func assumption(doubt *token) string {
	if doubt.text == "if" || doubt.text == "elif" {
		return fmt.Sprintf("this #%s cannot be evaluated, so it was taken as false; put 0 or 1 in its place", doubt.text)
	}
	return doubt.describe() + " was taken as undefined, though your build or an #include may define it; #define or #undef it above"
}

// Candidates lists the macros of a source that could be root signatures.
func Candidates(text string) []string {
	if len(text) > mostSource {
		return nil
	}
	names, _ := preprocess("", text, &problem.List{}).candidates()
	return names
}

// Recognise reports whether a text is meant as a root signature, or as source that holds one.
func Recognise(text string) bool {
	if len(text) > mostSource {
		return false
	}
	s := preprocess("", text, &problem.List{})
	s.reporter = quiet() // a faulty source is still one
	if len(s.attributes) > 0 {
		return true
	}
	candidates, _ := s.candidates()
	if candidates == nil {
		return startsAsSignature(s.readText().text.String())
	}
	return slices.ContainsFunc(candidates, func(name string) bool {
		m := s.lookUp(name, len(s.text))
		return slices.ContainsFunc([]string{s.join(s.try(m.name)).text.String(), m.skipped, m.body, m.sequel.text}, startsAsSignature)
	})
}

func startsAsSignature(text string) bool {
	l := lexer{text: strings.TrimLeft(text, " \t\r\n\""+curlyQuotes)}
	return slices.ContainsFunc(elementKeywords, l.next().is) && l.next().text == "("
}
