package components

import (
	"fmt"
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"example.com/dxplay/codec"
)

const actionStep = "step" // Value is the index of a step; the one after the last is the exercise

// progress is the place in the document's lesson.
type progress struct {
	begun bool
	step  int
}

var lessonActions = actions{
	actionStep: func(s *state, e Event) []Effect {
		step, _ := strconv.Atoi(e.Value)
		return s.goToStep(step)
	},
}

// lesson returns that of the last text that gave bytes, so that it stays while the student types.
func (s *state) lesson() (codec.Lesson, bool) {
	if s.build == nil {
		return codec.Lesson{}, false
	}
	return s.build.doc.LessonAmong(s.problems)
}

// beginLesson starts the lesson of a document that has just been opened, at its first step.
func (s *state) beginLesson() []Effect {
	if s.progress.begun {
		return nil
	}
	s.progress.begun = true
	// What a step selects is in a link only because its author was trying that step.
	if l, _ := s.lesson(); slices.ContainsFunc(l.Steps, s.isLinked) {
		s.linkedField, s.share.opened.Bytes = "", codec.Span{}
	}
	return s.goToStep(0)
}

// isLinked reports whether the link selects what a step does.
func (s *state) isLinked(step codec.LessonStep) bool {
	if step.Token != nil {
		return bytesOf(step.Token.Bits) == s.share.opened.Bytes
	}
	// A flag and its word are one field under two paths.
	field, found := s.build.file.Find(step.Field)
	linked, _ := s.build.file.Find(s.linkedField)
	return found && field == linked
}

func lastStep(l codec.Lesson) int {
	if l.Task == "" && len(l.Goals) == 0 {
		return max(len(l.Steps)-1, 0)
	}
	return len(l.Steps)
}

func (s *state) goToStep(step int) []Effect {
	l, ok := s.lesson()
	if !ok || step < 0 || step > lastStep(l) {
		return nil
	}
	if s.progress.step = step; step < len(l.Steps) {
		return s.showStep(l.Steps[step])
	}
	return nil
}

func lessonBar(s *state) g.Node {
	l, ok := s.lesson()
	if !ok {
		return h.Hidden("")
	}
	step := min(s.progress.step, lastStep(l))
	place, body := "Exercise", exercise(l, s.broken)
	if step < len(l.Steps) {
		place, body = fmt.Sprintf("Step %d of %d", step+1, len(l.Steps)), h.P(g.Text(l.Steps[step].Text))
	}
	move := func(id, label string, to int) g.Node {
		return button(actionStep, strconv.Itoa(to), h.ID(id), h.Class("button"), boolAria("disabled", to < 0 || to > lastStep(l)), g.Text(label))
	}
	return g.Group{
		h.Aria("label", "Lesson"),
		g.Iff(step < len(l.Steps), func() g.Node { return g.Group{h.Class("reading"), h.Data("tab", s.tabToRead(l.Steps[step]))} }),
		h.Div(h.H2(g.Text(l.Title)), span("hint", place), g.If(step == len(l.Steps), staleMark(s))),
		h.Div(h.Class("says"), h.Aria("live", "polite"), body),
		h.Div(h.Class("controls"), move("step-back", "Back", step-1), move("step-on", "Next", step+1)),
	}
}

func exercise(l codec.Lesson, stale bool) g.Node {
	solved := !stale && len(l.Goals) > 0 && !slices.ContainsFunc(l.Goals, func(goal codec.LessonGoal) bool { return !goal.Met })
	return g.Group{
		h.P(g.If(solved, h.B(h.Class("solved"), g.Text("Solved. "))), g.Text(l.Task)),
		h.Ul(g.Map(l.Goals[:min(len(l.Goals), maxRows)], func(goal codec.LessonGoal) g.Node {
			status := "to do"
			if goal.Met && !stale {
				status = "done"
			}
			return h.Li(h.Data("status", status), span("unseen", status+": "), g.Text(goal.Text))
		})),
	}
}
