// Package lesson is the one key of a document that gives no bytes: a guided
// tour of its fields, and an exercise.
package lesson

import (
	"example.com/dxplay/codec/internal/schema"
)

// AnyWarning is what a goal avoids to allow no warning at all.
const AnyWarning = "warnings"

// A Lesson is steps, then an exercise.
type Lesson struct {
	Title string
	Steps []Step
	Task  string
	Goals []Goal
}

// A Step says something about one field or instruction.
type Step struct {
	Field       string
	Instruction string // a pattern
	Token       uint16 // of the instruction, from 1; 0 is all of them
	Tab         string
	Text        string
}

// tabs are those of the page, after the word for leaving them alone.
var tabs = schema.Sequence(0, "any", "problems", "structure", "summary", "operations", "source", "compare")

// A Goal is met when its own condition and all the further ones are.
type Goal struct {
	Text string
	Own  Condition
	Also []Condition
}

// A Condition is any of: a value that a field must have, instructions that
// the program must or must not have, and a problem that must be gone.
type Condition struct {
	Field string
	Value schema.Literal
	Avoid string

	Instruction, NoInstruction string // patterns
}

// Conditions returns all that the goal asks for.
func (g *Goal) Conditions() []*Condition {
	all := []*Condition{&g.Own}
	for i := range g.Also {
		all = append(all, &g.Also[i])
	}
	return all
}

// IsEmpty reports whether the condition asks for nothing.
func (c *Condition) IsEmpty() bool {
	return c.Field == "" && c.Avoid == "" && c.Instruction == "" && c.NoInstruction == ""
}

// Describe lists the keys.
func (l *Lesson) Describe(v *schema.Visitor) {
	v.Field("Title", schema.String(&l.Title), "What the lesson is called.", schema.Required)
	v.Field("Steps", schema.List(&l.Steps, (*Step).describe), "What is shown first, one step at a time.")
	v.Field("Exercise", schema.Record(nil, func(v *schema.Visitor) {
		v.Field("Text", schema.String(&l.Task), "What the student is to do.")
		v.Field("Goals", schema.List(&l.Goals, (*Goal).describe), "What the page checks as the student types.")
	}), "What follows the last step.")
}

func (s *Step) describe(v *schema.Visitor) {
	v.Field("Field", schema.String(&s.Field), "The path of the field to select, as the inspector shows it.")
	v.Field("Instruction", schema.String(&s.Instruction), "The instruction to select in place of a field, written as in a goal.")
	v.Field("Token", schema.Uint(&s.Token), "Which of its tokens to select: 1 is the opcode, 2 the first operand, and 0 all of them.")
	v.Field("Tab", schema.Choice(&s.Tab, tabs), "The tab to show.")
	v.Field("Text", schema.String(&s.Text), "A few sentences about it.", schema.Required)
}

func (g *Goal) describe(v *schema.Visitor) {
	v.Field("Text", schema.String(&g.Text), "The goal, as the student sees it.", schema.Required)
	g.Own.describe(v)
	v.Field("Also", schema.List(&g.Also, (*Condition).describe), "Further conditions. The goal is met only when all of them are.")
}

func (c *Condition) describe(v *schema.Visitor) {
	v.Field("Field", schema.String(&c.Field), "The path of a field that must exist.")
	v.Field("Value", &c.Value, "The value that this field must have.")
	v.Field("Instruction", schema.String(&c.Instruction),
		"An instruction that the program must have, or several lines of them in order. Three dots stand for anything, and %name for any one value.")
	v.Field("NoInstruction", schema.String(&c.NoInstruction), "An instruction that the program must not have, written in the same way.")
	v.Field("Avoid", schema.String(&c.Avoid), "The name of a rule that must not be broken, or warnings for any warning.")
}
