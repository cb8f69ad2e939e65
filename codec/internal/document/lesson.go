package document

import (
	"slices"
	"strconv"
	"strings"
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

// A LessonStep says something about the field at a path, or about a piece of the program.
type LessonStep struct {
	Field, Text string
	Token       *Token
	Tab         string
}

// A LessonGoal is one part of an exercise, and whether the document achieves it.
type LessonGoal struct {
	Text string
	Met  bool
}

// Lesson returns the document's lesson, if it has one and gives bytes.
// It takes the rules that are broken in other files, or between them and this one.
func (d *Document) Lesson(brokenElsewhere []string) (Lesson, bool) {
	if d.File == nil || d.Image.Tree.Lookup(&d.Image.Lesson).Node == nil {
		return Lesson{}, false
	}
	written := &d.Image.Lesson
	l := Lesson{Title: written.Title, Task: written.Task}
	for _, step := range written.Steps {
		if step.Instruction != "" {
			step.Field = ""
		}
		l.Steps = append(l.Steps, LessonStep{step.Field, step.Text, d.tokenOfStep(&step), step.Tab})
	}
	for i := range written.Goals {
		l.Goals = append(l.Goals, LessonGoal{written.Goals[i].Text, d.meets(&written.Goals[i], brokenElsewhere)})
	}
	return l, true
}

// checkLesson tells a teacher of slips. They are notes, since a student's edits can cause them too.
func (d *Document) checkLesson() {
	var problems problem.List
	written := &d.Image.Lesson
	for i := range written.Steps {
		d.checkStep(&problems, &written.Steps[i])
	}
	for i := range written.Goals {
		goal := &written.Goals[i]
		if !slices.ContainsFunc(goal.Conditions(), func(c *lesson.Condition) bool { return !c.IsEmpty() }) {
			problems.Notef(goal, "has no Field, Instruction, NoInstruction or Avoid, so it is always met")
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

func (d *Document) checkStep(problems *problem.List, step *lesson.Step) {
	const effect = "the step selects nothing"
	if step.Instruction == "" {
		if _, found := d.File.Find(step.Field); !found && step.Field != "" && !d.noteSlip(problems, &step.Field, effect) {
			problems.Notef(&step.Field, "is %s, which is no field of this container, so %s", problem.Quote(step.Field), effect)
		}
		if step.Token > 0 {
			problems.Notef(&step.Token, "has no effect without an Instruction")
		}
		return
	}
	if step.Field != "" {
		problems.Notef(&step.Field, "has no effect beside an Instruction")
	}
	switch s, tokens := d.look(step.Instruction), len(d.tokensOf(step.Instruction)); {
	case s.fault != "":
		problems.Notef(&step.Instruction, "%s", adding(s.fault, effect))
	case !s.isPresent():
		problems.Notef(&step.Instruction, "is %s, which the program does not have, so %s", problem.Quote(step.Instruction), effect)
	case tokens == 0:
		problems.Notef(&step.Instruction, "is in a program whose bits cannot be traced to its lines, so %s", effect)
	case int(step.Token) > tokens:
		problems.Notef(&step.Token, "is %d, but the instruction has %s, so %s", step.Token, problem.Count(tokens, "token"), effect)
	}
}

// adding puts a fault's effect before its advice.
func adding(fault, effect string) string {
	what, advice, advises := strings.Cut(fault, "; ")
	if advises {
		effect += "; " + advice
	}
	return what + ", so " + effect
}

func (d *Document) checkCondition(problems *problem.List, c *lesson.Condition) {
	for _, pattern := range []*string{&c.Instruction, &c.NoInstruction} {
		if *pattern != "" && d.look(*pattern).fault != "" {
			problems.Notef(pattern, "%s", adding(d.look(*pattern).fault, "the goal is never met"))
		}
	}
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
