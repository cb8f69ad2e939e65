package schema

import (
	"iter"
	"math"

	"example.com/dxplay/codec/internal/loc"
)

func (f *Field) isRun() bool {
	switch value := f.Value.(type) {
	case *digest:
		return *value.mode == ""
	case *byteRun, *WordList, *Listing:
		return true
	default:
		return false
	}
}

// HoldsBytes reports whether the field takes a run of bytes, and is written as one or left empty.
func (f *Field) HoldsBytes() bool {
	if f.Node == nil || !holds[*byteRun](f) && !holds[*digest](f) {
		return false
	}
	_, fault := parseBytes(f.Node)
	return fault == nil
}

func (f *Field) hasCells() bool {
	return f.isRun() && f.Node != nil && !f.Node.IsNull() && !holds[*Listing](f)
}

// Cells yields the text of each byte or word from the index first on, in a field
// that is written as a run of them. For any other field it yields nothing.
func (f *Field) Cells(first int) iter.Seq2[int, loc.Span] {
	return func(yield func(int, loc.Span) bool) {
		n := f.Node
		if !f.hasCells() {
			return
		}
		i := 0
		for item := range n.Items() {
			if i >= first && !yield(i, item.Span) {
				return
			}
			i++
		}
		if n.IsScalar() {
			start, end := hexBody(n)
			pos, i := skipHex(n.Raw[:end], start, first)
			for pos = nextInHex(n.Raw[:end], pos); pos < end; pos = nextInHex(n.Raw[:end], pos+2) {
				if !yield(i, loc.Span{Start: n.Start + pos, End: n.Start + pos + 2}) {
					return
				}
				i++
			}
		}
	}
}

// CellAt returns the index of the last of a field's Cells that starts by an offset of the text, or 0.
func (f *Field) CellAt(textOffset int) (index int) {
	if n := f.Node; f.hasCells() && n.IsScalar() {
		start, end := hexBody(n)
		_, passed := skipHex(n.Raw[:max(min(end, textOffset+1-n.Start), 0)], start, math.MaxInt)
		return max(passed-1, 0)
	}
	for i, cell := range f.Cells(0) {
		if cell.Start > textOffset {
			break
		}
		index = i
	}
	return index
}

// skipHex passes up to so many pairs of digits. There can be 32 million, and
// calls are slow in WebAssembly, so it makes one only for a comment.
func skipHex(text string, pos, most int) (end, passed int) {
	for pos < len(text) && passed < most {
		switch c := text[pos]; {
		case c == '#':
			pos = nextInHex(text, pos)
		case c <= ' ':
			pos++
		default:
			pos, passed = pos+2, passed+1
		}
	}
	return pos, passed
}

// CellSize returns the number of bytes that each of a field's Cells stands for.
func (f *Field) CellSize() int {
	if words, ok := f.Value.(*WordList); ok {
		return int(words.item.width) / 8
	}
	return 1
}
