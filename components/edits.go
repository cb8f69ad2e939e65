package components

import (
	"strconv"

	"example.com/dxplay/codec"
)

// Changes that start outside the editor are edits to its text, so that undo covers them.
const (
	actionTypeByte = "type-byte" // the byte at Start is to be End
	actionChoose   = "choose"    // the selected enum is to be Value
	actionFlag     = "flag"      // the selected word's flag Name is to be set, or with no Value cleared
	actionFix      = "fix"       // Value is the index of a problem
	actionFixHere  = "fix-here"  // apply the fix that is nearest the caret, which is at Start

	effectEditText = "edit-text" // replace each of Ranges by its Message
)

var editActions = actions{
	actionTypeByte: func(s *state, e Event) []Effect {
		if s.build == nil || s.broken {
			s.notice = "The bytes cannot be changed while the text has an error. Mend that first."
			return nil
		}
		s.selectByte(e.Start) // typing may have run on into another field
		effects := s.editText(s.doc.SetByte(e.Start, byte(e.End)))
		if field, ok := s.build.owner(e.Start); ok && !s.broken {
			// The hex cursor has moved on, so only the editor is told where the change went.
			effects = append(effects, Effect{Kind: effectRevealText, Ranges: ranges(s.doc.Locate(field, e.Start))})
		}
		return effects
	},
	actionChoose: func(s *state, e Event) []Effect { return s.choose(e.Value, true) },
	actionFlag:   func(s *state, e Event) []Effect { return s.choose(e.Name, e.Value != "") },
	actionFix: func(s *state, e Event) []Effect {
		if i, err := strconv.Atoi(e.Value); err == nil && i >= 0 && i < len(s.problems) {
			return s.fix(s.problems[i])
		}
		return nil
	},
	actionFixHere: func(s *state, e Event) []Effect {
		var nearest codec.Diagnostic
		distance := func(d codec.Diagnostic) int { return max(d.Text.Start-e.Start, e.Start-d.Text.End, 0) }
		for _, d := range s.problems {
			if d.Fix != nil && (nearest.Fix == nil || distance(d) < distance(nearest)) {
				nearest = d
			}
		}
		return s.fix(nearest)
	},
}

func (s *state) choose(name string, on bool) []Effect {
	if s.selection == nil || s.broken {
		return nil
	}
	effects := s.editText(s.doc.Choose(s.selection.field, name, on))
	if s.selection != nil && !s.broken {
		effects = append(effects, Effect{Kind: effectRevealText, Ranges: ranges(s.doc.Locate(s.selection.field, -1))})
	}
	return effects
}

func (s *state) fix(problem codec.Diagnostic) []Effect {
	if problem.Fix == nil {
		return nil
	}
	first := problem.Fix.Edits[0]
	end := first.Text.Start + len(first.New)
	effects := append(s.editText(problem.Fix.Edits), Effect{Kind: effectRevealText, Ranges: []Range{{Start: end, End: end}}})
	return append(append(effects, s.selectAtCaret(end)...), Effect{Kind: effectFocusText})
}

// editText changes the text here and in the editor alike, so that the next event
// need not wait for it to come back. The selected field stays selected.
func (s *state) editText(edits []codec.Edit) []Effect {
	if len(edits) == 0 {
		return nil
	}
	change := Effect{Kind: effectEditText}
	for _, edit := range edits {
		change.Ranges = append(change.Ranges, Range{Start: edit.Text.Start, End: edit.Text.End, Message: edit.New})
	}
	was := s.selection
	s.encode(codec.Apply(s.text, edits), 0)
	effects := []Effect{change, underline(s.problems)}
	if s.broken {
		return effects
	}
	if was != nil {
		if field, ok := s.build.file.Find(was.field.Path()); ok {
			return append(effects, s.reselect(field, was)) // lit, but not scrolled to
		}
	}
	return append(effects, s.clearSelection()...)
}
