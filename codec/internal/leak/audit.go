package leak

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/change"
	"example.com/dxplay/codec/internal/document"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/yamlio"
)

func stripText(text string, options document.Options) (string, document.Options) {
	first := auditText(text, options)
	s := first
	// One after the other, since a part that goes takes its comments and macros with it.
	for _, step := range []func(*audit) []document.Edit{(*audit).documentEdits, (*audit).listingEdits, (*audit).commentEdits, (*audit).defaultEdits} {
		if edits := step(s); len(edits) > 0 && !editsOverlap(edits) {
			s = auditText(document.Apply(s.text, edits), options)
		}
	}
	s.options.Macros = s.usedMacros()
	if first.chosen != nil && (s.chosen == nil || slices.ContainsFunc(s.leaks(), func(l Leak) bool { return !l.Stays })) {
		return first.chosen.DecodeAlike(change.Scrubbed(first.chosen)), document.Options{}
	}
	return s.text, s.options
}

// Building one document reads the whole text, so only so many are checked.
const (
	maxCheckedDocuments = 200
	maxCheckedText      = 16 << 20 // the text's size times their number
)

// An audit is a text with all of its documents built.
type audit struct {
	text      string
	options   document.Options
	expansion *yamlio.Expansion  // nil if the text passes a limit
	count     int                // of documents, the empty ones included
	documents []auditedDocument  // without them
	chosen    *document.Document // nil if it has errors
}

type auditedDocument struct {
	*document.Document // nil if it could not be checked
	number             int
	span               loc.Span // in the expanded text
	isChosen           bool
}

func auditText(text string, options document.Options) *audit {
	a := &audit{text: document.PlainText(text), options: options}
	expansion, fault := yamlio.Expand(a.text, options.Macros)
	if fault != nil {
		return a
	}
	all, fault := yamlio.Documents(expansion.Text)
	if fault != nil {
		return a
	}
	a.expansion, a.count = expansion, len(all)
	affordable, passed := min(maxCheckedDocuments, maxCheckedText/max(len(expansion.Text), 1)), false
	for i, each := range all {
		if each.Empty {
			continue
		}
		d := auditedDocument{number: i + 1, span: each.Span, isChosen: !passed && i+1 >= options.Document}
		passed = passed || d.isChosen
		if d.isChosen || len(a.documents) < affordable {
			if built := document.Encode(a.text, document.Options{Document: d.number, Macros: options.Macros}); built.File != nil {
				d.Document = built
			}
		}
		if d.isChosen {
			a.chosen = d.Document
		}
		a.documents = append(a.documents, d)
	}
	return a
}

func (a *audit) leaks() (leaks []Leak) {
	if a.expansion == nil {
		return []Leak{{What: "a text that is too large to be checked for debug data", Stays: true}}
	}
	unchecked := 0
	for _, d := range a.documents {
		where := ""
		if a.count > 1 {
			where = fmt.Sprintf(", in document %d", d.number)
		}
		switch {
		case d.Document != nil:
			for _, leak := range documentLeaks(d.Document) {
				leaks = append(leaks, Leak{leak.What + where, leak.Stays})
			}
		case d.isChosen:
			leaks = append(leaks, Leak{What: "text that has errors, and so cannot be checked for debug data" + where, Stays: true})
		default:
			unchecked++
		}
	}
	if unchecked > 0 {
		leaks = append(leaks, Leak{What: fmt.Sprintf("%d of the %d documents, which cannot be checked owing to errors or their number", unchecked, a.count)})
	}
	return append(leaks, a.looseLeaks()...)
}

// documentEdits strips each document. One that could not be checked is emptied,
// which keeps the numbers of the others.
func (a *audit) documentEdits() (edits []document.Edit) {
	for _, d := range a.documents {
		switch {
		case d.Document != nil:
			edits = append(edits, change.StripEdits(d.Document)...)
		case !d.isChosen:
			edits = append(edits, document.Edit{Text: a.expansion.Original(d.span), New: "\nParts: []\n"})
		}
	}
	return edits
}

// usedMacros returns the values of those macros that the text has outside its comments.
func (a *audit) usedMacros() (used map[string]string) {
	comments := a.comments()
	for m := range yamlio.Macros(a.text) {
		for len(comments) > 0 && a.expansion.Original(comments[0]).End <= m.Start {
			comments = comments[1:]
		}
		inComment := len(comments) > 0 && a.expansion.Original(comments[0]).Start < m.Start
		if value, ok := a.options.Macros[m.Name]; ok && (!inComment || strings.Contains(value, "\n")) {
			if used == nil {
				used = map[string]string{}
			}
			used[m.Name] = value
		}
	}
	return used
}

// looseLeaks are those in text that gives no bytes.
func (a *audit) looseLeaks() (leaks []Leak) {
	for _, found := range []struct {
		edits []document.Edit
		what  string
	}{
		{a.commentEdits(), "comments that hold bytes, paths or a debug part"},
		{a.defaultEdits(), "defaults of macros that hold bytes, paths or a debug part"},
	} {
		if len(found.edits) > 0 {
			line := 1 + strings.Count(a.text[:found.edits[0].Text.Start], "\n")
			leaks = append(leaks, Leak{What: fmt.Sprintf("%s, from line %d", found.what, line)})
		}
	}
	unused, used := maps.Clone(a.options.Macros), a.usedMacros()
	maps.DeleteFunc(unused, func(name, value string) bool { return used[name] == value || !change.LooksLikeDebugData(value) })
	if len(unused) > 0 {
		leaks = append(leaks, Leak{What: "bytes or paths in the values of " + problem.Count(len(unused), "macro") + " that the text does not use"})
	}
	return leaks
}

func editsOverlap(edits []document.Edit) bool {
	for i := 1; i < len(edits); i++ {
		if edits[i].Text.Start < edits[i-1].Text.End {
			return true
		}
	}
	return false
}
