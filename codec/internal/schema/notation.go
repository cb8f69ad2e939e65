package schema

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// A notation is a way of writing a stored integer. Parsing follows LLVM, whose
// numbers and booleans are not YAML's.
type notation uint8

const (
	decimal notation = iota
	hexadecimal
	signed
	sentinel
	bound
	named
	boolean
	float
)

func (n notation) expectation() string {
	switch n {
	case boolean:
		return "true or false"
	case float:
		return "a number such as 0.5, 1e6, inf or nan"
	default:
		return "a whole number such as 16 or 0x10"
	}
}

func (n notation) parse(text string, largest uint64) (uint64, error) {
	switch n {
	case boolean:
		return parseBool(text)
	case float:
		return parseFloat(text)
	default:
	}
	digits, negative := strings.CutPrefix(text, "-")
	value, err := parseUint(digits)
	switch {
	case err != nil:
		return 0, err
	case negative && (n == signed && value <= largest/2+1 || (n == sentinel || n == bound) && value == 1):
		return -value & largest, nil
	case negative, value > largest:
		return 0, strconv.ErrRange
	}
	return value, nil
}

func (n notation) spell(value, largest uint64, dialect Dialect) (text string, exact bool) {
	switch {
	case n == boolean:
		return strconv.FormatBool(value != 0), true
	case n == float:
		return spellFloat(uint32(value), dialect)
	case n == hexadecimal:
		return fmt.Sprintf("0x%X", value), true
	case value == largest && (n == signed || n == sentinel && dialect != LLVM):
		return "-1", true
	}
	// LLVM prints a signed field as unsigned, and then refuses its upper half.
	return strconv.FormatUint(value, 10), n != signed || dialect != LLVM || value <= largest/2
}

// parseUint takes decimal, 0x, 0b, 0o and leading-zero octal.
func parseUint(text string) (uint64, error) {
	if strings.Contains(text, "_") {
		return 0, strconv.ErrSyntax
	}
	return strconv.ParseUint(text, 0, 64)
}

func parseBool(text string) (uint64, error) {
	switch strings.ToLower(text) {
	case "true", "yes", "on", "y":
		return 1, nil
	case "false", "no", "off", "n":
		return 0, nil
	}
	return 0, strconv.ErrSyntax
}

const (
	signBit    = 1 << 31
	quietNaN   = 0x7FC00000
	nanPayload = 0x003FFFFF
)

// parseFloat follows C's strtof.
func parseFloat(text string) (uint64, error) {
	text = strings.TrimLeft(text, " \t")
	magnitude, negative := strings.CutPrefix(strings.TrimPrefix(strings.ToLower(text), "+"), "-")
	if rest, ok := strings.CutPrefix(magnitude, "nan"); ok {
		payload, err := parseUint(strings.Trim(rest, "()"))
		if err != nil && rest != "" {
			return 0, strconv.ErrSyntax
		}
		if negative {
			return signBit | quietNaN | payload&nanPayload, nil
		}
		return quietNaN | payload&nanPayload, nil
	}
	if strings.Contains(text, "_") {
		return 0, strconv.ErrSyntax
	}
	if strings.HasPrefix(magnitude, "0x") && !strings.Contains(magnitude, "p") {
		text += "p0"
	}
	value, err := strconv.ParseFloat(text, 32)
	return uint64(math.Float32bits(float32(value))), err
}

func spellFloat(bits uint32, dialect Dialect) (text string, exact bool) {
	value := math.Abs(float64(math.Float32frombits(bits)))
	switch {
	case math.IsNaN(value) && bits&nanPayload != 0 && dialect != LLVM:
		text = fmt.Sprintf("nan(0x%X)", bits&nanPayload)
	case math.IsNaN(value):
		text = "nan"
	case math.IsInf(value, 0):
		text = "inf"
	case dialect == LLVM:
		text = strconv.FormatFloat(value, 'g', 6, 64)
	default:
		text = strconv.FormatFloat(value, 'g', -1, 32)
	}
	if bits&signBit != 0 {
		text = "-" + text
	}
	back, err := parseFloat(text)
	return text, dialect != LLVM || err == nil && uint32(back) == bits
}
