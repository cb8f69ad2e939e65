package components

import (
	"strconv"

	"example.com/dxplay/codec"
)

var selectionActions = actions{
	actionCaret:   func(s *state, e Event) []Effect { return s.selectAtCaret(e.Start) },
	actionByte:    func(s *state, e Event) []Effect { return s.selectByte(e.Start) },
	actionField:   func(s *state, e Event) []Effect { return s.selectPath(e.Value) },
	actionProblem: func(s *state, e Event) []Effect { return s.selectProblem(e.Value) },
}

// A selection is a field, and the byte of it that the hex cursor is on.
type selection struct {
	field  codec.Field
	cursor int // -1 if the field has no bytes
	spans  []codec.Span
}

// within reports whether the selected field is ancestor or lies under it.
func (sel *selection) within(ancestor codec.Field) bool {
	if sel == nil {
		return false
	}
	for field, ok := sel.field, true; ok; field, ok = field.Parent() {
		if field == ancestor {
			return true
		}
	}
	return false
}

func (s *state) clearSelection() []Effect {
	s.selection = nil
	return []Effect{{Kind: effectSelectBytes}}
}

// selectField lights up a field's bytes, and leaves the editor alone.
func (s *state) selectField(field codec.Field, cursor int) []Effect {
	spans := field.Spans()
	if cursor < 0 && len(spans) > 0 {
		cursor = spans[0].Start
	}
	s.selection = &selection{field: field, cursor: cursor, spans: spans}
	effects := []Effect{{Kind: effectSelectBytes, Ranges: ranges(spans...)}}
	if cursor >= 0 {
		effects = append(effects, Effect{Kind: effectRevealByte, Offset: cursor})
	}
	return effects
}

// selectAndLocate also takes the editor to the field, unless the bytes are
// stale: their positions are those of an earlier text.
func (s *state) selectAndLocate(field codec.Field, cursor int) []Effect {
	effects := s.selectField(field, cursor)
	if s.broken {
		return effects
	}
	return append(effects, Effect{Kind: effectRevealText, Ranges: ranges(s.build.doc.Locate(field, cursor))})
}

func (s *state) selectAtCaret(caret int) []Effect {
	if s.build == nil || s.broken {
		return nil // The field being retyped stays in the inspector.
	}
	field, cursor, ok := s.build.doc.FieldAt(caret)
	if !ok || field == s.build.file.Root() {
		return s.clearSelection()
	}
	return s.selectField(field, cursor)
}

func (s *state) selectByte(offset int) []Effect {
	if s.build == nil {
		return nil
	}
	field, ok := s.build.owner(offset)
	if !ok {
		return nil
	}
	return s.selectAndLocate(field, offset)
}

func (s *state) selectPath(path string) []Effect {
	if s.build == nil {
		return nil
	}
	field, ok := s.build.file.Find(path)
	if !ok {
		return nil
	}
	return s.selectAndLocate(field, -1)
}

func (s *state) selectProblem(index string) []Effect {
	i, err := strconv.Atoi(index)
	if err != nil || i < 0 || i >= len(s.problems) {
		return nil
	}
	problem := s.problems[i]
	var effects []Effect
	if !s.broken && hasBytes(problem) {
		if field, ok := s.build.owner(problem.Bytes.Start); ok {
			effects = s.selectField(field, problem.Bytes.Start)
		}
	}
	return append(effects, Effect{Kind: effectRevealText, Ranges: ranges(problem.Text)}, Effect{Kind: effectFocusText})
}
