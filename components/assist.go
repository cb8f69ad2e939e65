package components

import (
	"cmp"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"example.com/dxplay/codec"
)

// The editor asks these, and each is answered by the effect of the same name.
const (
	// The caret is at Start, in Data or else in the editor's text. The answer's
	// Completions, if there are any, are for the word at Ranges[0].
	actionComplete = "complete"

	// The pointer rests at Start. The answer's Value is HTML about Ranges[0], if there is one.
	actionHover = "hover"

	// The text from Start to End is on or near the screen. The answer's Ranges are
	// places in lines, each with a Message. It comes again with each new text.
	actionHints = "hints"
)

var assistActions = actions{
	actionComplete: func(s *state, e Event) []Effect {
		answer := Effect{Kind: actionComplete}
		if word, completions := codec.Complete(cmp.Or(string(e.Data), s.text), e.Start, s.options); len(completions) > 0 {
			answer.Ranges, answer.Completions = ranges(word), completions
		}
		return []Effect{answer}
	},
	actionHover: func(s *state, e Event) []Effect {
		answer := Effect{Kind: actionHover}
		if s.doc != nil {
			if help, ok := s.doc.Help(e.Start); ok {
				answer.Value, answer.Ranges = render(helpCard(help)), ranges(help.Text)
			}
		}
		return []Effect{answer}
	},
}

// hintCache knows which hints the page has.
type hintCache struct {
	window codec.Span
	doc    *codec.Document
}

// changed returns the hints anew if the event moved the window or gave another document.
func (c *hintCache) changed(e Event, doc *codec.Document) []Effect {
	if e.Action == actionHints {
		c.window = codec.Span{Start: e.Start, End: e.End}
	} else if doc == c.doc {
		return nil
	}
	if c.doc = doc; doc == nil {
		return nil
	}
	answer := Effect{Kind: actionHints}
	for _, hint := range doc.Hints(c.window) {
		answer.Ranges = append(answer.Ranges, Range{Start: hint.Offset, End: hint.Offset, Message: hint.Text})
	}
	return []Effect{answer}
}

func helpCard(help codec.Help) g.Node {
	var place string
	if size := help.Bytes.End - help.Bytes.Start; size > 0 {
		place = hexOffset(help.Bytes.Start) + ", " + count(size, "byte")
	}
	row := func(name, value string) g.Node {
		return g.If(value != "", g.Group{h.Dt(g.Text(name)), h.Dd(g.Text(value))})
	}
	return g.Group{
		h.P(h.Class("path"), g.Text(help.Path)),
		h.P(g.Text(help.Doc)),
		h.Dl(row("Type", help.Type), row("Takes", help.Range), row("Default", help.Default),
			row("Needs", help.Condition), row("Offset", place), row("Value", help.Value)),
	}
}
