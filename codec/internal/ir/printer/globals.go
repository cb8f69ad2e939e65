package printer

import (
	"strings"

	"example.com/dxplay/codec/internal/ir"
)

func (p *printer) target(key, value string) {
	if value != "" {
		p.quoted("target "+key+" = ", value)
		p.text("\n")
	}
}

func (p *printer) moduleAsm(asm string) {
	p.section(len(asm))
	for asm != "" {
		var line string
		line, asm, _ = strings.Cut(asm, "\n")
		p.quoted("module asm ", line)
		p.text("\n")
	}
}

func (p *printer) variable(g *ir.Global) {
	p.value("", g.Value)
	p.text(" =")
	p.textIf(g.Init == nil && g.Linkage == 0, " external")
	p.storage(g)
	p.addressSpace(g.Type)
	p.textIf(g.ExternallyInitialized, " externally_initialized")
	if g.Constant {
		p.text(" constant ")
	} else {
		p.text(" global ")
	}
	p.typ(g.Type.Elem)
	if g.Init != nil {
		p.value(" ", g.Init)
	}
	p.placement(",", g)
	p.text("\n")
}

func (p *printer) alias(g *ir.Global) {
	p.value("", g.Value)
	p.text(" =")
	p.storage(g)
	if g.Init.Kind == ir.KindExpr {
		p.value(" alias ", g.Init)
	} else {
		p.typed(" alias ", g.Init)
	}
	p.text("\n")
}

func (p *printer) linkage(g *ir.Global) {
	p.wordIfSet(&ir.Linkages, g.Linkage)
	p.wordIfSet(&ir.Visibilities, g.Visibility)
	p.wordIfSet(&ir.DLLStorages, g.DLLStorage)
}

func (p *printer) storage(g *ir.Global) {
	p.linkage(g)
	p.textIf(g.ThreadLocal != 0, " thread_local")
	if g.ThreadLocal > 1 {
		p.word("(", &ir.ThreadModels, uint64(g.ThreadLocal))
		p.text(")")
	}
	p.textIf(g.UnnamedAddr, " unnamed_addr")
}

func (p *printer) placement(separator string, g *ir.Global) {
	if g.Section != "" {
		p.quoted(separator+" section ", g.Section)
	}
	if g.Comdat != nil {
		p.text(separator + " comdat")
		if g.Comdat.Name != g.Name {
			p.name("($", g.Comdat.Name)
			p.text(")")
		}
	}
	if g.Align != 0 {
		p.uint(separator+" align ", uint64(g.Align))
	}
}

func (p *printer) function(f *ir.Function) {
	p.text("\n")
	p.attributesComment(f.Attributes.Group(ir.FunctionSlot))
	if len(f.Blocks) == 0 {
		p.text("declare")
	} else {
		p.text("define")
	}
	p.linkage(f)
	p.result(f.Value, f.Type.Elem.Elem)
	p.value(" ", f.Value)
	p.parameters(f)
	p.textIf(f.UnnamedAddr, " unnamed_addr")
	p.groupNumber(f.Attributes)
	p.placement("", f)
	if f.GC != "" {
		p.quoted(" gc ", f.GC)
	}
	for i, v := range [...]*ir.Value{f.Prefix, f.Prologue, f.Personality} {
		if v != nil {
			p.typed([...]string{" prefix ", " prologue ", " personality "}[i], v)
		}
	}
	p.attachments(" !", f.Value)
	if len(f.Blocks) > 0 {
		p.body(f)
	}
	p.text("\n")
}

func (p *printer) parameters(f *ir.Function) {
	p.text("(")
	for i, t := range f.Type.Elem.Fields {
		if p.err != nil { // any number of declarations can share a long signature
			break
		}
		p.comma(i)
		p.typ(t)
		p.attributes(f.Attributes, uint32(i+1))
		if len(f.Blocks) > 0 && f.Args[i].Name != "" {
			p.value(" ", f.Args[i])
		}
	}
	p.endParameters(f.Type.Elem)
}

// result writes what a function and a call have before the name.
func (p *printer) result(v *ir.Value, t *ir.Type) {
	if v.CallConv != 0 {
		p.text(" ")
		p.textIf(ir.CallConvs.Name(uint64(v.CallConv)) == "", "cc")
		p.word("", &ir.CallConvs, uint64(v.CallConv))
	}
	p.attributes(v.Attributes, ir.ReturnSlot)
	p.text(" ")
	p.typ(t)
}

func (p *printer) attributesComment(g *ir.Group) {
	if g == nil || g.List[0].Kind == 0 { // strings come last, and are left out
		return
	}
	p.text("; Function Attrs:")
	for _, a := range g.List {
		if a.Kind == 0 {
			break
		}
		p.attribute(a, false)
	}
	p.text("\n")
}

func (p *printer) groupNumber(attributes ir.Attributes) {
	if g := attributes.Group(ir.FunctionSlot); g != nil {
		p.uint(" #", uint64(p.valueNumbers[g.ID]-1))
	}
}

func (p *printer) attributes(attributes ir.Attributes, slot uint32) {
	if g := attributes.Group(slot); g != nil && p.fits(0) {
		for _, a := range g.List {
			p.attribute(a, false)
		}
	}
}

func (p *printer) attribute(a ir.Attribute, inGroup bool) {
	if a.Kind == 0 {
		p.quoted(" ", a.Key)
		if a.Value != "" {
			p.quoted("=", a.Value)
		}
		return
	}
	p.word(" ", &ir.AttributeKinds, uint64(a.Kind))
	switch {
	case !a.HasInt():
	case inGroup:
		p.uint("=", a.Int)
	case a.Kind == ir.AttrAlign:
		p.uint(" ", a.Int)
	default:
		p.uint("(", a.Int)
		p.text(")")
	}
}
