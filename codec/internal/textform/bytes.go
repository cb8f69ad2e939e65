package textform

import (
	"cmp"
	"encoding/binary"
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/problem"
)

// Bytes reads any bytes as people copy them: as hex, a dump, or a list of numbers.
func Bytes(text string) (data []byte, fault *Fault) {
	l := lexer{text: strings.ReplaceAll(text, "\u00a0", "  ")}
	l.skip()
	switch closer, width := l.openList(); {
	case startsWithOffset(l.text[l.at:]) && closer == "":
		var found []Found
		found, fault = readDump(text, l.at)
		for _, f := range found {
			data = append(data, f.Data...)
		}
	case closer != "" || isBareList(l.text[l.at:]):
		data, fault = l.readNumbers(closer, width)
	default:
		data, fault = l.readPairs()
	}
	switch {
	case l.exhausted():
		return nil, tooManyTokens()
	case fault == nil && len(data) == 0:
		return nil, faultf(0, 0, "it holds no bytes")
	}
	return data, fault
}

// IsWhole tells a container from the first few of its bytes.
func IsWhole(data []byte) bool {
	return container.HasMagic(data) && len(data) >= container.HeaderSize && int64(binary.LittleEndian.Uint32(data[fileSizeAt:])) <= int64(len(data))
}

// startsWithOffset recognises a dump: by a colon, or by a long number before a row of pairs.
func startsWithOffset(text string) bool {
	const fewestPairs = 8
	a := readAddress(text)
	if a.colon {
		return len(a.digits) >= 4 && isSpace(text[a.size-1])
	}
	words := strings.Fields(text[a.size:min(a.size+4*fewestPairs, len(text))])
	return len(a.digits) >= 6 && len(words) >= fewestPairs &&
		!slices.ContainsFunc(words[:fewestPairs], func(word string) bool { return len(word) != 2 })
}

// isBareList tells numbers that were cut out of an array from pairs of hex digits
// with commas. One number of odd length is more likely a slip than decimal.
func isBareList(text string) bool {
	l, odd := lexer{text: text[:min(len(text), 4096)]}, 0
	if !strings.Contains(l.text, ",") {
		return false
	}
	for token := l.next(); token != ""; token = l.next() {
		switch {
		case strings.HasPrefix(token, "0x"), strings.HasPrefix(token, "0X"):
			return true
		case !isWordByte(token[0]):
		case leading(token, isDigit) != token:
			return false
		case len(token)%2 == 1:
			odd++
		}
	}
	return odd > 1
}

// widthOf returns the bytes in a type of C or its kin, or 0 for any other word.
func widthOf(word string) int {
	switch strings.TrimSuffix(strings.ToLower(word), "_t") {
	case "byte", "char", "uint8", "int8", "u8":
		return 1
	case "word", "short", "ushort", "uint16", "int16", "u16":
		return 2
	case "dword", "int", "uint", "uint32", "int32", "u32":
		return 4
	case "uint64", "int64", "u64":
		return 8
	}
	return 0
}

// openList moves past the bracket that opens a list, if there is one. It returns
// what closes that, and the width of the numbers if their type is declared.
func (l *lexer) openList() (closer string, width int) {
	first := leading(l.text[l.at:], isWordByte)
	isData := first != "" && isDigit(first[0]) || len(first) == 2 && leading(first, isHexDigit) == first
	if isData || !strings.ContainsAny(l.text, "[{") {
		return "", 0
	}
	ahead, isKey := *l, false
	for token := ahead.next(); token != "" && closer != "}"; token = ahead.next() {
		switch {
		case token == ":", token == "=":
			isKey = token == ":" // YAML's lists are no arrays
		case token == "{" && !isKey:
			*l, closer = ahead, "}"
		case token == "[" && !isKey:
			*l, closer = ahead, "]"
		default:
			width = cmp.Or(width, widthOf(token))
		}
	}
	return closer, width
}

// readNumbers reads C's numbers up to a closing bracket, or for "" to the end.
func (l *lexer) readNumbers(closer string, width int) (data []byte, _ *Fault) {
	l.undecided = 0
	for token := l.next(); token != closer; token = l.next() {
		switch {
		case token == "":
			return nil, faultf(l.start, l.at, "the array has no closing %s", closer)
		case token == ",", closer == "" && strings.Trim(token, "]};") == "":
			continue
		case width == 0 && len(token) >= len("0x00000000"):
			width = 4
		}
		width = max(width, 1)
		n, ok := l.item(token)
		switch word := l.text[l.start:l.at]; {
		case !ok:
			return nil, faultf(l.start, l.at, "%s is not an integer", problem.Quote(word))
		case width < 8 && !fits(n, width):
			return nil, faultf(l.start, l.at, "%s does not fit in %d bits", problem.Quote(word), 8*width)
		}
		data = binary.LittleEndian.AppendUint64(data, uint64(n))[:len(data)+width]
	}
	if l.undecided > 0 {
		return nil, faultf(l.undecided, l.undecided+1, "the array depends on a directive; keep just the numbers that apply")
	}
	// Statements may follow, such as the length that xxd -i gives.
	if token := l.next(); strings.Trim(token, ";)") != "" || strings.Contains(l.text[l.at:], "{") {
		return nil, faultf(l.start, l.at, "more follows the array; copy just one")
	}
	return data, nil
}

// readPairs reads words of hex digits, each of which may start with 0x or \x.
func (l *lexer) readPairs() (data []byte, _ *Fault) {
	for l.skip(); l.at < len(l.text); l.skip() {
		if c := l.text[l.at]; isSeparator(c) || c == '"' || c == '\'' || c == ';' {
			l.at++
			continue
		}
		start := l.at
		word := leading(l.text[start:], func(c byte) bool { return isWordByte(c) || c >= 0x80 })
		word = cmp.Or(word, l.text[start:start+1])
		l.at += len(word)
		digits := word
		if len(word) > 2 && word[0] == '0' && word[1]|0x20 == 'x' {
			digits = word[2:]
		} else if len(word) > 1 && word[0] == 'x' && strings.HasSuffix(l.text[:start], `\`) {
			digits = word[1:]
		}
		switch {
		case leading(digits, isHexDigit) != digits:
			return nil, faultf(start, l.at, "%s is not hex", problem.Quote(word))
		case len(digits) == 1 && digits != word:
			digits = "0" + digits
		case len(digits)%2 == 1:
			return nil, faultf(start, l.at, "%s has an odd number of digits, and each byte takes two", problem.Quote(word))
		}
		for ; digits != ""; digits = digits[2:] {
			data = append(data, digitValues[digits[0]]<<4|digitValues[digits[1]])
		}
	}
	return data, nil
}
