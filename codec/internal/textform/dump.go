package textform

import (
	"strconv"
	"strings"

	"example.com/dxplay/codec/internal/container"
)

// isDump recognises what xxd and hexdump -C print: an offset, then the magic.
func isDump(text string) bool {
	offset := leading(text, isHexDigit)
	return len(offset) >= 4 && !isHex(text) && isHex(text[len(offset):])
}

// isWordDump recognises what xxd -e and od -tx4 print, with an offset or without.
func isWordDump(text string) bool {
	const magic = "43425844 "
	afterOffset := strings.TrimLeft(text[len(leading(text, isHexDigit)):], ": ")
	return strings.HasPrefix(text, magic) || strings.HasPrefix(afterOffset, magic)
}

// A dump gathers the rows of one container.
type dump struct {
	data    []byte
	base    uint64 // the offset printed for its first byte
	row     []byte // the last one
	repeats bool   // a * stands for copies of that row
}

func readDump(text string, at int) ([]Found, *Fault) {
	var (
		found []Found
		d     dump
		total int // bounds what stars can make of a small text
	)
	l := lexer{text: text, at: at}
	for ; l.at < len(text) && len(found) < maxFound; l.skip() {
		start, end := l.at, lineEnd(text, l.at)
		l.at = end
		if text[start] == '*' {
			d.repeats, l.start = true, start
			continue
		}
		digits := leading(text[start:end], isHexDigit)
		offset, err := strconv.ParseUint(digits, 16, 64)
		if err != nil {
			return nil, stray(text, start, "the offset of a row")
		}
		if d.data == nil || offset <= d.base && isDump(text[start:end]) {
			if d.data != nil {
				found, total = append(found, Found{Data: d.data}), total+len(d.data)
			}
			d = dump{base: offset}
		}
		if d.repeats && offset > d.base && offset-d.base > uint64(max(container.MaxSize-total, 0)) {
			return nil, tooLarge(start)
		}
		if want := d.advance(offset); offset != want {
			return nil, faultf(start, start+len(digits), "the dump's row is at %#x, but the rows before it end at %#x; one is missing or damaged", offset, want)
		}
		if fault := d.readRow(text[:end], start+len(digits)); fault != nil {
			return nil, fault
		}
	}
	if d.repeats {
		return nil, faultf(l.start, l.start+1, "the dump ends with *, so its length is unknown; copy its last row too")
	}
	return append(found, Found{Data: d.data}), nil
}

// advance fills in what a * left out before an offset, and returns where the data ends.
func (d *dump) advance(offset uint64) uint64 {
	for d.repeats && len(d.row) > 0 && d.base+uint64(len(d.data)) < offset {
		d.data = append(d.data, d.row...)
	}
	d.repeats = false
	return d.base + uint64(len(d.data))
}

// readRow reads from at to the column of characters, which xxd sets off with
// two spaces and hexdump with a bar.
func (d *dump) readRow(text string, at int) (fault *Fault) {
	border := "|"
	if strings.HasPrefix(text[at:], ":") {
		border, at = "  ", at+len(leading(text[at:], isSeparator))
	}
	digits, _, _ := strings.Cut(text[at:], border)
	before := len(d.data)
	if d.data, fault = appendHex(d.data, text[:at+len(digits)], at); fault == nil {
		d.row = d.data[before:]
	}
	return fault
}
