package sm4

import (
	"math"
	"strconv"
	"strings"
)

func appendDecimal(b []byte, n uint32) []byte { return strconv.AppendUint(b, uint64(n), 10) }

func appendHex(b []byte, n uint64, digits int) []byte {
	b = append(b, "0x"...)
	for shift := 4 * (digits - 1); shift >= 0; shift -= 4 {
		b = append(b, hexDigits[n>>shift&15])
	}
	return b
}

// appendValue spells an immediate word. One with no type is a float unless that would be an odd one.
func appendValue(b []byte, word uint32, t Type) []byte {
	const negativeZero, largestDecimal = 1 << 31, 10000
	f, exponent := math.Float32frombits(word), word>>23&0xFF
	switch n := int32(word); {
	case t == Float && f == f, t != Int && t != Uint && (exponent != 0 && exponent != 0xFF || word == negativeZero):
		return appendFloat(b, float64(f), 32)
	case t != Float && -largestDecimal <= n && n <= largestDecimal:
		return strconv.AppendInt(b, int64(n), 10)
	}
	return appendHex(b, uint64(word), 8)
}

func appendDouble(b []byte, bits uint64) []byte {
	if f := math.Float64frombits(bits); f == f {
		return append(appendFloat(b, f, 64), 'l')
	}
	return appendHex(b, bits, 16)
}

// appendFloat uses fxc's six decimals if they lose nothing.
func appendFloat(b []byte, f float64, size int) []byte {
	const significant = 17 // fxc prints zeros after so many digits
	if math.Signbit(f) {
		b, f = append(b, '-'), -f
	}
	if math.IsInf(f, 1) {
		return append(b, "1.#INF00"...)
	}
	if f >= 1e17 {
		digits, power, _ := strings.Cut(strconv.FormatFloat(f, 'e', significant-1, 64), "e")
		zeros, _ := strconv.Atoi(power)
		return append(b, digits[:1]+digits[2:]+strings.Repeat("0", zeros+1-significant)+".000000"...)
	}
	fixed := strconv.AppendFloat(b, f, 'f', 6, 64)
	if again, _ := strconv.ParseFloat(string(fixed[len(b):]), size); again == f {
		return fixed
	}
	if f < 1e-4 {
		return strconv.AppendFloat(b, f, 'e', -1, size)
	}
	return strconv.AppendFloat(b, f, 'f', -1, size)
}

// numeral takes the characters of a number, however wrong they are.
func (p *parser) numeral() string {
	start := p.skip()
	for ; p.pos < len(p.text); p.pos++ {
		c := p.text[p.pos]
		if isSign := c == '-' || c == '+'; isSign && p.pos > start {
			if p.text[p.pos-1]|0x20 != 'e' || isHex(p.text[start:p.pos]) {
				break
			}
		} else if !isSign && classes[c]&wordChar == 0 && c != '.' && c != '#' {
			break
		}
	}
	if p.pos == start {
		p.unexpected("a number")
		return "0"
	}
	return p.text[start:p.pos]
}

func cutSign(numeral string) (digits string, negative bool) {
	if numeral[0] == '-' || numeral[0] == '+' {
		return numeral[1:], numeral[0] == '-'
	}
	return numeral, false
}

func isHex(numeral string) bool {
	digits, _ := cutSign(numeral)
	return len(digits) > 2 && digits[0] == '0' && digits[1]|0x20 == 'x'
}

// whole reads a decimal or hex integer. One too large for 64 bits is not ok.
func whole(numeral string) (magnitude uint64, negative, ok bool) {
	digits, negative := cutSign(numeral)
	base := 10
	if isHex(numeral) {
		digits, base = digits[2:], 16
	}
	magnitude, err := strconv.ParseUint(digits, base, 64)
	return magnitude, negative, err == nil
}

func (p *parser) inRange(numeral string, least, most int64) uint32 {
	magnitude, negative, ok := whole(numeral)
	n := int64(min(magnitude, math.MaxInt64))
	if negative {
		n = -n
	}
	if !ok || n < least || n > most {
		p.fail(p.pos-len(numeral), p.pos, "has "+quote(numeral)+" where it needs a whole number from "+
			strconv.FormatInt(least, 10)+" to "+strconv.FormatInt(most, 10))
		return 0
	}
	return uint32(n)
}

func (p *parser) integer(least, most int64) uint32 { return p.inRange(p.numeral(), least, most) }

func (p *parser) unsigned() uint32 { return p.integer(0, math.MaxUint32) }

// word32 reads an integer that is signed or not.
func (p *parser) word32() uint32 { return p.integer(math.MinInt32, math.MaxUint32) }

// value reads an immediate word. As in fxc's listings, its own spelling says what it is: 1 is an integer, and 1.0 a float.
func (p *parser) value() uint32 {
	numeral := p.numeral()
	if digits, _ := cutSign(numeral); isHex(numeral) || strings.Trim(digits, "0123456789") == "" {
		return p.inRange(numeral, math.MinInt32, math.MaxUint32)
	}
	return uint32(p.floatBits(numeral, 32))
}

// floatBits reads a float of 32 or 64 bits, or its bits in hex.
func (p *parser) floatBits(numeral string, size int) uint64 {
	if bits, negative, ok := whole(numeral); isHex(numeral) && ok && !negative && bits>>(size-1) < 2 {
		return bits
	}
	digits, negative := cutSign(numeral)
	var bits uint64
	switch digits = strings.TrimSuffix(strings.ToLower(digits), "l"); digits {
	case "nan", "1.#qnan0", "1.#ind00":
		if bits = 0x7FF8 << 48; size == 32 {
			bits = 0x7FC00000
		}
	default:
		if digits == "1.#inf00" || digits == "inf" {
			digits = "infinity"
		}
		f, err := strconv.ParseFloat(strings.TrimSuffix(digits, "f"), size)
		mantissa, _, _ := strings.Cut(digits, "e")
		if err != nil || f != f || math.Signbit(f) || f == 0 && strings.Trim(mantissa, "0.f") != "" {
			p.fail(p.pos-len(numeral), p.pos, "has "+quote(numeral)+" where it needs a number that fits "+strconv.Itoa(size)+" bits")
		}
		if bits = math.Float64bits(f); size == 32 {
			bits = uint64(math.Float32bits(float32(f)))
		}
	}
	if negative {
		bits |= 1 << (size - 1)
	}
	return bits
}
