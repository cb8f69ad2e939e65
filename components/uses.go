package components

import (
	"slices"

	"example.com/dxplay/codec"
)

const (
	actionDefinition = "definition" // go to where the register, value or label at Start is defined

	effectMarkUses = "mark-uses" // Ranges name what the caret is on
)

var usesActions = actions{
	actionDefinition: func(s *state, e Event) []Effect {
		if s.doc == nil {
			return nil
		}
		uses, ok := s.doc.Uses(e.Start)
		if !ok || len(uses.All) == 0 {
			return nil
		}
		if uses.Definition.End == uses.Definition.Start {
			s.notice = s.text[uses.All[0].Start:uses.All[0].End] + " has no declaration of its own to go to."
			return nil
		}
		return append(s.selectAtCaret(uses.Definition.Start),
			Effect{Kind: effectRevealText, Ranges: ranges(uses.Definition)}, Effect{Kind: effectFocusText})
	},
}

// usesCache knows which uses the page has marked.
type usesCache struct {
	doc    *codec.Document
	caret  int
	all    []codec.Span
	marked []codec.Span
}

// changed returns the uses in a window of the text, if they are not those that are marked.
func (c *usesCache) changed(s *state, window codec.Span) []Effect {
	edited := s.doc != c.doc
	if edited || s.caret != c.caret {
		c.doc, c.caret, c.all = s.doc, s.caret, nil
		if s.doc != nil {
			uses, _ := s.doc.Uses(s.caret)
			c.all = uses.All
		}
	}
	var near []codec.Span
	for _, use := range c.all {
		if use.End > window.Start && use.Start < window.End {
			near = append(near, use)
		}
	}
	// An edit moves the editor's marks, even if the uses stay where they were.
	if slices.Equal(near, c.marked) && (!edited || near == nil) {
		return nil
	}
	c.marked = near
	return []Effect{{Kind: effectMarkUses, Ranges: ranges(near...)}}
}
