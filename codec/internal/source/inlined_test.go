package source

import (
	"fmt"
	"strings"
	"testing"
)

func TestInlinedInstructionsHaveTheirOwnLines(t *testing.T) {
	symbol := func(kind uint16, values ...any) []byte {
		body := pack(kind, pack(values...))
		return pack(uint16(len(body)), body)
	}
	subsection := func(kind int, values ...any) []byte { return pack(kind, len(pack(values...)), pack(values...)) }
	var rows []byte
	for _, offset := range []int{8, 12, 16, 20, 24, 0x100, 0x104} {
		rows = pack(rows, offset, 50)
	}
	symbols := pack(4, symbol(procedureSymbol, make([]byte, 28), 8),
		// Two lines down for 12 bytes; later, one line up in the other file; then an expression.
		symbol(inlineSiteSymbol, 0, 0, 1, "\x09\x05\x06\x04\x0c\x0c\x04", "\x05\x00\x06\x03\x03\x80\xf4\x04\x04", "\x08\x00\x0c\x04\x00"),
		symbol(inlineSiteSymbol, 0, 0, 2, "\x0b\x28\x04\x04\x00"))
	subsections := pack(subsection(checksumsSubsection, 0, 0, 2, 0),
		subsection(linesSubsection, 0, 0, 0x108, 0, len(rows)/8, 12+len(rows), rows),
		subsection(inlineesSubsection, 1, 1, 8, 10, 1, 0, 2, 0, 20, 0))
	p := &pdb{haul: &haul{}, names: newCursor([]byte("a\x00b\x00"))}
	p.readSubsections(newCursor(subsections), newCursor(symbols))
	p.applyInlined()
	var got []string
	for _, row := range p.table.rows {
		got = append(got, fmt.Sprint(row.file, row.line))
	}
	if want := "a50 b12 a21 b12 a50 a11 a50"; strings.Join(got, " ") != want {
		t.Errorf("got %s, want %s", got, want)
	}
	for size := range symbols { // nothing that is cut short may panic
		p.readSubsections(newCursor(subsections), newCursor(symbols[:size]))
	}
}
