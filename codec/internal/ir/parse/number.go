package parse

import (
	"math"
	"math/bits"
	"strconv"
	"strings"

	"example.com/dxplay/codec/internal/ir"
)

// numberHere returns the token as a number of type t, or nil if it cannot be one.
func (p *parser) numberHere(t *ir.Type) *ir.Value {
	if n := p.number; t == p.i32 && uint(n) < uint(len(p.smallI32)) {
		if p.smallI32[n] == nil {
			p.smallI32[n] = p.m.Number(t, uint64(n))
		}
		return p.smallI32[n]
	}
	switch {
	case t.Kind == ir.Integer && p.kind != decimal:
		return p.integerHere(t)
	case !t.IsFloat():
		return nil
	case p.kind == integer:
		suggestion := p.text + ".0"
		if _, err := strconv.ParseFloat(suggestion, 64); err != nil {
			return nil
		}
		p.failWith(p.Span, "has a whole number where it needs a "+typeName(t)+", which has a point", suggestion)
	case p.kind == hex:
		return p.floatBitsHere(t)
	}
	return p.decimalHere(t)
}

// integerHere takes both the signed and the unsigned range of a type.
func (p *parser) integerHere(t *ir.Type) *ir.Value {
	const widest = 4096 // a negative number takes all its width in memory
	digits, negative := strings.CutPrefix(strings.TrimPrefix(p.text, "+"), "-")
	digits, isHex := strings.CutPrefix(digits, "0x")
	base := uint64(10)
	if isHex {
		base = 16
	}
	width := min(t.Bits, widest)
	var one [1]uint64
	words := one[:]
	if width > 64 {
		words = make([]uint64, (width+63)/64)
	}
	fits := digits != "" && (!negative || width == t.Bits)
	for i := 0; i < len(digits) && fits; i++ {
		carry := uint64(strings.IndexByte("0123456789abcdef", digits[i]|0x20))
		if carry >= base {
			return nil
		}
		for j, w := range words {
			high, low := bits.Mul64(w, base)
			words[j], carry = bits.Add64(low, carry, 0)
			carry += high
		}
		fits = carry == 0
	}
	top := &words[len(words)-1]
	signBit := (width - 1) % 64
	fits = fits && *top>>signBit <= 1
	if negative {
		var borrow uint64
		for j, w := range words {
			words[j], borrow = bits.Sub64(0, w, borrow)
		}
		fits = fits && (borrow == 0 || *top>>signBit&1 == 1)
	}
	switch {
	case fits && t.Bits <= 64:
		return p.m.Number(t, words[0])
	case fits:
		return p.m.Wide(t, words)
	case t.Bits <= 64:
		p.expected("an " + typeName(t) + ", from " + strconv.FormatInt(-1<<(width-1), 10) + " to " + strconv.FormatUint(1<<width-1, 10))
	}
	p.expected("a number of at most " + strconv.Itoa(width) + " bits")
	return nil
}

// decimalHere rounds to the nearest value of the type, since people write 0.1.
func (p *parser) decimalHere(t *ir.Type) *ir.Value {
	size := 64
	if t.Kind == ir.Float {
		size = 32
	}
	f, err := strconv.ParseFloat(p.text, size)
	if err != nil && f == 0 || t.Bits > 64 {
		return nil
	}
	narrowed, _ := narrow(math.Float64bits(f), t.Bits)
	if err != nil || t.Kind == ir.Half && narrowed&0x7FFF == 0x7C00 {
		p.fail(p.Span, "has "+p.quote(p.Span)+", which is too large for a "+typeName(t))
	}
	return p.m.Number(t, narrowed)
}

// hexForms has the letter after 0x with which a type is written in its own bits. The others are written as a double.
var hexForms = [...]string{ir.Half: "0xH", ir.X86FP80: "0xK", ir.FP128: "0xL", ir.PPCFP128: "0xM"}

func (p *parser) floatBitsHere(t *ir.Type) *ir.Value {
	if digits, ok := strings.CutPrefix(p.text, hexForms[t.Kind]); ok && len(digits) != len(p.text) {
		split := min(len(digits), 16)
		low, err := strconv.ParseUint(digits[:split], 16, 64)
		high, highErr := strconv.ParseUint("0"+digits[split:], 16, 64)
		if err != nil || highErr != nil || len(digits) != t.Bits/4 {
			p.expected(hexForms[t.Kind] + " and " + strconv.Itoa(t.Bits/4) + " hex digits")
		}
		return p.m.Wide(t, []uint64{low, high})
	}
	double, err := strconv.ParseUint(strings.TrimPrefix(p.text, "0x"), 16, 64)
	if err != nil || t.Bits > 64 {
		return nil
	}
	narrowed, exact := narrow(double, t.Bits)
	if !exact {
		suggestion := ""
		if t.Kind == ir.Float && double>>32 == 0 { // the bits of the float itself
			wide := math.Float64bits(float64(math.Float32frombits(uint32(double))))
			suggestion = "0x" + strings.ToUpper(strconv.FormatUint(wide, 16))
		}
		p.failWith(p.Span, "has "+p.quote(p.Span)+", but hex gives the bits of a double, and no "+typeName(t)+" equals this one", suggestion)
	}
	return p.m.Number(t, narrowed)
}

// narrow rounds a double to a width of 16, 32 or 64, with ties to even. Unlike
// a conversion by the processor, it keeps the payload of a NaN as it is.
func narrow(double uint64, width int) (narrowed uint64, exact bool) {
	if width == 64 {
		return double, true
	}
	fractionBits := 23
	if width == 16 {
		fractionBits = 10
	}
	bias := 1<<(width-fractionBits-2) - 1
	sign, infinity := double>>63<<(width-1), uint64(2*bias+1)<<fractionBits
	exponent, fraction := int(double>>52&0x7FF), double&(1<<52-1)
	dropped := 52 - fractionBits
	switch exponent {
	case 0:
		return sign, fraction == 0
	case 0x7FF:
		return sign | infinity | fraction>>dropped, fraction&(1<<dropped-1) == 0
	}
	exponent += bias - 1023
	if exponent < 1 { // subnormal
		dropped, exponent = min(dropped+1-exponent, 63), 1
	}
	fraction |= 1 << 52
	rest, half := fraction&(1<<dropped-1), uint64(1)<<(dropped-1)
	narrowed = uint64(exponent-1)<<fractionBits + fraction>>dropped // the leading one adds to the exponent
	if rest > half || rest == half && narrowed&1 == 1 {
		narrowed++
	}
	return sign | min(narrowed, infinity), rest == 0 && narrowed < infinity
}
