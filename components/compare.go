package components

import (
	"cmp"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"example.com/dxplay/codec"
)

const (
	actionCompareWith = "compare-with" // the file named Value, which holds Data
	actionCompareNow  = "compare-now"  // with the bytes as they stand
	actionCompareBack = "compare-back" // with the container as it was opened
)

// A comparison holds the text's bytes against others, which outlast the document.
type comparison struct {
	other       codec.Member // without a File, the container as it was opened
	of          *build       // what differences were worked out for
	differences []codec.Difference
}

var compareActions = actions{
	actionCompareWith: onFile(func(s *state, e Event) []Effect {
		if input, _ := codec.Identify(string(e.Data)); len(input.Containers) > 1 {
			return s.offerChoice(e.Value, input, "compare with", (*state).compareWith)
		}
		return s.compareWith(e.Value, e.Data)
	}),
	actionCompareNow: func(s *state, _ Event) []Effect {
		if s.needBytes("kept") {
			s.comparison = comparison{other: codec.Member{Name: "the kept " + s.containerName(), File: s.build.file}}
		}
		return nil
	},
	actionCompareBack: func(s *state, _ Event) []Effect {
		s.comparison = comparison{}
		return nil
	},
}

func (s *state) compareWith(name string, data []byte) []Effect {
	if members := s.readMembers(name, data); members != nil {
		s.comparison = comparison{other: members[0]}
	}
	return nil
}

func compareTab(s *state) g.Node {
	controls := g.Group{
		fileButton("compare-with", actionCompareWith, "Choose a file…"),
		button(actionCompareNow, "", h.Class("button"), g.Text("Keep these bytes")),
	}
	c, other := &s.comparison, s.comparison.other
	if other.File != nil && s.opened.data != nil {
		controls = append(controls, button(actionCompareBack, "", h.Class("button"), g.Text("Use the file as opened")))
	}
	if s.build == nil || other.File == nil && s.opened.data == nil {
		return h.Div(h.Class("controls"), controls,
			span("hint", "Compare with another container field by field, or keep these bytes and see what your edits change."))
	}
	if c.of != s.build {
		if other.File == nil {
			other.File, _ = codec.Read(s.opened.data) // it was decoded, so it reads
		}
		c.of, c.differences = s.build, codec.Diff(other.File, s.build.file)
	}
	name := cmp.Or(other.Name, s.containerName()+" as opened")
	verdict := count(len(c.differences), "difference") + " from " + name
	if len(c.differences) == 0 {
		verdict = "The same bytes as " + name
	}
	return g.Group{
		h.Div(h.Class("controls"), controls, h.Span(g.Text(verdict))),
		g.If(len(c.differences) > 0, table([]string{"Change", "Field", "There", "Here"}, c.differences, differenceRow)),
	}
}

func differenceRow(d codec.Difference) []g.Node {
	kind, field := "changed", bytesButton(d.New.Bytes, g.Text(d.New.Path))
	if d.Old.Path == "" {
		kind = "added"
	} else if d.New.Path == "" {
		kind, field = "removed", g.Text(d.Old.Path)
	}
	return []g.Node{span(kind, kind), field, g.Text(d.Old.Value), g.Text(d.New.Value)}
}
