package yamlio

import (
	"strings"

	"github.com/goccy/go-yaml/token"

	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/problem"
)

// The scanner follows the nesting to enforce the limits on it, and to say in
// plain words what is wrong with a misplaced line.

func (s *scanner) top() *frame {
	if len(s.frames) == 0 {
		return &frame{column: -1}
	}
	return &s.frames[len(s.frames)-1]
}

func (s *scanner) inFlow() bool { return s.top().closer != 0 }

func (s *scanner) push(f frame) {
	if len(s.frames) == maxDepth {
		s.failf(s.pos, s.pos+1, "lists and mappings are nested more than %d deep", maxDepth).Limit = true
	}
	s.frames = append(s.frames, f)
}

func (s *scanner) pop() {
	s.openKeys -= s.top().keys
	s.frames = s.frames[:len(s.frames)-1]
}

// enterBlock finds or opens the collection that a key or dash belongs to.
func (s *scanner) enterBlock(kind Kind, end int) {
	column, top := s.column(), s.top()
	underKey := column == top.column && top.kind == Mapping && kind == List
	if s.expecting && (column > top.column || underKey) {
		s.push(frame{kind: kind, column: column})
		return
	}
	if !s.first {
		s.failf(s.pos, end, "this belongs on a line of its own")
		return
	}
	s.fillEmpty()
	for s.top().column > column || s.top().column == column && s.top().kind == List && kind == Mapping {
		s.pop()
	}
	switch {
	case s.top().column != column:
		s.failf(s.pos, end, "this line is indented by %d, which lines up with no %s above it", column, markOf(kind))
	case s.top().kind != kind:
		s.failf(s.pos, end, "this dash lines up with keys; a list needs a key of its own above it")
	}
}

func markOf(kind Kind) string {
	if kind == List {
		return "dash"
	}
	return "key"
}

func (s *scanner) checkValueAllowed(end int) {
	end = loc.LineEnd(s.text[:end], s.pos)
	switch {
	case s.inFlow() && s.top().kind == List:
		s.checkSeparated(end)
	case s.expecting && (s.inFlow() || !s.first || s.column() > s.top().column):
	case s.inFlow() && s.outdented():
		s.failUnclosed()
	case s.first || s.inFlow():
		s.failKeyless(end)
	default:
		s.failf(s.pos, end, "%s follows a value that is already complete", problem.Quote(s.text[s.pos:end]))
	}
}

func (s *scanner) failKeyless(end int) {
	text := s.text[s.pos:end]
	if key, value, ok := strings.Cut(text, ":"); ok {
		s.failf(s.pos, end, "%s needs a space after its colon", problem.Quote(text)).Suggestion = key + ": " + value
		return
	}
	s.failf(s.pos, end, "%s stands alone; write Key: value", problem.Quote(text))
}

// Unspaced returns the fault of an unquoted value at start that is really lines
// of Key:value, or nil if it is not.
func Unspaced(value string, start int) *Fault {
	var mended strings.Builder
	for line := range strings.Lines(value) {
		key, rest, ok := strings.Cut(line, ":")
		if !ok || strings.ContainsAny(strings.TrimSpace(key), " \t") {
			return nil
		}
		mended.WriteString(key + ": " + rest)
	}
	fault := Faultf(loc.Span{Start: start, End: start + len(value)}, "has %s, which needs a space after its colon", problem.Quote(value))
	fault.Suggestion = mended.String()
	return fault
}

// startsMapping reports whether what looks like a value is a first key that
// lacks the space after its colon, as the key under it shows.
func (s *scanner) startsMapping(end int) bool {
	next := skipBlank(s.text, end)
	if s.last() == token.MappingValueType && !s.first || next == len(s.text) || !strings.Contains(s.text[s.pos:end], ":") {
		return false
	}
	line := s.text[next:loc.LineEnd(s.text, next)]
	return columnOf(s.text, next) == s.column() && (strings.Contains(line, ": ") || strings.HasSuffix(strings.TrimSpace(line), ":")) &&
		s.continuedEnd(end) == end
}

// checkSeparated makes sure that a comma precedes an entry in brackets or braces.
func (s *scanner) checkSeparated(end int) {
	switch s.last() {
	case token.CollectEntryType, token.SequenceStartType, token.MappingStartType, token.MappingValueType:
	default:
		if s.outdented() {
			s.failUnclosed()
		}
		s.failf(s.pos, end, "a comma is missing before %s", problem.Quote(s.text[s.pos:end]))
	}
}

// outdented reports whether this line looks like one outside the open brackets.
func (s *scanner) outdented() bool { return s.first && s.column() <= s.top().column }

func (s *scanner) openFlow(opener byte) {
	f := frame{kind: Mapping, closer: '}', column: s.top().column, start: s.pos}
	t := token.MappingStartType
	if opener == '[' {
		if end, ok := flowRunEnd(s.text, s.pos); ok && len(s.frames) < maxDepth {
			s.value(Run, end)
			return
		}
		f.kind, f.closer, t = List, ']', token.SequenceStartType
	}
	s.checkValueAllowed(s.pos + 1)
	s.push(f)
	s.emit(t, Empty, s.pos+1)
}

func (s *scanner) closeFlow(closer byte) {
	switch {
	case !s.inFlow():
		s.failf(s.pos, s.pos+1, "%q closes nothing", closer)
		return
	case s.top().closer != closer:
		s.failUnclosed()
		return
	}
	s.fillEmpty()
	s.pop()
	if closer == ']' {
		s.emit(token.SequenceEndType, Empty, s.pos+1)
	} else {
		s.emit(token.MappingEndType, Empty, s.pos+1)
	}
}

// comma passes over spare commas, as LLVM does.
func (s *scanner) comma() {
	switch s.last() {
	case token.CollectEntryType, token.SequenceStartType, token.MappingStartType:
		s.pos++
		return
	}
	if top := s.top(); top.kind == List { // [ a: 1, b: 2 ] holds two mappings
		s.openKeys, top.keys = s.openKeys-top.keys, 0
	}
	s.fillEmpty()
	s.emit(token.CollectEntryType, Empty, s.pos+1)
}

func (s *scanner) failUnclosed() {
	top := s.top()
	s.failf(top.start, top.start+1, "this %q is never closed by %q", s.text[top.start], top.closer)
}
