package leak

import (
	"strings"

	"example.com/dxplay/codec/internal/change"
	"example.com/dxplay/codec/internal/document"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/order"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/yamlio"
)

// commentEdits removes each run of comments that looks like debug data.
func (a *audit) commentEdits() (edits []document.Edit) {
	for _, run := range a.comments() {
		text := a.expansion.Text
		if !change.LooksLikeDebugData(text[run.Start:run.End]) {
			continue
		}
		run.Start = len(strings.TrimRight(text[:run.Start], " \t"))
		if run.Start == 0 || text[run.Start-1] == '\n' { // whole lines go with their last line break
			run.End = len(text) - len(strings.TrimPrefix(strings.TrimPrefix(text[run.End:], "\r"), "\n"))
		}
		edits = append(edits, document.Edit{Text: a.expansion.Original(run)})
	}
	return edits
}

// comments returns the runs of comments that only blanks divide, in the expanded text.
func (a *audit) comments() (runs []loc.Span) {
	if a.expansion == nil {
		return nil
	}
	text, quoted := a.expansion.Text, a.quoted()
	for pos := 0; pos < len(text); pos++ {
		if !startsComment(text, pos) {
			continue
		}
		start := pos
		for len(quoted) > 0 && quoted[0].End <= start {
			quoted = quoted[1:]
		}
		if len(quoted) > 0 && quoted[0].Contains(start) {
			continue
		}
		line, _, _ := strings.Cut(text[start:], "\n")
		pos = start + len(strings.TrimSuffix(line, "\r"))
		if last := len(runs) - 1; last >= 0 && strings.TrimSpace(text[runs[last].End:start]) == "" && isFirstOnLine(text, runs[last].Start) {
			runs[last].End = pos
		} else {
			runs = append(runs, loc.Span{Start: start, End: pos})
		}
	}
	return runs
}

func isFirstOnLine(text string, pos int) bool {
	before := strings.TrimRight(text[:pos], " \t")
	return before == "" || strings.HasSuffix(before, "\n")
}

// startsComment also counts a directive, and what follows a document's end marker, since nothing reads them.
func startsComment(text string, pos int) bool {
	lineStart := func(at int) bool { return at == 0 || text[at-1] == '\n' }
	switch text[pos] {
	case '#':
		return pos == 0 || text[pos-1] <= ' '
	case '%':
		return lineStart(pos)
	default:
		return text[pos] > ' ' && strings.HasSuffix(text[:pos], "... ") && lineStart(pos-len("... "))
	}
}

// quoted returns, in order, where a # may be no comment: in strings, and in
// documents that were not read. A block of bytes can have comments.
func (a *audit) quoted() (spans []loc.Span) {
	for _, d := range a.documents {
		if d.Document == nil {
			spans = append(spans, d.span)
			continue
		}
		for f := range d.Image.Tree.Root.All() {
			if _, isString := f.Value.(*schema.Text); isString && f.Node != nil {
				body := f.Node.Raw
				if f.Node.Kind == yamlio.Block {
					_, body, _ = strings.Cut(body, "\n")
				}
				spans = append(spans, loc.Span{Start: f.Node.End - len(body), End: f.Node.End})
			}
		}
	}
	order.Stable(spans, func(a, b loc.Span) int { return a.Start - b.Start })
	return spans
}

// defaultEdits removes the defaults that a value hides, if they look like debug data.
func (a *audit) defaultEdits() (edits []document.Edit) {
	for m := range yamlio.Macros(a.text) {
		if _, hidden := a.options.Macros[m.Name]; hidden && change.LooksLikeDebugData(m.Default) {
			edits = append(edits, document.Edit{Text: m.Span, New: "[[" + m.Name + "]]"})
		}
	}
	return edits
}
