package write

import (
	"slices"

	"example.com/dxplay/codec/internal/bitstream/bc"
	"example.com/dxplay/codec/internal/ir"
)

// constantAbbrevs are those that only the module's block of constants has.
type constantAbbrevs struct{ aggregate, string8, cString7, cString6 int }

func (w *writer) constantBlock(constants []*ir.Value, ofModule bool) {
	if len(constants) == 0 {
		return
	}
	w.out.Enter(bc.ConstantsBlock, 4)
	var abbrevs constantAbbrevs
	if ofModule {
		abbrevs.aggregate = w.define(bc.ConstAggregate, array, upTo(len(w.values)))
		abbrevs.string8 = w.define(bc.ConstString, array, fixed+8)
		abbrevs.cString7 = w.define(bc.ConstCString, array, fixed+7)
		abbrevs.cString6 = w.define(bc.ConstCString, array, char6)
	}
	var current *ir.Type
	for _, c := range constants {
		if c.Type != current {
			current = c.Type
			w.add(w.typeID(current))
			w.emit(abbrevSetType, bc.ConstSetType)
		}
		w.constant(c, &abbrevs)
	}
	w.out.End()
}

func (w *writer) constant(c *ir.Value, abbrevs *constantAbbrevs) {
	switch c.Kind {
	case ir.KindNull:
		w.emit(plain, bc.ConstNull)
	case ir.KindInt:
		if c.Type.Bits <= 64 {
			w.add(signed(c.Signed()))
			w.emit(abbrevInteger, bc.ConstInteger)
			return
		}
		for _, word := range c.Words {
			w.add(signed(int64(word)))
		}
		w.emit(plain, bc.ConstWideInteger)
	case ir.KindFloat:
		if c.Type.Bits <= 64 {
			w.add(c.Int)
		} else {
			w.add(c.Words...)
		}
		w.emit(plain, bc.ConstFloat)
	case ir.KindData:
		w.data(c, abbrevs)
	case ir.KindAggregate:
		w.addAbsolute(c.Operands...)
		w.emit(abbrevs.aggregate, bc.ConstAggregate)
	case ir.KindExpr:
		w.emit(abbrevConstantCast, w.addExpression(c))
	case ir.KindBlockAddress:
		w.add(w.typeID(c.Operands[0].Type))
		w.addAbsolute(c.Operands...)
		w.emit(plain, bc.ConstBlockAddress)
	case ir.KindInlineAsm:
		w.add(c.Int, uint64(len(c.Asm.Code)))
		w.addChars(c.Asm.Code, 64)
		w.add(uint64(len(c.Asm.Constraints)))
		w.addChars(c.Asm.Constraints, 64)
		w.emit(plain, bc.ConstInlineAsm)
	default:
		w.emit(plain, bc.ConstUndef)
	}
}

func (w *writer) data(c *ir.Value, abbrevs *constantAbbrevs) {
	w.add(c.Words...)
	switch last := len(c.Words) - 1; {
	case c.Type.Kind != ir.Array || !c.Type.Elem.IsInt(8):
		w.emit(plain, bc.ConstData)
	case slices.Index(c.Words, 0) == last:
		w.ops = w.ops[:last]
		w.emitFirst(bc.ConstCString, abbrevs.cString6, abbrevs.cString7)
	default:
		w.emit(abbrevs.string8, bc.ConstString)
	}
}

// addExpression returns the code of the record whose operands it adds.
func (w *writer) addExpression(c *ir.Value) uint32 {
	o := c.Operands
	switch {
	case c.Op.IsCast():
		w.add(uint64(c.Op - ir.Trunc))
		w.addAbsoluteTyped(o[0])
		return bc.ConstCast
	case c.Op.IsBinary():
		w.add(c.Op.BinaryCode())
		w.addAbsolute(o...)
		w.addFlags(c)
		return bc.ConstBinop
	case c.Op == ir.GetElementPtr:
		w.add(w.typeID(o[0].Type.Scalar().Elem))
		w.addAbsoluteTyped(o...)
		if c.Flags&ir.InBounds != 0 {
			return bc.ConstInboundsGEP
		}
		return bc.ConstGEP
	case c.Op == ir.Select:
		w.addAbsolute(o...)
		return bc.ConstSelect
	case c.Op == ir.ExtractElement:
		w.addAbsoluteTyped(o...)
		return bc.ConstExtractElement
	case c.Op == ir.InsertElement:
		w.addAbsolute(o[:2]...)
		w.addAbsoluteTyped(o[2])
		return bc.ConstInsertElement
	case c.Op == ir.ShuffleVector && c.Type == o[0].Type:
		w.addAbsolute(o...)
		return bc.ConstShuffle
	}
	w.addAbsoluteTyped(o[0])
	w.addAbsolute(o[1:]...)
	if c.Op == ir.ShuffleVector {
		return bc.ConstShuffleEx
	}
	w.add(uint64(c.Predicate))
	return bc.ConstCmp
}

// addAbsolute adds the numbers of values or blocks.
func (w *writer) addAbsolute(values ...*ir.Value) {
	for _, v := range values {
		w.ops = append(w.ops, uint64(w.valueNotes[v.ID].place-1))
	}
}

// addAbsoluteTyped is addAbsolute with a type before each.
func (w *writer) addAbsoluteTyped(values ...*ir.Value) {
	for _, v := range values {
		w.add(w.typeID(v.Type), w.valueID(v))
	}
}

// addFlags adds those of arithmetic or a comparison, and reports whether there are any.
func (w *writer) addFlags(v *ir.Value) bool {
	allowed, shift := v.Op.AllowedFlags()
	flags := v.Flags & allowed
	if flags == 0 {
		return false
	}
	if flags&ir.Fast != 0 && v.Kind == ir.KindInstruction {
		if v.IsFoldedMad() != w.exceptions[w.fast] {
			flags &^= ir.NoNaNs
		}
		w.fast++
	}
	w.add(uint64(flags >> shift))
	return true
}
