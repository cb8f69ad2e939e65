package read

import (
	"example.com/dxplay/codec/internal/bitstream/bc"
	"example.com/dxplay/codec/internal/ir"
)

const (
	maxAddrSpace = 1<<24 - 1
	maxCallConv  = 1023
)

// A link is a global's reference to a constant, which comes later in the stream.
type link struct {
	place
	to   **ir.Value
	id   uint64
	want *ir.Type // or nil for any
}

func (r *reader) module() {
	r.order.Symbols = make([][]uint32, 1)
	r.block(r.moduleRecord, r.moduleBlock)
	if r.bodies < len(r.defined) {
		r.Failf("the module ends after %d of its %d function bodies", r.bodies, len(r.defined))
	}
	if len(r.addressed) > 0 {
		r.Failf("a blockaddress names a function that has no body")
	}
	for _, l := range r.links {
		r.revisit(l.place)
		*l.to = r.constant(l.id, l.want)
	}
	var natural []*ir.Value
	for _, list := range [][]*ir.Global{r.m.Variables, r.m.Functions, r.m.Aliases} {
		for _, g := range list {
			natural = append(natural, g.Value)
		}
	}
	r.order.Symbols[0] = r.symbolOrder(r.symbols, natural)
}

func (r *reader) moduleBlock() {
	switch r.Block {
	case bc.InfoBlock:
		r.Skip()
	case bc.AttributeGroupsBlock:
		r.records(r.group)
	case bc.AttributesBlock:
		r.records(r.attributeSet)
	case bc.TypesBlock:
		r.typeTable()
	case bc.ConstantsBlock:
		r.constants()
	case bc.MetadataBlock:
		r.metadataBlock()
	case bc.SymbolsBlock:
		r.records(func() { r.symbol(&r.symbols) })
	case bc.UseListsBlock:
		r.records(r.useList)
	case bc.FunctionBlock:
		r.functionBody()
	default:
		r.strayBlock()
	}
}

func (r *reader) moduleRecord() {
	switch r.Code {
	case bc.ModuleVersion:
		version := r.next()
		if r.relative = version == 1; !r.relative {
			r.bad("gives version %d, but LLVM 3.7 writes 1", version)
		}
	case bc.ModuleTriple:
		r.m.Triple = r.text()
	case bc.ModuleDataLayout:
		r.m.DataLayout = r.text()
	case bc.ModuleAsm:
		if r.m.Asm = r.text(); r.m.Asm != "" && r.m.Asm[len(r.m.Asm)-1] != '\n' {
			r.m.Asm += "\n"
		}
	case bc.ModuleSectionName:
		r.sections = append(r.sections, r.text())
	case bc.ModuleGCName:
		r.gcs = append(r.gcs, r.text())
	case bc.ModuleComdat:
		r.m.Comdats = append(r.m.Comdats, &ir.Comdat{Selection: r.word(&ir.ComdatSelections, "selection"), Name: r.chars(r.next())})
	case bc.ModuleGlobalVar:
		r.variable()
	case bc.ModuleFunction:
		r.function()
	case bc.ModuleAliasOld:
		r.alias()
	default:
		r.unknownRecord()
	}
}

func (r *reader) global(kind ir.Kind, t *ir.Type, list *[]*ir.Global) *ir.Global {
	g := ir.NewGlobal(r.m.NewValue(kind, t), kind)
	r.values, *list = append(r.values, g.Value), append(*list, g)
	return g
}

func (r *reader) variable() {
	const constant, explicitType = 1, 2
	t, bits := r.typ(), r.upTo(maxAddrSpace<<2|3, "address space")
	if bits&explicitType != 0 {
		t = r.pointerTo(r.member(t), bits>>2)
	}
	g := r.global(ir.KindVariable, t, &r.m.Variables)
	g.Constant = bits&constant != 0
	r.link(&g.Init, r.next(), r.member(r.pointee(t)))
	g.Linkage = r.word(&ir.Linkages, "linkage")
	g.Align = r.alignment(r.next())
	g.Section = r.name(r.sections, "section")
	r.mayEnd(12)
	g.Visibility = r.word(&ir.Visibilities, "visibility")
	g.ThreadLocal = r.threadLocal()
	g.UnnamedAddr = r.bool()
	g.ExternallyInitialized = r.bool()
	g.DLLStorage = r.dllStorage()
	g.Comdat = r.comdat()
}

func (r *reader) function() {
	t := r.typ()
	if t.Kind != ir.Pointer {
		t = r.pointerTo(t, 0)
	}
	if t.Elem.Kind != ir.Func || t.AddrSpace != 0 {
		r.bad("has a type that is not a function's")
	}
	f := r.global(ir.KindFunction, t, &r.m.Functions)
	f.CallConv = uint16(r.upTo(maxCallConv, "calling convention"))
	if declaration := r.bool(); !declaration {
		r.defined = append(r.defined, f)
	}
	f.Linkage = r.word(&ir.Linkages, "linkage")
	f.Attributes = r.attributes()
	f.Align = r.alignment(r.next())
	f.Section = r.name(r.sections, "section")
	f.Visibility = r.word(&ir.Visibilities, "visibility")
	r.mayEnd(15)
	f.GC = r.name(r.gcs, "collector")
	f.UnnamedAddr = r.bool()
	r.link(&f.Prologue, r.next(), nil)
	f.DLLStorage = r.dllStorage()
	f.Comdat = r.comdat()
	r.link(&f.Prefix, r.next(), nil)
	r.link(&f.Personality, r.next(), nil)
}

func (r *reader) alias() {
	g := r.global(ir.KindAlias, r.typ(), &r.m.Aliases)
	r.pointee(g.Type)
	r.links = append(r.links, link{r.here(), &g.Init, r.next(), g.Type})
	g.Linkage = r.word(&ir.Linkages, "linkage")
	r.mayEnd(7)
	g.Visibility = r.word(&ir.Visibilities, "visibility")
	g.DLLStorage = r.dllStorage()
	g.ThreadLocal = r.threadLocal()
	g.UnnamedAddr = r.bool()
}

// link notes a constant's number plus one, unless that is 0.
func (r *reader) link(to **ir.Value, ordinal uint64, want *ir.Type) {
	if ordinal != 0 {
		r.links = append(r.links, link{r.here(), to, ordinal - 1, want})
	}
}

func (r *reader) threadLocal() uint8 { return uint8(r.upTo(4, "thread-local model")) }

func (r *reader) dllStorage() uint8 { return uint8(r.upTo(2, "storage class")) }

func (r *reader) name(table []string, what string) string {
	if i := r.ordinal(len(table), what); i >= 0 {
		return table[i]
	}
	return ""
}

func (r *reader) comdat() *ir.Comdat {
	if i := r.ordinal(len(r.m.Comdats), "comdat"); i >= 0 {
		return r.m.Comdats[i]
	}
	return nil
}
