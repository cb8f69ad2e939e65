package textform

import (
	"encoding/base64"
	"strings"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/loc"
)

// isBase64 looks for the characters that the magic alone decides.
func isBase64(text string) bool {
	text = strings.TrimPrefix(text, `"`)
	text = text[wrapping(text):]
	return strings.HasPrefix(text[len(leading(text, isSpace)):], "RFhCQ")
}

// wrapping returns the length of what a text starts with, if that is the head
// of a data URL or one of the lines that certutil puts around base64.
func wrapping(text string) int {
	switch {
	case strings.HasPrefix(text, "data:"):
		if head, _, ok := strings.Cut(text[:min(len(text), 200)], ";base64,"); ok {
			return len(head) + len(";base64,")
		}
	case strings.HasPrefix(text, "-----BEGIN "), strings.HasPrefix(text, "-----END "):
		return loc.LineEnd(text, 0)
	}
	return 0
}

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
		case (c == 'd' || c == '-') && wrapping(text[at:]) > 0:
			at += wrapping(text[at:]) - 1
		case isLetter(c) || isDigit(c) || c == '+' || c == '/':
			pending, last = append(pending, c), at
		case c == '-':
			pending, last = append(pending, '+'), at
		case c == '_':
			pending, last = append(pending, '/'), at
		case c == '#':
			at = loc.LineEnd(text, at)
		case !isSpace(c) && c != '=' && c != '"':
			return nil, stray(text, at, "a character of base64")
		}
		if c == '=' && len(pending) > 0 || len(pending) == cap(pending) {
			if fault := flush(); fault != nil {
				return nil, fault
			}
		}
	}
	if fault := flush(); fault != nil {
		return nil, fault
	}
	if !container.HasMagic(data) {
		return nil, faultf(0, 0, "the base64 does not start with DXBC, as a container does")
	}
	return split(data), nil
}
