package write

import (
	"strings"

	"example.com/dxplay/codec/internal/bitstream/bc"
	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/order"
)

// moduleSymbols returns the named globals in their natural order.
func moduleSymbols(m *ir.Module) (named []*ir.Value) {
	for _, g := range allGlobals(m) {
		if g.Name != "" {
			named = append(named, g.Value)
		}
	}
	return named
}

// functionSymbols returns a function's named values in their natural order.
func functionSymbols(f *ir.Function) (named []*ir.Value) {
	for _, arg := range f.Args {
		if arg.Name != "" {
			named = append(named, arg)
		}
	}
	for _, b := range f.Blocks {
		if b.Name != "" {
			named = append(named, b.Value)
		}
		for _, inst := range b.Instructions {
			if inst.Name != "" {
				named = append(named, inst)
			}
		}
	}
	return named
}

// arrange returns the symbols that a hint picks, and then the rest by name.
// DXC sorts them so, but its first versions left them in hash-table order.
func arrange(named []*ir.Value, hint []uint32) []*ir.Value {
	arranged, taken := make([]*ir.Value, 0, len(named)), make([]bool, len(named))
	for _, i := range hint {
		if uint64(i) < uint64(len(named)) && !taken[i] {
			arranged, taken[i] = append(arranged, named[i]), true
		}
	}
	picked := len(arranged)
	for i, v := range named {
		if !taken[i] {
			arranged = append(arranged, v)
		}
	}
	order.Stable(arranged[picked:], func(a, b *ir.Value) int { return strings.Compare(a.Name, b.Name) })
	return arranged
}

// symbolBlock writes table 0, the module's, or that of a defined function.
func (w *writer) symbolBlock(named []*ir.Value, table int) {
	if len(named) == 0 {
		return
	}
	var hint []uint32
	if table < len(w.hints.Symbols) {
		hint = w.hints.Symbols[table]
	}
	w.out.Enter(bc.SymbolsBlock, 4)
	for _, v := range arrange(named, hint) {
		w.addAbsolute(v)
		w.addBytes(v.Name)
		if v.Kind == ir.KindBlock {
			w.emitFirst(bc.SymbolBlock, abbrevBlockSymbol6, abbrevSymbol8)
		} else {
			w.emitFirst(bc.SymbolEntry, abbrevSymbol6, abbrevSymbol7, abbrevSymbol8)
		}
	}
	w.out.End()
}
