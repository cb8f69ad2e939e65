package textform

import (
	"slices"
	"strconv"
	"strings"
)

// castWords are those of casts that leave a number as it is. Any other may be a macro.
var castWords = []string{
	"byte", "char", "unsigned", "signed", "uchar", "sbyte", "u8", "uint8", "uint8_t", "int8_t",
	"dword", "int", "uint", "u32", "uint32", "uint32_t", "int32_t", "std", "static_cast",
}

// item reads the item of a list that starts with a token: a number or a character,
// within any casts. If that fails, the last token is the one at fault.
func (l *lexer) item(token string) (n int64, ok bool) {
	const longestCast = 12 // tokens
	open, afterType := 0, false
	for range longestCast {
		if n, ok = literal(token); ok {
			break
		}
		isType := slices.ContainsFunc(castWords, func(word string) bool { return len(word) == len(token) && strings.EqualFold(word, token) })
		switch {
		case token == "(", token == "{" && afterType:
			open++
		case token == ")" && afterType && open > 0:
			open--
		case !isType && token != ":" && token != "<" && token != ">":
			return 0, false
		}
		token, afterType = l.next(), isType
	}
	for ; ok && open > 0; open-- {
		token = l.next()
		ok = token == ")" || token == "}"
	}
	return n, ok
}

// literal reads a token that is an integer or a character of C.
func literal(token string) (int64, bool) {
	if len(token) > 2 && token[0] == '\'' {
		return character(token[1 : len(token)-1])
	}
	n, size := integer(token)
	return n, size > 0 && size == len(token)
}

func character(text string) (int64, bool) {
	// C, unlike Go, lets these two escapes have fewer digits.
	if digits, ok := strings.CutPrefix(text, `\`); ok && digits != "" && (isDigit(digits[0]) || digits[0] == 'x') {
		return literal("0" + digits)
	}
	r, multibyte, rest, err := strconv.UnquoteChar(strings.Replace(text, `\"`, `"`, 1), '\'')
	return int64(r), err == nil && !multibyte && rest == ""
}

// integer reads the number that a text starts with, if any, and says how long it is.
func integer(text string) (n int64, size int) {
	sign, base, at := int64(1), byte(10), 0
	if strings.HasPrefix(text, "-") {
		sign, at = -1, 1
	}
	if at+1 < len(text) && text[at] == '0' {
		switch text[at+1] | 0x20 {
		case 'x':
			base, at = 16, at+2
		case 'b':
			base, at = 2, at+2
		default:
			base = 8
		}
	}
	first := at
	for ; at < len(text) && digitValues[text[at]] < base && n < 1<<56; at++ {
		n = n*int64(base) + int64(digitValues[text[at]])
	}
	if at == first {
		return 0, 0
	}
	for at < len(text) && (text[at]|0x20 == 'u' || text[at]|0x20 == 'l') {
		at++
	}
	return sign * n, at
}

// digitValues has 16 for what is no hex digit.
var digitValues = func() (values [256]byte) {
	for c := range values {
		values[c] = 16
	}
	for i := range byte(16) {
		values["0123456789abcdef"[i]], values["0123456789ABCDEF"[i]] = i, i
	}
	return values
}()

// fits reports whether n is a signed or an unsigned number of so many bytes.
func fits(n int64, width int) bool { return -1<<(8*width-1) <= n && n < 1<<(8*width) }
