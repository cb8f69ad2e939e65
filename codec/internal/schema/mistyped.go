package schema

import (
	"strings"

	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/yamlio"
)

// reportLookalikes tells of characters in a string that a word processor may
// have put there. They are stored all the same. In quotes, which is how decode
// writes them, they are probably meant.
func (v *Visitor) reportLookalikes(f *Field) {
	_, isText := f.Value.(*Text)
	_, isLiteral := f.Value.(*Literal)
	n := f.Node
	if !isLiteral && (!isText || f.isProse()) || n.Kind != yamlio.Plain && n.Kind != yamlio.Quoted {
		return
	}
	found := yamlio.FirstLookalike(n.Raw)
	if found == "" || strings.Contains(n.Text(), "\n") {
		return
	}
	level, advice := problem.Warning, "; if it is meant, put the value in plain quotes"
	if n.Kind == yamlio.Quoted {
		level, advice = problem.Note, ""
	}
	p := v.problems.Addf(level, f, "has %s, which becomes part of the value%s", found, advice)
	p.Text, p.Suggestion = n.Span, n.Straightened()
}

func (f *Field) isProse() bool { return f != nil && (f.Is(Prose) || f.Parent.isProse()) }

// takes reports whether a node has a shape that the field can be written in.
func (f *Field) takes(n *yamlio.Node) bool {
	switch f.Value.(type) {
	case *FlagSet:
		return n.Kind == yamlio.Mapping || n.IsScalar()
	case *Number, *flag, *choice:
		return n.IsScalar() && !n.IsNull()
	}
	if f.IsList() && n.IsScalar() {
		return n.IsNull()
	}
	return n.IsNull() || f.IsMapping() == (n.Kind == yamlio.Mapping)
}

// closestKey returns the field that an unknown key is most likely a slip for, or "".
// Those that could take its value come first.
func closestKey(entry *yamlio.Node, unused []*Field) string {
	var all, fitting []string
	for _, f := range unused {
		if all = append(all, f.Key); f.takes(entry) {
			fitting = append(fitting, f.Key)
		}
	}
	if guess := Closest(entry.Key.Text(), fitting); guess != "" {
		return guess
	}
	return Closest(entry.Key.Text(), all)
}

// Misspelt reports that a field which was just visited should have another value.
func (v *Visitor) Misspelt(f *Field, why, guess string) {
	err := yamlio.Faultf(f.Node.Span, "is %s, which %s; did you mean %s?", f.Node.Describe(), why, guess)
	err.Suggestion, err.Slip = guess, problem.Misspelling
	v.refuse(f, err)
}
