package summary

import (
	"cmp"
	"fmt"

	"example.com/dxplay/codec/internal/order"
	"example.com/dxplay/codec/internal/reflection"
)

// TypeOf spells a member's type as it was declared, as in "row_major float3x4[2]".
func TypeOf(m reflection.Member) string {
	text := m.Type
	if m.Matrix && m.RowMajor {
		text = "row_major " + text
	}
	if m.Elements > 0 {
		text += fmt.Sprintf("[%d]", m.Elements)
	}
	return text
}

// A Cell is the bytes that a member has in one row of a constant buffer, or the
// whole rows that the middle of a long array has.
type Cell struct {
	Name         string
	Type         string
	Offset, Size int64
	Member       int
}

// Cells returns where a constant buffer has data, by offset, and whether that is all of it.
func Cells(b reflection.Buffer, most int) (cells []Cell, whole bool) {
	// Empty structs give no cells, so steps are counted as well.
	p := plotter{most: most, steps: most * 16}
	for i, m := range b.Declared() {
		p.member = i
		p.plot(m, m.Label(), 0)
	}
	order.Stable(p.cells, func(a, b Cell) int { return cmp.Compare(a.Offset, b.Offset) })
	return p.cells, !p.cut
}

type plotter struct {
	cells       []Cell
	member      int
	most, steps int
	cut         bool
}

// plot adds a member. The shift is how far the elements that hold it are from the first ones.
func (p *plotter) plot(m reflection.Member, name string, shift int64) {
	if p.steps--; p.steps < 0 || p.cut {
		p.cut = true
		return
	}
	if m.Elements == 0 {
		p.element(m, name, shift)
		return
	}
	const longest = 4
	stride, last := int64(m.Stride), int64(m.Elements)-1
	for i := int64(0); i <= last; i++ {
		if i == 1 && m.Elements > longest {
			p.add(fmt.Sprintf("%s[1] to [%d]", name, last-1), m.Type, int64(m.Offset)+shift+stride, (last-1)*stride)
			i = last
		}
		p.element(m, fmt.Sprintf("%s[%d]", name, i), shift+i*stride)
	}
}

func (p *plotter) element(m reflection.Member, name string, shift int64) {
	if m.IsStruct() {
		for _, inner := range m.Members {
			p.plot(inner, name+"."+inner.Label(), shift)
		}
		return
	}
	const row = reflection.RowSize
	vectors, components := m.Rows, m.Columns
	word := "row"
	if m.Matrix && !m.RowMajor {
		vectors, components, word = m.Columns, m.Rows, "column"
	}
	start := int64(m.Offset) + shift
	for v := uint32(0); v < vectors && components > 0 && !p.cut; v++ {
		label := name
		if m.Matrix {
			label = fmt.Sprintf("%s, %s %d", name, word, v)
		}
		end := start + int64(components)*int64(max(m.ScalarSize, 1))
		for start < end && !p.cut { // three or four doubles take two rows
			nextRow := start/row*row + row
			p.add(label, m.Type, start, min(end, nextRow)-start)
			start = nextRow
		}
	}
}

func (p *plotter) add(name, typ string, offset, size int64) {
	if p.cut = p.cut || len(p.cells) >= p.most; !p.cut {
		p.cells = append(p.cells, Cell{name, typ, offset, size, p.member})
	}
}
