package components

import (
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"example.com/dxplay/codec"
)

// A region is a component that takes the place of an element of static/index.html.
type region struct {
	id   string
	node g.Node
}

func view(s *state) []region {
	place := func(element func(...g.Node) g.Node, id string, content g.Node) region {
		return region{id, element(h.ID(id), content)}
	}
	return []region{
		place(h.Div, "toolbar", toolbar(s)),
		place(h.Nav, "parts", partMap(s)),
		place(h.Section, "lesson", lessonBar(s)),
		place(h.Div, "hex-state", hexState(s)),
		place(h.Section, "inspector", inspector(s)),
		place(h.Section, "panel", panel(s)),
		place(h.Div, "dialog", dialogView(s)),
		place(h.Div, "lit", litBar(s)),
		place(h.Div, "search", searchBar(s)),
		place(h.Footer, "status", statusLine(s)),
	}
}

// regionCache holds the HTML that the page has, by ID.
type regionCache struct {
	shown map[string]string
}

func (c *regionCache) changed(regions []region) []Region {
	var changed []Region
	shown := make(map[string]string, len(regions))
	for _, r := range regions {
		html := render(r.node)
		if html != c.shown[r.id] {
			changed = append(changed, Region{ID: r.id, HTML: html})
		}
		shown[r.id] = html
	}
	c.shown = shown
	return changed
}

func render(node g.Node) string {
	var html strings.Builder
	_ = node.Render(&html) // A strings.Builder cannot fail.
	return html.String()
}

// button sends an action when pressed.
func button(action, value string, children ...g.Node) g.Node {
	return h.Button(h.Type("button"), h.Data("action", action), g.If(value != "", h.Data("value", value)), g.Group(children))
}

// textBox sends an action on each change. Its label shows while it is empty.
func textBox(id, action, label, value string) g.Node {
	return h.Input(h.ID(id), h.Type("text"), h.Data("action", action), h.Value(value),
		h.Placeholder(label), h.Aria("label", label), h.AutoComplete("off"), g.Attr("spellcheck", "false"))
}

// bytesButton selects bytes when pressed.
func bytesButton(bytes codec.Span, children ...g.Node) g.Node {
	return button(actionBytes, strconv.Itoa(bytes.Start)+" "+strconv.Itoa(bytes.End), g.Group(children))
}

// fileButton sends an action with the file that is chosen.
func fileButton(id, action, label string, attributes ...g.Node) g.Node {
	return h.Label(h.Class("button"), g.Text(label), h.Input(h.ID(id), h.Type("file"), h.Class("unseen"),
		h.Data("action", action), h.Data("max-size", strconv.Itoa(codec.MaxTextSize)), g.Group(attributes)))
}

func span(class, text string) g.Node {
	return h.Span(h.Class(class), g.Text(text))
}

func hueAttr(colour hue) g.Node {
	return h.Data("hue", strconv.Itoa(int(colour)))
}
