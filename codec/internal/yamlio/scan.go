package yamlio

import (
	"strings"

	"github.com/goccy/go-yaml/token"

	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/problem"
)

// A lexeme is a token of the parser's, with its exact place in the text.
type lexeme struct {
	token.Token
	position token.Position
	span     loc.Span
	kind     Kind
}

// A frame is a list or mapping that is still open.
type frame struct {
	kind   Kind
	column int  // of its keys or dashes
	closer byte // 0 for one that is not in brackets or braces
	start  int
	keys   int
}

type scanner struct {
	text      string // ends where the document does
	pos       int
	line      int // differs between tokens on different lines, and no more
	lineStart int
	first     bool // no token precedes this one on its line
	expecting bool // a key or dash awaits its value
	frames    []frame
	openKeys  int
	lexemes   []lexeme
	err       *Fault
}

// scan splits the document that starts at pos into tokens.
func scan(text string, pos int) ([]lexeme, *Fault) {
	s := &scanner{text: text, pos: pos, line: 1, first: true, expecting: true}
	s.lineStart = loc.LineStart(text, pos)
	s.lexemes = make([]lexeme, 0, min((len(text)-pos)/8, 4096))
	for s.skipBlank(); s.err == nil && s.pos < len(text); s.skipBlank() {
		s.scanToken()
	}
	if s.inFlow() {
		s.failUnclosed()
	}
	s.fillEmpty()
	return s.lexemes, s.err
}

func (s *scanner) scanToken() {
	switch c := s.text[s.pos]; {
	case c == '[' || c == '{':
		s.openFlow(c)
	case c == ']' || c == '}':
		s.closeFlow(c)
	case c == ',' && s.inFlow():
		s.comma()
	case c == '-' && s.blankAt(s.pos+1):
		s.dash()
	case c == '\'' || c == '"':
		s.scalar(Quoted, s.quotedEnd())
	case (c == '|' || c == '>') && !s.inFlow():
		s.value(Block, s.blockEnd())
	case c == '!' || c == '&':
		s.skipProperty()
	case c == '`':
		s.failf(s.pos, s.wordEnd(), "a backtick cannot start YAML; if this is a Markdown code fence, keep only what it encloses")
	case strings.HasPrefix(s.text[s.pos:], noBreakSpace):
		s.failNoBreakSpace(s.pos)
	case c == '*':
		s.failf(s.pos, s.wordEnd(), "YAML aliases are not allowed; write the value out")
	case c == '?' && s.blankAt(s.pos+1):
		s.failf(s.pos, s.pos+1, "YAML's explicit keys are not supported; write Key: value")
	case c == ':' && s.blankAt(s.pos+1):
		s.failf(s.pos, s.pos+1, "this colon needs a key before it; write Key: value")
	default:
		s.scalar(Plain, s.plainEnd(s.pos))
	}
}

func (s *scanner) skipBlank() {
	from := s.pos
	s.pos = skipBlank(s.text, from)
	newline := strings.LastIndexByte(s.text[from:s.pos], '\n')
	if newline >= 0 {
		s.line++
		s.lineStart, s.first = from+newline+1, true
	}
	if !s.first || s.pos == len(s.text) || s.inFlow() {
		return
	}
	if indent := s.text[s.lineStart:s.pos]; strings.Contains(indent, "\t") && strings.TrimSpace(indent) == "" {
		s.failf(s.lineStart, s.pos, "a tab indents this line, but YAML is indented with spaces").
			Suggestion = strings.ReplaceAll(indent, "\t", "  ")
	}
}

// skipProperty passes an anchor or a tag. Neither changes a value.
func (s *scanner) skipProperty() {
	end := s.wordEnd()
	if tag := s.text[s.pos:end]; len(s.lexemes) == 0 && tag[0] == '!' && tag != "!dxcontainer" {
		s.failf(s.pos, end, "the document is tagged %s, but only !dxcontainer is understood", problem.Quote(tag)).
			Suggestion = "!dxcontainer"
	}
	s.pos = end
}

func (s *scanner) scalar(kind Kind, end int) {
	colon := end
	for colon < len(s.text) && (s.text[colon] == ' ' || s.text[colon] == '\t') {
		colon++
	}
	switch {
	case s.err != nil:
	case s.colonAt(colon), kind == Quoted && s.inFlow() && strings.HasPrefix(s.text[colon:], ":"):
		s.key(kind, end, colon)
	case kind == Plain && s.expecting && !s.inFlow() && s.startsMapping(end):
		s.failKeyless(end)
	case kind == Plain && s.expecting && !s.inFlow():
		s.value(kind, s.continuedEnd(end))
	default:
		s.value(kind, end)
	}
}

func (s *scanner) key(kind Kind, end, colon int) {
	switch {
	case s.last() == token.MappingValueType && (!s.first || s.inFlow()):
		s.failf(s.pos, colon+1, "a key cannot follow another on its line; start a new line, or quote the value")
	case s.inFlow():
		s.checkSeparated(end)
	default:
		s.enterBlock(Mapping, end)
	}
	if s.err != nil {
		return
	}
	s.top().keys++
	if s.openKeys++; s.openKeys > maxKeys {
		s.failf(s.pos, end, "more than 1,000 keys are in the mappings open at once").Limit = true
	}
	s.emit(token.StringType, kind, end)
	s.pos = colon
	s.emit(token.MappingValueType, Empty, colon+1)
	s.expecting = true
}

func (s *scanner) value(kind Kind, end int) {
	s.checkValueAllowed(end)
	s.emit(token.StringType, kind, end)
}

func (s *scanner) dash() {
	switch {
	case s.inFlow():
		s.failUnclosed()
	case s.last() == token.MappingValueType && !s.first:
		s.failf(s.pos, s.pos+1, "a list that uses dashes starts on the line after its key")
	case s.last() == token.MappingValueType && s.column() >= s.top().column:
		if end, ok := blockRunEnd(s.text, s.pos, s.column()); ok {
			s.emit(token.StringType, Run, end)
			s.lexemes[len(s.lexemes)-1].position.Column++ // a value must be deeper than its key
			return
		}
	}
	s.enterBlock(List, s.pos+1)
	s.emit(token.SequenceEntryType, Empty, s.pos+1)
	s.expecting = true
}

// fillEmpty supplies an omitted value, which would cost the parser a copy of all tokens.
func (s *scanner) fillEmpty() {
	if t := s.last(); t == token.MappingValueType || t == token.SequenceEntryType {
		empty := s.lexemes[len(s.lexemes)-1]
		empty.Type, empty.span.Start = token.StringType, empty.span.End
		empty.position.Column++
		s.lexemes = append(s.lexemes, empty)
	}
}

func (s *scanner) emit(t token.Type, kind Kind, end int) {
	if len(s.lexemes) >= MaxTokens {
		s.failf(s.pos, end, "the document has more than 250,000 tokens, not counting byte runs").Limit = true
	}
	s.lexemes = append(s.lexemes, lexeme{
		Token:    token.Token{Type: t},
		position: token.Position{Line: s.line, Column: s.column() + 1},
		span:     loc.Span{Start: s.pos, End: end},
		kind:     kind,
	})
	s.pos, s.first, s.expecting = end, false, false
}

func (s *scanner) last() token.Type {
	if len(s.lexemes) == 0 {
		return token.UnknownType
	}
	return s.lexemes[len(s.lexemes)-1].Type
}

func (s *scanner) column() int { return s.pos - s.lineStart }

// failf keeps the first error. It returns the new one, for details to be added.
func (s *scanner) failf(start, end int, format string, args ...any) *Fault {
	err := Faultf(loc.Span{Start: start, End: end}, format, args...)
	if s.err == nil {
		s.err = err
	}
	return err
}
