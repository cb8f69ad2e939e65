package components

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"example.com/dxplay/codec"
)

// leaks is what a link could give away.
type leaks []codec.Leak

// sharedLink is the link that Share makes. Stripping leaves the other files as they are in the page, where it could not be undone.
func (s *state) sharedLink() codec.Link {
	link := s.currentLink()
	if s.share.stripping {
		link.Files = codec.Link{Files: link.Files}.Stripped().Files
	}
	return link
}

// stripEdits returns the one edit that strips the text, and sets the options and the other files to go with it.
func (s *state) stripEdits() ([]codec.Edit, error) {
	link := s.sharedLink()
	stripped := link.Stripped()
	if found := link.Leaks(); len(found) > 0 && slices.Equal(stripped.Leaks(), found) {
		return nil, errors.New("what is left can only be removed by hand")
	}
	if s.options, s.share.stripping = stripped.Options, true; stripped.Text == s.text {
		return nil, nil
	}
	same := 0 // the first lines stay, and with them a caret that is there
	for line := range strings.Lines(s.text) {
		if !strings.HasPrefix(stripped.Text[same:], line) {
			break
		}
		same += len(line)
	}
	return []codec.Edit{{Text: codec.Span{Start: same, End: len(s.text)}, New: stripped.Text[same:]}}, nil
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
const maxLeakRows = 6

// list shows the leaks that stripping leaves, or else those that it removes. It is nil if there are none.
func (l leaks) list(staying bool) g.Node {
	var rows g.Group
	found := slices.DeleteFunc(slices.Clone(l), func(leak codec.Leak) bool { return leak.Stays != staying })
	for _, leak := range found[:min(len(found), maxLeakRows)] {
		rows = append(rows, h.Li(g.Text(strings.ToUpper(leak.What[:1])+leak.What[1:])))
	}
	if rows == nil {
		return nil
	}
	more := len(found) - len(rows)
	return h.Ul(h.Class("leaks"), rows, g.If(more > 0, h.Li(h.Class("hint"), g.Text("And "+thousands(more)+" more."))))
}

func leakWarning(s *state) g.Node {
	removable, staying := s.share.leaks.list(false), s.share.leaks.list(true)
	strippable := removable != nil
	return g.Group{
		h.P(g.Text("Anyone with the link could read all of your text. This much of it may hold the shader's source or its author's paths.")),
		g.If(strippable, g.Group{
			removable,
			h.P(h.Class("hint"), g.Text("Stripping removes that from your text, and forgets the values of macros that are then unused. Undo brings the text back. Other files are stripped in the link alone.")),
		}),
		g.If(staying != nil, g.Group{staying, h.P(h.Class("hint"), g.Text("Stripping cannot remove that."))}),
		h.Div(h.Role("alert"), g.If(s.share.trouble != "", h.P(h.Class("notice"), g.Text(s.share.trouble)))),
		h.Div(h.Class("choices"),
			g.If(strippable, button(actionStrip, "", h.ID("share-strip"), h.Class("button primary"), h.AutoFocus(), g.Text("Strip and share"))),
			button(actionShareAsIs, "", h.ID("share-as-is"), h.Class("button"), g.Text("Share as it is")),
			button(actionCloseDialog, "", h.Class("button"), g.Text("Cancel")),
		),
	}
}
