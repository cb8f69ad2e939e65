package components

import (
	"math"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"example.com/dxplay/codec"
)

// maxMappedParts is far more than a compiler writes, and more than fit a screen.
const maxMappedParts = 64

func partMap(s *state) g.Node {
	nodes := g.Group{h.Aria("label", "Parts")}
	if s.build == nil {
		return nodes
	}
	if header, ok := s.build.file.Find("Header"); ok {
		nodes = append(nodes, partButton(s, "Header", header, header.Bytes(), 0))
	}
	for i, part := range s.build.parts {
		if i == maxMappedParts {
			nodes = append(nodes, span("more", count(len(s.build.parts)-i, "more part")))
			break
		}
		nodes = append(nodes, partButton(s, partLabel(part.Name), part.Field, part.Bytes, partHue(i)))
	}
	return append(nodes, staleMark(s), partMenu(s))
}

func partButton(s *state, label string, field codec.Field, bytes codec.Span, colour hue) g.Node {
	size := bytes.End - bytes.Start
	// In true proportion, the bitcode would leave no room for the other parts.
	width := int(math.Sqrt(float64(size)))
	return button(actionField, field.Path(),
		hueAttr(colour),
		h.Style("flex-grow:"+strconv.Itoa(width)),
		h.Title(field.Path()+": "+count(size, "byte")+" at "+hexOffset(bytes.Start)),
		g.If(s.selection.within(field), h.Aria("current", "true")),
		h.B(g.Text(label)), g.Text(" "), span("size", thousands(size)),
	)
}

func partLabel(name string) string {
	label := []byte(name)
	for i, b := range label {
		label[i] = printable(b)
	}
	return string(label)
}
