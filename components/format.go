package components

import (
	"strconv"
	"strings"
)

// count spells an amount of something: "1 byte", "2,188 bytes".
func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return thousands(n) + " " + noun
}

func thousands(n int) string {
	digits := strconv.Itoa(n)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

func hexOffset(offset int) string {
	return "0x" + strconv.FormatInt(int64(offset), 16)
}

// printable returns a byte as a character of the hex view's text column.
func printable(b byte) byte {
	if b < ' ' || b > '~' {
		return '.'
	}
	return b
}

// sentence ends a message with a full stop, unless it is a question.
func sentence(message string) string {
	if strings.HasSuffix(message, "?") {
		return message
	}
	return strings.TrimSuffix(message, ".") + "."
}
