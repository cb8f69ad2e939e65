package document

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

// A Diagnostic is one finding, located in the text, the bytes or both.
type Diagnostic struct {
	Level   problem.Level
	Message string // one line; it starts with Path, if there is one
	Rule    string // the stable name of the rule that was broken, if one was
	Path    string // of the field at fault, if one is

	Line, Column int      // from 1, counting characters; 0 if the input was not YAML
	Text         loc.Span // meaningful if Line is not 0
	Bytes        loc.Span // empty if no bytes are at fault

	// Source is the line that Text starts on, or a part of it if it is long.
	// SourceColumn is Column, counted within Source.
	Source       string
	SourceColumn int

	Fix *Fix // nil unless one is obvious

	// Omitted counts further findings of this kind that are not listed, which
	// happens after 500. Message then says so too.
	Omitted int

	slip problem.Slip
}

// Refusal makes an error the only diagnostic.
func Refusal(err error) []Diagnostic {
	return []Diagnostic{{Level: problem.Error, Message: err.Error()}}
}

// Diagnose words a problem. Its subject, if it has one, is the field f.
func Diagnose(p *problem.Problem, f *schema.Field) Diagnostic {
	d := Diagnostic{Level: p.Level, Message: p.Message, Rule: p.Rule, Bytes: p.Bytes, Omitted: p.Omitted, slip: p.Slip}
	if f != nil {
		d.Path = f.Path()
		d.Message = cmp.Or(d.Path, "the document") + " " + p.Message
		if p.Bytes == (loc.Span{}) {
			d.Bytes = f.Extent()
		}
	}
	if p.Omitted > 0 { // "at least", since a text with many errors is not read to its end
		d.Message += fmt.Sprintf(" (and at least %d more of this kind, past the limit of %d that are listed)", p.Omitted, problem.Limit)
	}
	return d
}

// DiagnoseBytes words the problems of a file: causes first, then in the order of the bytes.
func DiagnoseBytes(image *container.Image, problems *problem.List) []Diagnostic {
	var causes, rest []Diagnostic
	for _, p := range problems.Items {
		if d := Diagnose(p, image.Tree.Lookup(p.Subject)); p.Leads {
			causes = append(causes, d)
		} else {
			rest = append(rest, d)
		}
	}
	order.Stable(rest, func(a, b Diagnostic) int { return a.Bytes.Start - b.Bytes.Start })
	return slices.Concat(causes, rest)
}
