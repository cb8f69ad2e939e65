package program

import (
	"fmt"
	"slices"

	"example.com/dxplay/codec/internal/dxil"
	"example.com/dxplay/codec/internal/dxil/asm"
	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/ir/read"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
)

// assembly is the bitcode as text, with what no text shows.
type assembly struct {
	given  bool
	source schema.Source

	symbols    []symbolTable
	kinds      []string
	useLists   []useList
	unsorted   uint8
	exceptions []uint32
}

type symbolTable struct {
	function uint32
	order    []uint32
}

type useList struct {
	function, value uint32
	block           uint8
	order           []uint32
}

func (a *assembly) describe(v *schema.Visitor) {
	v.Field("Assembly", schema.Assembly(&a.source, asm.Language),
		"The program, as DXC prints it. It stands in place of DXIL, and the header's versions and kind default to what it says.", schema.Extension)
	v.When(a.given, "Assembly", func() {
		v.Field("SymbolOrder", schema.List(&a.symbols, (*symbolTable).describe),
			"The order in which names are stored, which means nothing. It applies as far as it can after an edit.", schema.Extension)
		v.Field("MetadataKinds", schema.ListOf(&a.kinds, func(kind *string) schema.Value { return schema.String(kind) }),
			"The kinds of attachment that the bitcode lists, if they are not the usual ones. LLVM's own come first, unless the list starts with dbg.", schema.Extension)
		v.Field("UseLists", schema.List(&a.useLists, (*useList).describe),
			"The order in which the compiler held the uses of some values. One that no longer fits is left out.", schema.Extension)
		v.Field("UnsortedConstants", schema.Bool(&a.unsorted),
			"Whether constants are stored in the order of their first use, as when DXC keeps use lists.", schema.Extension)
		v.Field("FastExceptions", schema.Words(&a.exceptions, schema.Stored(32)),
			"Which of the fast instructions, from 0, differ from the usual in whether they store the flag nnan, which fast implies.", schema.Extension)
	})
}

const functionDoc = "Which of the defined functions it is in, from 1. The module itself is 0."

func (t *symbolTable) describe(v *schema.Visitor) {
	v.Field("Function", schema.Uint(&t.function), functionDoc)
	v.Field("Order", schema.Words(&t.order, schema.Stored(32)), "For each stored name, its place among the names of the text, from 0.")
}

func (u *useList) describe(v *schema.Visitor) {
	v.Field("Function", schema.Uint(&u.function), functionDoc)
	v.Field("Block", schema.Bool(&u.block), "Whether Value counts the function's blocks.", schema.Extension)
	v.Field("Value", schema.Uint(&u.value), "The number of the value in the bitcode.")
	v.Field("Order", schema.Words(&u.order, schema.Stored(32)), "For each use, its place.")
}

func (a *assembly) order(m *ir.Module) ir.Order {
	order := ir.Order{MetadataKinds: allKinds(a.kinds), UnsortedConstants: a.unsorted != 0, FastExceptions: a.exceptions}
	for _, table := range a.symbols {
		if order.Symbols == nil {
			order.Symbols = make([][]uint32, 1+len(m.Functions))
		}
		if table.function < uint32(len(order.Symbols)) {
			order.Symbols[table.function] = table.order
		}
	}
	for _, u := range a.useLists {
		order.UseLists = append(order.UseLists, ir.UseList{Function: int(u.function), Block: u.block != 0, Value: u.value, Indexes: u.order})
	}
	return order
}

func (a *assembly) setOrder(order ir.Order) {
	a.kinds, a.unsorted, a.exceptions = addedKinds(order.MetadataKinds), bit(order.UnsortedConstants), order.FastExceptions
	for function, table := range order.Symbols {
		if len(table) > 0 {
			a.symbols = append(a.symbols, symbolTable{uint32(function), table})
		}
	}
	for _, u := range order.UseLists {
		a.useLists = append(a.useLists, useList{uint32(u.Function), u.Value, bit(u.Block), u.Indexes})
	}
}

// addedKinds leaves out the kinds that every module starts with, if [allKinds] can put them back.
func addedKinds(all []string) []string {
	if added := all[min(len(ir.FixedMetadataKinds.Words()), len(all)):]; slices.Equal(allKinds(added), all) {
		return added
	}
	return all
}

func allKinds(listed []string) []string {
	switch fixed := ir.FixedMetadataKinds.Words(); {
	case len(listed) == 0:
		return nil
	case listed[0] != fixed[0]:
		return slices.Concat(fixed, listed)
	}
	return listed
}

func bit(set bool) uint8 {
	if set {
		return 1
	}
	return 0
}

// assemble gives the bitcode, once the text and its hints are bound, and returns its module or nil.
func (p *Program) assemble() *ir.Module {
	parsed, ok := p.source.Program.(*asm.Program)
	if !ok || parsed.Module() == nil {
		return nil
	}
	ordered := parsed.In(p.order(parsed.Module()))
	p.source.Program, p.source.Code, p.Bitcode = ordered, ordered.Code(), ordered.Code()
	return ordered.Module()
}

// Module returns the module of the text, or else of the bitcode. Nobody may change it.
func (p *Program) Module() (*ir.Module, error) {
	if parsed, ok := p.source.Program.(*asm.Program); ok && parsed.Module() != nil {
		return parsed.Module(), nil
	}
	m, _, err := read.Module(p.Bitcode)
	if err != nil {
		return nil, fmt.Errorf("its bitcode cannot be read, since it %w", err)
	}
	return m, nil
}

// List implements part.Lister.
func (p *Program) List() error {
	m, text, order, err := asm.Read(p.Bitcode)
	if err != nil {
		return err
	}
	p.given, p.source, p.implied = true, schema.Source{Text: text, Code: p.Bitcode}, headerOf(m)
	p.setOrder(order)
	return nil
}

// A target is what a program header says of its module.
type target struct {
	Major, Minor         uint8
	ShaderKind           uint16
	DXILMajor, DXILMinor uint8
}

// headerOf returns what a module says of itself, and the header's defaults where it is silent.
func headerOf(m *ir.Module) *target {
	said, t := dxil.Target(m), &target{Major: 6, DXILMajor: 1}
	if t.ShaderKind = said.Stage; said.Model.Stated {
		t.Major, t.Minor = said.Model.Major&0xF, said.Model.Minor&0xF
	}
	if t.DXILMinor = t.Minor; said.DXIL.Stated {
		t.DXILMajor, t.DXILMinor = said.DXIL.Major, said.DXIL.Minor
	}
	return t
}

// Wrap returns the data of a part that holds a module's bitcode.
func Wrap(m *ir.Module, bitcode []byte) []byte {
	p := New(part.Context{Size: &wire.Auto[uint32]{}}).(*Program)
	t := headerOf(m)
	p.Major, p.Minor, p.ShaderKind, p.DXILMajor, p.DXILMinor = t.Major, t.Minor, t.ShaderKind, t.DXILMajor, t.DXILMinor
	p.Magic, p.Bitcode = Magic, bitcode
	p.Place(&problem.List{})
	return wire.Encode(p.Layout)
}

// CodeIn returns the place of the bitcode in a part's data, if that has a program header.
func CodeIn(data []byte) (loc.Span, bool) {
	var p Program
	if !HasHeader(data) || wire.Read(data, 0, &wire.Ledger{}, p.Layout) != nil {
		return loc.Span{}, false
	}
	return loc.Span{End: len(p.Bitcode)}.Shift(MagicOffset + int(p.BitcodeOffset.Value)), true
}
