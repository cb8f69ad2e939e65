package hlsl

import (
	"sort"
	"strings"

	"example.com/dxplay/codec/internal/problem"
)

// An excerpt is a text gathered from pieces of another.
type excerpt struct {
	text   strings.Builder
	pieces []piece
	quoted bool // the pieces were strings
}

type piece struct{ start, origin int32 } // which mostSource allows

func (e *excerpt) add(text string, origin int) {
	e.pieces = append(e.pieces, piece{int32(e.text.Len()), int32(origin)})
	e.text.WriteString(text)
}

// original returns where a span of the excerpt is in the other text.
func (e *excerpt) original(span problem.Span) problem.Span {
	at := func(offset int) int {
		i := sort.Search(len(e.pieces), func(i int) bool { return int(e.pieces[i].start) > offset }) - 1
		if i < 0 {
			return 0
		}
		return offset + int(e.pieces[i].origin-e.pieces[i].start)
	}
	start := at(span.Start)
	if span.Len() == 0 {
		return problem.Span{Start: start, End: start}
	}
	return problem.Span{Start: start, End: max(start, at(span.End-1)+1)}
}

// splice joins each line that ends with a backslash to the next. The
// preprocessor does so before all else, even within a word, a string or a comment.
func splice(text string) *excerpt {
	e, start := &excerpt{}, 0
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
