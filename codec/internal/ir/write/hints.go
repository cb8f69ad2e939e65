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
	hints = simplify(m, hints)
	likely := len(hints.UseLists) > 0
	for _, unsorted := range [...]bool{likely, !likely} {
		trial := hints
		trial.UnsortedConstants = unsorted
		if w := start(m, trial); startsAs(code, w.out.Bytes()) {
			if written := w.finish(); bytes.HasPrefix(code, written) {
				return trial, len(written) == len(code)
			}
		}
	}
	return hints, false
}

// startsAs lets most wrong trials stop before the functions' bodies.
func startsAs(code, head []byte) bool {
	const lengthEnd = 12 // the module's length is not yet filled in
	return len(head) <= len(code) && bytes.Equal(head[lengthEnd:], code[lengthEnd:len(head)])
}

// simplify returns a reader's hints without those that change nothing. It does not change its arguments.
func simplify(m *ir.Module, hints ir.Order) ir.Order {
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

	if areImplied(m, hints.MetadataKinds) {
		hints.MetadataKinds = nil
	}
	return hints
}

// areImplied reports whether the writer lists these kinds unasked: the default ones, and then those that the module uses.
func areImplied(m *ir.Module, kinds []string) bool {
	usual := defaultKinds()
	if len(kinds) < len(usual) || !slices.Equal(kinds[:len(usual)], usual) {
		return false
	}
	return len(kinds) == len(usual) || slices.Equal(kinds, number(m, ir.Order{}).kinds.list)
}
