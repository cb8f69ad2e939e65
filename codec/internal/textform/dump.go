package textform

import (
	"slices"
	"strconv"
	"strings"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/loc"
)

// captions start the lines that Format-Hex and debuggers put around their rows.
var captions = []string{"Label:", "Path:", "Offset ", "00 01 02 03", "------ ", "(gdb)", "(lldb)", "0:0"}

// skipCaptions moves to the next row of a dump.
func (l *lexer) skipCaptions() {
	for l.skip(); l.at < len(l.text); l.skip() {
		// Most rows start with 000, and are spared the search.
		rest := l.text[l.at:]
		if strings.HasPrefix(rest, "000") || !slices.ContainsFunc(captions, func(caption string) bool { return strings.HasPrefix(rest, caption) }) {
			return
		}
		l.at = loc.LineEnd(l.text, l.at)
		l.steps += 8
	}
}

// An address is what a row of a dump starts with.
type address struct {
	digits string
	size   int // with all that comes before the row's bytes
	colon  bool
}

// readAddress takes xxd's "0010:", WinDbg's "0001`0010" and gdb's "0x10 <name+16>:" alike.
func readAddress(row string) address {
	const longest = 1000 // keeps a text of one huge line cheap
	row = row[:min(len(row), longest)]
	rest := strings.TrimPrefix(row, "0x")
	digits := leading(rest, func(c byte) bool { return isHexDigit(c) || c == '`' })
	rest = rest[len(digits):]
	if strings.HasPrefix(rest, " <") {
		if end := strings.Index(rest, ">:"); end >= 0 {
			rest = rest[end+1:]
		}
	}
	rest, colon := strings.CutPrefix(rest, ":")
	return address{strings.ReplaceAll(digits, "`", ""), len(row) - len(rest) + len(leading(rest, isSpace)), colon}
}

// isDump recognises an offset or an address, and then the magic.
func isDump(text string) bool {
	a := readAddress(text)
	bytes := text[a.size:min(a.size+40, len(text))]
	if a.colon {
		bytes = strings.ReplaceAll(bytes, "0x", "")
	}
	return len(a.digits) >= 4 && isHex(bytes) && !isHex(text)
}

// wordDumpBits recognises a dump of words, with offsets or without, and returns their size or 0.
func wordDumpBits(text string) int {
	a := readAddress(text)
	afterOffset := text[a.size:]
	if a.colon {
		afterOffset = strings.TrimPrefix(afterOffset, "0x")
	}
	starts := func(words string) bool {
		return strings.HasPrefix(text, words) || strings.HasPrefix(afterOffset, words)
	}
	switch {
	case starts("43425844 "), starts("43425844\t"): // xxd -e, od -tx4, debuggers
		return 32
	case starts("5844 4342 "), starts("054104 041502 "): // plain hexdump, plain od
		return 16
	}
	return 0
}

// A dump gathers the rows of one container.
type dump struct {
	data       []byte
	numberings []numbering // those that fit the offsets so far, likeliest first
	width      int         // of a row's bytes, in characters, if a column of characters follows
	row        []byte      // the last one
	repeats    bool        // a * stands for copies of that row
}

// A numbering is a way to read the offsets.
type numbering struct {
	radix int
	base  uint64 // the offset of the first byte
}

func newDump(a address, row string) dump {
	radixes := []int{16, 10}
	if len(a.digits) == 7 && !a.colon { // as od writes them
		radixes = append(radixes, 8)
	}
	d := dump{width: max(strings.Index(row[a.size:], container.Magic), 0)}
	for _, radix := range radixes {
		if base, err := strconv.ParseUint(a.digits, radix, 64); err == nil {
			d.numberings = append(d.numberings, numbering{radix, base})
		}
	}
	return d
}

func readDump(text string, at int) ([]Found, *Fault) {
	var (
		found []Found
		d     dump
		total int // bounds what stars can make of a small text
	)
	l := lexer{text: text, at: at}
	for ; l.at < len(text) && len(found) < maxFound; l.skipCaptions() {
		start, end := l.at, loc.LineEnd(text, l.at)
		l.at, l.steps = end, l.steps+1
		row := text[start:end]
		if row[0] == '*' {
			d.repeats, l.start = true, start
			continue
		}
		a := readAddress(row)
		if a.digits == "" || len(a.digits) > 16 {
			return nil, stray(text, start, "the offset of a row")
		}
		if d.numberings == nil || d.isBehind(a) && isDump(row) {
			if d.numberings != nil {
				found, total = append(found, Found{Data: d.data}), total+len(d.data)
			}
			d = newDump(a, row)
		}
		if fault := d.advance(a, start, max(container.MaxSize-total, 0)); fault != nil {
			return nil, fault
		}
		if fault := d.readRow(text[:end], start+a.size, a.colon); fault != nil {
			return nil, fault
		}
	}
	switch {
	case l.exhausted():
		return nil, tooManyTokens()
	case d.repeats:
		return nil, faultf(l.start, l.start+1, "the dump ends with *, so its length is unknown; copy its last row too")
	}
	return append(found, Found{Data: d.data}), nil
}

// isBehind reports whether a row is at or before the first.
func (d *dump) isBehind(a address) bool {
	offset, err := strconv.ParseUint(a.digits, d.numberings[0].radix, 64)
	return err == nil && offset <= d.numberings[0].base
}

// advance checks that the row at an address comes next, once what a * left out is filled in.
func (d *dump) advance(a address, start, room int) *Fault {
	likeliest := d.numberings[0]
	if offset, err := strconv.ParseUint(a.digits, likeliest.radix, 64); err == nil && d.repeats && len(d.row) > 0 && offset > likeliest.base {
		if offset-likeliest.base > uint64(room) {
			return tooLarge(start)
		}
		for len(d.data) < int(offset-likeliest.base) {
			d.data = append(d.data, d.row...)
		}
	}
	d.repeats = false
	d.numberings = slices.DeleteFunc(d.numberings, func(n numbering) bool {
		offset, err := strconv.ParseUint(a.digits, n.radix, 64)
		return err != nil || offset != n.base+uint64(len(d.data))
	})
	if len(d.numberings) > 0 {
		return nil
	}
	prefix := ""
	if likeliest.radix == 16 {
		prefix = "0x"
	}
	return faultf(start, start+len(a.digits), "the dump's row is at %s%s, but the rows before it end at %[1]s%[3]s; one is missing or damaged",
		prefix, strings.TrimLeft(a.digits[:len(a.digits)-1], "0")+a.digits[len(a.digits)-1:],
		strconv.FormatUint(likeliest.base+uint64(len(d.data)), likeliest.radix))
}

// readRow reads from at to the column of characters. That is set off by two
// spaces after a colon, as by xxd, or by a mark, or only by where the first row has it.
func (d *dump) readRow(text string, at int, colon bool) (fault *Fault) {
	digits := leading(text[at:], func(c byte) bool { return c != '|' && c != '>' })
	if colon {
		digits, _, _ = strings.Cut(digits, "  ")
	} else if d.width > 0 {
		digits = digits[:min(len(digits), d.width)]
	}
	before := len(d.data)
	if d.data, fault = appendHex(d.data, text[:at+len(digits)], at); fault == nil {
		d.row = d.data[before:]
	}
	return fault
}
