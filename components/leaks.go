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

// leaks is what a link to a text could give away.
type leaks struct {
	found   []codec.Leak
	text    string
	options *codec.Options // the page's own, since a link holds the values of macros too
}

func (s *state) findLeaks() leaks {
	return leaks{found: codec.FindLeaks(s.text, s.options), text: s.text, options: &s.options}
}

func (l leaks) any() bool { return len(l.found) > 0 }

// stripEdits returns the one edit that strips the text, and sets the options to go with it.
func (l leaks) stripEdits() ([]codec.Edit, error) {
	stripped, options := codec.StripLeaks(l.text, *l.options)
	if l.any() && slices.Equal(codec.FindLeaks(stripped, options), l.found) {
		return nil, errors.New("what is left can only be removed by hand")
	}
	if *l.options = options; stripped == l.text {
		return nil, nil
	}
	same := 0 // the first lines stay, and with them a caret that is there
	for line := range strings.Lines(l.text) {
		if !strings.HasPrefix(stripped[same:], line) {
			break
		}
		same += len(line)
	}
	return []codec.Edit{{Text: codec.Span{Start: same, End: len(l.text)}, New: stripped[same:]}}, nil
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
	found := slices.DeleteFunc(slices.Clone(l.found), func(leak codec.Leak) bool { return leak.Stays != staying })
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
			h.P(h.Class("hint"), g.Text("Stripping removes that from your text, and forgets the values of macros that are then unused. Undo brings the text back.")),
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
