package parse

import (
	"slices"
	"strconv"
	"strings"

	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/listing"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
)

const maxFaults = 100

// abandoned is the panic that leaves a faulty statement. It never passes try.
type abandoned struct{}

// try reads one statement, and reports whether it got to the end.
func (p *parser) try(read func()) (ok bool) {
	defer func() {
		if ok {
			return
		}
		if cause := recover(); cause != (abandoned{}) {
			panic(cause)
		}
		p.depth, p.operands, p.members, p.children = 0, p.operands[:0], p.members[:0], p.children[:0]
	}()
	p.statement = p.Start
	read()
	return true
}

func (p *parser) full() bool { return len(p.faults) >= maxFaults }

// report notes a fault that leaves the statement readable.
func (p *parser) report(at loc.Span, message, suggestion string) {
	if !p.full() {
		p.faults = append(p.faults, listing.Fault{Span: at, Message: message, Suggestion: suggestion})
	}
}

// abandon leaves the statement, for a reason that has been reported.
func (p *parser) abandon(at loc.Span) {
	p.failedAt = at.Start
	panic(abandoned{})
}

func (p *parser) fail(at loc.Span, message string) { p.failWith(at, message, "") }

func (p *parser) failWith(at loc.Span, message, suggestion string) {
	p.report(at, message, suggestion)
	p.abandon(at)
}

// laterWords are those of newer LLVMs that 3.7 has no way to say.
const laterWords = ` ptr bfloat token x86_amx vscale freeze callbr catchswitch catchpad catchret cleanuppad cleanupret
	reassoc contract afn notail ifunc inrange partition splat disjoint nneg samesign memory swifterror
	NoDebug FullDebug LineTablesOnly DW_OP_LLVM_fragment DW_OP_plus_uconst DW_OP_stack_value `

// expected fails at a token that is not what is needed, and suggests the nearest of some words.
func (p *parser) expected(what string, words ...string) {
	switch {
	case p.kind == unclosed:
		p.fail(p.Span, "has a string with no quote to end it")
	case p.startsLine && p.Start > p.statement:
		p.fail(loc.Span{Start: p.lastEnd - 1, End: p.lastEnd}, "has a line that ends where it needs "+what)
	case p.kind == word && slices.Contains(strings.Fields(laterWords), p.text):
		p.tooNew(p.Span, problem.Quote(p.text))
	}
	suggestion := ""
	if p.kind == word {
		suggestion = closest(p.text, words)
	}
	p.failWith(p.Span, "has "+p.quote(p.Span)+" where it needs "+what, suggestion)
}

func (p *parser) tooNew(at loc.Span, what string) {
	p.fail(at, "has "+what+", but DXIL is LLVM 3.7, which has no such thing")
}

// mismatch fails at a type, or at what has it.
func (p *parser) mismatch(at loc.Span, got *ir.Type, needed string) {
	p.fail(at, "has "+typeName(got)+" where it needs "+needed)
}

func closest(word string, candidates []string) string {
	const longest = 200 // the cost is the square of the length
	if len(word) > longest {
		return ""
	}
	if best := schema.Closest(word, candidates); best != word {
		return best
	}
	return ""
}

func (p *parser) quote(at loc.Span) string { return problem.Quote(p.source[at.Start:at.End]) }

// lineOf names the line of an offset by its text, since a listing's lines may not be its file's.
func (p *parser) lineOf(offset int) string {
	line := p.source[loc.LineStart(p.source, offset):loc.LineEnd(p.source, offset)]
	line, _, _ = strings.Cut(line, "  ;")
	return problem.Quote(strings.TrimSpace(line))
}

// enter counts a level of nesting, and leave ends it.
func (p *parser) enter() {
	if p.depth++; p.depth > ir.MaxNesting+1 { // the innermost thing is not a level
		p.tooDeep(p.Span)
	}
}

func (p *parser) leave() { p.depth-- }

func (p *parser) tooDeep(at loc.Span) {
	p.fail(at, "nests more than "+strconv.Itoa(ir.MaxNesting)+" deep")
}
