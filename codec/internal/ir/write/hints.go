package write

import (
	"bytes"
	"iter"
	"slices"

	"example.com/dxplay/codec/internal/ir"
)

// Fit returns the fewest hints with which a module gives the code that it was
// read from, if any do, and whether that is then all of the code. Only a trial
// can tell whether constants were sorted.
func Fit(m *ir.Module, hints ir.Order, code []byte) (_ ir.Order, exact bool) {
	hints = simplify(m, hints)
	for w := range trials(m, hints, code) {
		if written := w.finish(); bytes.HasPrefix(code, written) {
			return w.hints, len(written) == len(code)
		}
	}
	return hints, false
}

// FitHead is a quicker [Fit], which writes no function's body.
func FitHead(m *ir.Module, hints ir.Order, code []byte) ir.Order {
	hints = simplify(m, hints)
	for w := range trials(m, hints, code) {
		return w.hints
	}
	return hints
}

// trials yields a writer for each order of constants that gives the code up to the first body, the likelier first.
func trials(m *ir.Module, hints ir.Order, code []byte) iter.Seq[*writer] {
	return func(yield func(*writer) bool) {
		likely := len(hints.UseLists) > 0
		for _, unsorted := range [...]bool{likely, !likely} {
			hints.UnsortedConstants = unsorted
			w := start(m, hints)
			// The module's length, which is not yet filled in, ends its first three words.
			if head := w.out.Bytes(); len(head) <= len(code) && bytes.Equal(head[12:], code[12:len(head)]) && !yield(w) {
				return
			}
		}
	}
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
