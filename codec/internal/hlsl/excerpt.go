package hlsl

import (
	"sort"
	"strings"

	"example.com/dxplay/codec/internal/loc"
)

// An excerpt is a text gathered from pieces of another.
type excerpt struct {
	text   strings.Builder
	pieces []piece
	quoted bool // the pieces were strings
	global bool // they were in an attribute, which takes no local root signature
}

type piece struct{ start, origin int32 } // which mostSource allows

func (e *excerpt) add(text string, origin int) {
	e.pieces = append(e.pieces, piece{int32(e.text.Len()), int32(origin)})
	e.text.WriteString(text)
}

// pieceAfter returns where the first piece after an offset starts, or else the text's length.
func (e *excerpt) pieceAfter(offset int) int {
	if i := e.piecesUpTo(offset); i < len(e.pieces) {
		return int(e.pieces[i].start)
	}
	return e.text.Len()
}

func (e *excerpt) piecesUpTo(offset int) int {
	return sort.Search(len(e.pieces), func(i int) bool { return int(e.pieces[i].start) > offset })
}

// original returns where a span of the excerpt is in the other text.
func (e *excerpt) original(span loc.Span) loc.Span {
	at := func(offset int) int {
		i := e.piecesUpTo(offset) - 1
		if i < 0 {
			return 0
		}
		return offset + int(e.pieces[i].origin-e.pieces[i].start)
	}
	start := at(span.Start)
	if span.Len() == 0 {
		return loc.Span{Start: start, End: start}
	}
	return loc.Span{Start: start, End: max(start, at(span.End-1)+1)}
}

// splice joins each line that ends with a backslash to the next. The
// preprocessor does so before all else, even within a word, a string or a comment.
//
// The prelude comes first, at offsets before the text's start.
func splice(prelude, text string) *excerpt {
	e, start := &excerpt{}, 0
	e.add(prelude, -len(prelude))
	for at := range len(text) {
		if text[at] != '\\' {
			continue
		}
		end := at + 1
		for end < len(text) && text[end] <= ' ' && text[end] != '\n' {
			end++
		}
		if end < len(text) && text[end] == '\n' {
			e.add(text[start:at], start)
			start = end + 1
		}
	}
	e.add(text[start:], start)
	return e
}
