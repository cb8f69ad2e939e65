package codec

import (
	"bytes"
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/lesson"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/rules"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/yamlio"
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
	want, ok := field.holding(goal.Value.Node)
	return ok && bytes.Equal(want, field.data())
}

// holding returns the bytes that a field would have with another value, if it can take that.
func (f Field) holding(value *yamlio.Node) ([]byte, bool) {
	leaf, ok := f.node.Value.(schema.Leaf)
	data := slices.Clone(f.data())
	return data, ok && len(data) > 0 && leaf.Overwrite(data, f.node.Mask, value) == nil
}

// canHold reports false only if the goal's field is there, and cannot take its value.
func (d *Document) canHold(goal *lesson.Goal) bool {
	field, found := d.File.Find(goal.Field)
	if !found || goal.Value.Node == nil || field.Path() != goal.Field {
		return true
	}
	_, ok := field.holding(goal.Value.Node)
	return ok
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
		case !d.canHold(goal):
			problems.Notef(&goal.Value, "is %s, which that field cannot hold, so the goal is never met", goal.Value.Node.Describe())
		case goal.Avoid != "" && goal.Avoid != lesson.AnyWarning && !slices.ContainsFunc(rules.All, func(r *rules.Rule) bool { return r.Name == goal.Avoid }):
			problems.Notef(&goal.Avoid, "is %s, but must be the name of a rule, or warnings", problem.Quote(goal.Avoid))
		}
	}
	for _, p := range problems.Items {
		d.addProblem(p, d.image.Tree.Lookup(p.Subject))
	}
}
