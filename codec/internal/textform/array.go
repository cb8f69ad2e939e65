package textform

import (
	"cmp"
	"encoding/binary"
	"strings"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/problem"
)

// mostInArrays is all that a text can list as bytes. As words, it could list four times that.
const mostInArrays = 2 * container.MaxSize

// readArrays returns the lists of numbers that start as a container does: a
// bare one, or those in the brackets of C and its kin.
func readArrays(text string) ([]Found, *Fault) {
	l := &lexer{text: text}
	if head := l.peekList(); container.HasMagic(head.data) {
		data, fault := l.readList(head.width, "")
		return split(data), fault
	}
	var (
		found    []Found
		stranger *Fault // about the first array that holds something else
		declared declaration
		total    int
	)
	for token := l.next(); token != "" && len(found) <= maxFound; token = l.next() {
		if token == "," && declared.previous != "" && isDigit(declared.previous[0]) {
			l.skipNumbers()
		}
		closer := declared.see(token)
		if closer == "" {
			continue
		}
		switch head := l.peekList(); {
		case container.HasMagic(head.data):
			data, fault := l.readList(head.width, closer)
			if fault != nil {
				return nil, fault
			}
			if total += len(data); total > mostInArrays {
				return nil, faultf(l.start, l.at, "the containers together are larger than the limit of 64 MiB")
			}
			found, declared = append(found, Found{declared.name, data}), declaration{}
		case stranger == nil && len(head.data) >= len(container.Magic):
			stranger = faultf(l.start, l.at, "%s", nameArray(head.data))
		}
	}
	if found != nil && l.exhausted() {
		return nil, tooManyTokens()
	}
	if found != nil {
		return found, nil
	}
	if message := nameSource(text); message != "" {
		return nil, faultf(0, 0, "%s", message)
	}
	return nil, cmp.Or(l.unclosed, stranger)
}

// skipNumbers hurries through a list that holds something else.
func (l *lexer) skipNumbers() {
	run := leading(l.text[l.at:], func(c byte) bool { return isHexDigit(c) || isSpace(c) || c == ',' || c == 'x' || c == '-' })
	l.at += strings.LastIndexByte(run, ',') + 1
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
	case token == "[" && (previous == "" || previous == "=" || previous == "&"):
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
	defer func(saved lexer) {
		saved.steps = l.steps
		*l = saved
	}(*l)
	h := head{width: 1}
	for len(h.data) < len(container.Magic) {
		token := l.next()
		if token == "," && h.data != nil {
			token = l.next()
		}
		n, ok := l.item(token)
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
		data, afterComma = l.appendPlainNumbers(data, width, afterComma)
		token := l.next()
		switch {
		case l.exhausted():
			return nil, tooManyTokens()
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
		start := l.start
		n, ok := l.item(token)
		switch {
		case l.exhausted():
			return nil, tooManyTokens()
		case !ok:
			return nil, faultf(l.start, l.at, "the list of the container's bytes has %s where a number should be", problem.Quote(l.text[l.start:l.at]))
		case !fits(n, width):
			return nil, faultf(start, l.at, "%s does not fit in %d bits, the width of the numbers that the list starts with", problem.Quote(l.text[start:l.at]), 8*width)
		case len(data)+width > container.MaxSize:
			return nil, tooLarge(l.start)
		}
		data, afterComma = appendNumber(data, n, width), false
	}
}

// appendPlainNumbers reads on while numbers come as tools write them, which is
// several times faster than by tokens.
func (l *lexer) appendPlainNumbers(data []byte, width int, afterComma bool) ([]byte, bool) {
	for text := l.text; len(data)+width <= container.MaxSize; {
		l.at += len(leading(text[l.at:], isSpace))
		n, size := integer(text[l.at:])
		end := l.at + size
		if size == 0 || end == len(text) || text[end] != ',' && !isSpace(text[end]) || !fits(n, width) {
			break
		}
		data, afterComma, l.at = appendNumber(data, n, width), text[end] == ',', end+1
	}
	return data, afterComma
}

func appendNumber(data []byte, n int64, width int) []byte {
	if width == 1 {
		return append(data, byte(n))
	}
	return binary.LittleEndian.AppendUint32(data, uint32(n))
}
