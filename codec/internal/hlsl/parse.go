package hlsl

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/dxplay/codec/internal/part/rootsig"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
)

var elementKeywords = []string{"RootFlags", "RootConstants", "DescriptorTable", "CBV", "SRV", "UAV", "StaticSampler"}

type parser struct {
	lexer
	reporter
	token   token
	count   int
	excerpt *excerpt
	result  *rootsig.RootSignature
	places  map[string]problem.Span
}

// Parse reads the root signature in a text, or in one of its macros. It stops at
// the first error. The places say where the text has each parameter, range and
// sampler, by its path within the root signature.
func Parse(text, macro string, version uint32, problems *problem.List) (_ *rootsig.RootSignature, places map[string]problem.Span) {
	if len(text) > mostSource {
		problems.Errorf(nil, "the HLSL is larger than the limit of 16 MiB")
		return nil, nil
	}
	spliced := splice(text)
	e := preprocess(spliced.text.String(), problems).excerpt(macro)
	p := &parser{
		lexer: lexer{text: e.text.String(), quoted: e.quoted}, reporter: reporter{problems}, excerpt: e,
		result: &rootsig.RootSignature{Version: version}, places: map[string]problem.Span{},
	}
	p.advance()
	p.list("", p.rootElement)

	unsplice := func(span problem.Span) problem.Span {
		span = spliced.original(span)
		return problem.Span{Start: min(span.Start, len(text)), End: min(span.End, len(text))} // ## makes tokens longer than their places
	}
	for _, found := range problems.Items {
		found.Text = unsplice(found.Text)
	}
	for path, span := range p.places {
		p.places[path] = unsplice(span)
	}
	return p.result, p.places
}

func (p *parser) failf(at token, format string, args ...any) {
	at.Span = p.excerpt.original(at.Span)
	p.reporter.failf(at, format, args...)
}

func (p *parser) advance() (passed token) {
	passed, p.token = p.token, p.next()
	if p.count++; p.count > mostTokens {
		p.failf(p.token, "the root signature has more than 250,000 tokens")
	}
	return passed
}

func (p *parser) accept(text string) bool {
	found := p.token.text == text && !p.failed()
	if found {
		p.advance()
	}
	return found
}

func (p *parser) expect(text string, after token) {
	if !p.accept(text) {
		p.failf(p.token, "%s needs %q after it, not %s", after.describe(), text, p.token.describe())
	}
}

// list reads items between commas, up to and including what closes it.
func (p *parser) list(closer string, item func()) {
	for !p.failed() && !p.accept(closer) {
		item()
		if p.token.text == closer || p.accept(",") {
			continue
		}
		if closer == "" {
			p.failf(p.token, "a comma is missing before %s", p.token.describe())
		}
		p.failf(p.token, `"," or ")" is missing before %s`, p.token.describe())
	}
}

// choose reads one of some words, in any case, and returns its index.
func (p *parser) choose(what string, words []string) int {
	t := p.advance()
	if i := slices.IndexFunc(words, t.is); i >= 0 {
		return i
	}
	if guess := schema.Closest(t.text, words); guess != "" {
		p.failf(t, "%s is not %s; did you mean %s?", t.describe(), what, guess)
	}
	p.failf(t, "%s is not %s, which is %s", t.describe(), what, schema.Either(words))
	return 0
}

func (p *parser) place(at token, format string, args ...any) {
	p.places[fmt.Sprintf(format, args...)] = p.excerpt.original(at.Span)
}

func (p *parser) rootElement() {
	r, start := p.result, p.token
	keyword := elementKeywords[p.choose("an element of a root signature", elementKeywords)]
	p.expect("(", start)
	var parameter rootsig.Parameter
	switch keyword {
	case "RootFlags":
		if _, repeated := p.places["Flags"]; repeated {
			p.failf(start, "RootFlags is given twice; join the flags with |")
		}
		if p.place(start, "Flags"); !p.accept(")") {
			r.Flags = p.flags(rootFlags)
			p.expect(")", start)
		}
		return
	case "StaticSampler":
		p.place(start, "Samplers[%d]", len(r.Samplers))
		r.Samplers = append(r.Samplers, rootsig.Sampler{})
		p.element(start, samplerElement(&r.Samplers[len(r.Samplers)-1]))
		return
	case "DescriptorTable":
		p.table(&parameter)
	case "RootConstants":
		parameter.Type = rootsig.TypeConstants
		p.element(start, constantsElement(&parameter))
	default:
		parameter.Type = uint32(slices.Index(descriptorKeywords, keyword))
		p.element(start, descriptorElement(&parameter))
	}
	p.place(start, "Parameters[%d]", len(r.Parameters))
	r.Parameters = append(r.Parameters, parameter)
}

func (p *parser) table(parameter *rootsig.Parameter) {
	words := slices.Concat(rangeKeywords, []string{"visibility"})
	given, t := false, &parameter.Table
	p.list(")", func() {
		start := p.token
		which := p.choose("part of a table", words)
		if which == len(rangeKeywords) {
			p.argument(start, visibility(&parameter.Visibility), &given)
			return
		}
		p.expect("(", start)
		p.place(start, "Parameters[%d].Table.Ranges[%d]", len(p.result.Parameters), len(t.Ranges))
		t.Ranges = append(t.Ranges, rootsig.Range{Type: uint32(which)})
		p.element(start, rangeElement(&t.Ranges[len(t.Ranges)-1]))
	})
}

// element reads a register and arguments, in any order, up to the closing parenthesis.
func (p *parser) element(start token, e element) {
	names := make([]string, len(e.arguments))
	for i, a := range e.arguments {
		names[i], *a.target = a.name, a.fallback
	}
	given, hasRegister := make([]bool, len(names)), false
	p.list(")", func() {
		t := p.token
		if len(t.text) < 2 || isDigit(t.text[0]) || !isDigit(t.text[1]) {
			i := p.choose("an argument of "+e.keyword, names)
			p.argument(t, e.arguments[i], &given[i])
			return
		}
		if hasRegister {
			p.failf(t, "%s has a register already", e.keyword)
		} else if t.text[0]|0x20 != e.letter {
			p.failf(t, "%s is the wrong class of register for %s, which takes %c0, %[3]c1 and so on", t.describe(), e.keyword, e.letter)
		}
		e.binding.Register, hasRegister = p.wholeNumber(p.advance(), t.text[1:]), true
	})
	if !hasRegister {
		p.failf(start, "%s needs a register, such as %c0", e.keyword, e.letter)
	}
	for i, a := range e.arguments {
		if a.required && !given[i] {
			p.failf(start, "%s needs the argument %s", e.keyword, a.name)
		}
	}
}

func (p *parser) argument(start token, a argument, given *bool) {
	if *given {
		p.failf(start, "%s is given twice", a.name)
	} else if p.result.Version < a.since {
		p.failf(start, "%s needs root signature version 1.%d; choose rootsig_1_%[2]d", a.name, a.since-rootsig.Version10)
	}
	*given = true
	p.expect("=", start)
	switch {
	case a.kind == flags:
		*a.target = p.flags(a.names)
	case a.kind == float:
		*a.target = p.float()
	case a.kind == name:
		*a.target = p.name("a value of "+a.name, a.names)
	case a.names != nil && !p.atNumber() && p.token.text != "+" && p.token.text != "-":
		*a.target = p.name("a number or a value of "+a.name, a.names)
	default:
		p.accept("+")
		t := p.advance()
		*a.target = p.wholeNumber(t, t.text)
	}
}

func (p *parser) atNumber() bool { return p.token.text != "" && isDigit(p.token.text[0]) }

func (p *parser) wholeNumber(t token, digits string) uint32 {
	if hasLeadingZero(digits) {
		return p.octal(t, digits)
	}
	n, err := strconv.ParseUint(digits, 10, 32)
	if err != nil {
		p.failf(t, "%s is not a decimal number from 0 to 4294967295", t.describe())
	}
	return uint32(n)
}

func hasLeadingZero(number string) bool {
	return len(number) > 1 && number[0] == '0' && strings.Trim(number, "0123456789") == ""
}

// octal reads a number with a leading zero as clang does. DXC takes it for decimal.
func (p *parser) octal(t token, digits string) uint32 {
	n, err := strconv.ParseUint(digits, 8, 32)
	if err != nil {
		p.failf(t, "%s has a leading zero, which makes it octal to clang, but is not an octal number of 32 bits; drop the zero", t.describe())
	} else if n > 7 {
		p.problems.Warnf(nil, "%s was read as octal %s, which is %d, as clang reads it; DXC reads decimal, so drop the leading zero",
			t.describe(), strconv.FormatUint(n, 8), n).Text = p.excerpt.original(t.Span)
	}
	return uint32(n)
}

// name also takes a number, so that whatever the printer writes can be read back.
func (p *parser) name(what string, enum *schema.Enum) uint32 {
	if p.atNumber() {
		t := p.advance()
		p.problems.Warnf(nil, "compilers take only a name as %s, and not %s", what, t.describe()).Text = p.excerpt.original(t.Span)
		return p.wholeNumber(t, t.text)
	}
	return uint32(enum.Names[p.choose(what, enum.Words())].Value)
}

func (p *parser) flags(enum *schema.Enum) (value uint32) {
	if p.atNumber() && strings.Trim(p.token.text, "0") == "" {
		p.advance()
		return 0
	}
	for more := true; more; more = p.accept("|") {
		value |= p.name("a flag here", enum)
	}
	return value
}

func (p *parser) float() uint32 {
	negative := !p.accept("+") && p.accept("-")
	t := p.advance()
	value, err := strconv.ParseFloat(strings.TrimRight(t.text, "fF"), 32)
	switch {
	case hasLeadingZero(t.text):
		value = float64(p.octal(t, t.text))
	case errors.Is(err, strconv.ErrRange):
		p.failf(t, "%s is too large for a float, which reaches 3.402823466e+38", t.describe())
	case err != nil || strings.Trim(t.text, "0123456789.eE+-fF") != "":
		p.failf(t, "%s is not a number such as 0.5 or 1e6", t.describe())
	}
	if negative {
		value = -value
	}
	return math.Float32bits(float32(value))
}
