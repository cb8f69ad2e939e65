package fxc

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// maxComments bounds the tables in bytes, since shared types let a small part describe any number of members.
const maxComments = 8 << 20

// comments gathers the lines around a listing's statements.
type comments struct{ strings.Builder }

func (c *comments) full() bool { return c.Len() > maxComments }

// lines writes each as a comment. Whatever a name holds, it stays on its line and steers no terminal.
func (c *comments) lines(lines ...string) {
	for _, line := range lines {
		switch {
		case c.full():
		case line == "":
			c.WriteString("//\n")
		default:
			c.WriteString("// " + strings.Map(visible, line) + "\n")
		}
	}
}

func (c *comments) linef(format string, args ...any) {
	if !c.full() {
		c.lines(fmt.Sprintf(format, args...))
	}
}

func visible(r rune) rune {
	if unicode.IsControl(r) || unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
		return unicode.ReplacementChar
	}
	return r
}

// words names the numbers from 0 up, with "|" between them. A number without a name is spelt as itself.
type words string

func (w words) of(n uint32) string {
	if all := strings.Split(string(w), "|"); n < uint32(len(all)) && all[n] != "" {
		return all[n]
	}
	return decimal(n)
}

func (w words) number(word string) (uint32, bool) {
	if i := slices.IndexFunc(strings.Split(string(w), "|"), func(s string) bool { return strings.EqualFold(s, word) }); i >= 0 && word != "" {
		return uint32(i), true
	}
	return parseDecimal(word)
}

func decimal(n uint32) string { return strconv.FormatUint(uint64(n), 10) }

func parseDecimal(word string) (uint32, bool) {
	n, err := strconv.ParseUint(word, 10, 32)
	return uint32(n), err == nil
}
