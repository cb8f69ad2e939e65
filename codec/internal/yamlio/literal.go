package yamlio

import (
	"strings"

	"example.com/dxplay/codec/internal/loc"
)

// A Literal is a block scalar, found without parsing.
type Literal struct {
	Key   int // where its key starts
	Lines loc.Span
}

// LiteralAt returns the block scalar whose lines hold the caret. Errors elsewhere do not matter.
func LiteralAt(text string, caret int) (Literal, bool) {
	start := loc.LineStart(text, caret)
	line := text[start:loc.LineEnd(text, caret)]
	if strings.TrimSpace(line) == "" {
		line = text[start:caret] + Cursor
	}
	for _, above := range ancestorsOf(text, start, indentOf(line)) {
		header := strings.TrimRight(uncommented(text[above:loc.LineEnd(text, above)]), " \r+-123456789")
		if before, ok := strings.CutSuffix(header, "|"); !ok || !strings.HasSuffix(strings.TrimRight(before, " "), ":") {
			continue
		}
		column := indentOf(header).key
		block := Literal{above + column, loc.Span{Start: loc.LineEnd(text, above) + 1, End: loc.LineEnd(text, caret)}}
		contentLines(text, caret, false, func(pos int, line string) bool {
			inside := indentOf(line).mark > column
			if inside {
				block.Lines.End = loc.LineEnd(text, pos)
			}
			return inside
		})
		return block, true
	}
	return Literal{}, false
}
