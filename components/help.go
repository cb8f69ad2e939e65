package components

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

const actionHelp = "help"

var helpActions = actions{
	actionHelp: func(s *state, _ Event) []Effect {
		s.dialog = &dialog{title: "How dxplay works", body: helpSheet}
		return nil
	},
}

// A shortcut's keys are alternatives, parted by spaces. static/shell/shortcuts.ts binds those that work anywhere.
type shortcut struct{ keys, does string }

var shortcutGroups = []struct {
	place     string
	shortcuts []shortcut
}{
	{"Anywhere", []shortcut{
		{"Ctrl+O", "Open a file"},
		{"Ctrl+S", "Download the container"},
		{"Ctrl+Shift+S", "Save the YAML"},
		{"Ctrl+Z Ctrl+Y", "Undo, redo"},
		{"Ctrl+G", "Go to an offset"},
		{"Ctrl+F", "Find, in the pane you are in"},
		{"F3 Shift+F3", "Next, previous match"},
		{"F6 Shift+F6", "Next, previous bar or pane"},
		{"F1", "This sheet"},
	}},
	{"In the text", []shortcut{
		{"Ctrl+Space", "Suggest what fits"},
		{"Tab Shift+Tab", "Indent, unindent, while editing"},
		{"Esc", "Let the next Tab leave the text"},
		{"Ctrl+.", "Apply a quick fix"},
		{"F12 Ctrl+Click", "Go to a register's definition"},
		{"Ctrl+/", "Comment lines out or in"},
		{"Ctrl+Alt+G", "Go to a line"},
	}},
	{"In the bytes", []shortcut{
		{"0-9 a-f", "Type over a byte"},
		{"Esc", "Drop a half-typed byte"},
		{"Shift+Arrows", "Select a range, or drag"},
		{"Ctrl+A", "Select all"},
		{"Ctrl+C", "Copy as hex"},
		{"Ctrl+V", "Paste hex over the bytes"},
	}},
	{"In the structure", []shortcut{
		{"↑ ↓", "Select a field"},
		{"→ ←", "Open, close"},
	}},
	{"In a menu", []shortcut{
		{"↓ ↑", "Next, previous item"},
		{"Home End", "First, last item"},
		{"→ ←", "Next, previous group"},
		{"Esc", "Close it"},
	}},
}

func helpSheet(*state) g.Node {
	var groups g.Group
	for _, group := range shortcutGroups {
		groups = append(groups, h.Section(h.H3(g.Text(group.place)), h.Dl(g.Map(group.shortcuts, shortcutEntry))))
	}
	return g.Group{
		h.Ul(h.Class("primer"),
			h.Li(g.Text("The YAML describes a DXContainer, and the bytes follow as you type. Sizes, counts, offsets and digests can be left out.")),
			h.Li(keyCap("Ctrl+Space"), g.Text(", or Suggest on a touch screen, offers the keys and values that fit. "+
				"Hover over one, or put the caret on it, to learn what it means. A problem's quick fix is a button beside it.")),
			h.Li(g.Text("Click a byte to find its field and its line. Typing over a byte edits the text, so undo takes it back.")),
			h.Li(g.Text("Open or drop a compiled shader to see it as YAML, with its program as assembly. Examples has lessons to start from.")),
			h.Li(g.Text("dxplay is free under the MIT licence, and includes "),
				h.A(h.Href("notices.txt"), h.Target("_blank"), g.Text("other free software")), g.Text(".")),
		),
		h.Div(h.Class("shortcuts"), groups),
		h.P(h.Class("hint"), g.Text("On a Mac, ⌘ stands for Ctrl, except in Ctrl+Space. Drag the lines between panes to resize them.")),
	}
}

func shortcutEntry(s shortcut) g.Node {
	return h.Div(h.Dt(g.Map(strings.Fields(s.keys), keyCap)), h.Dd(g.Text(s.does)))
}

func keyCap(name string) g.Node { return h.Kbd(g.Text(name)) }
