package textform

import (
	"encoding/base64"
	"strings"

	"example.com/dxplay/codec/internal/container"
)

// isBase64 looks for the characters that the magic alone decides.
func isBase64(text string) bool { return strings.HasPrefix(strings.TrimPrefix(text, `"`), "RFhCQ") }

// readBase64 takes either alphabet, with or without padding or quotes.
func readBase64(text string, at int) ([]Found, *Fault) {
	var (
		data    = make([]byte, 0, min(len(text), container.MaxSize))
		pending = make([]byte, 0, 4096) // whole groups of four, when full
		last    int
	)
	flush := func() (fault *Fault) {
		var err error
		switch data, err = base64.RawStdEncoding.AppendDecode(data, pending); {
		case err != nil:
			fault = faultf(last, last+1, "the base64 ends in the middle of a byte; copy it again whole")
		case len(data) > container.MaxSize:
			fault = tooLarge(last)
		}
		pending = pending[:0]
		return fault
	}
	for ; at < len(text); at++ {
		c := text[at]
		switch {
		case isLetter(c) || isDigit(c) || c == '+' || c == '/':
			pending, last = append(pending, c), at
		case c == '-':
			pending, last = append(pending, '+'), at
		case c == '_':
			pending, last = append(pending, '/'), at
		case c == '#':
			at = lineEnd(text, at)
		case !isSpace(c) && c != '=' && c != '"':
			return nil, stray(text, at, "a character of base64")
		}
		if c == '=' || len(pending) == cap(pending) {
			if fault := flush(); fault != nil {
				return nil, fault
			}
		}
	}
	if fault := flush(); fault != nil {
		return nil, fault
	}
	if !hasMagic(data) {
		return nil, faultf(0, 0, "the base64 does not start with DXBC, as a container does")
	}
	return split(data), nil
}
