// Package read turns LLVM 3.7's bitcode into a module.
//
// It drops nothing: a block, record or operand that it does not know is an
// error. A module that it returns is safe to walk: every reference is
// resolved, operands have the types that their records imply, nesting is
// within ir.MaxNesting, and the text is in proportion to the bytes.
package read

import (
	"example.com/dxplay/codec/internal/bitstream"
	"example.com/dxplay/codec/internal/bitstream/bc"
	"example.com/dxplay/codec/internal/ir"
)

// A reader stops at its first fault. Until the record at fault is over, its
// methods return harmless stand-ins, so that callers need not check each one.
type reader struct {
	*bitstream.Reader
	m     *ir.Module
	order ir.Order

	at           int    // the next operand of the current record
	storedNoNaNs []bool // for each "fast" instruction

	// What records refer to by number. A function adds to values and metadata, until it ends.
	types    []*ir.Type
	values   []*ir.Value
	metadata []*ir.Metadata
	groups   map[uint64]*ir.Group
	sets     []ir.Attributes
	kinds    map[uint64]string
	sections []string
	gcs      []string

	relative  bool // whether the module has said that its operands count back
	links     []link
	defined   []*ir.Function            // those that have a body, in order
	bodies    int                       // how many of them have been begun
	addressed map[*ir.Function]blockMap // blocks whose address was taken before their function's body
	symbols   []*ir.Value               // the module's, in the order stored
	body
}

// Module reads bitcode. The Order is complete, even where it is the default.
// An error is a *bitstream.Error, which has the byte at fault.
func Module(code []byte) (*ir.Module, ir.Order, error) {
	r := &reader{
		Reader: bitstream.NewReader(code), m: &ir.Module{},
		groups: map[uint64]*ir.Group{}, kinds: map[uint64]string{}, addressed: map[*ir.Function]blockMap{},
	}
	found := false
	for r.Next() == bitstream.Enter {
		switch {
		case r.Block == bc.InfoBlock:
			r.Skip()
		case r.Block == bc.ModuleBlock && !found:
			found = true
			r.module()
		default:
			r.strayBlock()
		}
	}
	if !found {
		r.Failf("it has no module")
	}
	if r.ok() && !printable(r.m, len(code)) {
		r.Failf("its types, constants or names repeat so often that its text would be too long")
	}
	if !r.ok() {
		return nil, ir.Order{}, r.Err()
	}
	r.order.FastExceptions = r.fastExceptions()
	return r.m, r.order, nil
}

func (r *reader) ok() bool { return r.Fault() == nil }

// block reads to the end of the block just entered. A record must use up its operands.
func (r *reader) block(record, inner func()) {
	for {
		switch r.Next() {
		case bitstream.Record:
			r.at = 0
			record()
			r.endRecord()
		case bitstream.Enter:
			inner()
		case bitstream.End, bitstream.Done:
			return
		case bitstream.Define:
		}
	}
}

// records reads a block that has no blocks in it.
func (r *reader) records(record func()) { r.block(record, r.strayBlock) }

func (r *reader) endRecord() {
	if r.more() {
		r.bad("has more operands than LLVM 3.7 gives it")
	}
}

func (r *reader) strayBlock() {
	name, _ := bc.BlockName(r.Block)
	r.Failf("block %d (%s) is not one that LLVM 3.7 has there", r.Block, name)
}

func (r *reader) unknownRecord() { r.bad("is not one that LLVM 3.7 writes") }

// bad fails with what is wrong with the current record.
func (r *reader) bad(format string, args ...any) {
	if !r.ok() {
		return
	}
	block, _ := bc.BlockName(r.Block)
	name := bc.RecordName(r.Block, r.Code)
	if name != "" {
		name = " (" + name + ")"
	}
	r.Failf("record %d%s of the %s block "+format, append([]any{r.Code, name, block}, args...)...)
}

// more reports whether the record has operands left.
func (r *reader) more() bool { return r.at < len(r.Ops) && r.Fault() == nil }

func (r *reader) left() int { return len(r.Ops) - r.at }

func (r *reader) next() uint64 {
	if r.at >= len(r.Ops) {
		r.bad("has too few operands")
		return 0
	}
	r.at++
	return r.Ops[r.at-1]
}

// mayEnd pads a record that older writers cut short with zeros, to its full length.
func (r *reader) mayEnd(full int) {
	for len(r.Ops) < full {
		r.Ops = append(r.Ops, 0)
	}
}

// rest takes the remaining operands, which the next record overwrites.
func (r *reader) rest() []uint64 {
	ops := r.Ops[r.at:]
	r.at = len(r.Ops)
	return ops
}

// upTo reads a number, or 0 with a fault if it is above most.
func (r *reader) upTo(most uint64, what string) uint64 { return r.check(r.next(), most, what) }

func (r *reader) check(n, most uint64, what string) uint64 {
	if n > most {
		r.bad("has %d for its %s, which is out of range", n, what)
		return 0
	}
	return n
}

func (r *reader) bool() bool { return r.upTo(1, "flag") != 0 }

func (r *reader) flag(f ir.Flags) ir.Flags { return f * ir.Flags(r.upTo(1, "flag")) }

// word reads a number that must have a word in the text.
func (r *reader) word(names *ir.Names, what string) uint8 {
	n := r.next()
	if names.Name(n) == "" {
		r.bad("has the unknown %s %d", what, n)
	}
	return uint8(n)
}

// alignment decodes a logarithm plus one.
func (r *reader) alignment(n uint64) uint32 { return 1 << r.check(n, 30, "alignment") >> 1 }

// chars reads n operands as a string. In some records LLVM extends a byte's sign, to 32 or 64 bits.
func (r *reader) chars(n uint64) string {
	ops := r.Ops[r.at:][:r.check(n, uint64(r.left()), "string's length")]
	r.at += len(ops)
	for _, c := range ops {
		if extended := int8(c); c > 0xFF && c != uint64(extended) && c != uint64(uint32(extended)) {
			r.bad("has %d for a character", c)
		}
	}
	return bitstream.Text(ops)
}

func (r *reader) text() string { return r.chars(uint64(r.left())) }

// has reports whether a table of some length has entry i, and fails if not.
func (r *reader) has(length int, i uint64, what string) bool {
	if i >= uint64(length) {
		r.bad("refers to %s %d, which is not defined", what, i)
		return false
	}
	return true
}

// ordinal reads the number of a table's entry plus one. It returns -1 for none.
func (r *reader) ordinal(length int, what string) int {
	if n := r.next(); n != 0 && r.has(length, n-1, what) {
		return int(n - 1)
	}
	return -1
}

// signed decodes a number whose lowest bit is its sign. Minus zero is the most negative.
func signed(n uint64) uint64 {
	switch {
	case n&1 == 0:
		return n >> 1
	case n == 1:
		return 1 << 63
	}
	return -(n >> 1)
}

// A place is a record that is dealt with after the reader has moved on.
type place struct {
	block, code uint32
	bit         int
}

func (r *reader) here() place { return place{r.Block, r.Code, r.Bits.Start} }

// revisit makes faults point at an earlier record.
func (r *reader) revisit(p place) { r.Block, r.Code, r.Bits.Start = p.block, p.code, p.bit }
