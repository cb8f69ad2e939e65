package yamlio

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Quote writes a string as obj2yaml does, quoting it only if need be. Like
// obj2yaml, it ends the string at the first byte that is not UTF-8.
func Quote(text string) string { return quote(text, false) }

// QuoteVisibly is Quote that also escapes tabs and DEL, which editors and
// terminals would hide or change.
func QuoteVisibly(text string) string { return quote(text, true) }

func quote(text string, visibly bool) string {
	single := text == "" || strings.TrimSpace(text) != text || text[0] == '-' || text[0] == ',' ||
		isNull(text) || isBool(text) || isNumber(text)
	for _, c := range []byte(text) {
		switch {
		case c >= 0x7F, c < ' ' && (c != '\t' || visibly):
			return doubleQuote(text, visibly)
		case class[c] == 0 && strings.IndexByte("_-^.,", c) < 0:
			single = true
		}
	}
	if visibly && (strings.Contains(text, macroMarker) || strings.Contains(text, litMarker)) {
		return doubleQuote(text, visibly)
	}
	if single {
		return "'" + strings.ReplaceAll(text, "'", "''") + "'"
	}
	return text
}

// In a string, these would be taken for a macro, and by lit for a command to run.
const macroMarker, litMarker = "[[", "RUN:"

func endsMarker(text string) bool {
	return strings.HasSuffix(text, macroMarker) || strings.HasSuffix(text, litMarker)
}

func doubleQuote(text string, visibly bool) string {
	out := []byte{'"'}
	for i, r := range text {
		if r == utf8.RuneError && !strings.HasPrefix(text[i:], "\uFFFD") {
			out = utf8.AppendRune(out, r)
			break
		}
		letter, named := escapeOf(r)
		switch {
		case named:
			out = append(out, '\\', letter)
		case unicode.IsGraphic(r) && (!visibly || !endsMarker(text[:i+1])), !visibly && isRawInLLVM(r):
			out = utf8.AppendRune(out, r)
		case r <= 0xFF:
			out = fmt.Appendf(out, `\x%02X`, r)
		case r <= 0xFFFF:
			out = fmt.Appendf(out, `\u%04X`, r)
		default:
			out = fmt.Appendf(out, `\U%08X`, r)
		}
	}
	return string(append(out, '"'))
}

// isRawInLLVM knows what LLVM 22 prints though Go does not call it graphic: DEL,
// the soft hyphen, and the characters that came with Unicode 15.1.
func isRawInLLVM(r rune) bool {
	return r == 0x7F || r == 0xAD || 0x2FFC <= r && r <= 0x2FFF || r == 0x31EF || 0x2EBF0 <= r && r <= 0x2EE5D
}

func escapeOf(r rune) (letter byte, ok bool) {
	if ' ' <= r && r < 0x7F {
		return byte(r), r == '"' || r == '\\'
	}
	for letter, escaped := range escapes {
		if escaped == r {
			return letter, true
		}
	}
	return 0, false
}

func isNull(text string) bool {
	return text == "null" || text == "Null" || text == "NULL" || text == "~"
}

func isBool(text string) bool {
	switch text {
	case "true", "True", "TRUE", "false", "False", "FALSE":
		return true
	}
	return false
}

// isNumber reports whether YAML 1.2's core schema reads the text as a number.
func isNumber(text string) bool {
	const decimal = "0123456789"
	only := func(text, set string) bool { return text != "" && strings.Trim(text, set) == "" }
	if digits, ok := strings.CutPrefix(text, "0x"); ok {
		return only(digits, decimal+"abcdefABCDEF")
	}
	if digits, ok := strings.CutPrefix(text, "0o"); ok {
		return only(digits, "01234567")
	}
	switch text {
	case ".nan", ".NaN", ".NAN", ".inf", ".Inf", ".INF":
		return true
	}
	// A leading sign gets quotes in any case, so only the exponent's is handled.
	mantissa, exponent, scaled := strings.Cut(strings.ToLower(text), "e")
	return only(strings.Replace(mantissa, ".", "", 1), decimal) &&
		(!scaled || only(strings.TrimPrefix(exponent, "-"), decimal))
}
