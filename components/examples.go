package components

import (
	"slices"
	"strings"
	"sync"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"example.com/dxplay/internal/examples"
)

const (
	actionExample = "example" // Value is its name
	firstExample  = "root-signature.yaml"
)

var exampleActions = actions{
	actionExample: func(s *state, e Event) []Effect { return s.openExample(e.Value) },
}

func (s *state) openExample(name string) []Effect {
	for _, example := range slices.Concat(examples.Gallery(), examples.Lessons()) {
		if example.Name == name {
			return append(s.loadExample(name, []byte(example.Text)), s.bringCompanions(example)...)
		}
	}
	return nil
}

// An exampleGroup is a heading of the menu, and what stands under it.
type exampleGroup struct {
	title    string
	examples []examples.Example
}

func exampleGroups() []exampleGroup {
	var shaders, parts, broken []examples.Example
	for _, example := range examples.Gallery() {
		switch {
		case strings.HasPrefix(example.Name, "broken-"):
			broken = append(broken, example)
		case strings.Contains(example.Text, " Assembly: "):
			shaders = append(shaders, example)
		default:
			parts = append(parts, example)
		}
	}
	return []exampleGroup{{"Lessons", examples.Lessons()}, {"Whole shaders", shaders}, {"Broken on purpose", broken}, {"Parts of a container", parts}}
}

// examplesMenu never changes, so it is drawn once.
var examplesMenu = sync.OnceValue(func() g.Node {
	groups := g.Map(exampleGroups(), func(group exampleGroup) g.Node {
		return h.Div(h.Role("group"), h.Aria("label", group.title), h.P(h.Class("hint"), g.Text(group.title)),
			g.Map(group.examples, func(example examples.Example) g.Node {
				return button(actionExample, example.Name, g.Text(example.Title))
			}))
	})
	return g.Raw(render(menu("examples", g.Text("Examples"), h.Div(h.Class("groups"), groups))))
})
