package codec

import (
	"bytes"
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/lesson"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/rules"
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
	if d.File == nil || d.image.Tree.Lookup(&d.image.Lesson).Node == nil {
		return Lesson{}, false
	}
	written := &d.image.Lesson
	l := Lesson{Title: written.Title, Task: written.Task}
	for _, step := range written.Steps {
		l.Steps = append(l.Steps, LessonStep(step))
	}
	for i := range written.Goals {
		l.Goals = append(l.Goals, LessonGoal{written.Goals[i].Text, d.meets(&written.Goals[i])})
	}
	return l, true
}

func (d *Document) meets(goal *lesson.Goal) bool {
	if goal.Avoid != "" && slices.ContainsFunc(d.Diagnostics, func(found Diagnostic) bool {
		return found.Rule == goal.Avoid || goal.Avoid == lesson.AnyWarning && found.Level == Warning
	}) {
		return false
	}
	field, found := d.File.Find(goal.Field)
	if !found || goal.Value.Node == nil {
		return found || goal.Field == ""
	}
	if choices, flags := field.Choices(); flags && field.Path() != goal.Field { // the path names one flag
		name := goal.Field[strings.LastIndexByte(goal.Field, '.')+1:]
		return slices.ContainsFunc(choices, func(c Choice) bool { return c.Name == name && c.Chosen == schema.IsTrue(goal.Value.Node) })
	}
	leaf, ok := field.node.Value.(schema.Leaf)
	want := slices.Clone(field.data())
	return ok && len(want) > 0 && leaf.Overwrite(want, field.node.Mask, goal.Value.Node) == nil && bytes.Equal(want, field.data())
}

// checkLesson tells a teacher of slips. They are notes, since a student's edits can cause them too.
func (d *Document) checkLesson() {
	var problems problem.List
	written := &d.image.Lesson
	for i := range written.Steps {
		path := &written.Steps[i].Field
		if _, found := d.File.Find(*path); !found && *path != "" {
			problems.Notef(path, "is %s, which is no field of this container, so the step selects nothing", problem.Quote(*path))
		}
	}
	for i := range written.Goals {
		switch goal := &written.Goals[i]; {
		case goal.Field == "" && goal.Avoid == "":
			problems.Notef(goal, "has neither Field nor Avoid, so it is always met")
		case goal.Avoid != "" && goal.Avoid != lesson.AnyWarning && !slices.ContainsFunc(rules.All, func(r *rules.Rule) bool { return r.Name == goal.Avoid }):
			problems.Notef(&goal.Avoid, "is %s, but must be the name of a rule, or warnings", problem.Quote(goal.Avoid))
		}
	}
	for _, p := range problems.Items {
		d.addProblem(p, d.image.Tree.Lookup(p.Subject))
	}
}
