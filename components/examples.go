package components

import (
	"slices"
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

// examplesMenu never changes, so it is drawn once.
var examplesMenu = sync.OnceValue(func() g.Node {
	section := func(title string, all []examples.Example) g.Node {
		return g.Group{h.P(h.Class("hint"), g.Text(title)), g.Map(all, func(example examples.Example) g.Node {
			return button(actionExample, example.Name, g.Text(example.Title))
		})}
	}
	return g.Raw(render(menu("examples", g.Text("Examples"), section("Lessons", examples.Lessons()), section("Gallery", examples.Gallery()))))
})
