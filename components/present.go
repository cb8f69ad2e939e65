package components

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

const (
	actionPresent = "present"
	effectPresent = "present" // enlarge the page for a projector, or with no Value stop that
)

var presentActions = actions{
	actionPresent: func(s *state, _ Event) []Effect { return s.present(!s.presenting) },
}

func (s *state) present(on bool) []Effect {
	effect := Effect{Kind: effectPresent}
	if s.presenting = on; on {
		effect.Value = "on"
	}
	return []Effect{effect}
}

func presentButton(s *state) g.Node {
	return button(actionPresent, "", h.ID("present"), h.Title("Large type, for a projector"),
		boolAria("pressed", s.presenting), icon(iconPresent), g.Text("Present"))
}
