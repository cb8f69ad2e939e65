package components

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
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
		place(h.Div, "shelf", shelfBar(s)),
		place(h.Nav, "files", fileTabs(s)),
		place(h.Div, "lit", litBar(s)),
		place(h.Div, "programs", programBar(s)),
		place(h.Section, "starts", startsView(s)),
		place(h.Div, "search", searchBar(s)),
		place(h.Form, "byte-keys", byteKeys(s)),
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
