package components

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

const (
	actionPresent = "present"
	effectPresent = "present" // enlarge the page for a projector, or with no Value stop that

	iconPresent = "M2 3h12v8H2zM8 11v3M5.5 14h5"
)

var presentActions = actions{
	actionPresent: func(s *state, _ Event) []Effect {
		effect := Effect{Kind: effectPresent}
		if s.presenting = !s.presenting; s.presenting {
			effect.Value = "on"
		}
		return []Effect{effect}
	},
}

func presentButton(s *state) g.Node {
	return button(actionPresent, "", h.ID("present"), h.Class("button"), h.Title("Large type, for a projector"),
		boolAria("pressed", s.presenting), icon(iconPresent), g.Text("Present"))
}
