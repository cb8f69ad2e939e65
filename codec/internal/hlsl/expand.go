package hlsl

import (
	"cmp"
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/problem"
)

// deepest bounds the nesting of macros, and of conditions' expressions.
const deepest = 64

// An expander replaces macros with what they mean at one place in a source.
type expander struct {
	reporter
	source      *source
	at          int
	inCondition bool
	doubt       *token        // the first about a macro that it met
	clash       *token        // the name of a macro that it met and that was redefined
	used        map[int]macro // those that it replaced, by their places; nil if nobody asks
}

// spend pays for handling a token, or so many bytes of text, and reports whether to go on.
func (x *expander) spend(t token, bytes int) bool {
	if x.source.budget -= 1 + bytes/64; x.source.budget < 0 {
		x.failf(t, "the macros expand to more than 250,000 tokens")
	}
	return !x.failed()
}

// line returns the tokens from an offset to the end of its line.
func (x *expander) line(pos int) (tokens []token) {
	for l := (lexer{text: x.source.text, pos: pos}); ; pos = l.pos {
		t := l.next()
		if !x.spend(t, l.pos-pos) || t.first || t.text == "" {
			return tokens
		}
		tokens = append(tokens, t)
	}
}

// expand replaces macros until none is left. Nesting counts the calls that it is an argument of.
func (x *expander) expand(tokens []token, nesting int) (done []token) {
	pending := slices.Clone(tokens)
	slices.Reverse(pending) // so that the next is cheap to take and to replace
	for len(pending) > 0 {
		use := pop(&pending)
		if !x.spend(use, len(use.text)) {
			break
		}
		if x.inCondition && awaitsName(done) {
			done = append(done, use)
			continue
		}
		m := x.source.lookUp(use.text, x.at)
		x.doubt = cmp.Or(x.doubt, m.doubt)
		switch isCall := len(pending) > 0 && pending[len(pending)-1].text == "("; {
		case !m.defined || m.hasParameters() && !isCall:
			done = append(done, use)
		case use.depth == deepest || nesting == deepest:
			x.failf(use, "the macro %s refers to itself, or macros are nested more than 64 deep", use.describe())
		default:
			replacement := x.replace(use, m, &pending, nesting)
			slices.Reverse(replacement)
			pending = append(pending, replacement...)
		}
	}
	return done
}

func (m macro) hasParameters() bool { return strings.HasPrefix(m.body, "(") }

func pop(stack *[]token) token {
	t := (*stack)[len(*stack)-1]
	*stack = (*stack)[:len(*stack)-1]
	return t
}

// awaitsName reports whether tokens end with the operator defined.
func awaitsName(tokens []token) bool {
	n := len(tokens)
	return n > 0 && tokens[n-1].text == "defined" || n > 1 && tokens[n-2].text == "defined" && tokens[n-1].text == "("
}

// replace returns a macro's body, filled in with the arguments that it takes from pending.
func (x *expander) replace(use token, m macro, pending *[]token, nesting int) []token {
	if m.clashes {
		x.clash = &m.name
	}
	if x.used != nil {
		x.used[m.name.Start] = m
	}
	body := x.line(m.name.End)
	var arguments map[string][]token
	if m.hasParameters() {
		end := slices.IndexFunc(body, func(t token) bool { return t.text == ")" })
		if end < 0 {
			x.failf(m.name, `the parameters of %s have no ")"`, m.name.describe())
			return nil
		}
		arguments, body = x.arguments(use, body[1:end], pending), body[end+1:]
	}
	result := x.substitute(body, arguments, use.depth+1, nesting)
	setSpaced(result, use.spaced)
	return result
}

// substitute puts arguments in place of parameters, and applies # and ##.
func (x *expander) substitute(body []token, arguments map[string][]token, depth uint8, nesting int) (result []token) {
	is := func(i int, text string) bool { return 0 <= i && i < len(body) && body[i].text == text }
	operand := 0 // where the left one of a ## would start in the result
	for i, t := range body {
		part, isParameter := arguments[t.text]
		switch {
		case t.text == "##" || t.text == "#" && arguments != nil:
			continue
		case !isParameter:
			t.depth = depth
			part = []token{t}
		case is(i-1, "#"):
			part = stringify(part)
		case !is(i-1, "##") && !is(i+1, "##"):
			part = x.expand(part, nesting+1)
		}
		if !is(i-1, "##") {
			operand = len(result)
		}
		if isParameter && !x.spend(t, weight(part)) {
			return nil
		}
		if len(part) > 0 && len(result) > operand {
			left := &result[len(result)-1]
			if !x.spend(t, len(left.text)+len(part[0].text)) {
				return nil
			}
			left.text, left.depth = left.text+part[0].text, depth
			result = append(result, part[1:]...)
		} else {
			result = append(result, part...)
			setSpaced(result[len(result)-len(part):], t.spaced)
		}
	}
	return result
}

// weight is roughly the bytes that tokens take.
func weight(tokens []token) (bytes int) {
	for _, t := range tokens {
		bytes += 64 + len(t.text)
	}
	return bytes
}

func setSpaced(tokens []token, spaced bool) {
	if len(tokens) > 0 {
		tokens[0].spaced = spaced
	}
}

// arguments takes a call's parentheses from pending, and returns what they give each parameter.
func (x *expander) arguments(use token, parameters []token, pending *[]token) map[string][]token {
	parameters = slices.DeleteFunc(parameters, func(t token) bool { return t.text == "," })
	variadic := len(parameters) > 0 && parameters[len(parameters)-1].text == "..."
	if variadic {
		parameters[len(parameters)-1].text = "__VA_ARGS__"
	}
	given := [][]token{nil}
	for depth := pop(pending).nesting(); x.spend(use, 0); {
		if len(*pending) == 0 {
			x.failf(use, `the arguments of %s have no ")"`, use.describe())
			break
		}
		t := pop(pending)
		if depth += t.nesting(); depth == 0 {
			break
		}
		if depth == 1 && t.text == "," && (!variadic || len(given) < len(parameters)) {
			given = append(given, nil)
		} else {
			given[len(given)-1] = append(given[len(given)-1], t)
		}
	}
	if variadic && len(given) == len(parameters)-1 {
		given = append(given, nil)
	}
	if len(given) != max(len(parameters), 1) || len(parameters) == 0 && given[0] != nil {
		x.failf(use, "%s takes %s, not %d", use.describe(), problem.Count(len(parameters), "argument"), len(given))
		return nil
	}
	arguments := map[string][]token{}
	for i, parameter := range parameters {
		arguments[parameter.text] = given[i]
	}
	return arguments
}

// stringify is the operator #. It makes a string of each token, so that each
// keeps its place in the source; strings in a row mean the same as one.
func stringify(tokens []token) (quoted []token) {
	for i, t := range tokens {
		if i > 0 && t.spaced {
			t.text, t.Start = " "+t.text, t.Start-1
		}
		quoted = append(quoted, token{text: `"` + t.text + `"`, Span: loc.Span{Start: t.Start - 1, End: t.End}})
	}
	return quoted
}
