package components

import (
	"strconv"
	"strings"

	"example.com/dxplay/codec"
)

const (
	actionBytes = "bytes" // Value is the start and the end of bytes to select

	// extending is the Value of an actionByte that selects from the byte at End to the cursor.
	extending = "extend"
)

var selectionActions = actions{
	actionCaret:   func(s *state, e Event) []Effect { return s.selectAtCaret(e.Start) },
	actionField:   func(s *state, e Event) []Effect { return s.selectPath(e.Value) },
	actionProblem: func(s *state, e Event) []Effect { return s.selectProblem(e.Value) },
	actionByte: func(s *state, e Event) []Effect {
		if e.Value == extending {
			return s.selectRun(codec.Span{Start: min(e.Start, e.End), End: max(e.Start, e.End) + 1}, e.Start)
		}
		return s.selectByte(e.Start)
	},
	actionBytes: func(s *state, e Event) []Effect {
		var bytes codec.Span
		start, end, _ := strings.Cut(e.Value, " ")
		bytes.Start, _ = strconv.Atoi(start)
		bytes.End, _ = strconv.Atoi(end)
		if s.build == nil || bytes.End > s.build.size {
			return nil
		}
		effects := s.selectByte(bytes.Start)
		if s.selection == nil || bytes.End <= bytes.Start {
			return effects
		}
		if field := s.selection.field; field.Bytes() == bytes {
			return s.selectInText(field, bytes.Start, nil)
		}
		return append(effects, s.selectRun(bytes, bytes.Start)...)
	},
}

// A selection is a field, and the byte of it that the hex cursor is on.
type selection struct {
	field  codec.Field
	cursor int // -1 if the field has no bytes
	spans  []codec.Span
	run    codec.Span  // bytes chosen regardless of fields; empty if the field is what was chosen
	token  *shownToken // nil unless a piece of a program was chosen
	copied bool
}

func (sel *selection) hasRun() bool { return sel.run.End > sel.run.Start }

// lit returns the bytes that the hex view shows as selected.
func (sel *selection) lit() []codec.Span {
	if sel.hasRun() {
		return []codec.Span{sel.run}
	}
	if sel.token != nil {
		return []codec.Span{bytesOf(sel.token.Bits)}
	}
	return sel.spans
}

func totalSize(spans []codec.Span) (size int) {
	for _, span := range spans {
		size += span.End - span.Start
	}
	return size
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
	return s.selectToken(field, cursor, nil)
}

// selectToken lights up only a token of the field, if there is one.
func (s *state) selectToken(field codec.Field, cursor int, t *shownToken) []Effect {
	spans := field.Spans()
	if cursor < 0 && len(spans) > 0 {
		cursor = spans[0].Start
	}
	s.selection = &selection{field: field, cursor: cursor, spans: spans, token: t}
	effects := []Effect{{Kind: effectSelectBytes, Ranges: ranges(s.selection.lit()...)}}
	if cursor >= 0 {
		effects = append(effects, Effect{Kind: effectRevealByte, Offset: cursor})
	}
	return effects
}

// reselect lights up in a new build what was selected in the last.
func (s *state) reselect(field codec.Field, was *selection) Effect {
	var t *shownToken
	if was.token != nil {
		t = s.build.tokenOf(was.cursor)
	}
	return s.selectToken(field, was.cursor, t)[0]
}

// selectAndLocate also takes the editor to the field, unless the bytes are
// stale: their positions are those of an earlier text.
func (s *state) selectAndLocate(field codec.Field) []Effect {
	return s.selectInText(field, -1, nil)
}

// selectInText is selectAndLocate for a field or one of its tokens.
func (s *state) selectInText(field codec.Field, cursor int, t *shownToken) []Effect {
	effects := s.selectToken(field, cursor, t)
	if s.broken {
		return effects
	}
	text := s.build.doc.Locate(field, cursor)
	s.caret = text.Start
	return append(effects, Effect{Kind: effectRevealText, Ranges: ranges(text)})
}

func (s *state) selectAtCaret(caret int) []Effect {
	s.caret = caret
	if s.build == nil || s.broken {
		return nil // The field being retyped stays in the inspector.
	}
	field, cursor, ok := s.build.doc.FieldAt(caret)
	if !ok || field == s.build.file.Root() {
		return s.clearSelection()
	}
	t := newToken(s.build.doc.TokenAt(caret))
	if t == nil && field.Type() == "assembly" && startsLine(s.text, caret) {
		return s.clearSelection() // or each new line would scroll the bytes to the program's start
	}
	if t == nil && cursor >= 0 && s.build.doc.ProgramForm(s.build.partAround(field)) == codec.AsHex {
		t = s.build.tokenOf(cursor)
	}
	return s.selectToken(field, cursor, t)
}

// startsLine reports whether only spaces come before an offset on its line.
func startsLine(text string, offset int) bool {
	return offset >= 0 && offset <= len(text) && strings.HasSuffix(strings.TrimRight(text[:offset], " "), "\n")
}

func (s *state) selectByte(offset int) []Effect {
	if s.build == nil {
		return nil
	}
	field, ok := s.build.owner(offset)
	if !ok {
		return nil
	}
	return s.selectInText(field, offset, s.build.tokenOf(offset))
}

// selectRun lights up any run of bytes. The inspector shows the field at the cursor.
func (s *state) selectRun(run codec.Span, cursor int) []Effect {
	if s.build == nil {
		return nil
	}
	field, ok := s.build.owner(cursor)
	if !ok {
		return nil
	}
	run = codec.Span{Start: max(run.Start, 0), End: min(run.End, s.build.size)}
	s.selection = &selection{field: field, cursor: cursor, spans: field.Spans(), run: run}
	return []Effect{{Kind: effectSelectBytes, Ranges: ranges(run)}}
}

func (s *state) selectPath(path string) []Effect {
	if s.build == nil {
		return nil
	}
	field, ok := s.build.file.Find(path)
	if !ok {
		return nil
	}
	return s.selectAndLocate(field)
}

func (s *state) selectProblem(index string) []Effect {
	i, err := strconv.Atoi(index)
	if err != nil || i < 0 || i >= len(s.problems) || !isPlaced(s.problems[i]) {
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
