package parse

import "example.com/dxplay/codec/internal/ir"

// The linkages with which a variable has no initializer.
const (
	external   = 0
	externWeak = 7
)

func (p *parser) readComdat() {
	name := p.take()
	s := p.define(&p.comdats, &name)
	p.expect('=')
	p.expectWord("comdat")
	if p.is("nodeduplicate") {
		p.text = "noduplicates"
	}
	c := &ir.Comdat{Name: name.text, Selection: uint8(p.readOneOf(&ir.ComdatSelections, "a kind of selection"))}
	c.Text = p.since(name.Start)
	s.other, s.faulty = c, false
	p.m.Comdats = append(p.m.Comdats, c)
}

// readLinkage reads the words that any global may start with, and reports whether a linkage was among them.
func (p *parser) readLinkage(g *ir.Global) bool {
	linkage, given := p.acceptOneOf(&ir.Linkages)
	g.Linkage = uint8(linkage)
	_ = p.acceptWord("dso_local") || p.acceptWord("dso_preemptable") // LLVM 15's, for linkers
	g.Visibility = p.optional(&ir.Visibilities)
	g.DLLStorage = p.optional(&ir.DLLStorages)
	return given
}

func (p *parser) readUnnamedAddr(g *ir.Global) {
	if !p.acceptWord("local_unnamed_addr") && p.acceptWord("unnamed_addr") {
		g.UnnamedAddr = true
	}
}

// readVariable reads a variable or an alias.
func (p *parser) readVariable() {
	name := p.take()
	s := p.defineValue(&p.globals, &name, ir.KindVariable)
	g := ir.NewGlobal(s.value, ir.KindVariable)
	p.expect('=')
	declared := p.readLinkage(g) && (g.Linkage == external || g.Linkage == externWeak)
	if p.acceptWord("thread_local") {
		if g.ThreadLocal = 1; p.accept('(') {
			g.ThreadLocal = uint8(p.readOneOf(&ir.ThreadModels, "a model"))
			p.expect(')')
		}
	}
	p.readUnnamedAddr(g)
	if p.acceptWord("alias") {
		p.readAlias(g)
		g.Text, s.faulty = p.since(name.Start), false
		return
	}
	space := p.readAddressSpace()
	g.ExternallyInitialized = p.acceptWord("externally_initialized")
	if g.Constant = p.acceptWord("constant"); !g.Constant && !p.acceptWord("global") {
		p.expected("global or constant", append([]string{"global", "constant", "alias", "addrspace", "unnamed_addr"}, ir.Linkages.Words()...)...)
	}
	t := p.readTypeOf(&data)
	g.Type, s.faulty = p.m.PointerType(t, space), false
	if g.Type.Depth > ir.MaxNesting {
		p.tooDeep(name.Span)
	}
	if !declared {
		g.Init = p.readConstant(t)
	}
	for p.accept(',') {
		if p.kind == metaName {
			p.tooNew(p.Span, "metadata on a variable")
		}
		if !p.acceptPlacement(g) {
			p.expected("align, section or comdat", "align", "section", "comdat")
		}
	}
	g.Text = p.since(name.Start)
	p.m.Variables = append(p.m.Variables, g)
}

func (p *parser) readAlias(g *ir.Global) {
	start := p.Start
	t := p.readType()
	if p.accept(',') { // LLVM 15 gives what it points to first, and then no type for an expression
		if p.kind == word && p.atExpression() {
			g.Init = p.readExpression()
			t = g.Init.Type
		} else {
			t = p.readType()
		}
	}
	p.require(&onePointer, t, start)
	if g.Init == nil {
		g.Init = p.readConstant(t)
	}
	g.Kind, g.Type = ir.KindAlias, t
	p.m.Aliases = append(p.m.Aliases, g)
}

// acceptPlacement takes one of the clauses that variables and functions share.
func (p *parser) acceptPlacement(g *ir.Global) bool {
	switch name := p.token; {
	case p.acceptWord("align"):
		g.Align = p.readAlignment()
	case p.acceptWord("section"):
		g.Section = p.readString()
	case p.acceptWord("comdat"):
		name.text = g.Name
		if p.accept('(') {
			if p.kind != comdatName {
				p.expected("a name that starts with $")
			}
			name = p.take()
			p.expect(')')
		}
		g.Comdat = p.definedEarlier(&p.comdats, &name, "").(*ir.Comdat)
	default:
		return false
	}
	return true
}

// A definition is a function whose body is yet to be read.
type definition struct {
	function *ir.Function
	names    []token // of its arguments; the kind is 0 for one that has none
}

// excuseGlobal keeps a fault on this line from being repeated at each use of the function that the line names.
func (p *parser) excuseGlobal() {
	l := p.lexer
	for l.next(); !l.startsLine; l.next() {
		if l.kind == globalName {
			s := p.globals.get(&l.token)
			s.faulty = s.faulty || !s.defined
			return
		}
	}
}

func (p *parser) readFunction() *definition {
	p.excuseGlobal()
	hasBody := p.take().text == "define"
	f := &ir.Function{}
	p.readLinkage(f)
	convention := p.readCallConv()
	groups := p.readAttributes(nil, ir.ReturnSlot)
	result := p.readTypeOf(&results)
	if p.kind != globalName {
		p.expected("a name that starts with @")
	}
	name := p.take()
	s := p.defineValue(&p.globals, &name, ir.KindFunction)
	f.Value, s.value.Global, s.value.CallConv = s.value, f, convention

	var names []token
	signature := p.readSignature(result, func(start int) {
		groups = p.readAttributes(groups, uint32(len(names)+1))
		arg := token{Span: p.since(start)}
		if p.kind == localName {
			arg = p.take()
		}
		names = append(names, arg)
	})
	f.Type, s.faulty = p.m.PointerType(signature, 0), false
	if f.Type.Depth > ir.MaxNesting {
		p.tooDeep(name.Span)
	}
	p.readUnnamedAddr(f)
	f.Attributes = p.readFunctionAttributes(groups)
	for more := true; more && !p.startsLine; {
		more = p.acceptFunctionClause(f)
	}
	p.m.Functions = append(p.m.Functions, f)
	for hasBody && p.kind == metaName && !p.startsLine {
		p.readAttachment(f.Value)
	}
	f.Text = p.since(p.statement)
	if hasBody && p.accept('{') {
		return &definition{f, names}
	}
	if hasBody {
		p.expected(`an attribute or "{"`, ir.AttributeKinds.Words()...)
	}
	if !p.startsLine && !p.is("declare") && !p.is("define") {
		p.expected("an attribute or the end of the line", ir.AttributeKinds.Words()...)
	}
	return nil
}

func (p *parser) acceptFunctionClause(f *ir.Function) bool {
	switch {
	case p.acceptWord("gc"):
		f.GC = p.readString()
	case p.acceptWord("prefix"):
		f.Prefix = p.readConstant(p.readTypeOf(&data))
	case p.acceptWord("prologue"):
		f.Prologue = p.readConstant(p.readTypeOf(&data))
	case p.acceptWord("personality"):
		f.Personality = p.readConstant(p.readTypeOf(&data))
	default:
		return p.acceptPlacement(f)
	}
	return true
}
