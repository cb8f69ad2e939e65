package components

import (
	"slices"
	"sort"

	"example.com/dxplay/codec"
)

// The hex view is drawn and cached in blocks of eight rows, as the shell expects.
const (
	rowBytes   = 16
	blockBytes = 8 * rowBytes
)

const effectDrawRow = "draw-row" // the row that starts at byte Offset, in a block that was drawn, is the HTML in Value

// A cell is all that decides how a byte is drawn.
type cell struct {
	value byte
	owner cellOwner
}

type cellOwner struct {
	start int // where the field begins, which is its name in the page
	hue   hue
	odd   bool // neighbouring fields alternate between two tints
}

// blockCache holds the blocks that the page has. Comparing cells costs far less
// than drawing them, so an edit draws only the rows that it changed.
type blockCache struct {
	framed bool
	build  *build
	window codec.Span
	shown  map[int][]cell
}

func (c *blockCache) changed(b *build, window codec.Span) []Effect {
	if c.framed && b == c.build && window == c.window {
		return nil
	}
	size := 0
	if b != nil {
		size = b.size
	}
	kept := codec.Span{Start: max(window.Start, 0), End: min(window.End, (size+blockBytes-1)/blockBytes)}
	effects := []Effect{{Kind: effectFrameHex, Offset: size, Ranges: ranges(kept)}}
	shown := map[int][]cell{}
	for index := kept.Start; index < kept.End; index++ {
		cells := c.shown[index]
		if cells == nil || b != c.build {
			cells = b.cells(index)
			effects = append(effects, redraw(index, c.shown[index], cells)...)
		}
		shown[index] = cells
	}
	*c = blockCache{framed: true, build: b, window: window, shown: shown}
	return effects
}

// redraw draws the rows of a block that differ. A key changes one field and the digest, so few do.
func redraw(block int, shown, cells []cell) (effects []Effect) {
	if len(shown) != len(cells) {
		return []Effect{{Kind: effectDrawBlock, Offset: block, Value: render(hexBlock(block, cells))}}
	}
	for start := 0; start < len(cells); start += rowBytes {
		if end := min(start+rowBytes, len(cells)); !slices.Equal(shown[start:end], cells[start:end]) {
			offset := block*blockBytes + start
			effects = append(effects, Effect{Kind: effectDrawRow, Offset: offset, Value: render(hexRow(offset, cells[start:end]))})
		}
	}
	return effects
}

func (b *build) cells(block int) []cell {
	bytes := codec.Span{Start: block * blockBytes, End: min((block+1)*blockBytes, b.size)}
	values := b.file.Bytes()[bytes.Start:bytes.End]
	fields := b.file.Owners(bytes)
	cells := make([]cell, len(values))
	var owner cellOwner
	for i, field := range fields {
		if i == 0 || field != fields[i-1] {
			owner = b.cellOwner(field)
		}
		cells[i] = cell{value: values[i], owner: owner}
	}
	return cells
}

func (b *build) cellOwner(field codec.Field) cellOwner {
	start := field.Bytes().Start
	rank := sort.Search(len(b.leaves), func(i int) bool { return b.leaves[i].Bytes().Start >= start })
	return cellOwner{start: start, hue: b.hue(field), odd: rank%2 == 1}
}
