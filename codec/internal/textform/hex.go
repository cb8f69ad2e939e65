package textform

import (
	"strings"
	"unicode/utf8"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/problem"
)

// isSeparator reports whether tools put c between bytes in hex.
func isSeparator(c byte) bool { return isSpace(c) || c == ',' || c == '-' || c == ':' }

func isHex(text string) bool {
	for _, digit := range []byte("44584243") {
		text = text[len(leading(text, isSeparator)):]
		if text == "" || text[0] != digit {
			return false
		}
		text = text[1:]
	}
	return true
}

func readHex(text string, at int) ([]Found, *Fault) {
	data, fault := appendHex(make([]byte, 0, min(len(text)/2, container.MaxSize)), text, at)
	return split(data), fault
}

// appendHex reads pairs of digits from at to the end of the text.
func appendHex(data []byte, text string, at int) ([]byte, *Fault) {
	half := -1 // where a digit waits for its second
	for ; at < len(text); at++ {
		switch c := text[at]; {
		case isHexDigit(c) && half < 0:
			half = at
		case isHexDigit(c):
			if len(data) >= container.MaxSize {
				return nil, tooLarge(at)
			}
			data, half = append(data, digitValues[text[half]]<<4|digitValues[c]), -1
		case c == 'x' && half >= 0 && text[half] == '0': // as gdb writes bytes
			half = -1
		case c == '\r' || c == '\n': // wrapping may part a pair
		case isSeparator(c) && half >= 0:
			return nil, loneDigit(half)
		case isSeparator(c):
		case c == '#' || strings.HasPrefix(text[at:], "//"):
			at = loc.LineEnd(text, at)
		default:
			return nil, stray(text, at, "a hex digit")
		}
	}
	if half >= 0 {
		return nil, loneDigit(half)
	}
	return data, nil
}

func loneDigit(at int) *Fault {
	return faultf(at, at+1, "this hex digit is left over; each byte of the container takes two")
}

func stray(text string, at int, want string) *Fault {
	_, size := utf8.DecodeRuneInString(text[at:])
	return faultf(at, at+size, "the container's text has %s where %s should be", problem.Quote(text[at:at+size]), want)
}
