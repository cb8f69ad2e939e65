package textform

import (
	"cmp"
	"encoding/binary"
	"strconv"
	"strings"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/problem"
)

// readArrays returns the lists of numbers that start as a container does: a
// bare one, or those in the brackets of C and its kin.
func readArrays(text string) ([]Found, *Fault) {
	l := &lexer{text: text}
	if head := l.peekList(); hasMagic(head.data) {
		data, fault := l.readList(head.width, "")
		return split(data), fault
	}
	var (
		found    []Found
		stranger *Fault // about the first array that holds something else
		declared declaration
	)
	for token := l.next(); token != "" && len(found) <= maxFound; token = l.next() {
		closer := declared.see(token)
		if closer == "" {
			continue
		}
		switch head := l.peekList(); {
		case hasMagic(head.data):
			data, fault := l.readList(head.width, closer)
			if fault != nil {
				return nil, fault
			}
			found, declared = append(found, Found{declared.name, data}), declaration{}
		case stranger == nil && len(head.data) >= len(container.Magic):
			stranger = faultf(l.start, l.at, "%s", nameArray(head.data))
		}
	}
	if found != nil {
		return found, nil
	}
	if message := nameSource(text); message != "" {
		return nil, faultf(0, 0, "%s", message)
	}
	return nil, cmp.Or(l.unclosed, stranger)
}

// A declaration follows the tokens that lead up to an array, to learn its name.
type declaration struct {
	name, previous   string
	inSize, assigned bool // words there are not the name
}

// see takes the next token. If that may open a list, it returns what would close it.
func (d *declaration) see(token string) (closer string) {
	previous := d.previous
	d.previous = token
	switch {
	case token == "{":
		d.assigned = false
		return "}"
	case token == "[" && (previous == "" || previous == "="):
		return "]"
	case token == ";", token == "}":
		*d = declaration{previous: token}
	case token == "=":
		d.assigned = true
	case token == "[", token == "]":
		d.inSize = token == "["
	case !d.assigned && !d.inSize && isWordByte(token[0]) && !isDigit(token[0]):
		d.name = token
	}
	return ""
}

// A head is the start of a list of numbers.
type head struct {
	data  []byte
	width int // of each number, in bytes
}

// peekList returns the first word of the list that follows, or as much as there is.
func (l *lexer) peekList() head {
	defer func(saved lexer) { *l = saved }(*l)
	h := head{width: 1}
	for len(h.data) < len(container.Magic) {
		token := l.next()
		if token == "," && h.data != nil {
			token = l.next()
		}
		n, ok := number(token)
		if !ok {
			break
		}
		if h.data == nil && !fits(n, 1) {
			return head{binary.LittleEndian.AppendUint32(nil, uint32(n)), 4}
		}
		h.data = append(h.data, byte(n))
	}
	return h
}

// readList reads numbers up to the closing bracket, or for "" to the end of the text.
func (l *lexer) readList(width int, closer string) ([]byte, *Fault) {
	var data []byte
	open, afterComma := l.start, true
	l.undecided = 0
	for {
		if width == 1 && afterComma {
			data = l.appendPlainBytes(data)
		}
		token := l.next()
		switch {
		case closer != "" && l.undecided > 0:
			return nil, faultf(l.undecided, l.undecided+1, "the array depends on this directive, and only #if 0 is understood; keep just the numbers that apply")
		case token == closer:
			return data, nil
		case token == "":
			return nil, faultf(open, open+1, "the array has no closing %s; it ends after %s, so copy it again whole", closer, problem.Count(len(data), "byte"))
		case token == "," && !afterComma, closer == "" && (token == "}" || token == ";"):
			afterComma = true
			continue
		}
		n, ok := number(token)
		switch {
		case !ok:
			return nil, faultf(l.start, l.at, "the list of the container's bytes has %s where a number should be", problem.Quote(token))
		case !fits(n, width):
			return nil, faultf(l.start, l.at, "%s does not fit in %d bits, the width of the numbers that the list starts with", problem.Quote(token), 8*width)
		case len(data)+width > container.MaxSize:
			return nil, tooLarge(l.start)
		case width == 1:
			data = append(data, byte(n))
		default:
			data = binary.LittleEndian.AppendUint32(data, uint32(n))
		}
		afterComma = false
	}
}

// appendPlainBytes reads on while bytes and commas come as compilers write
// them, which is several times faster than by tokens.
func (l *lexer) appendPlainBytes(data []byte) []byte {
	for text, at := l.text, l.at; len(data) < container.MaxSize; l.at = at {
		for at < len(text) && isSpace(text[at]) {
			at++
		}
		start, n := at, 0
		if rest := text[at:]; len(rest) > 4 && rest[:2] == "0x" && isHexDigit(rest[2]) && isHexDigit(rest[3]) {
			n, at = int(nibble(rest[2])<<4|nibble(rest[3])), at+4
		} else {
			// A leading zero ends it, since what goes on from there is octal.
			for ; at < len(text) && isDigit(text[at]) && n < 26 && (n > 0 || at == start); at++ {
				n = 10*n + int(text[at]-'0')
			}
		}
		if at == start || at == len(text) || text[at] != ',' || n > 0xff {
			break
		}
		data, at = append(data, byte(n)), at+1
	}
	return data
}

// number reads an integer literal of C.
func number(token string) (int64, bool) {
	if token == "" || !isDigit(token[0]) && token[0] != '-' {
		return 0, false
	}
	if last := token[len(token)-1] | 0x20; last == 'u' || last == 'l' {
		token = strings.TrimRight(token, "uUlL")
	}
	n, err := strconv.ParseInt(token, 0, 64)
	return n, err == nil
}

// fits reports whether n is a signed or an unsigned number of so many bytes.
func fits(n int64, width int) bool { return -1<<(8*width-1) <= n && n < 1<<(8*width) }
