package components

import (
	"bytes"
	"errors"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"example.com/dxplay/codec"
)

const (
	actionOffsetTyped  = "offset-typed" // Value is what the box holds
	actionPatternTyped = "pattern-typed"
	actionGoTo         = "go-to"
	actionFindNext     = "find-next"
	actionFindPrevious = "find-previous"
	actionFindText     = "find-text"
)

const (
	effectFocusHex = "focus-hex" // give the hex view the keyboard
	effectFindText = "find-text" // open the editor's search panel
)

// search is the state of the bar over the hex view.
type search struct {
	offset, pattern string // as typed

	outcome  string
	failed   bool
	selected *selection // the outcome holds only while this is the selection
}

var searchActions = actions{
	actionOffsetTyped: func(s *state, e Event) []Effect {
		s.search = search{offset: e.Value, pattern: s.search.pattern}
		return nil
	},
	actionPatternTyped: func(s *state, e Event) []Effect {
		s.search = search{offset: s.search.offset, pattern: e.Value}
		return nil
	},
	actionGoTo:         func(s *state, _ Event) []Effect { return s.goToOffset() },
	actionFindNext:     func(s *state, _ Event) []Effect { return s.findBytes(false) },
	actionFindPrevious: func(s *state, _ Event) []Effect { return s.findBytes(true) },
	actionFindText:     func(*state, Event) []Effect { return []Effect{{Kind: effectFindText}} },
}

func (s *state) reportSearch(outcome string, failed bool) {
	s.search.outcome, s.search.failed, s.search.selected = outcome, failed, s.selection
}

func (s *state) goToOffset() []Effect {
	offset, decimal, err := parseOffset(s.search.offset)
	switch {
	case err != nil:
		s.reportSearch("Write a0, 0x40 or 64", true)
	case s.build == nil || s.build.size == 0:
		s.reportSearch("There are no bytes", true)
	case offset >= uint64(s.build.size):
		s.reportSearch("The last byte is "+hexOffset(s.build.size-1), true)
	default:
		effects := append(s.selectByte(int(offset)), Effect{Kind: effectFocusHex})
		outcome := "At " + hexOffset(int(offset))
		if decimal && offset > 9 {
			outcome = "Decimal " + strconv.FormatUint(offset, 10) + " is " + hexOffset(int(offset))
		}
		s.reportSearch(outcome, false)
		return effects
	}
	return nil
}

// parseOffset reads hex, such as a0, 40h, 0x40 or the view's 000040. Plain digits are decimal.
func parseOffset(text string) (offset uint64, decimal bool, err error) {
	text = strings.TrimSuffix(strings.ToLower(strings.TrimSpace(text)), ":")
	if strings.Trim(text, "0123456789") == "" && !strings.HasPrefix(text, "0") {
		offset, err = strconv.ParseUint(text, 10, 64)
		return offset, true, err
	}
	offset, err = strconv.ParseUint(strings.TrimSuffix(strings.TrimPrefix(text, "0x"), "h"), 16, 64)
	return offset, false, err
}

func (s *state) findBytes(backwards bool) []Effect {
	pattern, err := parsePattern(s.search.pattern)
	if err != nil {
		s.reportSearch(`Write 44 58 or "text"`, true)
		return nil
	}
	from := 0
	if sel := s.selection; sel != nil {
		from = max(sel.cursor, 0)
		if !backwards && sel.run == (codec.Span{Start: from, End: from + len(pattern)}) {
			from++ // past the match that is showing
		}
	}
	at, wrapped := -1, false
	if s.build != nil {
		at, wrapped = findAround(s.build.file.Bytes(), pattern, from, backwards)
	}
	if at < 0 {
		s.reportSearch("Not found", true)
		return nil
	}
	effects := append(s.selectByte(at), s.selectRun(codec.Span{Start: at, End: at + len(pattern)}, at)...)
	outcome := "At " + hexOffset(at)
	if wrapped {
		outcome += ", wrapped around"
	}
	s.reportSearch(outcome, false)
	return effects
}

// parsePattern reads "text" in quotes, or bytes in any form that can be pasted.
func parsePattern(text string) ([]byte, error) {
	text = strings.TrimSpace(text)
	if len(text) > 2 && (text[0] == '"' || text[0] == '\'') && text[len(text)-1] == text[0] {
		return []byte(text[1 : len(text)-1]), nil
	}
	if strings.ContainsAny(text, `"'`) {
		return nil, errors.New("the quotes do not match")
	}
	pattern, _, err := codec.ParseBytes(text)
	return pattern, err
}

// findAround returns the first match at or after from, or the last before it,
// going round the end if it must. It returns -1 if there is none.
func findAround(data, pattern []byte, from int, backwards bool) (at int, wrapped bool) {
	if backwards {
		if at := bytes.LastIndex(data[:min(from+len(pattern)-1, len(data))], pattern); at >= 0 {
			return at, false
		}
		return bytes.LastIndex(data, pattern), true
	}
	if at := bytes.Index(data[from:], pattern); at >= 0 {
		return from + at, false
	}
	return bytes.Index(data, pattern), true
}

func searchBar(s *state) g.Node {
	return g.Group{
		h.Role("search"),
		h.Form(h.Data("action", actionGoTo), h.Title("Go to an offset: a0, 40h, 0x40 and 040 are hex, and 64 is decimal (Ctrl+G)"),
			textBox("go-to", actionOffsetTyped, "Go to offset", s.search.offset)),
		h.Form(h.Data("action", actionFindNext), h.Title(`Find hex digits, such as 44 58, or "text" in quotes (Ctrl+F)`),
			textBox("find-bytes", actionPatternTyped, `Find hex or "text"`, s.search.pattern)),
		iconButton(actionFindPrevious, iconUp, "Previous match (Shift+F3)"),
		iconButton(actionFindNext, iconDown, "Next match (F3)"),
		h.Span(h.Role("status"), g.If(s.search.selected == s.selection,
			g.Group{g.If(s.search.failed, h.Class("failed")), g.Text(s.search.outcome)})),
	}
}
