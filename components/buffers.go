package components

import (
	"cmp"
	"fmt"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"example.com/dxplay/codec"
)

const (
	bufferRow  = 16 // the bytes in a constant buffer's register
	maxBuffers = 32
)

func bufferCards(buffers []codec.Buffer) g.Node {
	return g.Group{
		g.Map(buffers[:min(len(buffers), maxBuffers)], bufferCard),
		g.If(len(buffers) > maxBuffers, h.P(h.Class("hint"), g.Text("And "+thousands(len(buffers)-maxBuffers)+" more buffers."))),
	}
}

func bufferCard(b codec.Buffer) g.Node {
	title := fmt.Sprintf("%s %s: %d bytes", b.Kind, cmp.Or(b.Name, "with no name"), b.Size)
	if len(b.Members) == 0 {
		return card(title, h.P(h.Class("hint"), g.Text("The file lists no members.")))
	}
	members := table([]string{"Offset", "Size", "Type", "Member"}, flatMembers(nil, "", b.Members), func(m codec.Variable) []g.Node {
		return []g.Node{g.Text(strconv.FormatInt(m.Offset, 10)), g.Text(strconv.FormatInt(m.Size, 10)), g.Text(m.Type), g.Text(m.Name)}
	})
	return card(title, h.Div(h.Class("buffer"), bufferGrid(b), h.Div(members)))
}

// flatMembers lists each member, and after a struct those inside it, by their dotted names.
func flatMembers(list []codec.Variable, prefix string, members []codec.Variable) []codec.Variable {
	for _, m := range members {
		if len(list) < maxRows { // the others are only counted
			m.Name = prefix + m.Name
		}
		list = flatMembers(append(list, m), m.Name+".", m.Members)
	}
	return list
}

// bufferGrid draws a row for each register and a column for each byte.
func bufferGrid(b codec.Buffer) g.Node {
	cells, whole := b.Cells(maxRows)
	if len(cells) == 0 {
		return nil
	}
	grid, row, drawn := g.Group{h.Class("registers packing")}, 0, int64(0)
	// What spans several registers is drawn as one row.
	draw := func(offset, size int64, title string, look ...g.Node) {
		column := offset % bufferRow
		if column == 0 || offset < drawn { // what overlaps gets a row of its own
			row++
			grid = append(grid, h.Span(h.Class("hint"), h.Style(fmt.Sprintf("grid-area:%d/1", row)), g.Text(strconv.FormatInt(offset-column, 10))))
		}
		grid = append(grid, h.Span(h.Style(fmt.Sprintf("grid-area:%d/%d/auto/span %d", row, column+2, max(1, min(size, bufferRow-column)))),
			h.Title(fmt.Sprintf("%s: %d bytes at %d", title, size, offset)), g.Group(look)))
		drawn = offset + size
	}
	padTo := func(end int64) {
		for drawn < end {
			size := end - drawn
			if column := drawn % bufferRow; column > 0 {
				size = min(size, bufferRow-column)
			} else if size > bufferRow {
				size -= size % bufferRow
			}
			draw(drawn, size, "Padding", h.Class("padding"), g.If(size > bufferRow, g.Text(fmt.Sprintf("%d bytes of padding", size))))
		}
	}
	for _, cell := range cells {
		padTo(cell.Offset)
		draw(cell.Offset, cell.Size, cell.Type+" "+cell.Name, hueAttr(partHue(cell.Member)), g.Text(cell.Name))
	}
	if whole {
		padTo((b.Size + bufferRow - 1) / bufferRow * bufferRow)
	}
	note := "A row is 16 bytes, or the middle of a long array. Stripes are padding."
	if !whole {
		note += " Later members are not drawn."
	}
	return h.Div(h.Div(grid), h.P(h.Class("hint"), g.Text(note)))
}
