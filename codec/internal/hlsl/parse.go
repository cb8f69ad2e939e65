package hlsl

import (
	"fmt"
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/loc"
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
	places  map[string]loc.Span
}

// Options say which root signature of a source to read, and how.
type Options struct {
	Macro   string            // "" leaves the choice to the source
	Macros  map[string]string // defined before the first line
	Version uint32
}

// Parse reads the root signature in a text, or in one of its macros. It stops at
// the first error. The places say where the text has each parameter, range and
// sampler, by its path within the root signature.
func Parse(text string, options Options, problems *problem.List) (_ *rootsig.RootSignature, places map[string]loc.Span) {
	if len(text) > mostSource {
		problems.Errorf(nil, "the HLSL is larger than the limit of 16 MiB")
		return nil, nil
	}
	s := preprocess(prelude(options.Macros, problems), text, problems)
	e := s.excerpt(options.Macro)
	p := &parser{
		lexer: lexer{text: e.text.String(), quoted: e.quoted}, reporter: reporter{problems}, excerpt: e,
		result: &rootsig.RootSignature{Version: options.Version}, places: map[string]loc.Span{},
	}
	if at := strings.IndexFunc(p.text, func(r rune) bool { return r < ' ' }); at >= 0 && p.quoted {
		p.refusedf(token{Span: loc.Span{Start: at, End: at + 1}}, "%s in a root signature's string; use spaces", problem.Quote(p.text[at:at+1]))
	}
	p.advance()
	p.list("", p.rootElement)

	unsplice := func(span loc.Span) loc.Span {
		// The prelude lies before the text, and ## makes tokens longer than their places.
		span = s.spliced.original(span)
		return loc.Span{Start: min(max(span.Start, 0), len(text)), End: min(max(span.End, 0), len(text))}
	}
	for _, found := range problems.Items {
		found.Text = unsplice(found.Text)
	}
	checkBackslashes(text, problems)
	for path, span := range p.places {
		p.places[path] = unsplice(span)
	}
	return p.result, p.places
}

func (p *parser) failf(at token, format string, args ...any) {
	at.Span = p.excerpt.original(at.Span)
	p.reporter.failf(at, format, args...)
}

func (p *parser) warnf(at token, format string, args ...any) {
	if at.Span = p.excerpt.original(at.Span); !p.failed() {
		p.reporter.warnf(at, format, args...)
	}
}

// refusedf warns of text that has one clear meaning, but that DXC does not take.
func (p *parser) refusedf(at token, format string, args ...any) {
	p.warnf(at, "DXC refuses "+format, args...)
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
		comma := p.token
		if comma.text == closer {
			continue
		}
		if p.accept(",") {
			if closer != "" && p.token.text == closer {
				p.refusedf(comma, `a comma before ")"; drop it`)
			}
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
		if p.place(start, "Flags"); p.accept(")") {
			p.refusedf(start, "RootFlags with nothing in it; write RootFlags(0)")
		} else {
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
		if p.token.text == ")" {
			p.refusedf(start, "DescriptorTable with nothing in it")
		}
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
		e.binding.Register, hasRegister = p.register(), true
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
	switch {
	case *given:
		p.failf(start, "%s is given twice", a.name)
	case p.result.Version < a.since:
		p.failf(start, "%s needs root signature version 1.%d; choose that version (rootsig_1_%[2]d)", a.name, a.since-rootsig.Version10)
	case a.since > rootsig.Version11:
		p.refusedf(start, "a static sampler's %s, since it lacks version 1.2; clang has that", a.name)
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
		p.sign("+")
		t := p.advance()
		*a.target = p.wholeNumber(t, t.text)
	}
}
