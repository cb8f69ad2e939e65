package printer

import (
	"math"
	"math/bits"
	"slices"
	"strconv"

	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/loc"
)

// typed writes a value after its type.
func (p *printer) typed(before string, v *ir.Value) {
	p.out = append(p.out, before...)
	p.typ(v.Type)
	p.value(" ", v)
}

func (p *printer) typedList(before string, values []*ir.Value) {
	for _, v := range values {
		p.typed(before, v)
		before = ", "
	}
}

func (p *printer) value(before string, v *ir.Value) {
	p.out = append(p.out, before...)
	if p.repeat(p.valueText[v.ID]) {
		return
	}
	start := len(p.out)
	switch v.Kind {
	case ir.KindUndef:
		p.text("undef")
	case ir.KindNull, ir.KindInt, ir.KindFloat:
		p.scalar(v.Type, v.Int, v.Words)
	case ir.KindAggregate:
		opening, closing := brackets(v.Type)
		p.typedList(opening, v.Operands)
		p.text(closing)
	case ir.KindData:
		p.data(v.Type, v.Words)
	case ir.KindExpr:
		p.expression(v)
	case ir.KindBlockAddress:
		p.value("blockaddress(", v.Operands[0])
		p.value(", ", v.Operands[1])
		p.text(")")
	case ir.KindInlineAsm:
		p.inlineAsm(v)
	case ir.KindMetadata:
		p.metadata(v.Metadata)
	case ir.KindVariable, ir.KindFunction, ir.KindAlias:
		p.reference("@", v)
	default:
		p.reference("%", v)
	}
	p.valueText[v.ID] = loc.Span{Start: start, End: len(p.out)}
}

func (p *printer) reference(sigil string, v *ir.Value) {
	if v.Name != "" {
		p.name(sigil, v.Name)
	} else {
		p.uint(sigil, uint64(p.valueNumbers[v.ID]))
	}
}

func (p *printer) data(t *ir.Type, members []uint64) {
	if t.Kind == ir.Array && t.Elem.IsInt(8) {
		s := make([]byte, len(members))
		for i, c := range members {
			s[i] = byte(c)
		}
		p.quoted("c", string(s))
		return
	}
	opening, closing := brackets(t)
	p.text(opening)
	for i := 0; i < len(members) && p.err == nil; i++ {
		p.comma(i)
		p.typ(t.Elem)
		p.text(" ")
		p.scalar(t.Elem, members[i], nil)
	}
	p.text(closing)
}

func (p *printer) expression(v *ir.Value) {
	p.opcode(v)
	p.text(" (")
	if v.Op == ir.GetElementPtr {
		p.typ(v.Operands[0].Type.Scalar().Elem)
		p.text(", ")
	}
	p.typedList("", v.Operands)
	p.afterOperands(v)
	p.text(")")
}

func (p *printer) inlineAsm(v *ir.Value) {
	p.text("asm")
	for i, word := range [...]string{" sideeffect", " alignstack", " inteldialect"} {
		p.textIf(v.Int>>i&1 != 0, word)
	}
	p.quoted(" ", v.Asm.Code)
	p.quoted(", ", v.Asm.Constraints)
}

// scalar writes a number, or the zero of any type. Above 64 bits, words has all of it.
func (p *printer) scalar(t *ir.Type, n uint64, words []uint64) {
	var high uint64
	if len(words) > 1 {
		high = words[1]
	}
	switch t.Kind {
	case ir.Integer:
		p.integer(t.Bits, n, words)
	case ir.Half:
		p.hex("0xH", n, 4)
	case ir.Float:
		p.double(widen(uint32(n)))
	case ir.Double:
		p.double(n)
	case ir.X86FP80: // its record has the top 64 bits first
		p.hex("0xK", n, 16)
		p.hex("", high, 4)
	case ir.FP128:
		p.hex("0xL", n, 16)
		p.hex("", high, 16)
	case ir.PPCFP128:
		p.hex("0xM", n, 16)
		p.hex("", high, 16)
	case ir.Pointer:
		p.text("null")
	default:
		p.text("zeroinitializer")
	}
}

func (p *printer) integer(width int, n uint64, words []uint64) {
	switch {
	case width == 1:
		p.out = strconv.AppendBool(p.out, n != 0)
	case width <= 64:
		p.out = strconv.AppendInt(p.out, int64(n<<(64-width))>>(64-width), 10)
	default:
		p.wideInteger(width, words)
	}
}

func (p *printer) wideInteger(width int, words []uint64) {
	const maxWords = 64 // since the time grows with the square
	if len(words) > maxWords {
		p.err = errTooWide
		return
	}
	words = slices.Clone(words)
	if top, sign := (width-1)/64, (width-1)%64; top < len(words) && words[top]>>sign != 0 {
		p.text("-")
		var borrow uint64
		for i, w := range words {
			words[i], borrow = bits.Sub64(0, w, borrow)
		}
		words[top] &= 2<<sign - 1
	}
	start := len(p.out)
	for more := true; more; {
		var digit uint64
		more = false
		for i, w := range slices.Backward(words) {
			words[i], digit = bits.Div64(digit, w, 10)
			more = more || words[i] != 0
		}
		p.out = append(p.out, hexDigits[digit])
	}
	slices.Reverse(p.out[start:])
}

// widen gives a float's bits as a double's. A conversion might change those of a NaN.
func widen(n uint32) uint64 {
	const exponent = 0xFF << 23
	if n&exponent == exponent {
		return uint64(n>>31)<<63 | 0x7FF<<52 | uint64(n&(1<<23-1))<<29
	}
	return math.Float64bits(float64(math.Float32frombits(n)))
}

// double writes seven digits if they are exact, and otherwise the bits.
func (p *printer) double(n uint64) {
	if f := math.Float64frombits(n); !math.IsInf(f, 0) {
		short := strconv.AppendFloat(p.out, f, 'e', 6, 64)
		if back, _ := strconv.ParseFloat(string(short[len(p.out):]), 64); back == f {
			p.out = short
			return
		}
	}
	p.hex("0x", n, (bits.Len64(n)+3)/4)
}
