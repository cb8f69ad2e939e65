package yamlio

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/dxplay/codec/internal/loc"
)

// Word processors, web pages and chat programs swap plain characters for ones
// that look like them, and add some that cannot be seen.

// lookalike names such a character and says what it stands for. Any other has no name.
func lookalike(r rune) (name, plain string) {
	switch {
	case r < utf8.RuneSelf:
		return "", ""
	case strings.ContainsRune("“”„‟«»″", r):
		return "a curly quote", `"`
	case strings.ContainsRune("‘’‚‛′", r):
		return "a curly quote", "'"
	case '‐' <= r && r <= '―', r == '−':
		return "a typographic dash", "-"
	case r == '…':
		return "an ellipsis", "..."
	case r == '×':
		return "a multiplication sign", "x"
	case strings.ContainsRune("：，（）［］｛｝", r):
		return "a full-width mark", string(r - '：' + ':')
	case unicode.IsSpace(r):
		return "a special space", " "
	case unicode.Is(unicode.Cf, r):
		return "an invisible character", ""
	}
	return "", ""
}

// FirstLookalike describes the first lookalike in a text, or returns "".
func FirstLookalike(text string) string {
	for _, r := range text {
		if name, _ := lookalike(r); name != "" {
			return fmt.Sprintf("%s (%U)", name, r)
		}
	}
	return ""
}

// Straighten returns a text with plain characters in place of lookalikes.
func Straighten(text string) string {
	var out strings.Builder
	for _, r := range text {
		if name, plain := lookalike(r); name != "" {
			out.WriteString(plain)
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

// Straightened returns a scalar as it was written before it got lookalikes.
func (n *Node) Straightened() string {
	if n.Kind == Quoted {
		return QuoteVisibly(Straighten(n.Text()))
	}
	plain := strings.TrimSpace(Straighten(n.Raw))
	if last := len(plain) - 1; last > 0 && strings.Trim(plain[:1]+plain[last:], `"'`) == "" {
		plain = plain[1:last]
	}
	return QuoteVisibly(plain)
}

// StraightenLines returns an edit for each line of a span that has lookalikes
// outside comments, quotes and blocks of prose, where they may be meant.
func StraightenLines(text string, lines loc.Span) (edits []Edit) {
	start, blockColumn := lines.Start, -1
	for line := range strings.Lines(text[lines.Start:lines.End]) {
		plain := Straighten(line)
		column := len(plain) - len(strings.TrimLeft(plain, " -"))
		inBlock := blockColumn >= 0 && (column > blockColumn || strings.TrimSpace(plain) == "")
		end := len(line)
		if !inBlock {
			blockColumn = -1
			if strings.Contains(plain, ": |") || strings.Contains(plain, ": >") {
				blockColumn = column
			}
		} else if strings.Trim(plain, " \r\n0123456789abcdefABCDEF") != "" {
			end -= len(strings.TrimLeftFunc(line, unicode.IsSpace))
		}
		if mended := straightenCode(line[:end]); mended != line[:end] {
			edits = append(edits, Difference(line[:end], mended).moved(start))
		}
		start += len(line)
	}
	return edits
}

// straightenCode straightens a line, but for its comment and what it has in plain quotes.
func straightenCode(line string) string {
	var out strings.Builder
	for {
		stop := strings.IndexAny(line, `#"'`)
		if stop < 0 {
			return out.String() + straightenMarker(line)
		}
		out.WriteString(Straighten(line[:stop]))
		kept := 1 + strings.IndexByte(line[stop+1:], line[stop]) + 1
		if line[stop] == '#' {
			kept = len(line) - stop
		}
		out.WriteString(line[stop : stop+kept])
		line = line[stop+kept:]
	}
}

// straightenMarker is Straighten for what may be a document's ---, of which dashes get merged.
func straightenMarker(text string) string {
	plain := Straighten(text)
	if rest := strings.TrimLeft(plain, "-"); plain != text && rest != plain &&
		(strings.TrimSpace(rest) == "" || strings.HasPrefix(rest, " !")) {
		return "---" + rest
	}
	return plain
}
