package components

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

// isStale reports whether the views show the bytes of an earlier text.
func (s *state) isStale() bool { return s.broken && s.build != nil }

// staleMark is for a view that has room for one word.
func staleMark(s *state) g.Node {
	return g.If(s.isStale(), h.B(h.Class("stale"), h.Title("The text has an error. This is of the last bytes that it gave."), g.Text("Stale ")))
}

// staleNote goes after a tab's content, so that nothing moves as errors come and go.
func staleNote(s *state) g.Node {
	return g.If(s.isStale(), h.P(h.Class("stale"), h.B(g.Text("Stale:")), g.Text(" the text has an error, so this is of the last bytes that it gave")))
}
