package document

import (
	"slices"
	"strconv"
	"sync"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/lesson"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
)

// A Lesson is what a document's Lesson key holds.
type Lesson struct {
	Title string
	Steps []LessonStep
	Task  string
	Goals []LessonGoal
}

// A LessonStep says something about the field at a path.
type LessonStep struct{ Field, Text string }

// A LessonGoal is one part of an exercise, and whether the document achieves it.
type LessonGoal struct {
	Text string
	Met  bool
}

// Lesson returns the document's lesson, if it has one and gives bytes.
func (d *Document) Lesson() (Lesson, bool) {
	if d.File == nil || d.Image.Tree.Lookup(&d.Image.Lesson).Node == nil {
		return Lesson{}, false
	}
	written := &d.Image.Lesson
	l := Lesson{Title: written.Title, Task: written.Task}
	for _, step := range written.Steps {
		l.Steps = append(l.Steps, LessonStep(step))
	}
	for i := range written.Goals {
		l.Goals = append(l.Goals, LessonGoal{written.Goals[i].Text, d.meets(&written.Goals[i])})
	}
	return l, true
}

// checkLesson tells a teacher of slips. They are notes, since a student's edits can cause them too.
func (d *Document) checkLesson() {
	var problems problem.List
	written := &d.Image.Lesson
	for i := range written.Steps {
		path := &written.Steps[i].Field
		if _, found := d.File.Find(*path); !found && *path != "" && !d.noteSlip(&problems, path, "the step selects nothing") {
			problems.Notef(path, "is %s, which is no field of this container, so the step selects nothing", problem.Quote(*path))
		}
	}
	for i := range written.Goals {
		goal := &written.Goals[i]
		if !slices.ContainsFunc(goal.Conditions(), func(c *lesson.Condition) bool { return !c.IsEmpty() }) {
			problems.Notef(goal, "has neither Field nor Avoid, so it is always met")
			continue
		}
		for _, c := range goal.Conditions() {
			d.checkCondition(&problems, c)
		}
	}
	for _, p := range problems.Items {
		d.addProblem(p, d.Image.Tree.Lookup(p.Subject))
	}
}

func (d *Document) checkCondition(problems *problem.List, c *lesson.Condition) {
	if c.Avoid != "" && !isAvoidable(c.Avoid) {
		problems.Notef(&c.Avoid, "is %s, but must be the name of a rule, or warnings, so the goal is never met", problem.Quote(c.Avoid))
	}
	switch field, found := d.File.Find(c.Field); {
	case c.Field == "" && c.Value.Node != nil:
		problems.Notef(&c.Value, "has no effect without a Field")
	case !found:
		d.noteSlip(problems, &c.Field, "the goal is never met")
	case c.Value.Node != nil:
		if _, possible := d.judge(field, c); !possible {
			problems.Notef(&c.Value, "is %s, which that field cannot hold, so the goal is never met", c.Value.Node.Describe())
		}
	case d.Image.Tree.Find(c.Field) != field.Node:
		problems.Notef(&c.Field, "names a flag, which is there whether set or not; add Value: true or Value: false")
	}
}

// everyField has all that a document could have.
var everyField = sync.OnceValue(func() *schema.Field { return schema.Survey(new(container.Container).Describe()).Root })

// noteSlip reports whether a path is one that no edit could make exist, and says so.
func (d *Document) noteSlip(problems *problem.List, path *string, effect string) bool {
	meant, sound := lesson.Respell(*path, d.Image.Tree.Root, everyField())
	switch {
	case sound:
	case meant == "":
		problems.Notef(path, "is %s, which no container has, so %s", problem.Quote(*path), effect)
	default:
		quoted := strconv.Quote(meant) // brackets would end a plain value within braces
		problems.Notef(path, "is %s, which no container has, so %s; did you mean %s?", problem.Quote(*path), effect, quoted).Respell(quoted)
	}
	return !sound
}
