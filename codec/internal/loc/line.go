package loc

import "strings"

// LineStart returns where the line that holds an offset starts.
func LineStart(text string, offset int) int { return strings.LastIndexByte(text[:offset], '\n') + 1 }

// LineEnd returns the offset of the first newline from an offset on, or the text's length.
func LineEnd(text string, offset int) int {
	if n := strings.IndexByte(text[offset:], '\n'); n >= 0 {
		return offset + n
	}
	return len(text)
}

// Line returns the line that holds an offset, without its newline.
func Line(text string, offset int) Span { return Span{LineStart(text, offset), LineEnd(text, offset)} }
