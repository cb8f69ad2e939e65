package leak

import (
	"fmt"
	"strings"

	"example.com/dxplay/codec/internal/catalog"
	"example.com/dxplay/codec/internal/change"
	"example.com/dxplay/codec/internal/document"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/shader"
)

// documentLeaks returns what one document that builds could give away.
func documentLeaks(d *document.Document) (leaks []Leak) {
	parts := d.File.Parts()
	for i := range d.Image.Parts {
		written := &d.Image.Parts[i]
		switch {
		case i < len(parts) && parts[i].Debug, shader.IsDebugPart(written.Name, written.Data):
			name := written.Name
			if stored := d.Image.StoredName(written); catalog.Of(stored).Is(catalog.Debug) {
				name = stored
			}
			leaks = append(leaks, Leak{What: describeDebugPart(name, len(written.Data))})
		case i < len(parts):
			inCode, inComments := sourceNamesIn(d.ListingOf(written))
			if doubt := change.Doubt(parts[i]); doubt != "" {
				leaks = append(leaks, Leak{What: doubt, Stays: true})
			} else if inCode {
				leaks = append(leaks, Leak{What: "the name of a source file in the program of " + written.Name, Stays: true})
			}
			if inComments {
				leaks = append(leaks, Leak{What: "comments in the assembly of " + written.Name + " that name source files"})
			}
		}
	}
	if change.HidesData(d.File) {
		leaks = append(leaks, Leak{What: "Patches or bytes outside every part, which may hide parts"})
	}
	return leaks
}

// sourceNamesIn reports where a listing names files that its bytes do not show. The comments of
// a debug build do, and DXC names the function that sets a library's static variables after the file.
func sourceNamesIn(f *schema.Field) (code, comments bool) {
	if f == nil || !namesSource(f.Listing().Program.Text()) || shader.HoldsDebugData(f.Listing().Code) {
		return false, false
	}
	for line := range strings.Lines(f.Listing().Program.Text()) {
		start := commentStart(line)
		code, comments = code || namesSource(line[:start]), comments || namesSource(line[start:])
	}
	return code, comments
}

// commentStart returns the length of a line that has no comment.
func commentStart(line string) int {
	quoted := false
	for i, c := range line {
		if quoted = quoted != (c == '"'); !quoted && strings.ContainsRune("/;#", c) {
			return i
		}
	}
	return len(line)
}

func namesSource(text string) bool {
	return shader.NamesSource([]byte(text)) || strings.Contains(text, "#line")
}

// listingEdits removes those comments.
func (a *audit) listingEdits() (edits []document.Edit) {
	for _, d := range a.documents {
		if d.Document == nil {
			continue
		}
		for i := range d.Image.Parts {
			f := d.ListingOf(&d.Image.Parts[i])
			if _, inComments := sourceNamesIn(f); inComments {
				edits = append(edits, uncomment(d.Document, f.Listing())...)
			}
		}
	}
	return edits
}

func uncomment(d *document.Document, l *schema.Listing) (edits []document.Edit) {
	at := 0
	for line := range strings.Lines(l.Program.Text()) {
		start := commentStart(line)
		if _, exact := l.InDocument(loc.Span{}); exact && namesSource(line[start:]) {
			comment := loc.Span{Start: start, End: len(strings.TrimRight(line, "\r\n"))}
			edits = append(edits, document.Edit{Text: d.Original(l, comment.Shift(at))})
		}
		at += len(line)
	}
	return edits
}

func describeDebugPart(name string, size int) string {
	if purpose := catalog.Of(name).Purpose; purpose != "" {
		return fmt.Sprintf("%s (%s, %s)", name, purpose, problem.Count(size, "byte"))
	}
	return fmt.Sprintf("%s (an unknown part that shows signs of debug data, %s)", problem.Quote(name), problem.Count(size, "byte"))
}
