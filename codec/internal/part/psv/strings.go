package psv

import (
	"bytes"
	"iter"
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/order"
	"example.com/dxplay/codec/internal/wire"
)

// names yields each name and its offset: the elements', then the entry point's.
func (p *Info) names() iter.Seq2[*string, *uint32] {
	return func(yield func(*string, *uint32) bool) {
		for e := range p.elements() {
			if !yield(&e.Name, &e.nameOffset) {
				return
			}
		}
		if p.Version >= 3 {
			yield(&p.EntryName, &p.entryOffset)
		}
	}
}

// UnusedString returns the stored strings, and where among them lies the first
// that no name starts at. The span is empty if there is none.
func (p *Info) UnusedString() (table *[]byte, unused loc.Span) {
	used := map[int]bool{}
	for _, offset := range p.names() {
		used[int(*offset)] = true
	}
	start := 0
	for text := range bytes.SplitSeq(p.stringData, []byte{0}) {
		if len(text) > 0 && !used[start] {
			return &p.stringData, loc.Span{Start: start, End: start + len(text)}
		}
		start += len(text) + 1
	}
	return &p.stringData, loc.Span{}
}

func (p *Info) placeStrings() {
	p.stringData = []byte{0}
	if p.stringOrder == listed {
		p.placeListedStrings()
	} else {
		p.placeSortedStrings()
	}
	p.stringData = append(p.stringData, make([]byte, wire.Align4(len(p.stringData))-len(p.stringData))...)
	p.stringsSize = uint32(len(p.stringData))
}

func (t *tables) appendString(text string) (offset uint32) {
	offset = uint32(len(t.stringData))
	t.stringData = append(append(t.stringData, text...), 0)
	return offset
}

// placeSortedStrings is LLVM's table. Sorting by reversed bytes, descending,
// puts each string directly before its own suffixes.
func (p *Info) placeSortedStrings() {
	type use struct {
		text, reversed string
		offset         *uint32
	}
	var uses []use
	for text, offset := range p.names() {
		reversed := []byte(*text)
		slices.Reverse(reversed)
		uses = append(uses, use{*text, string(reversed), offset})
	}
	order.Stable(uses, func(a, b use) int { return strings.Compare(b.reversed, a.reversed) })
	last := ""
	for _, u := range uses {
		if !strings.HasSuffix(last, u.text) {
			last = u.text
			p.appendString(last)
		}
		*u.offset = uint32(len(p.stringData) - 1 - len(u.text))
	}
}

// placeListedStrings is DXC's table.
func (p *Info) placeListedStrings() {
	copies := map[string][]uint32{}
	for _, text := range p.firstStrings {
		copies[text] = append(copies[text], p.appendString(text))
	}
	for text, offset := range p.names() {
		switch left := copies[*text]; {
		case len(left) > 1:
			*offset, copies[*text] = left[0], left[1:]
		case len(left) == 1:
			*offset = left[0]
		case *text == "":
			*offset = 0
		default:
			*offset = p.appendString(*text)
		}
	}
}
