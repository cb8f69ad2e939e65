package hlsl

import (
	"cmp"
	"maps"
	"slices"
	"sort"
	"strings"

	"example.com/dxplay/codec/internal/order"
	"example.com/dxplay/codec/internal/problem"
)

// A source is what matters of an HLSL file: its macros and its attributes.
//
// It is read as a compiler would with nothing in its #includes. What those, or
// further macros from the build, could change is marked with a doubt: the token
// of a condition that could not be known.
type source struct {
	reporter
	spliced    *excerpt
	text       string // of spliced
	start      int    // of the file in text, after the #defines that the caller gave
	macros     map[string][]*macro
	names      []string // of the macros, in order
	attributes []attribute

	groups    []group // those that are open
	branch            // the current one
	includes  bool
	hasChosen bool   // the attribute to read, which is the first that is not off
	budget    int    // of tokens that expanding may yet handle
	latest    *macro // the last #define, until code follows it
}

// A macro is what a name means from one #define or #undef to the next.
type macro struct {
	since   int
	defined bool
	name    token
	body    string // the rest of the line, with any parameters
	doubt   *token
	skipped string // the body of a #define that the doubt turned off
	clashes bool   // with the #define before it
	sequel  token  // the first code after it, unless another #define comes first
}

// An attribute is a RootSignature attribute.
type attribute struct {
	branch
	open     token
	argument []token
	at       int     // where the macros that apply to it are those in force
	after    []token // up to two that follow its ")"
}

// A branch is the lines between two conditional directives.
type branch struct {
	off   bool
	doubt *token
}

func (b branch) dead() bool { return b.off && b.doubt == nil }

// A group is the branches from an #if to its #endif.
type group struct {
	start   token
	outer   branch
	taken   bool   // an earlier branch was
	settled bool   // one would be, whatever the doubts
	doubt   *token // about an earlier branch
}

// prelude writes the caller's macros as #defines.
func prelude(macros map[string]string, problems *problem.List) string {
	names := slices.Collect(maps.Keys(macros))
	order.Stable(names, strings.Compare)
	var lines strings.Builder
	for _, name := range names {
		l := lexer{text: name}
		if first := l.next(); !first.isName() || first.text != name && l.next().text != "(" {
			problems.Notef(nil, "%s cannot be the name of a macro in HLSL, so it is not defined there", problem.Quote(name))
			continue
		}
		lines.WriteString("#define " + strings.ReplaceAll(name+" "+macros[name], "\n", " ") + "\n")
	}
	return lines.String()
}

func preprocess(prelude, text string, problems *problem.List) *source {
	s := &source{reporter: reporter{problems}, spliced: splice(prelude, text), start: len(prelude), macros: map[string][]*macro{}, budget: mostTokens}
	s.text = s.spliced.text.String()
	var (
		l     = lexer{text: s.text}
		code  attributeFinder
		count int
	)
	for t := l.next(); t.text != ""; t = l.next() {
		if t.first && t.text == "#" {
			s.directive(&l)
			count++
		} else if !s.dead() {
			if s.latest != nil && code.depth == 0 {
				s.latest.sequel = t
			}
			s.latest = nil
			code.see(s, t, t.Start)
		}
		if count+len(s.attributes) > mostTokens {
			s.failf(t, "the source has more than 250,000 directives and attributes")
			break
		}
	}
	if l.unclosed.text != "" {
		s.warnf(l.unclosed, "this comment is never closed, so the rest of the text was not read; DXC refuses that")
	}
	if len(s.groups) > 0 {
		start := s.groups[len(s.groups)-1].start
		s.failf(start, "this #%s has no #endif", start.text)
	}
	s.budget = mostTokens
	return s
}

// directive reads the line after a #.
func (s *source) directive(l *lexer) {
	keyword := l.nextOnLine()
	switch keyword.text {
	case "if", "ifdef", "ifndef":
		s.groups = append(s.groups, group{start: keyword, outer: s.branch, settled: s.dead()})
		s.enter(keyword, *l)
	case "elif", "elifdef", "elifndef", "else", "endif":
		switch last := len(s.groups) - 1; {
		case last < 0:
			s.failf(keyword, "this #%s has no #if", keyword.text)
		case keyword.text == "endif":
			s.branch, s.groups = s.groups[last].outer, s.groups[:last]
		default:
			s.enter(keyword, *l)
		}
	case "error":
		if s.branch == (branch{}) {
			s.warnf(keyword, "this #error applies, so DXC refuses the source")
		}
	case "include":
		s.includes = s.includes || !s.dead()
	case "define", "undef":
		if !s.dead() {
			s.define(l, keyword.text == "define")
		}
	}
	l.skipLine()
}

// enter starts the next branch of the innermost group.
func (s *source) enter(keyword token, l lexer) {
	g := &s.groups[len(s.groups)-1]
	var v value
	if !g.settled {
		v = s.condition(keyword, l)
	}
	if v.isCertainly(false) {
		s.branch = branch{off: true}
		return
	}
	g.doubt = cmp.Or(g.doubt, v.doubt)
	s.branch = branch{off: g.outer.off || g.taken || v.n == 0, doubt: cmp.Or(g.doubt, g.outer.doubt)}
	g.taken, g.settled = g.taken || v.n != 0, v.isCertainly(true)
}

// define reads a #define or an #undef.
func (s *source) define(l *lexer, defined bool) {
	name := l.nextOnLine()
	var inBody attributeFinder
	for t := l.nextOnLine(); t.text != "" && len(s.attributes) <= mostTokens; t = l.nextOnLine() {
		inBody.see(s, t, len(s.text))
	}
	m := macro{defined: defined, name: name, body: s.text[name.End:l.pos]}
	switch old := s.lookUp(name.text, name.Start); {
	case s.off:
		old.skipped = cmp.Or(m.body, old.skipped)
		m = old
	case defined && old.defined:
		m.clashes = strings.TrimSpace(m.body) != strings.TrimSpace(old.body)
	}
	m.since, m.doubt = name.Start, s.doubt
	if s.macros[name.text] == nil {
		s.names = append(s.names, name.text)
	}
	s.macros[name.text] = append(s.macros[name.text], &m)
	if s.latest = nil; defined && !s.off && name.Start >= s.start {
		s.latest = &m
	}
}

// lookUp returns what a name means at an offset, which is nothing if since is 0.
func (s *source) lookUp(name string, at int) macro {
	history := s.macros[name]
	if i := sort.Search(len(history), func(i int) bool { return history[i].since > at }); i > 0 {
		return *history[i-1]
	}
	return macro{}
}

// An attributeFinder adds the attributes in a run of tokens to a source.
type attributeFinder struct {
	before, last string
	index, depth int // of the attribute being read, and of its parentheses
	isChosen     bool
}

func (f *attributeFinder) see(s *source, t token, at int) {
	if f.depth == 0 && f.isChosen && !s.off {
		if a := &s.attributes[f.index]; len(a.after) < 2 {
			a.after = append(a.after, t)
		}
	}
	switch {
	case f.depth > 0:
		a := &s.attributes[f.index]
		if a.doubt = cmp.Or(a.doubt, s.doubt); s.off != a.off {
			return
		}
		// One token too many is kept, for expanding to refuse.
		if f.depth += t.nesting(); f.depth > 0 && f.isChosen && len(a.argument) <= mostTokens {
			a.argument = append(a.argument, t)
		}
	case t.text == "(" && (f.before == "[" || f.before == ",") && strings.EqualFold(f.last, "RootSignature"):
		f.index, f.depth, f.isChosen = len(s.attributes), 1, !s.off && !s.hasChosen
		s.hasChosen = s.hasChosen || f.isChosen
		s.attributes = append(s.attributes, attribute{branch: s.branch, open: t, at: at})
	}
	f.before, f.last = f.last, t.text
}
