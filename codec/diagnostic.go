package codec

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/order"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
)

// Level says how much a diagnostic matters.
type Level int

// The levels, from the mildest.
const (
	// Note is worth knowing, and normal in real files.
	Note = Level(problem.Note)
	// Warning means that a runtime, validator or reader would object, that input
	// had no effect, or that something could not be checked.
	Warning = Level(problem.Warning)
	// Error means that no output can be produced.
	Error = Level(problem.Error)
)

// String returns "note", "warning" or "error".
func (l Level) String() string {
	switch l {
	case Note:
		return "note"
	case Warning:
		return "warning"
	default:
		return "error"
	}
}

// A Span is a half-open range of bytes, in a container or in UTF-8 text.
type Span struct{ Start, End int }

// A Diagnostic is one finding, located in the text, the bytes or both.
type Diagnostic struct {
	Level   Level
	Message string // one line; it starts with Path, if there is one
	Rule    string // the stable name of the rule that was broken, if one was
	Path    string // of the field at fault, if one is

	Line, Column int  // from 1, counting characters; 0 if the input was not YAML
	Text         Span // meaningful if Line is not 0
	Bytes        Span // empty if no bytes are at fault

	// Source is the line that Text starts on, or a part of it if it is long.
	// SourceColumn is Column, counted within Source.
	Source       string
	SourceColumn int

	Fix *Fix // nil unless one is obvious

	// Omitted counts further findings of this kind that are not listed, which
	// happens after 500. Message then says so too.
	Omitted int
}

func refusal(err error) []Diagnostic { return []Diagnostic{{Level: Error, Message: err.Error()}} }

// diagnose words a problem. Its subject, if it has one, is the field f.
func diagnose(p *problem.Problem, f *schema.Field) Diagnostic {
	d := Diagnostic{Level: Level(p.Level), Message: p.Message, Rule: p.Rule, Bytes: Span(p.Bytes), Omitted: p.Omitted}
	if f != nil {
		d.Path = f.Path()
		d.Message = cmp.Or(d.Path, "the document") + " " + p.Message
		if p.Bytes == (loc.Span{}) {
			d.Bytes = Span(f.Extent())
		}
	}
	if p.Omitted > 0 { // "at least", since a text with many errors is not read to its end
		d.Message += fmt.Sprintf(" (and at least %d more of this kind, past the limit of %d that are listed)", p.Omitted, problem.Limit)
	}
	return d
}

func diagnoseBytes(image *container.Image, problems *problem.List) []Diagnostic {
	var causes, rest []Diagnostic
	for _, p := range problems.Items {
		if d := diagnose(p, image.Tree.Lookup(p.Subject)); p.Leads {
			causes = append(causes, d)
		} else {
			rest = append(rest, d)
		}
	}
	order.Stable(rest, func(a, b Diagnostic) int { return a.Bytes.Start - b.Bytes.Start })
	return slices.Concat(causes, rest)
}
