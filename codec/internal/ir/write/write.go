// Package write turns a module into the bitcode that DXC writes for it, bit for
// bit. Every number and order follows from what the module's text shows, and
// from the hints in an ir.Order; none from the IDs that things were made with.
package write

import (
	"math/bits"

	"example.com/dxplay/codec/internal/bitstream"
	"example.com/dxplay/codec/internal/bitstream/bc"
	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/loc"
)

// A Place ties a record to the text that gave it.
type Place struct {
	Bits loc.Span // from the start of the bitcode
	Text loc.Span
}

// Module returns the bitcode of m, and in bit order the place of each record
// that has a Text. It does not change m.
func Module(m *ir.Module, order ir.Order) (code []byte, places []Place) {
	w := start(m, order)
	code = w.finish()
	return code, w.places
}

// start writes all that comes before the functions' bodies.
func start(m *ir.Module, order ir.Order) *writer {
	w := &writer{numbering: number(m, order), out: bitstream.NewWriter(1024 + 12*m.NumValues() + 16*len(m.Metadata))}
	w.useLists = fileUseLists(m, order.UseLists)
	w.exceptions = make([]bool, m.NumValues())
	for _, nth := range order.FastExceptions {
		if int64(nth) < int64(len(w.exceptions)) {
			w.exceptions[nth] = true
		}
	}

	w.out.Enter(bc.ModuleBlock, 3)
	w.add(1) // the version in which operands are relative
	w.emit(plain, bc.ModuleVersion)
	w.blockInfo()
	w.attributeBlocks()
	w.typeBlock()
	w.globals()
	w.constantBlock(w.values[w.firstConstant:], true)
	w.metadataBlock()
	w.kindBlock()
	w.symbolBlock(moduleSymbols(m), 0)
	w.useListBlock(0, nil)
	return w
}

func (w *writer) finish() []byte {
	for i, f := range definitions(w.m) {
		w.functionBlock(f, i+1)
	}
	w.out.End()
	return w.out.Bytes()
}

type writer struct {
	*numbering
	out        *bitstream.Writer
	ops        []uint64 // of the record being built
	next       uint32   // the number that the instruction being written would have
	fast       uint32   // how many instructions have been "fast"
	exceptions []bool   // by that count
	useLists   useLists
	places     []Place
}

func definitions(m *ir.Module) (defined []*ir.Function) {
	for _, f := range m.Functions {
		if len(f.Blocks) > 0 {
			defined = append(defined, f)
		}
	}
	return defined
}

func (w *writer) add(ops ...uint64) { w.ops = append(w.ops, ops...) }

func (w *writer) addBytes(s string) {
	for i := range len(s) {
		w.ops = append(w.ops, uint64(s[i]))
	}
}

// addChars is for the strings that DXC stores as C++'s signed chars, widened to an operand of so many bits.
func (w *writer) addChars(s string, width int) {
	for i := range len(s) {
		w.ops = append(w.ops, uint64(int8(s[i]))&(1<<width-1))
	}
}

// emit writes the operands added so far, with the abbreviation if that can hold them.
func (w *writer) emit(abbrev int, code uint32) {
	w.out.Record(abbrev, code, w.ops)
	w.ops = w.ops[:0]
}

// emitFirst is emit with the first of several abbreviations that can hold the record.
func (w *writer) emitFirst(code uint32, abbrevs ...int) {
	for _, abbrev := range abbrevs {
		if w.out.Try(abbrev, code, w.ops) {
			w.ops = w.ops[:0]
			return
		}
	}
	w.emit(plain, code)
}

// emitFor is emit for a record that a piece of text gave.
func (w *writer) emitFor(text loc.Span, abbrev int, code uint32) {
	start := w.out.Pos()
	w.emit(abbrev, code)
	if text.End <= text.Start {
		return
	}
	if w.places == nil {
		w.places = make([]Place, 0, w.m.NumValues()+len(w.metadata)+len(w.types))
	}
	w.places = append(w.places, Place{loc.Span{Start: start, End: w.out.Pos()}, text})
}

// emitString writes a record that is one string, unless that is empty.
func (w *writer) emitString(abbrev int, code uint32, s string) {
	if s != "" {
		w.addChars(s, 32)
		w.emit(abbrev, code)
	}
}

func bit(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

// signed puts the sign in the lowest bit, below the magnitude.
func signed(n int64) uint64 {
	if n < 0 {
		return uint64(-n)<<1 | 1
	}
	return uint64(n) << 1
}

// alignment is the logarithm plus one, or 0 for none.
func alignment(v *ir.Value) uint64 { return uint64(bits.Len32(v.Align)) }
