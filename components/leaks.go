package components

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"example.com/dxplay/codec"
)

// Building one document reads the whole text, so only so many are checked.
const (
	maxCheckedDocuments = 200
	maxCheckedText      = 16 << 20 // the text's size times their number
)

// leaks is what a text could give away. A link holds all of the text, so every
// document counts, and not only the chosen one.
type leaks struct {
	documents int
	debug     []debugDocument
	unchecked int  // how many documents have parts that cannot be known
	commented bool // comments hold bytes, as when a part was commented out
}

type debugDocument struct {
	number int
	doc    *codec.Document
}

func (s *state) findLeaks() leaks {
	found := leaks{documents: max(len(s.doc.Documents), 1), commented: hasCommentedBytes(s.text)}
	affordable := min(maxCheckedDocuments, maxCheckedText/len(s.text))
	for number := 1; number <= found.documents; number++ {
		var doc *codec.Document
		if number == max(s.options.Document, 1) {
			doc = s.doc
		} else if number <= affordable {
			doc = codec.Encode(s.text, codec.Options{Document: number, Macros: s.options.Macros})
		}
		if doc == nil || doc.File == nil {
			found.unchecked++
			continue
		}
		if mayHideParts(doc.File, s.text) {
			found.unchecked++
		}
		if len(doc.File.StripDebug().Remove) > 0 {
			found.debug = append(found.debug, debugDocument{number, doc})
		}
	}
	return found
}

// maxHarmlessPatches is room for lies about fields, but not for a source file.
const maxHarmlessPatches = 64

// mayHideParts reports whether the text may hold data that is in none of the
// file's parts: between them, cut off the end, or written as Patches because the file is damaged.
func mayHideParts(file *codec.File, text string) bool {
	patches, ok := file.Find("Patches")
	return ok && totalSize(patches.Spans()) > maxHarmlessPatches || file.HasStrayData() || strings.Contains(text, "Truncate:")
}

// hasCommentedBytes reports whether comments hold a run of hex that is far longer than a digest.
func hasCommentedBytes(text string) bool {
	const harmless = 96
	digits := 0
	for line := range strings.Lines(text) {
		_, comment, _ := strings.Cut(line, "#")
		before := strings.TrimRight(comment, "0123456789ABCDEFabcdefx,[]' \r\n")
		run := comment[len(before):]
		if before != "" || comment == "" {
			digits = 0
		}
		if digits += len(run) - strings.Count(run, " "); digits > harmless {
			return true
		}
	}
	return false
}

func (l leaks) any() bool { return len(l.debug) > 0 || l.unchecked > 0 || l.commented }

// stripEdits removes the debug parts of all the documents in one step.
func (l leaks) stripEdits() ([]codec.Edit, error) {
	var all []codec.Edit
	for _, d := range l.debug {
		edits, err := d.doc.Change(d.doc.File.StripDebug())
		if err != nil {
			return nil, err
		}
		all = append(all, edits...)
	}
	return all, nil
}

// pathOnceStripped follows the selected field as its part moves up the list.
// It is "" if the field goes too.
func (s *state) pathOnceStripped() string {
	if s.selection == nil || s.broken {
		return ""
	}
	path, kept := s.selection.field.Path(), 0
	for _, part := range s.build.parts {
		within, ok := strings.CutPrefix(path, part.Field.Path())
		switch {
		case ok && part.Debug:
			return ""
		case ok:
			return "Parts[" + strconv.Itoa(kept) + "]" + within
		case !part.Debug:
			kept++
		}
	}
	return path
}

// maxLeakRows keeps the dialog's buttons on the screen.
const maxLeakRows = 8

func (l leaks) rows() (rows g.Group) {
	for _, d := range l.debug {
		for _, part := range slices.DeleteFunc(d.doc.File.Parts(), func(p codec.Part) bool { return !p.Debug }) {
			extent := count(len(part.Data), "byte")
			if l.documents > 1 {
				extent += ", document " + strconv.Itoa(d.number)
			}
			rows = append(rows, h.Li(h.Code(g.Text(part.Name)), g.Text(" "+part.Purpose+" "), span("hint", extent)))
		}
	}
	if more := len(rows) - maxLeakRows; more > 0 {
		return append(rows[:maxLeakRows], h.Li(h.Class("hint"), g.Text("And "+count(more, "more part")+".")))
	}
	return rows
}

func (l leaks) doubt() string {
	const advice = " A link holds the whole text, so look for ILDB, SRCI, SPDB, PRIV and the like: " +
		"such parts can hold the shader's source and its author's paths."
	if l.documents == 1 {
		return "The text has errors, or Patches or stray bytes that may hide parts, so it could not all be checked for debug data." + advice
	}
	return fmt.Sprintf("%s of the %s documents could not be checked for debug data, owing to errors, Patches or their number.",
		thousands(l.unchecked), thousands(l.documents)) + advice
}

func leakWarning(s *state) g.Node {
	l := s.share.leaks
	strippable := len(l.debug) > 0
	return g.Group{
		g.If(strippable, g.Group{
			h.P(g.Text("These parts can hold the shader's source and its author's paths. Anyone with the link could read them.")),
			h.Ul(h.Class("leaks"), l.rows()),
			h.P(h.Class("hint"), g.Text("Stripping removes them from your text. Undo brings them back.")),
		}),
		g.If(l.unchecked > 0, h.P(g.Text(l.doubt()))),
		g.If(l.commented, h.P(g.Text("Some comments hold bytes, as when a part is commented out. A link includes the comments, and stripping leaves them."))),
		h.Div(h.Role("alert"), g.If(s.share.trouble != "", h.P(h.Class("notice"), g.Text(s.share.trouble)))),
		h.Div(h.Class("choices"),
			g.If(strippable, button(actionStrip, "", h.ID("share-strip"), h.Class("button primary"), h.AutoFocus(), g.Text("Strip and share"))),
			button(actionShareAsIs, "", h.ID("share-as-is"), h.Class("button"), g.Text("Share as it is")),
			button(actionCloseDialog, "", h.Class("button"), g.Text("Cancel")),
		),
	}
}
