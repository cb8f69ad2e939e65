// Package textform finds containers that are written as text, and names the
// things that people mistake for one.
package textform

import (
	"encoding/binary"
	"fmt"
	"strings"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/loc"
)

// maxFound bounds the list, which could otherwise outgrow the text many times.
const maxFound = 10_000

// fileSizeAt is where the header has its FileSize.
const fileSizeAt = 24

// Found is one container.
type Found struct {
	Name string // of its array, if it has one
	Data []byte
}

// A Fault is why a text gives no containers.
type Fault struct {
	Span    loc.Span
	Message string
}

func faultf(start, end int, format string, args ...any) *Fault {
	return &Fault{loc.Span{Start: start, End: end}, fmt.Sprintf(format, args...)}
}

func tooLarge(at int) *Fault { return faultf(at, at, "%v", container.ErrTooLarge) }

// Find returns the containers in a text. With neither those nor a fault, the
// text is YAML, or nothing better is known of it.
func Find(text string) (found []Found, fault *Fault) {
	if text = withoutTerminator(text); IsDXILListing(text) && !hasArrayAfterListing(text) || isYAML(text) {
		return nil, nil
	}
	// Web pages indent with no-break spaces. Two spaces keep the offsets.
	spaced := strings.ReplaceAll(text, "\u00a0", "  ")
	first := lexer{text: spaced}
	first.skip()
	row := first
	row.skipCaptions()
	switch rest, bits := spaced[first.at:], wordDumpBits(spaced[row.at:]); {
	case isDump(spaced[row.at:]):
		found, fault = readDump(text, row.at) // where two spaces mean something
	case bits > 0:
		fault = faultf(row.at, row.at+1, "this dump has %d-bit words, whose bytes are reversed; dump single bytes, as plain xxd does", bits)
	case isHex(rest):
		found, fault = readHex(spaced, first.at)
	case isBase64(rest):
		found, fault = readBase64(spaced, first.at)
	case startsAsYAML(rest):
	default:
		found, fault = readArrays(spaced)
	}
	if len(found) > maxFound {
		return nil, faultf(0, 0, "the text holds more containers than the limit of 10,000")
	}
	return found, fault
}

// withoutTerminator drops the NULs that end a text which was saved from a C string.
func withoutTerminator(text string) string {
	end := len(text)
	for at := end - 1; at >= 0 && (text[at] == 0 || isSpace(text[at])); at-- {
		if text[at] == 0 {
			end = at
		}
	}
	return text[:end]
}

// split parts the containers of a form that has no brackets to do so. One ends
// at its FileSize if another starts there.
func split(data []byte) []Found {
	const headerSize = container.HeaderSize
	var found []Found
	for len(data) > headerSize && len(found) < maxFound {
		size := int64(binary.LittleEndian.Uint32(data[fileSizeAt:]))
		if size < headerSize || size > int64(len(data)) || !container.HasMagic(data[size:]) {
			break
		}
		found, data = append(found, Found{Data: data[:size:size]}), data[size:]
	}
	return append(found, Found{Data: data})
}

// leading returns the bytes at the start of text that are all of a kind.
func leading(text string, is func(byte) bool) string {
	n := 0
	for n < len(text) && is(text[n]) {
		n++
	}
	return text[:n]
}

func isSpace(c byte) bool    { return c == ' ' || '\t' <= c && c <= '\r' }
func isDigit(c byte) bool    { return '0' <= c && c <= '9' }
func isLetter(c byte) bool   { return 'a' <= c|0x20 && c|0x20 <= 'z' }
func isWordByte(c byte) bool { return isDigit(c) || isLetter(c) || c == '_' }
func isHexDigit(c byte) bool { return digitValues[c] < 16 }
