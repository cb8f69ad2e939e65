package write

import (
	"example.com/dxplay/codec/internal/bitstream/bc"
	"example.com/dxplay/codec/internal/ir"
)

func (w *writer) attributeBlocks() {
	if len(w.sets) == 0 {
		return
	}
	w.out.Enter(bc.AttributeGroupsBlock, 3)
	for i, g := range w.groups {
		w.add(uint64(i+1), uint64(g.Slot))
		for _, a := range g.List {
			w.addAttribute(a)
		}
		w.emitFor(g.Text, plain, bc.AttributeGroupEntry)
	}
	w.out.End()

	w.out.Enter(bc.AttributesBlock, 3)
	for _, set := range w.sets {
		for _, g := range set.Groups {
			w.add(uint64(w.valueNotes[g.ID].place))
		}
		w.emit(plain, bc.AttributesEntry)
	}
	w.out.End()
}

func (w *writer) addAttribute(a ir.Attribute) {
	const word, wordAndNumber, key, keyAndValue = 0, 1, 3, 4
	switch {
	case a.HasInt():
		w.add(wordAndNumber, uint64(a.Kind), a.Int)
	case a.Kind != 0:
		w.add(word, uint64(a.Kind))
	case a.Value == "":
		w.add(key)
		w.addChars(a.Key+"\x00", 64)
	default:
		w.add(keyAndValue)
		w.addChars(a.Key+"\x00"+a.Value+"\x00", 64)
	}
}

func (w *writer) typeBlock() {
	w.out.Enter(bc.TypesBlock, 4)
	aType := upTo(len(w.types))
	var abbrevs [ir.Func + 1]int // by code
	abbrevs[ir.Pointer] = w.define(step(ir.Pointer), aType, 0)
	abbrevs[ir.Func] = w.define(step(ir.Func), fixed+1, array, aType)
	abbrevs[ir.Struct] = w.define(step(ir.Struct), fixed+1, array, aType)
	abbrevs[bc.TypeStructName] = w.define(bc.TypeStructName, array, char6)
	abbrevs[bc.TypeStructNamed] = w.define(bc.TypeStructNamed, fixed+1, array, aType)
	abbrevs[ir.Array] = w.define(step(ir.Array), vbr+8, aType)

	w.add(uint64(len(w.types)))
	w.emit(plain, bc.TypeNumEntry)
	for _, t := range w.types {
		code := uint32(t.Kind)
		switch t.Kind {
		case ir.Integer:
			w.add(uint64(t.Bits))
		case ir.Pointer:
			w.add(w.typeID(t.Elem), uint64(t.AddrSpace))
		case ir.Array, ir.Vector:
			w.add(t.Len, w.typeID(t.Elem))
		case ir.Func:
			w.add(bit(t.VarArg), w.typeID(t.Elem))
		case ir.Struct:
			w.emitString(abbrevs[bc.TypeStructName], bc.TypeStructName, t.Name)
			w.add(bit(t.Packed))
			if t.Opaque {
				code = bc.TypeOpaque
			} else if t.Identified {
				code = bc.TypeStructNamed
			}
		default:
		}
		for _, f := range t.Fields {
			w.add(w.typeID(f))
		}
		w.emitFor(t.Text, abbrevs[code], code)
	}
	w.out.End()
}

// globals writes the records that stand directly in the module's block.
func (w *writer) globals() {
	m := w.m
	objects := allGlobals(m)[:len(m.Variables)+len(m.Functions)]
	comdats, sections, collectors := names{}, names{}, names{}
	for _, g := range objects {
		if c := g.Comdat; c != nil && comdats.add(c.Name) {
			w.add(uint64(c.Selection), uint64(len(c.Name)))
			w.addBytes(c.Name)
			w.emitFor(c.Text, plain, bc.ModuleComdat)
		}
	}
	w.emitString(plain, bc.ModuleTriple, m.Triple)
	w.emitString(plain, bc.ModuleDataLayout, m.DataLayout)
	w.emitString(plain, bc.ModuleAsm, m.Asm)
	var highestAlignment, highestType uint64
	for _, g := range objects {
		if g.Section != "" && sections.add(g.Section) {
			w.emitString(plain, bc.ModuleSectionName, g.Section)
		}
		if g.GC != "" && collectors.add(g.GC) {
			w.emitString(plain, bc.ModuleGCName, g.GC)
		}
		highestAlignment = max(highestAlignment, alignment(g.Value))
		if g.Kind == ir.KindVariable {
			highestType = max(highestType, w.typeID(g.Type.Elem))
		}
	}

	short := plain
	if len(m.Variables) > 0 {
		short = w.define(bc.ModuleGlobalVar, upTo(int(highestType)), vbr+6, vbr+6, fixed+5,
			upToOrZero(int(highestAlignment)), upToOrZero(len(sections)))
	}
	for _, g := range objects {
		var comdat uint64
		if g.Comdat != nil {
			comdat = comdats[g.Comdat.Name]
		}
		if g.Kind == ir.KindVariable {
			w.addVariable(g, sections[g.Section], comdat)
			w.emitFor(g.Text, short, bc.ModuleGlobalVar)
			continue
		}
		w.add(w.typeID(g.Type.Elem), uint64(g.CallConv), bit(len(g.Blocks) == 0), uint64(g.Linkage),
			w.optionalAttributes(g.Attributes), alignment(g.Value), sections[g.Section], uint64(g.Visibility),
			collectors[g.GC], bit(g.UnnamedAddr), w.optionalValue(g.Prologue), uint64(g.DLLStorage), comdat,
			w.optionalValue(g.Prefix), w.optionalValue(g.Personality))
		w.emitFor(g.Text, plain, bc.ModuleFunction)
	}
	for _, g := range m.Aliases {
		w.add(w.typeID(g.Type), w.valueID(g.Init), uint64(g.Linkage), uint64(g.Visibility),
			uint64(g.DLLStorage), uint64(g.ThreadLocal), bit(g.UnnamedAddr))
		w.emitFor(g.Text, plain, bc.ModuleAliasOld)
	}
}

func (w *writer) addVariable(g *ir.Global, section, comdat uint64) {
	const ownType = 2 // the type given is the variable's and not its address's
	w.add(w.typeID(g.Type.Elem), uint64(g.Type.AddrSpace)<<2|ownType|bit(g.Constant), w.optionalValue(g.Init),
		uint64(g.Linkage), alignment(g.Value), section)
	rare := [...]uint64{uint64(g.Visibility), uint64(g.ThreadLocal), bit(g.UnnamedAddr),
		bit(g.ExternallyInitialized), uint64(g.DLLStorage), comdat}
	if rare != [len(rare)]uint64{} {
		w.add(rare[:]...)
	}
}

// names numbers strings from 1.
type names map[string]uint64

// add reports whether the name is new.
func (n names) add(name string) bool {
	if n[name] != 0 {
		return false
	}
	n[name] = uint64(len(n) + 1)
	return true
}
