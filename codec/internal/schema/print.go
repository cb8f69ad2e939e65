package schema

import (
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/problem"
)

// A Dialect is a choice of what to print.
type Dialect int

// The dialects.
const (
	Lossless  Dialect = iota // everything needed to get the bytes back, and no more
	LLVM                     // exactly what obj2yaml 22 prints
	LLVMInput                // the same, but with numbers that yaml2obj reads back exactly
)

// obj2yaml's layout.
const (
	keyWidth  = 16
	wrapAfter = 70
	hexPerRow = 16
)

type printer struct {
	out       strings.Builder
	dialect   Dialect
	asInput   bool
	losses    *problem.List
	lineStart int
	indent    int    // of the lines under the current key or dash
	padding   string // goes between the current key and a value on its line
	afterDash bool   // the current line so far is a dash
}

// Print writes a tree as a YAML document. In the LLVM dialect it adds a warning
// to losses for each thing that the text leaves out or rounds.
func (t *Tree) Print(dialect Dialect, losses *problem.List) string {
	p := &printer{dialect: min(dialect, LLVM), asInput: dialect == LLVMInput, losses: losses}
	p.out.WriteString("--- !dxcontainer")
	t.Root.Value.print(p, t.Root)
	p.out.WriteString("\n...\n")
	return p.out.String()
}

func (p *printer) losef(f *Field, format string, args ...any) { p.losses.Warnf(f, format, args...) }

// shows reports whether the dialect prints a field.
func (p *printer) shows(f *Field) bool {
	if f.Is(Inert) {
		return false
	}
	unset := f.Value.isDefault()
	if p.dialect == LLVM && f.Is(Extension|Implied) {
		if !unset && !f.Is(Implied) {
			p.losef(f, "is lost: LLVM 22 has no key for it")
		}
		return false
	}
	switch value := f.Value.(type) {
	case *flag:
		return !unset || p.dialect == LLVM && value.word.exhaustive
	case *Number:
		if value.stated == nil && !f.Is(Extension|Implied) {
			return true
		}
	case *Text:
		if !f.Is(Extension) {
			return true
		}
	}
	if p.dialect == LLVM {
		return !unset || !f.Is(Sparse)
	}
	return !unset || f.Is(Always)
}

func (p *printer) newLine(indent int) {
	const spaces = "                                                                "
	p.out.WriteByte('\n')
	p.lineStart = p.out.Len()
	for ; indent > 0; indent -= len(spaces) {
		p.out.WriteString(spaces[:min(indent, len(spaces))])
	}
}

// entry starts a key or a dash, and prints the value that follows it.
func (p *printer) entry(lead, padding string, f *Field) {
	if !p.afterDash {
		p.newLine(p.indent)
	}
	p.out.WriteString(lead)
	p.padding, p.afterDash = padding, f.Key == ""
	p.indent += 2
	f.Value.print(p, f)
	p.indent -= 2
}

func (p *printer) scalar(text string) {
	p.out.WriteString(p.padding)
	p.out.WriteString(text)
	p.afterDash = false
}

func (p *printer) mapping(keys []*Field) {
	keys = slices.DeleteFunc(keys, func(f *Field) bool { return !p.shows(f) })
	if len(keys) == 0 {
		p.scalar("{}")
	}
	for _, f := range keys {
		p.entry(f.Key+":", strings.Repeat(" ", max(keyWidth-len(f.Key), 1)), f)
	}
}

func (p *printer) list(items []*Field) {
	if len(items) == 0 {
		p.scalar("[]")
	}
	for _, f := range items {
		p.entry("- ", "", f)
	}
}

// flow prints a list in brackets. It may have millions of items, so it writes a row at a time.
func (p *printer) flow(length int, appendItem func(row []byte, i int) []byte) {
	p.scalar("[ ")
	column := p.out.Len() - p.lineStart
	var row []byte
	for i := range length {
		if i > 0 {
			row = append(row, ',', ' ')
		}
		if i > 0 && column+len(row) > wrapAfter {
			if p.dialect != LLVM { // obj2yaml leaves a space at the end
				row = row[:len(row)-1]
			}
			p.out.Write(row)
			p.newLine(column)
			row = row[:0]
		}
		row = appendItem(row, i)
	}
	p.out.Write(append(row, " ]"...))
}

const hexDigits = "0123456789ABCDEF"

func appendByte(text []byte, b byte) []byte {
	if b < 16 {
		return append(text, '0', 'x', hexDigits[b])
	}
	return append(text, '0', 'x', hexDigits[b>>4], hexDigits[b&15])
}

func (p *printer) byteList(data []byte) {
	const perRow = 7 // at the least, at any depth that a long run is found at
	p.reserve(len(data)*len("0x00, ") + len(data)/perRow*(p.indent+keyWidth+2))
	p.flow(len(data), func(row []byte, i int) []byte { return appendByte(row, data[i]) })
}

func (p *printer) bytes(data []byte) {
	if p.dialect == LLVM || len(data) <= hexPerRow {
		p.byteList(data)
		return
	}
	p.scalar("|")
	p.reserve((len(data)/hexPerRow + 1) * (p.indent + 3*hexPerRow))
	var buffer [3 * hexPerRow]byte
	for row := range slices.Chunk(data, hexPerRow) {
		for i, b := range row {
			buffer[3*i], buffer[3*i+1], buffer[3*i+2] = hexDigits[b>>4], hexDigits[b&15], ' '
		}
		p.newLine(p.indent)
		p.out.Write(buffer[:3*len(row)-1])
	}
}

// reserve makes room for a long run and the little that usually follows it,
// since growing by steps would hold several copies of a large text at once.
func (p *printer) reserve(size int) { p.out.Grow(size + size/64) }
