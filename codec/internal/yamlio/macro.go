package yamlio

import (
	"iter"
	"sort"
	"strings"

	"example.com/dxplay/codec/internal/loc"
)

// A Macro is one use of yaml2obj's [[NAME]] or [[NAME=default]].
type Macro struct {
	loc.Span
	Name       string
	Default    string
	HasDefault bool
}

// Macros yields the uses of macros in a text.
func Macros(text string) iter.Seq[Macro] {
	return func(yield func(Macro) bool) {
		for pos := 0; ; {
			i := strings.Index(text[pos:], "[[")
			if i < 0 {
				return
			}
			length := strings.IndexByte(text[pos+i:], ']')
			if length < 0 {
				return
			}
			closer := pos + i + length
			start := strings.LastIndexByte(text[:closer], '[') - 1
			if pos = closer + 1; text[start] != '[' || !strings.HasPrefix(text[closer:], "]]") {
				continue
			}
			pos++
			m := Macro{Span: loc.Span{Start: start, End: pos}}
			m.Name, m.Default, m.HasDefault = strings.Cut(text[start+2:pos-2], "=")
			if !yield(m) {
				return
			}
		}
	}
}

// An Expansion is a text with its macros replaced.
type Expansion struct {
	Text          string
	before, after []loc.Span // of each replacement
}

// Expand replaces macros by their values or defaults. One with neither stays.
func Expand(text string, values map[string]string) (*Expansion, *Fault) {
	e := &Expansion{Text: text}
	var out strings.Builder
	copied, uses := 0, 0
	for m := range Macros(text) {
		if uses++; uses > MaxTokens {
			return nil, Faultf(m.Span, "the text has more than 250,000 macros, which is the limit on tokens")
		}
		value, ok := values[m.Name]
		if !ok && !m.HasDefault {
			continue
		} else if !ok {
			value = m.Default
		}
		if out.Len()+len(value)+len(text)-copied-m.Len() > MaxSize {
			return nil, Faultf(m.Span, "with its macros replaced, the text is larger than the limit of 128 MiB")
		}
		out.WriteString(text[copied:m.Start])
		e.before = append(e.before, m.Span)
		e.after = append(e.after, loc.Span{Start: out.Len(), End: out.Len() + len(value)})
		out.WriteString(value)
		copied = m.End
	}
	if copied > 0 {
		out.WriteString(text[copied:])
		e.Text = out.String()
	}
	return e, nil
}

// Original returns the span of the unexpanded text that a span came from.
func (e *Expansion) Original(span loc.Span) loc.Span {
	start := translate(span.Start, e.after, e.before).Start
	if span.Len() == 0 {
		return loc.Span{Start: start, End: start}
	}
	return loc.Span{Start: start, End: translate(span.End-1, e.after, e.before).End}
}

// Expanded returns where an offset of the unexpanded text went.
func (e *Expansion) Expanded(offset int) int { return translate(offset, e.before, e.after).Start }

// translate returns what the byte at offset corresponds to on the other side.
func translate(offset int, from, to []loc.Span) loc.Span {
	i := sort.Search(len(from), func(i int) bool { return from[i].Start > offset }) - 1
	if i >= 0 && from[i].Contains(offset) {
		return to[i]
	} else if i >= 0 {
		offset += to[i].End - from[i].End
	}
	return loc.Span{Start: offset, End: offset + 1}
}
