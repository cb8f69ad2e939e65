package components

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

const actionCloseDialog = "close-dialog"

// A dialog is a modal window. Its body is drawn anew after each event.
type dialog struct {
	title string
	body  func(*state) g.Node
}

var dialogActions = actions{
	actionHelp: func(s *state, _ Event) []Effect {
		s.dialog = &dialog{title: "How dxplay works", body: helpSheet}
		return nil
	},
	actionCloseDialog: func(s *state, _ Event) []Effect {
		s.dialog = nil
		return nil
	},
}

func dialogView(s *state) g.Node {
	if s.dialog == nil {
		return nil
	}
	return h.Dialog(h.Data("action", actionCloseDialog), h.Aria("labelledby", "dialog-title"),
		h.Div(h.Class("title"), h.H2(h.ID("dialog-title"), g.Text(s.dialog.title)), iconButton(actionCloseDialog, iconClose, "Close")),
		h.Div(h.Class("body"), s.dialog.body(s)),
	)
}

// menu is a button that drops down a list of others. The browser opens and closes it.
func menu(id string, label g.Node, items ...g.Node) g.Node {
	return g.Group{
		h.Button(h.Type("button"), h.ID(id), h.Class("button"), g.Attr("popovertarget", id+"-menu"), label),
		h.Div(h.ID(id+"-menu"), h.Class("menu"), g.Attr("popover"), g.Group(items)),
	}
}
