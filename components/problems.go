package components

import (
	"fmt"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"example.com/dxplay/codec"
)

// maxProblems keeps typing quick when one mistake is repeated throughout a text.
const maxProblems = 100

func problemsTab(s *state) g.Node {
	return g.Group{
		replacedNote(s.workspace.replaced),
		g.If(len(s.problems) == 0 && s.build != nil, h.P(h.Class("hint"), g.Text("None found."))),
		problemList(s),
		workspaceControls(s),
	}
}

// problemList puts the gravest first, since few fit the panel.
func problemList(s *state) g.Node {
	var items g.Group
	for level := codec.Error; level >= codec.Note; level-- {
		for i, problem := range s.problems {
			if problem.Level == level && len(items) < maxProblems {
				items = append(items, problemItem(s, i))
			}
		}
	}
	more := len(s.problems) - len(items)
	return h.Ul(items, g.If(more > 0, h.Li(h.Class("hint"), g.Text("And "+count(more, "more problem")+"."))))
}

func problemItem(s *state, index int) g.Node {
	problem := s.problems[index]
	action, place := actionProblem, problemPlace(problem)
	if foreign, ok := s.foreignAt(index); ok {
		action, place = actionForeignProblem, problemPlace(foreign.Diagnostic)
	}
	return h.Li(button(action, strconv.Itoa(index),
		h.Class("problem"), h.Data("level", problem.Level.String()),
		span("level", problem.Level.String()), g.Text(" "),
		span("message", problem.Message), g.Text(" "),
		span("place", place),
	), fixButton(problem.Fix, index))
}

func fixButton(fix *codec.Fix, index int) g.Node {
	if fix == nil {
		return nil
	}
	return button(actionFix, strconv.Itoa(index), h.Class("fix"), g.Text(fix.Title))
}

func hasBytes(d codec.Diagnostic) bool { return d.Bytes.End > d.Bytes.Start }

func isPlaced(d codec.Diagnostic) bool { return d.Line > 0 || hasBytes(d) }

func problemPlace(d codec.Diagnostic) string {
	if !isPlaced(d) {
		return ""
	} else if d.Line == 0 {
		return "byte " + hexOffset(d.Bytes.Start)
	}
	place := fmt.Sprintf("line %d:%d", d.Line, d.Column)
	if hasBytes(d) {
		place += ", byte " + hexOffset(d.Bytes.Start)
	}
	return place
}

// underline marks the listed problems in the editor.
func underline(problems []codec.Diagnostic) Effect {
	effect := Effect{Kind: effectMarkText}
	for _, d := range problems[:min(len(problems), maxProblems)] {
		if !isPlaced(d) { // it is in another file, as are all that follow
			break
		}
		mark := Range{Start: d.Text.Start, End: d.Text.End, Level: d.Level.String(), Message: d.Message}
		if d.Fix != nil {
			mark.Fix = d.Fix.Title
		}
		effect.Ranges = append(effect.Ranges, mark)
	}
	return effect
}
