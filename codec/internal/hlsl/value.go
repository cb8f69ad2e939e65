package hlsl

import (
	"errors"
	"math"
	"strconv"
	"strings"

	"example.com/dxplay/codec/internal/schema"
)

const decimalDigits = "0123456789"

func (p *parser) atNumber() bool { return p.token.text != "" && isDigit(p.token.text[0]) }

// sign reads a + or a -, which to DXC is part of the number.
func (p *parser) sign(text string) bool {
	sign := p.token
	found := p.accept(text)
	if found && p.token.spaced {
		p.refusedf(sign, "a space between a number and its sign")
	}
	return found
}

// register reads a letter and a number.
func (p *parser) register() uint32 {
	t := p.advance()
	if t.text[0] < 'a' {
		p.refusedf(t, "a capital letter in a register; write %s", strings.ToLower(t.describe()))
	}
	rest := strings.TrimLeft(t.text[1:], decimalDigits)
	if strings.Contains(rest, ".") {
		return p.wholeNumber(t, t.text[1:])
	}
	register := strings.TrimSuffix(t.text, rest)
	if rest != "" {
		p.warnf(t, "%s was read as %.20s, as DXC reads it; clang refuses what follows the number", t.describe(), register)
	}
	return p.wholeNumber(t, register[1:])
}

func (p *parser) wholeNumber(t token, digits string) uint32 {
	if hasLeadingZero(digits) {
		if n, err := strconv.ParseUint(digits, 8, 32); err == nil {
			if n > 7 {
				p.warnf(t, "%s was read as octal %o, which is %[2]d, as clang reads it; DXC reads decimal, so drop the leading zero", t.describe(), n)
			}
			return uint32(n)
		}
		p.warnf(t, "%s was read as decimal, as DXC reads it; clang refuses it as octal, so drop the leading zero", t.describe())
	}
	n, err := strconv.ParseUint(digits, 10, 32)
	if err != nil {
		p.failf(t, "%s is not a decimal number from 0 to 4294967295", t.describe())
	}
	return uint32(n)
}

func isWhole(number string) bool { return strings.Trim(number, decimalDigits) == "" }
func hasLeadingZero(number string) bool {
	return len(number) > 1 && number[0] == '0' && isWhole(number)
}

// name also takes a number, so that whatever the printer writes can be read back.
func (p *parser) name(what string, enum *schema.Enum) uint32 {
	t := p.token
	if p.atNumber() {
		p.refusedf(p.advance(), "%s: compilers take only a name as %s", t.describe(), what)
		return p.wholeNumber(t, t.text)
	}
	name := enum.Names[p.choose(what, enum.Words())]
	switch {
	case name.Name == clangMirrorOnce:
		p.refusedf(t, "clang's spelling %s; its own is %s", name.Name, enum.NameOf(name.Value))
	case name.Name == lowTierFlag:
		p.refusedf(t, "%s in text, though it allows the bit in a container", name.Name)
	case name.Name == "LOCAL_ROOT_SIGNATURE" && p.excerpt.global:
		p.refusedf(t, "%s in a RootSignature attribute; a local root signature is a subobject, or is compiled on its own", name.Name)
	}
	return uint32(name.Value)
}

func (p *parser) flags(enum *schema.Enum) (value uint32) {
	signed := p.sign("+")
	if p.atNumber() && strings.Trim(p.token.text, "0") == "" {
		p.advance()
		return 0
	}
	if signed {
		p.failf(p.token, `"+" cannot come before %s`, p.token.describe())
	}
	for more := true; more; more = p.accept("|") {
		value |= p.name("a flag here", enum)
	}
	return value
}

func (p *parser) float() uint32 {
	negative := !p.sign("+") && p.sign("-")
	t := p.advance()
	digits := strings.TrimRight(t.text, "fF")
	value, err := strconv.ParseFloat(digits, 32)
	exact, _ := strconv.ParseFloat(digits, 64)
	mantissa, _, _ := strings.Cut(strings.ToLower(digits), "e")
	const smallestDouble = 0x1p-1022
	switch {
	case hasLeadingZero(t.text):
		value = float64(p.wholeNumber(t, t.text))
	case errors.Is(err, strconv.ErrRange):
		p.failf(t, "%s is too large for a float, which reaches 3.402823466e+38", t.describe())
	case err != nil || strings.Trim(t.text, decimalDigits+".eE+-fF") != "":
		p.failf(t, "%s is not a number such as 0.5 or 1e6", t.describe())
	case len(t.text) > len(digits)+1:
		p.refusedf(t, "more than one f after a number")
	case isWhole(t.text) && (exact > math.MaxUint32 || negative && -exact < math.MinInt32):
		p.refusedf(t, "a whole number beyond 32 bits; add .0 to it")
	case exact > math.MaxFloat32:
		p.refusedf(t, "%s, which is just above the largest float; write 3.402823466e+38", t.describe())
	case exact < smallestDouble && strings.Trim(mantissa, "0.") != "":
		p.refusedf(t, "%s, which is too small to hold; write 0", t.describe())
	}
	if negative {
		value = -value
	}
	return math.Float32bits(float32(value))
}
