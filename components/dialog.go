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
