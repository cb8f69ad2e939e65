package yamlio

import (
	"iter"
	"strings"

	"example.com/dxplay/codec/internal/loc"
)

// Untab yields ways to put spaces for the tabs in an indent, likeliest first:
// the usual tab widths for every line that starts with one, and then the
// columns near that of the line above for this line alone.
func Untab(text string, indent loc.Span) iter.Seq[[]Edit] {
	return func(yield func([]Edit) bool) {
		for _, width := range []int{2, 4, 8} {
			if !yield(expandTabs(text, indent.Start, width)) {
				return
			}
		}
		above := text[LineAbove(text, indent.Start):indent.Start]
		for column := len(above) - len(strings.TrimLeft(above, " -")) + 2; column >= 0; column -= 2 {
			if !yield([]Edit{{indent, strings.Repeat(" ", column)}}) {
				return
			}
		}
	}
}

// expandTabs spares other lines that start with a space, since a block's text may go on with tabs.
func expandTabs(text string, faulty, width int) (edits []Edit) {
	start := 0
	for line := range strings.Lines(text) {
		if start == faulty || line[0] == '\t' {
			indent, column := line[:len(line)-len(strings.TrimLeft(line, " \t"))], 0
			for _, c := range indent {
				if column++; c == '\t' {
					column = (column + width - 1) / width * width
				}
			}
			edits = append(edits, Edit{loc.Span{Start: start, End: start + len(indent)}, strings.Repeat(" ", column)})
		}
		start += len(line)
	}
	return edits
}

// LineAbove returns the start of the last line before that of pos which is not blank or a comment.
func LineAbove(text string, pos int) int {
	for pos = loc.LineStart(text, pos); pos > 0; {
		end := pos - 1
		pos = loc.LineStart(text, end)
		if line := strings.TrimSpace(text[pos:end]); line != "" && line[0] != '#' {
			break
		}
	}
	return pos
}
