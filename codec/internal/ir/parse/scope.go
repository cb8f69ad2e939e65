package parse

import (
	"strings"

	"example.com/dxplay/codec/internal/dxilop"
	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/loc"
)

// A symbol is a name and what it stands for.
type symbol struct {
	loc.Span // where it is defined or, until then, first used
	value    *ir.Value
	other    any  // in a scope that is not of values
	named    bool // and not numbered
	defined  bool
	faulty   bool // its definition has a fault, so its uses raise no more
}

// A use is of a value that was not yet defined.
type use struct {
	loc.Span
	symbol *symbol
	as     *ir.Type
	called bool
}

// A scope holds the names that have one sigil.
type scope struct {
	low      []*symbol // by number
	high     map[int]*symbol
	named    map[string]*symbol
	all      []*symbol
	slab     []symbol
	forwards []use
}

// find returns the symbol for a name, or nil.
func (s *scope) find(name *token) *symbol {
	switch {
	case name.number == unnumbered:
		return s.named[name.text]
	case name.number < len(s.low) && s.low[name.number] != nil:
		return s.low[name.number]
	}
	return s.high[name.number]
}

// get returns the symbol for a name, which may be new.
func (s *scope) get(name *token) *symbol {
	if found := s.find(name); found != nil {
		return found
	}
	if len(s.slab) == 0 {
		s.slab = ir.Table[symbol](min(8+len(s.all), 512))
	}
	if s.named == nil {
		s.named, s.high = map[string]*symbol{}, map[int]*symbol{}
	}
	added := &s.slab[0]
	added.Span, added.named = name.Span, name.number == unnumbered
	s.slab, s.all = s.slab[1:], append(s.all, added)
	switch n := name.number; {
	case n == unnumbered:
		s.named[name.text] = added
	case n > 256+4*len(s.all): // so that low stays in proportion to the text
		s.high[n] = added
	default:
		for n >= len(s.low) {
			s.low = append(s.low, nil)
		}
		s.low[n] = added
	}
	return added
}

func (s *scope) clear() {
	*s = scope{low: s.low[:0], all: s.all[:0], slab: s.slab, forwards: s.forwards[:0]}
}

// define returns the symbol for a name that is being defined. It is faulty until the caller says otherwise.
func (p *parser) define(s *scope, name *token) *symbol {
	found := s.get(name)
	if found.defined {
		p.report(name.Span, "defines "+p.spelling(name.Span)+" twice; the other is in "+p.lineOf(found.Start), "")
		found.faulty = true
		found = &symbol{}
	}
	found.Span, found.defined, found.faulty = name.Span, true, true
	return found
}

// defineValue is define for a value, which takes the place of any forward reference.
func (p *parser) defineValue(s *scope, name *token, kind ir.Kind) *symbol {
	found := p.define(s, name)
	if found.value == nil {
		found.value = p.m.NewValue(kind, nil)
	}
	found.value.Kind = kind
	if name.number == unnumbered {
		found.value.Name = name.text
		if strings.IndexByte(name.text, 0) >= 0 {
			p.report(name.Span, "has a name with a zero byte in it", "")
		}
	}
	return found
}

// valueNamed returns the local or global with a name, as a value of type t.
func (p *parser) valueNamed(name *token, t *ir.Type, called bool) *ir.Value {
	s := &p.locals
	if name.kind == globalName {
		s = &p.globals
	}
	found := s.get(name)
	if found.value == nil {
		found.value = p.m.NewValue(ir.KindForward, t)
	}
	v := found.value
	if found.defined && !found.faulty {
		if v.Type == t {
			return v
		}
		p.reportType(name.Span, v.Type, t)
		p.abandon(name.Span)
	}
	s.forwards = append(s.forwards, use{name.Span, found, t, called})
	if v.Type == nil { // it is in its own definition
		v.Type = t
	}
	if v.Type != t { // one of the uses will be reported
		return p.m.NewValue(ir.KindForward, t)
	}
	return v
}

func (p *parser) reportType(at loc.Span, actual, used *ir.Type) {
	p.report(at, "uses "+p.spelling(at)+" as "+typeName(used)+", but it is "+typeName(actual), "")
}

// checkForwards reports the uses of values that turned out to have another type, or no definition.
func (p *parser) checkForwards(s *scope) {
	for _, u := range s.forwards {
		switch found := u.symbol; {
		case found.faulty || p.full():
		case !found.defined && u.as == p.label:
			p.reportUndefined(s, found, "the label ")
		case !found.defined:
			p.reportUndefined(s, found, "")
		case found.value.Type != u.as:
			p.reportType(u.Span, found.value.Type, u.as)
		}
	}
}

// reportUndefined reports the first use of a name, and excuses the others.
func (p *parser) reportUndefined(s *scope, missing *symbol, what string) {
	missing.faulty = true
	if p.full() {
		return
	}
	const mostCandidates = 2000
	var names []string
	for _, other := range s.all {
		if !missing.named || len(names) == mostCandidates {
			break
		}
		isLabel := other.value != nil && other.value.Kind == ir.KindBlock
		if other.defined && other.named && isLabel == (missing.value != nil && missing.value.Type == p.label) {
			names = append(names, p.bareName(other.Span))
		}
	}
	name := p.bareName(missing.Span)
	suggestion := closest(name, names)
	if s == &p.globals && p.declare != nil && strings.HasPrefix(name, dxilop.FunctionPrefix) {
		suggestion = nearestOperation(name)
	}
	if suggestion != "" {
		suggestion = p.source[missing.Start:missing.Start+1] + suggestion
	}
	p.report(missing.Span, "uses "+what+p.spelling(missing.Span)+", which is not defined", suggestion)
}

func (p *parser) bareName(at loc.Span) string {
	return strings.Trim(p.source[at.Start:at.End], "%@$!:")
}

// spelling shows a name as it is written, in quotes unless it is plain.
func (p *parser) spelling(at loc.Span) string {
	quoted := p.quote(at)
	if text := p.source[at.Start:at.End]; len(quoted) == len(text)+2 && text[0] != ';' {
		return strings.TrimSuffix(text, ":")
	}
	return quoted
}

// definedEarlier takes a name whose definition, if it has one, was read ahead.
func (p *parser) definedEarlier(s *scope, name *token, what string) any {
	found := s.get(name)
	if !found.defined && !found.faulty {
		p.reportUndefined(s, found, what)
	}
	if found.faulty {
		p.abandon(name.Span)
	}
	return found.other
}
