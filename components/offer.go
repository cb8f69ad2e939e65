package components

import (
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"example.com/dxplay/codec"
)

// An offer is the containers of a file that held too many, and what to do with the one that is picked.
type offer struct {
	found []codec.Found
	take  func(s *state, name string, data []byte) []Effect
}

// offerChoice asks which of a file's containers is meant. The purpose ends the sentence "Choose the one to".
func (s *state) offerChoice(name string, input codec.Input, purpose string, take func(*state, string, []byte) []Effect) []Effect {
	found := input.Containers
	var items g.Group
	for i := range found {
		found[i].Name = foundName(name, found[i].Name, i, len(found))
		facts := count(len(found[i].Data), "byte")
		if i < maxRows { // Reading thousands would hold up the page.
			if file, _ := codec.Read(found[i].Data); file != nil && file.Profile() != "" {
				facts = file.Profile() + ", " + facts
			}
		}
		items = append(items, h.Li(button(actionPick, strconv.Itoa(i), h.Class("pick"),
			span("name", strings.TrimSuffix(found[i].Name, ".dxbc")), g.Text(" "), span("hint", facts),
		)))
	}
	body := g.Group{
		h.P(h.Class("hint"), g.Text("Choose the one to "+purpose+".")),
		g.If(input.PassedOver != "", h.P(h.Class("stale"), g.Text(sentence(input.PassedOver)))),
		h.Ul(h.Class("picks"), items),
	}
	s.offer = offer{found, take}
	s.dialog = &dialog{title: name + " holds " + count(len(found), "container"), body: func(*state) g.Node { return body }}
	return nil
}
