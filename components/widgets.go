package components

import (
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"example.com/dxplay/codec"
)

// button sends an action when pressed.
func button(action, value string, children ...g.Node) g.Node {
	return h.Button(h.Type("button"), h.Data("action", action), g.If(value != "", h.Data("value", value)), g.Group(children))
}

// textBox sends an action on each change. Its label shows while it is empty.
func textBox(id, action, label, value string) g.Node {
	return h.Input(h.ID(id), h.Type("text"), h.Data("action", action), h.Value(value),
		h.Placeholder(label), h.Aria("label", label), h.AutoComplete("off"),
		g.Attr("spellcheck", "false"), g.Attr("autocapitalize", "off"), g.Attr("autocorrect", "off"))
}

// bytesButton selects bytes when pressed.
func bytesButton(bytes codec.Span, children ...g.Node) g.Node {
	return button(actionBytes, strconv.Itoa(bytes.Start)+" "+strconv.Itoa(bytes.End), g.Group(children))
}

// fileButton sends an action with the file that is chosen.
func fileButton(id, action, label string, attributes ...g.Node) g.Node {
	return h.Label(h.Class("button"), g.Text(label), fileInput(id, action, codec.MaxTextSize, attributes...))
}

// fileInput goes in a label, which is what shows. The shell does not read a file over maxSize.
func fileInput(id, action string, maxSize int, attributes ...g.Node) g.Node {
	return h.Input(h.ID(id), h.Type("file"), h.Class("unseen"),
		h.Data("action", action), h.Data("max-size", strconv.Itoa(maxSize)), g.Group(attributes))
}

func span(class, text string) g.Node {
	return h.Span(h.Class(class), g.Text(text))
}

func hueAttr(colour hue) g.Node {
	return h.Data("hue", strconv.Itoa(int(colour)))
}

// iconButton has its label as a tooltip.
func iconButton(action, path, label string) g.Node {
	return button(action, "", h.Class("button quiet"), h.Title(label), h.Aria("label", label), icon(path))
}

// menu is a button that drops down a list of others. The browser opens and closes it.
func menu(id string, label g.Node, items ...g.Node) g.Node {
	return g.Group{
		h.Button(h.Type("button"), h.ID(id), h.Class("button"), g.Attr("popovertarget", id+"-menu"), label),
		h.Div(h.ID(id+"-menu"), h.Class("menu"), g.Attr("popover"), g.Group(items)),
	}
}

func boolAria(name string, value bool) g.Node {
	if value {
		return h.Aria(name, "true")
	}
	return h.Aria(name, "false")
}

// maxRows limits any one table, so that typing stays quick.
const maxRows = 200

// table shows the first rows of a list, and says how many more there are.
func table[T any](headings []string, rows []T, cells func(T) []g.Node) g.Node {
	return g.Group{fullTable(headings, rows[:min(len(rows), maxRows)], cells), moreRows(len(rows))}
}

// fullTable is for a list whose length no file decides.
func fullTable[T any](headings []string, rows []T, cells func(T) []g.Node) g.Node {
	return h.Table(
		h.THead(h.Tr(g.Map(headings, func(heading string) g.Node { return h.Th(g.Text(heading)) }))),
		h.TBody(g.Map(rows, func(row T) g.Node {
			return h.Tr(g.Map(cells(row), func(cell g.Node) g.Node { return h.Td(cell) }))
		})),
	)
}

func moreRows(total int) g.Node {
	return g.If(total > maxRows, h.P(h.Class("hint"), g.Text("And "+thousands(total-maxRows)+" more.")))
}
