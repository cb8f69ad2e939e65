package components

import "slices"

// A key is answered in two steps, so that its bytes are painted first. The second
// step checks the text and draws the rest of the page. A newer key cancels it,
// and App.Handle takes it before any other event.
var textActions = actions{
	actionText: func(s *state, e Event) []Effect {
		text, ok := e.Kept.around(e.Data, s.text)
		if !ok {
			return []Effect{{Kind: effectResendText}}
		}
		// A document's first text may move the caret, which must not happen between two keys.
		isFirst := s.doc == nil
		isKey := e.Kept != nil && !isFirst
		effects := s.encodeBytes(text, e.Start)
		if isFirst {
			effects = append(effects, s.foldCopies()...)
		}
		if s.unfinished = true; isKey {
			return effects
		}
		return append(effects, s.finish()...)
	},
	actionFinish: func(*state, Event) []Effect { return nil },
}

// around returns data with what is kept of the last text, unless the shell had another text in mind.
func (k *Kept) around(data []byte, last string) (text string, ok bool) {
	switch {
	case k == nil || k.Head == 0 && k.Tail == 0:
		return string(data), true
	case k.Size != len(last) || k.Head < 0 || k.Tail < 0 || k.Head > len(last)-k.Tail:
		return "", false
	case len(data) == 0 && k.Head+k.Tail == len(last):
		return last, true
	}
	return last[:k.Head] + string(data) + last[len(last)-k.Tail:], true
}

// finish takes the second step, if it is due.
func (s *state) finish() []Effect {
	if !s.unfinished {
		return nil
	}
	s.unfinished = false
	return slices.Concat([]Effect{s.check()}, s.beginLesson(), s.selectLinkedField(), s.returnToStep(), s.arrive())
}

// encode is for a change that starts here, and not with a key.
func (s *state) encode(text string, caret int) []Effect {
	return append(s.encodeBytes(text, caret), s.check())
}

// encodeBytes does as much as the hex view needs.
func (s *state) encodeBytes(text string, caret int) []Effect {
	doc := s.live.Encode(text, s.options)
	if s.options.Document > max(len(doc.Documents), 1) { // the chosen one was deleted
		s.options.Document = 0
		return append(s.encodeBytes(text, caret), s.keepSettings())
	}
	s.text, s.doc, s.notice = text, doc, ""
	if s.broken = doc.File == nil; !s.broken {
		s.build = newBuild(doc)
	}
	return s.selectAtCaret(caret)
}

// check finds the text's problems, and underlines them.
func (s *state) check() Effect {
	s.doc.Finish()
	if s.build != nil {
		s.build.finish() // If it is stale, its own second step may have been cancelled.
	}
	s.listProblems()
	s.noteEdit()
	return underline(s.problems)
}
