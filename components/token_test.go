package components

import (
	"strconv"
	"strings"
	"testing"

	"example.com/dxplay/codec"
)

func TestBinaryPutsTheHighestBitFirst(t *testing.T) {
	data := []byte{0b1011_0110, 0b0000_0101, 0, 0, 0, 0, 0, 0, 0}
	for bits, want := range map[codec.Span]string{
		{Start: 0, End: 4}:  "0110",
		{Start: 6, End: 11}: "10110",
		{Start: 1, End: 11}: "10 11011011",
		{Start: 3, End: 3}:  "",
		{Start: 0, End: 72}: "…" + strings.Repeat("00000000 ", 6) + "00000101 10110110",
	} {
		if got := binary(data, bits); got != want {
			t.Errorf("bits %v are %q, want %q", bits, got, want)
		}
	}
}

func TestLongTokenIsShownInPages(t *testing.T) {
	p := newPage(t)
	p.send(Event{Action: actionByte})
	record := codec.Token{Name: "Record", Bits: codec.Span{Start: 3, End: 5003}}
	for i := range 5000 {
		record.Fields = append(record.Fields, codec.BitField{Name: "Operand " + strconv.Itoa(i), Bits: codec.Span{Start: 3 + i, End: 4 + i}})
	}
	p.app.state.selection.token = newToken(record, true)
	p.send(Event{Action: actionTokenPage, Value: "48"})
	p.expect("inspector", "5,000 bits at 0x0, bit 3", "48 earlier fields", "Operand 48 ", "Operand 95 ", "4,904 more fields")
}

func TestProgramHeldAsHexIsTakenApart(t *testing.T) {
	p := newPage(t)
	text := "Parts:\n  - Name: SHEX\n    Content: 50 00 00 00 03 00 00 00 3e 00 00 01\n"
	p.edit(text)
	p.expect("programs", "SHEX", "Show as assembly")
	p.send(Event{Action: actionCaret, Start: strings.Index(text, "3e")})
	p.expect("inspector", "32 bits at 0x34", "000 00111110")

	p.edit(strings.Replace(text, "03", "09", 1))
	if reply := p.send(Event{Action: actionShowAssembly, Value: "0"}); len(effects(reply, effectEditText)) > 0 {
		t.Error("a damaged program was respelt")
	}
	p.expect("panel", "Nothing was changed")
}

func TestNewLineInAProgramLeavesTheBytesInPlace(t *testing.T) {
	p := newPage(t)
	p.edit("Parts:\n  - Name: SHEX\n    Assembly: |\n      ps_5_0\n      \n      ret\n")
	reply := p.send(Event{Action: actionCaret, Start: strings.Index(p.text, "\n      ret")})
	if len(effects(reply, effectRevealByte)) > 0 {
		t.Error("the hex view was scrolled")
	}
}
