package components

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

const actionStartFrom = "start-from" // Value is an example's name

// A startingPoint is an example that an empty editor offers.
type startingPoint struct{ example, title, holds string }

var startingPoints = []startingPoint{
	{"smallest.yaml", "An empty container", "A header, and no parts yet"},
	{"root-signature.yaml", "A root signature", "Constants, a buffer and a table"},
	{"model-5-pixel.yaml", "A Shader Model 5 shader", "Pixel, in fxc's assembly"},
	{"dxil-pixel.yaml", "A DXIL shader", "Pixel, in DXC's assembly"},
}

var startActions = actions{
	actionStartFrom: func(s *state, e Event) []Effect {
		return append(s.openExample(e.Value), Effect{Kind: effectFocusText})
	},
}

// isBlank reports whether there is nothing that a starting point would replace.
func (s *state) isBlank() bool {
	return s.doc != nil && len(s.workspace.others) == 0 && strings.TrimSpace(s.text) == ""
}

// startsView lies over the editor while that is empty.
func startsView(s *state) g.Node {
	if !s.isBlank() {
		return h.Hidden("")
	}
	return g.Group{
		h.Aria("label", "Starting points"),
		h.P(h.Class("hint"), g.Text("Type, paste a container or its YAML, or start from:")),
		g.Map(startingPoints, func(p startingPoint) g.Node {
			return button(actionStartFrom, p.example, h.B(g.Text(p.title)), g.Text(" "), span("hint", p.holds))
		}),
	}
}
