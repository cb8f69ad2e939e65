package yamlio

import (
	"strings"

	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/problem"
)

func (s *scanner) blankAt(pos int) bool {
	return pos >= len(s.text) || class[s.text[pos]] == space
}

func (s *scanner) flowMarkAt(pos int) bool {
	return s.inFlow() && strings.IndexByte(",[]{}", s.text[pos]) >= 0
}

// colonAt reports whether the colon that ends a key is at pos.
func (s *scanner) colonAt(pos int) bool {
	return pos < len(s.text) && s.text[pos] == ':' && (s.blankAt(pos+1) || s.flowMarkAt(pos+1))
}

func (s *scanner) wordEnd() int {
	end := s.pos + 1
	for !s.blankAt(end) && !s.flowMarkAt(end) {
		end++
	}
	return end
}

// plainEnd returns where an unquoted scalar's line stops, less trailing space.
func (s *scanner) plainEnd(start int) int {
	end := start + 1
	for pos := end; pos < len(s.text); pos++ {
		switch c := s.text[pos]; {
		case class[c]&(digit|letter) != 0:
			end = pos + 1
		case strings.HasPrefix(s.text[pos:], noBreakSpace):
			s.failNoBreakSpace(pos)
			return end
		case c == '\n', c == '#' && s.blankAt(pos-1), s.colonAt(pos), s.flowMarkAt(pos):
			return end
		case class[c] != space:
			end = pos + 1
		}
	}
	return end
}

// noBreakSpace comes with text that is copied from web pages.
const noBreakSpace = "\u00A0"

func (s *scanner) failNoBreakSpace(pos int) {
	fault := s.failf(pos, pos+len(noBreakSpace), "this is a no-break space, which YAML does not take for a space; quote it if it is meant")
	fault.Suggestion, fault.Slip = " ", problem.Lookalike
}

// continuedEnd extends an unquoted value over the deeper lines after it. A line
// that looks like a key or an item is left to be reported as misplaced.
func (s *scanner) continuedEnd(end int) int {
	for {
		next := end
		for next < len(s.text) && class[s.text[next]] == space {
			next++
		}
		gap := s.text[end:next]
		newline := strings.LastIndexByte(gap, '\n')
		if next == len(s.text) || newline < 0 || len(gap)-newline-1 <= s.top().column ||
			s.text[next] == '#' || s.text[next] == '-' {
			return end
		}
		further := s.plainEnd(next)
		if s.colonAt(skipBlank(s.text, further)) {
			return end
		}
		end = further
	}
}

func (s *scanner) quotedEnd() int {
	quote := s.text[s.pos]
	for pos := s.pos + 1; pos < len(s.text); pos++ {
		switch c := s.text[pos]; {
		case quote == '"' && c == '\\', quote == '\'' && strings.HasPrefix(s.text[pos:], "''"):
			pos++
		case c == quote:
			if raw := s.text[s.pos : pos+1]; strings.Contains(raw, `\`) {
				if _, err := unquote(raw); err != nil {
					s.failf(s.pos, pos+1, "%v", err)
				}
			}
			return pos + 1
		}
	}
	s.failf(s.pos, s.pos+1, "this quote is never closed")
	return len(s.text)
}

// blockEnd returns where the block scalar that starts here stops: after the
// last line that is deeper than its key. A shallower comment does not stop it.
func (s *scanner) blockEnd() int {
	end := s.wordEnd()
	if rest := skipBlank(s.text, end); strings.Trim(s.text[s.pos+1:end], "+-123456789") != "" || rest < loc.LineEnd(s.text, end) {
		s.failf(s.pos, loc.LineEnd(s.text, end), "the text of a block scalar starts on the line after %q", s.text[s.pos])
	}
	keepsBlankLines := strings.Contains(s.text[s.pos:end], "+")
	for pos := loc.LineEnd(s.text, end) + 1; pos < len(s.text); {
		stop := loc.LineEnd(s.text, pos)
		line := strings.TrimLeft(s.text[pos:stop], " ")
		switch indent := stop - pos - len(line); {
		case line == "" || line == "\r":
			if keepsBlankLines {
				end = stop
			}
		case indent > s.top().column:
			end = stop
		case line[0] != '#':
			return end
		}
		pos = stop + 1
	}
	return end
}
