package explain

import (
	"encoding/binary"
	"math"
	"strconv"
	"strings"

	"example.com/dxplay/codec/internal/listing"
	"example.com/dxplay/codec/internal/loc"
)

// A cutter cuts code into fields, from the lowest bit up, so none is left out or counted twice.
type cutter struct {
	code   []byte // ends with the token, or with its instruction
	at     int    // in bits
	fields []listing.BitField
}

// more reports whether there is a word left to cut.
func (c *cutter) more() bool { return c.at/32 < len(c.code)/4 }

// peek returns the next bits, which are all in one word, or 0 past the end.
func (c *cutter) peek(width int) uint32 {
	if !c.more() {
		return 0
	}
	return binary.LittleEndian.Uint32(c.code[c.at/32*4:]) >> (c.at % 32) & (1<<width - 1)
}

// cut makes a field of the next bits, as far as there are any.
func (c *cutter) cut(width int, name, value, doc string) uint32 {
	bits := c.peek(min(width, 32))
	if c.more() && width > 0 {
		span := loc.Span{Start: c.at, End: min(c.at+width, len(c.code)/4*32)}
		c.fields = append(c.fields, listing.BitField{Name: name, Value: value, Doc: doc, Bits: span})
		c.at = span.End
	}
	return bits
}

func (c *cutter) number(width int, name, doc string) uint32 {
	return c.cut(width, name, decimal(c.peek(width)), doc)
}

func (c *cutter) flag(name, doc string) bool {
	return c.cut(1, name, nth("no|yes", c.peek(1)), doc) != 0
}

// choice cuts a field whose values are named in a list, with "|" between them.
func (c *cutter) choice(width int, name, values, doc string) uint32 {
	return c.named(width, name, nth(values, c.peek(width)), doc)
}

// listed cuts a field whose values are named in one of sm4's tables.
func (c *cutter) listed(width int, name string, values []string, doc string) {
	value := ""
	if bits := c.peek(width); bits < uint32(len(values)) {
		value = values[bits]
	}
	c.named(width, name, value, doc)
}

// named cuts a field whose value has a name, or "" if it is not a known one.
func (c *cutter) named(width int, name, value, doc string) uint32 {
	if value == "" {
		value = "unknown"
	}
	return c.cut(width, name, value+" ("+decimal(c.peek(width))+")", doc)
}

// unusedTo cuts off whatever lies before a bit of the present word.
func (c *cutter) unusedTo(bit int) {
	if width := bit - c.at%32; width > 0 {
		c.number(width, "Unused", "Compilers write 0.")
	}
}

// value cuts a word that may be a float or an integer.
func (c *cutter) value(name string) {
	bits := c.peek(32)
	c.cut(32, name, likelyValue(bits), describeBits(bits))
}

func describeBits(bits uint32) string {
	return "The bits " + hex(bits) + " are the float " + float(bits) + " or the integer " + strconv.Itoa(int(int32(bits))) + "."
}

func (c *cutter) double(name string) {
	next := cutter{code: c.code, at: c.at + 32}
	bits := uint64(next.peek(32))<<32 | uint64(c.peek(32))
	c.cut(64, name, withPoint(math.Float64frombits(bits), 64), "A 64-bit float, low word first.")
}

func (c *cutter) token(name string) listing.Token {
	return listing.Token{Name: name, Fields: c.fields, Bits: loc.Span{Start: c.fields[0].Bits.Start, End: c.at}}
}

func nth(list string, n uint32) string {
	for item := range strings.SplitSeq(list, "|") {
		if n == 0 {
			return item
		}
		n--
	}
	return ""
}

func decimal(n uint32) string { return strconv.FormatUint(uint64(n), 10) }

func hex(n uint32) string { return "0x" + strconv.FormatUint(1<<32|uint64(n), 16)[1:] }

func float(bits uint32) string { return withPoint(float64(math.Float32frombits(bits)), 32) }

// withPoint writes a float so that it cannot be taken for an integer.
func withPoint(f float64, size int) string {
	s := strconv.FormatFloat(f, 'g', -1, size)
	if !strings.ContainsAny(s, ".eNI") {
		s += ".0"
	}
	return s
}

// likelyValue takes the bits for an integer if they would be a denormal or a NaN.
func likelyValue(bits uint32) string {
	if exponent := bits >> 23 & 0xff; exponent == 0 || exponent == 0xff && bits<<9 != 0 {
		return strconv.Itoa(int(int32(bits)))
	}
	return float(bits)
}
