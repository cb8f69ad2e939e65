package yamlio

import (
	"strings"

	"example.com/dxplay/codec/internal/loc"
)

// A Document is one of the documents in a text, less its markers.
type Document struct {
	loc.Span
	Empty bool // it holds only a tag, comments and blank lines
}

// Documents splits a text as yaml2obj does: "---" starts a document, "..." ends
// one, and anything but a comment outside them counts as another.
func Documents(text string) ([]Document, *Fault) {
	var all []Document
	open := false
	for pos := 0; pos < len(text); {
		end := min(loc.LineEnd(text, pos)+1, len(text))
		line := text[pos:end]
		switch {
		case isMarker(line, "---"):
			all, open = append(all, Document{Span: loc.Span{Start: pos + 3}, Empty: true}), true
			line = line[3:]
		case isMarker(line, "..."):
			open = false
		case !open && line[0] != '%' && hasContent(line):
			all, open = append(all, Document{Span: loc.Span{Start: pos}, Empty: true}), true
		}
		if len(all) > MaxTokens {
			return nil, Faultf(loc.Span{Start: pos, End: end}, "the text has more than 250,000 documents, which is the limit on tokens")
		}
		if open {
			last := &all[len(all)-1]
			last.End, last.Empty = end, last.Empty && !hasContent(line)
		}
		if pos = end; open && !all[len(all)-1].Empty {
			pos = nextMarkerLike(text, pos)
			all[len(all)-1].End = pos
		}
	}
	return all, nil
}

// nextMarkerLike returns the start of the first line from pos on that starts with a dash or a dot, or the length.
func nextMarkerLike(text string, pos int) int {
	for pos < len(text) && text[pos] != '-' && text[pos] != '.' {
		length := strings.IndexByte(text[pos:], '\n')
		if length < 0 {
			return len(text)
		}
		pos += length + 1
	}
	return pos
}

func isMarker(line, marker string) bool {
	return strings.HasPrefix(line, marker) && (len(line) == 3 || class[line[3]] == space)
}

func hasContent(line string) bool {
	line = strings.TrimPrefix(strings.TrimSpace(line), "!dxcontainer")
	return skipBlank(line, 0) < len(line)
}
