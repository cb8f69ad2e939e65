package components

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

const (
	actionTab          = "tab" // Value is the tab's name
	actionShowProblems = "show-problems"

	effectFocus = "focus" // Value is an element's ID
)

// A tab is one view of the panel. Its name is its element's ID, and is used in links.
type tab struct {
	name, title string
	body        func(*state) g.Node
}

var tabs = []tab{
	{"problems", "Problems", problemsTab},
	{"structure", "Structure", structureTab},
	{"summary", "Summary", summaryTab},
	{"operations", "Operations", operationsTab},
	{"source", "Source", sourceTab},
	{"compare", "Compare", compareTab},
}

var panelActions = actions{
	actionTab: func(s *state, e Event) []Effect {
		s.tab = e.Value
		return nil
	},
	actionShowProblems: func(s *state, _ Event) []Effect {
		s.tab = ""
		return []Effect{{Kind: effectFocus, Value: "problems"}} // on a phone, it is off the screen
	},
}

func panel(s *state) g.Node {
	shown := max(slices.IndexFunc(tabs, func(t tab) bool { return t.name == s.tab }), 0)
	var buttons, bodies g.Group
	for i, t := range tabs {
		buttons = append(buttons, button(actionTab, t.name,
			h.ID("tab-"+t.name), h.Role("tab"), h.Aria("controls", t.name), boolAria("selected", i == shown),
			g.If(i != shown, h.TabIndex("-1")),
			g.Text(t.title+" "), g.If(i == 0, span("badge", thousands(len(s.problems)))),
		))
		bodies = append(bodies, h.Div(
			h.ID(t.name), h.Role("tabpanel"), h.Aria("labelledby", "tab-"+t.name), h.TabIndex("0"), g.If(i != shown, g.Attr("hidden")),
			g.If(i == 0, h.Div(h.Role("alert"), g.If(s.notice != "" && i == shown, notice(s)))),
			// Scripts may read the problems whichever tab is shown.
			g.Iff(i == shown || i == 0, func() g.Node { return t.body(s) }),
			g.If(i == shown && i != 0, staleNote(s)),
		))
	}
	return g.Group{
		h.Aria("label", "Details"),
		h.Div(h.Class("tabs"), h.Role("tablist"), buttons),
		h.Div(h.Role("alert"), g.If(s.notice != "" && shown != 0, notice(s))),
		bodies,
	}
}

// tell gives notice of something that went well.
func (s *state) tell(message string) { s.notice, s.goodNews = message, message }

func notice(s *state) g.Node {
	return h.Div(h.Class("notice"), g.If(s.notice == s.goodNews, h.Data("good", "")), h.P(g.Text(s.notice)), iconButton(actionDismiss, iconClose, "Dismiss"))
}
