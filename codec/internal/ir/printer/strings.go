package printer

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

const hexDigits = "0123456789ABCDEF"

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isNameByte(c byte) bool {
	return 'a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= '9' || c == '.' || c == '_' || c == '-'
}

// name writes that of a value, type or comdat, in quotes if it needs them.
func (p *printer) name(sigil, name string) {
	plain := name != "" && !isDigit(name[0])
	for i := 0; plain && i < len(name); i++ {
		plain = isNameByte(name[i])
	}
	if !plain {
		p.quoted(sigil, name)
	} else if p.fits(len(name)) {
		p.out = append(append(p.out, sigil...), name...)
	}
}

// metadataName writes that of a list or a kind of attachment, which is never in quotes.
func (p *printer) metadataName(sigil, name string) {
	if !p.fits(len(name)) {
		return
	}
	p.text(sigil)
	for i := range len(name) {
		if c := name[i]; (isNameByte(c) || c == '$') && (i > 0 || !isDigit(c)) {
			p.out = append(p.out, c)
		} else {
			p.escape(c)
		}
	}
}

func (p *printer) quoted(before, s string) {
	if !p.fits(len(s)) {
		return
	}
	p.out = append(append(p.out, before...), '"')
	for i := range len(s) {
		if c := s[i]; c < ' ' || c > '~' || c == '"' || c == '\\' || c == '[' && mayStartMacro(s[i:]) {
			p.escape(c)
		} else {
			p.out = append(p.out, c)
		}
	}
	p.out = append(p.out, '"')
}

// sourceName writes a name from HLSL in a comment, where DXC escapes nothing. That is safe for letters of any script.
func (p *printer) sourceName(before, name string) {
	needsEscape := func(r rune) bool { return r == '"' || r == '\\' || r == utf8.RuneError || !strconv.IsPrint(r) }
	if strings.ContainsFunc(name, needsEscape) || strings.Contains(name, "[[") {
		p.quoted(before, name)
	} else if p.fits(len(name)) {
		p.out = append(append(append(append(p.out, before...), '"'), name...), '"')
	}
}

// mayStartMacro reports whether YAML could take s, with whatever follows it, to start with [[NAME=default]].
func mayStartMacro(s string) bool {
	rest, ok := strings.CutPrefix(s, "[[")
	if !ok {
		return false
	}
	i := strings.IndexAny(rest, "=[]")
	return i < 0 || rest[i] == '='
}

func (p *printer) escape(c byte) { p.out = append(p.out, '\\', hexDigits[c>>4], hexDigits[c&15]) }

func (p *printer) hex(before string, n uint64, digits int) {
	p.text(before)
	for shift := 4 * (digits - 1); shift >= 0; shift -= 4 {
		p.out = append(p.out, hexDigits[n>>shift&15])
	}
}
