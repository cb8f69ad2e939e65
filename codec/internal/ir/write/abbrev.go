package write

import (
	"math/bits"

	"example.com/dxplay/codec/internal/bitstream"
	"example.com/dxplay/codec/internal/bitstream/bc"
)

const plain = bitstream.Unabbreviated

// The abbreviations that blockInfo defines, block by block.
const (
	abbrevSymbol8 = bitstream.FirstAbbrev + iota
	abbrevSymbol7
	abbrevSymbol6
	abbrevBlockSymbol6
)

const (
	abbrevSetType = bitstream.FirstAbbrev + iota
	abbrevInteger
	abbrevConstantCast
	// The last is for null, but DXC never uses it.
)

const (
	abbrevLoad = bitstream.FirstAbbrev + iota
	abbrevBinary
	abbrevBinaryFlags
	abbrevCast
	abbrevRetVoid
	abbrevRet
	abbrevUnreachable
	abbrevGEP
)

// A step is a bitstream.Op in one number, so that an abbreviation is a short
// row of constants: an encoding plus its width or, for a literal, just the value.
type step uint16

const (
	fixed = step(bitstream.Fixed) << 8
	vbr   = step(bitstream.VBR) << 8
	array = step(bitstream.Array) << 8
	char6 = step(bitstream.Char6) << 8
)

// upTo is the narrowest fixed step that holds n.
func upTo(n int) step { return fixed + step(bits.Len(uint(n))) }

// upToOrZero is upTo, but a literal where there is nothing to store.
func upToOrZero(n int) step {
	if n == 0 {
		return 0
	}
	return upTo(n)
}

// define writes an abbreviation and returns its ID.
func (w *writer) define(steps ...step) int {
	a := make(bitstream.Abbrev, len(steps))
	for i, s := range steps {
		a[i] = bitstream.Op{Encoding: bitstream.Encoding(s >> 8), Value: uint64(s & 0xFF)}
	}
	return w.out.Define(a)
}

func (w *writer) blockInfo() {
	describe := func(block uint64) {
		w.add(block)
		w.emit(plain, bc.InfoSetBlock)
	}
	aType := upTo(len(w.types))
	w.out.Enter(bc.InfoBlock, 2)

	describe(bc.SymbolsBlock)
	w.define(fixed+3, vbr+8, array, fixed+8)
	w.define(bc.SymbolEntry, vbr+8, array, fixed+7)
	w.define(bc.SymbolEntry, vbr+8, array, char6)
	w.define(bc.SymbolBlock, vbr+8, array, char6)

	describe(bc.ConstantsBlock)
	w.define(bc.ConstSetType, aType)
	w.define(bc.ConstInteger, vbr+8)
	w.define(bc.ConstCast, fixed+4, aType, vbr+8)
	w.define(bc.ConstNull)

	describe(bc.FunctionBlock)
	w.define(bc.FuncLoad, vbr+6, aType, vbr+4, fixed+1)
	w.define(bc.FuncBinop, vbr+6, vbr+6, fixed+4)
	w.define(bc.FuncBinop, vbr+6, vbr+6, fixed+4, fixed+7)
	w.define(bc.FuncCast, vbr+6, aType, fixed+4)
	w.define(bc.FuncRet)
	w.define(bc.FuncRet, vbr+6)
	w.define(bc.FuncUnreachable)
	w.define(bc.FuncGEP, fixed+1, aType, array, vbr+6)

	w.out.End()
}
