package components

import (
	"net/url"
	"strconv"
)

// A tab's view is what it shows besides its document. The shell keeps it over a reload.
const (
	actionView     = "view"      // Value is what effectKeepView last gave
	effectKeepView = "keep-view" // Value is the view
)

var viewActions = actions{
	actionView: func(s *state, e Event) []Effect {
		v, _ := url.ParseQuery(e.Value) // a damaged view is the plain one
		s.returning.name = v.Get("name")
		s.returning.step, _ = strconv.Atoi(v.Get("step"))
		s.leftLesson = s.returning
		s.shelf.lost = v.Get("shelf")
		return s.present(v.Has("present"))
	},
}

// A bookmark is a step in the lesson of a document.
type bookmark struct {
	name  string
	title string // the lesson's; a reload forgets it
	step  int
}

// isFor goes by the title where it can, since a pasted text has no name of its own.
func (b bookmark) isFor(s *state) bool {
	if l, ok := s.lesson(); ok && b.title != "" {
		return l.Title == b.title
	}
	return b.name == s.name
}

// returnToStep goes back to where a lesson was, once its text is there again.
func (s *state) returnToStep() []Effect {
	mark := s.returning
	if s.returning = (bookmark{}); mark.step <= 0 || !mark.isFor(s) {
		return nil
	}
	s.progress.step = mark.step // even if an error hides the lesson for now
	return s.goToStep(mark.step)
}

// viewCache holds the view that the shell has.
type viewCache struct{ kept string }

func (c *viewCache) changed(s *state) []Effect {
	v := url.Values{}
	mark := bookmark{name: s.name, step: s.progress.step}
	if mark.step == 0 && indexOfFile(s.workspace.others, s.leftLesson.name) >= 0 {
		mark = s.leftLesson
	}
	if mark.step > 0 {
		v.Set("name", mark.name)
		v.Set("step", strconv.Itoa(mark.step))
	}
	if title := s.shelf.title(); title != "" {
		v.Set("shelf", title)
	}
	if s.presenting {
		v.Set("present", "1")
	}
	if view := v.Encode(); view != c.kept && s.returning.name == "" {
		c.kept = view
		return []Effect{{Kind: effectKeepView, Value: view}}
	}
	return nil
}
