package write

import (
	"bytes"
	"slices"

	"example.com/dxplay/codec/internal/ir"
)

// Fit returns the fewest hints with which a module gives the code that it was
// read from, if any do, and whether that is then all of the code. Only a trial
// can tell whether constants were sorted.
func Fit(m *ir.Module, hints ir.Order, code []byte) (_ ir.Order, exact bool) {
	hints = Simplify(m, hints)
	for _, unsorted := range [...]bool{false, true} {
		trial := hints
		trial.UnsortedConstants = unsorted
		w := start(m, trial)
		// The module's length, which is not yet filled in, ends its first three words.
		if head := w.out.Bytes(); len(head) > len(code) || !bytes.Equal(head[12:], code[12:len(head)]) {
			continue
		}
		if written := w.finish(); bytes.HasPrefix(code, written) {
			return trial, len(written) == len(code)
		}
	}
	return hints, false
}

// Simplify returns the hints without those that change nothing. It does not change its arguments.
func Simplify(m *ir.Module, hints ir.Order) ir.Order {
	tables := [][]*ir.Value{moduleSymbols(m)}
	for _, f := range definitions(m) {
		tables = append(tables, functionSymbols(f))
	}
	var symbols [][]uint32
	for i, hint := range hints.Symbols[:min(len(hints.Symbols), len(tables))] {
		if !slices.Equal(arrange(tables[i], hint), arrange(tables[i], nil)) {
			symbols = append(symbols, make([][]uint32, i-len(symbols))...)
			symbols = append(symbols, hint)
		}
	}
	hints.Symbols = symbols

	if hints.MetadataKinds != nil && slices.Equal(number(m, hints).kinds.list, number(m, ir.Order{}).kinds.list) {
		hints.MetadataKinds = nil
	}
	return hints
}
