package components

import (
	"encoding/hex"
	"fmt"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

// hexState says when the hex view does not show what the text says.
func hexState(s *state) g.Node {
	switch {
	case !s.broken:
		return nil
	case s.build == nil:
		return h.P(h.Class("hint"), g.Text("The bytes appear here once the text gives some."))
	default:
		return h.P(h.Class("stale"), h.B(g.Text("Stale:")), g.Text(" these are the last bytes that the text gave"))
	}
}

// hexBlock draws the rows of a block. The shell marks the selection and the
// cursor, so that moving them draws nothing again.
func hexBlock(index int, cells []cell) g.Node {
	var rows g.Group
	for start := 0; start < len(cells); start += rowBytes {
		rows = append(rows, hexRow(index*blockBytes+start, cells[start:min(start+rowBytes, len(cells))]))
	}
	return rows
}

func hexRow(offset int, cells []cell) g.Node {
	var digits, text g.Group
	for start, end := 0, 0; start < len(cells); start = end {
		for end < len(cells) && cells[end].owner == cells[start].owner {
			end++
		}
		digits = append(digits, hexRun(offset+start, cells[start:end]))
	}
	for _, c := range cells {
		text = append(text, charCells[c.value])
	}
	return h.Div(h.Role("row"), h.Aria("rowindex", strconv.Itoa(offset/rowBytes+1)),
		h.Span(h.Role("rowheader"), g.Text(fmt.Sprintf("%06x", offset))),
		digits,
		h.Span(h.Class("text"), h.Aria("hidden", "true"), text),
	)
}

// charCells are the text column's cells, drawn once for each value of a byte.
var charCells = func() (cells [256]g.Node) {
	for value := range cells {
		char := printable(byte(value))
		cells[value] = g.Raw(render(h.Span(g.If(int(char) != value, h.Class("faint")), g.Text(string(rune(char))))))
	}
	return cells
}()

// hexRun draws the bytes that one field has side by side in a row.
func hexRun(offset int, cells []cell) g.Node {
	owner := cells[0].owner
	run := g.Group{h.Data("field", strconv.Itoa(owner.start)), hueAttr(owner.hue), g.If(owner.odd, h.Class("odd"))}
	for i, c := range cells {
		run = append(run, digitCell(offset+i, c.value))
	}
	return h.Span(run)
}

// digitCell is spelt out because every key and scroll draws hundreds. It holds only numbers.
func digitCell(offset int, value byte) g.Node {
	class := ""
	if value == 0 {
		class = ` class="faint"`
	}
	return g.Raw(`<span role="gridcell" data-offset="` + strconv.Itoa(offset) + `"` + class + `>` +
		hex.EncodeToString([]byte{value}) + `</span>`)
}
