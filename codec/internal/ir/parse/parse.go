// Package parse reads the text of LLVM 3.7, as DXC prints it, into a module.
//
// Numbers such as %3 and !7 are names that leave no symbol, so they may come in
// any order. Types, attribute groups and signatures are read ahead of the rest,
// so that whatever depends on them is checked where it stands; other names may
// be used first, and are checked when their scope ends.
package parse

import (
	"slices"
	"strconv"
	"strings"

	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/listing"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/order"
)

// Declare gives the attributes of a function that a text calls, with signature t, and does not declare.
type Declare func(m *ir.Module, name string, t *ir.Type) (ir.Attributes, bool)

// Fields gives the members of a struct that a text uses and does not define, or nil.
type Fields func(m *ir.Module, name string) []*ir.Type

type parser struct {
	lexer
	m       *ir.Module
	declare Declare
	fields  Fields

	faults    []listing.Fault
	statement int // where the statement being read starts
	failedAt  int // where it was given up
	depth     int

	typesRead bool
	ahead     []*head // what was read ahead and the main pass has yet to skip

	types, groups, comdats, globals, nodes, lists, locals scope

	body
	unnamed   symbol    // stands in for the name of a local that has none
	locations []nodeUse // the nodes that follow !dbg
	addresses blockAddresses

	// Lists are built at the top of these stacks.
	operands []*ir.Value
	members  []*ir.Type
	children []*ir.Metadata

	void, i1, i32, label *ir.Type
	smallI32             [256]*ir.Value
}

// Module returns the module that a text describes, or else its faults in order. Either function may be nil.
func Module(text string, declare Declare, fields Fields) (*ir.Module, []listing.Fault) {
	lines := strings.Count(strings.TrimSuffix(text, "\n"), "\n") + 1
	if lines > listing.MaxLines {
		return nil, []listing.Fault{{Message: "has more than " + strconv.Itoa(listing.MaxLines) + " lines"}}
	}
	text = strings.TrimRight(text, "\x00") // DXC's API counts the end of its string
	m := &ir.Module{}
	p := &parser{
		lexer: lexer{source: text}, m: m, declare: declare, fields: fields,
		void: m.Simple(ir.Void), i1: m.IntType(1), i32: m.IntType(32), label: m.Simple(ir.Label),
	}
	const shortLine = 16
	room := min(lines, len(text)/shortLine) // for as many instructions as the text is likely to have
	p.instructions, p.locals.low, p.locals.all = make([]*ir.Instruction, 0, room), make([]*symbol, 0, room), make([]*symbol, 0, room)
	p.addresses.wanted = strings.Contains(text, "blockaddress")
	start := len(text) - len(strings.TrimPrefix(text, "\uFEFF"))
	p.readAhead(start)
	for p.seek(start); p.kind != endOfText && !p.full(); {
		p.topLevel()
	}
	p.resolveModule()
	if len(p.faults) > 0 {
		order.Stable(p.faults, func(a, b listing.Fault) int { return a.Start - b.Start })
		return nil, p.faults
	}
	p.mergeEqualNodes()
	return m, nil
}

// A head is a statement, or the first line of a function, that is read ahead.
type head struct {
	loc.Span
	pass       int
	ok         bool
	definition *definition
}

// The passes that read ahead, each of which needs those before it.
const (
	typePass = iota + 1
	groupPass
	signaturePass
)

func (p *parser) readAhead(start int) {
	for s := p.source; start < len(s); {
		end := loc.LineEnd(s, start)
		for start < end && (s[start] == ' ' || s[start] == '\t') {
			start++
		}
		if pass := p.passOf(start, s[start:end]); pass != 0 {
			p.ahead = append(p.ahead, &head{Span: loc.Span{Start: start}, pass: pass})
		}
		start = end + 1
	}
	for pass := typePass; pass <= signaturePass; pass++ {
		for _, h := range p.ahead {
			if h.pass == pass && !p.full() {
				p.seek(h.Start)
				h.ok = p.try(func() { h.definition = p.readStatement() })
				h.End = p.lastEnd
			}
		}
		if pass == typePass {
			p.checkStructs()
			p.typesRead = true
		}
	}
}

// passOf tells which pass reads a line, or 0, and notes the name of a type.
func (p *parser) passOf(start int, line string) int {
	if line == "" {
		return 0
	}
	switch line[0] {
	case '%':
		if !strings.Contains(line, "type") {
			return 0
		}
		p.seek(start)
		if name := p.take(); name.kind == localName && p.accept('=') && p.is("type") {
			p.structNamed(name)
			return typePass
		}
	case 'a', 'd', '$':
		p.seek(start)
		if p.is("attributes") || p.kind == comdatName {
			return groupPass
		}
		if p.is("define") || p.is("declare") {
			return signaturePass
		}
	}
	return 0
}

func (p *parser) topLevel() {
	for len(p.ahead) > 0 && p.ahead[0].Start < p.Start {
		p.ahead = p.ahead[1:]
	}
	h := head{Span: p.Span}
	switch {
	case p.kind == label && p.source[p.Start] == ';':
		p.next() // out here it is only a comment
		return
	case len(p.ahead) > 0 && p.ahead[0].Start == p.Start:
		h = *p.ahead[0]
		p.End, p.failedAt = h.End, h.Start
		p.next()
	default:
		h.ok = p.try(func() { h.definition = p.readStatement() })
	}
	if !h.ok {
		p.skipStatement(h.Start)
	} else if h.definition != nil {
		p.readBody(h.definition)
	}
}

var statementWords = []string{"define", "declare", "attributes", "target", "module", "source_filename"}

// atStatement reports whether a line starts here that no function can hold.
func (p *parser) atStatement() bool {
	switch p.kind {
	case endOfText:
		return true
	case globalName, metaName, comdatName:
		return p.startsLine
	}
	return p.startsLine && p.kind == word && slices.Contains(statementWords, p.text)
}

// skipStatement moves past a faulty statement, body and all.
func (p *parser) skipStatement(start int) {
	for p.seek(loc.LineEnd(p.source, max(start, p.failedAt))); !p.atStatement(); {
		p.seek(loc.LineEnd(p.source, p.Start))
	}
}

// readStatement reads anything that stands outside functions, up to a body if it has one.
func (p *parser) readStatement() *definition {
	switch p.kind {
	case localName:
		p.readStruct()
		return nil
	case metaName:
		p.readMetadataStatement()
		return nil
	case comdatName:
		p.readComdat()
		return nil
	case globalName:
		p.readVariable()
		return nil
	}
	switch {
	case p.is("define") || p.is("declare"):
		return p.readFunction()
	case p.acceptWord("attributes"):
		p.readGroup()
	case p.acceptWord("target"):
		field := &p.m.Triple
		if p.acceptWord("datalayout") {
			field = &p.m.DataLayout
		} else if !p.acceptWord("triple") {
			p.expected("triple or datalayout", "triple", "datalayout")
		}
		p.expect('=')
		*field = p.readString()
	case p.acceptWord("source_filename"): // LLVM 15 makes one up for any module that it reads
		p.expect('=')
		p.readString()
	case p.acceptWord("module"):
		p.expectWord("asm")
		p.m.Asm += p.readString() + "\n"
	default:
		p.excuseGlobal()
		p.expected("a function, a global, a type, attributes or metadata", statementWords...)
	}
	return nil
}
