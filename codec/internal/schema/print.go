package schema

import (
	"fmt"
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

func (p *printer) flow(length int, item func(int) string) {
	p.scalar("[ ")
	column := p.out.Len() - p.lineStart
	for i := range length {
		if i > 0 {
			p.out.WriteByte(',')
			wraps := p.out.Len()+1-p.lineStart > wrapAfter
			if !wraps || p.dialect == LLVM {
				p.out.WriteByte(' ')
			}
			if wraps {
				p.newLine(column)
			}
		}
		p.out.WriteString(item(i))
	}
	p.out.WriteString(" ]")
}

var byteNames = func() (names [256]string) {
	for b := range names {
		names[b] = fmt.Sprintf("0x%X", b)
	}
	return names
}()

func (p *printer) byteList(data []byte) {
	const perRow = 7 // at the least, at any depth that a long run is found at
	p.reserve(len(data)*len("0x00, ") + len(data)/perRow*(p.indent+keyWidth+2))
	p.flow(len(data), func(i int) string { return byteNames[data[i]] })
}

func (p *printer) bytes(data []byte) {
	if p.dialect == LLVM || len(data) <= hexPerRow {
		p.byteList(data)
		return
	}
	const digits = "0123456789ABCDEF"
	p.scalar("|")
	p.reserve((len(data)/hexPerRow + 1) * (p.indent + 3*hexPerRow))
	var buffer [3 * hexPerRow]byte
	for row := range slices.Chunk(data, hexPerRow) {
		for i, b := range row {
			buffer[3*i], buffer[3*i+1], buffer[3*i+2] = digits[b>>4], digits[b&15], ' '
		}
		p.newLine(p.indent)
		p.out.Write(buffer[:3*len(row)-1])
	}
}

// reserve makes room for a long run and the little that usually follows it,
// since growing by steps would hold several copies of a large text at once.
func (p *printer) reserve(size int) { p.out.Grow(size + size/64) }
