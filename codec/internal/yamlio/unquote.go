package yamlio

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"
)

// escapes pairs each letter that may follow a backslash with its character.
var escapes = map[byte]rune{
	'0': 0, 'a': '\a', 'b': '\b', 't': '\t', 'n': '\n', 'v': '\v', 'f': '\f', 'r': '\r', 'e': 0x1B,
	'"': '"', '\\': '\\', 'N': 0x85, '_': 0xA0, 'L': 0x2028, 'P': 0x2029,
}

// fold joins the lines of a scalar: one break is a space, and each blank line a newline.
func fold(text string) string {
	if !strings.Contains(text, "\n") {
		return text
	}
	out := make([]byte, 0, len(text))
	for pos := 0; pos < len(text); pos++ {
		if text[pos] != '\n' {
			out = append(out, text[pos])
			continue
		}
		out = bytes.TrimRight(out, " \t\r")
		joined := len(out)
		for ; pos+1 < len(text) && class[text[pos+1]] == space; pos++ {
			if text[pos+1] == '\n' {
				out = append(out, '\n')
			}
		}
		if len(out) == joined {
			out = append(out, ' ')
		}
	}
	return string(out)
}

func unquote(raw string) (string, error) {
	text := raw[1 : len(raw)-1]
	if raw[0] == '\'' {
		return strings.ReplaceAll(fold(text), "''", "'"), nil
	}
	var out strings.Builder
	for {
		before, after, found := strings.Cut(text, `\`)
		out.WriteString(fold(before))
		if !found {
			return out.String(), nil
		}
		c := after[0] // the scanner saw to it that a backslash is not last
		text = after[1:]
		if r, ok := escapes[c]; ok {
			out.WriteRune(r)
			continue
		}
		switch c {
		case ' ', '/', '\t':
			out.WriteByte(c)
		case '\r', '\n':
			text = strings.TrimLeft(strings.TrimPrefix(after[strings.IndexByte(after, '\n')+1:], "\r"), " \t")
		case 'x', 'u', 'U':
			digits := 2 << strings.IndexByte("xuU", c)
			code, err := strconv.ParseUint(text[:min(digits, len(text))], 16, 31)
			if err != nil || len(text) < digits {
				return "", fmt.Errorf(`\%c needs %d hex digits after it`, c, digits)
			}
			out.WriteRune(rune(code))
			text = text[digits:]
		default:
			return "", fmt.Errorf("%q is no escape; write two backslashes, or use single quotes", `\`+after[:1])
		}
	}
}

// unblock returns the text of a block scalar.
func unblock(raw string) string {
	header, body, _ := strings.Cut(raw, "\n")
	header, _, _ = strings.Cut(header, "#")
	var out strings.Builder
	indent := ""
	for line := range strings.SplitSeq(body, "\n") {
		line = strings.TrimRight(line, "\r\n")
		if indent == "" && strings.TrimSpace(line) != "" {
			indent = line[:len(line)-len(strings.TrimLeft(line, " "))]
		}
		if text, ok := strings.CutPrefix(line, indent); ok {
			out.WriteString(text + "\n")
		} else if strings.TrimSpace(line) == "" {
			out.WriteByte('\n')
		}
	}
	text := strings.TrimSuffix(out.String(), "\n")
	if header[0] == '>' {
		text = fold(text)
	}
	if text == "" || strings.Contains(header, "-") {
		return text
	}
	return text + "\n"
}
