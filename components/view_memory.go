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
		s.shelf.lost = v.Get("shelf")
		return s.present(v.Has("present"))
	},
}

// A bookmark is a step in the lesson of a document.
type bookmark struct {
	name string
	step int
}

// returnToStep goes back to where a lesson was before a reload, once its text is there again.
func (s *state) returnToStep() []Effect {
	mark := s.returning
	if s.returning = (bookmark{}); mark.name != s.name || mark.step <= 0 {
		return nil
	}
	s.progress.step = mark.step // even if an error hides the lesson for now
	return s.goToStep(mark.step)
}

// viewCache holds the view that the shell has.
type viewCache struct{ kept string }

func (c *viewCache) changed(s *state) []Effect {
	v := url.Values{}
	if s.progress.step > 0 {
		v.Set("name", s.name)
		v.Set("step", strconv.Itoa(s.progress.step))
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
