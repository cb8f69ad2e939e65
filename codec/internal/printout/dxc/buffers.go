package dxc

import (
	"fmt"
	"strings"

	"example.com/dxplay/codec/internal/reflection"
)

func (c *comments) buffers(buffers []reflection.Buffer) {
	c.Lines("", "Buffer Definitions:", "")
	for _, b := range buffers {
		const indent = "  "
		title, size := string(b.Kind), fmt.Sprintf(" Size: %5d", b.Size)
		if b.Kind == reflection.Structured {
			title = "Resource bind info for"
		}
		c.Lines(title+" "+b.Name, "{", "")
		switch {
		case b.Symbol == "":
			c.Linef("%s[%d x i8] (type annotation not present)", indent, b.Size)
			c.Lines("")
		case b.Kind != reflection.Structured:
			c.member(indent, reflection.Member{Name: b.Name, Symbol: b.Symbol, Members: b.Members}, size)
		case len(b.Members) == 1:
			if c.member(indent, b.Members[0], size); !b.Members[0].IsStruct() {
				c.Lines("")
			}
		}
		c.Lines("}", "")
	}
}

func (c *comments) member(indent string, m reflection.Member, size string) {
	const format = "%-52s; Offset:%5d%s"
	name := m.Name
	if m.Elements > 0 {
		name += "[" + decimal(m.Elements) + "]"
	}
	if !m.IsStruct() {
		c.Linef(format, indent+orientation(m)+spelled(m.Type)+" "+name+";", m.Offset, size)
		return
	}
	c.Lines(indent+"struct "+m.Symbol, indent+"{", "")
	for i := 0; i < len(m.Members) && !c.Full(); i++ {
		c.member(indent+"    ", m.Members[i], "")
	}
	c.Lines(indent)
	c.Linef(format, indent+"} "+name+";", m.Offset, size)
	c.Lines("")
}

// spellings turn HLSL's names for types into those of DXC's listing, in this order.
var spellings = [][2]string{{"norm min16float", "norm min16f"}, {"norm ", "norm_"}, {"min16int", "min16i"}, {"min16uint", "min16ui"}}

func spelled(name string) string {
	for _, s := range spellings {
		name = strings.Replace(name, s[0], s[1], 1)
	}
	return name
}

func orientation(m reflection.Member) string {
	switch {
	case !m.Matrix:
		return ""
	case m.RowMajor:
		return "row_major "
	}
	return "column_major "
}
