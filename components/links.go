package components

import (
	"cmp"
	"strconv"
	"strings"

	"example.com/dxplay/codec"
)

const (
	actionLink     = "link"      // the page's address is now Data
	actionSnippet  = "snippet"   // the snippet at the URL Name is Data, if the answer was 200: see failure
	actionLinkLeft = "link-left" // the reader left a link that failed, or whose text is untouched

	effectFetchSnippet = "fetch-snippet" // Value is its URL
	effectShowLast     = "show-last"     // start as if there were no link
	effectHoldAddress  = "hold-address"  // the link has opened: keep it in the address bar until the text changes
	effectLinkFailure  = "link-failure"  // show nothing but the reason in Value, or the page again for ""; Offset is 1 if no text is behind it
)

const linkedName = "shared.yaml"

var linkActions = actions{
	actionLink: func(s *state, e Event) []Effect {
		link, ok, err := codec.ParseLink(string(e.Data))
		s.awaited, s.share.opened = link, codec.Link{Snippet: link.Snippet}
		switch {
		case err != nil:
			return s.refuseLink(err.Error())
		case ok:
			return s.fetchOrOpen()
		case s.name == "": // the page has only just started
			return []Effect{{Kind: effectLinkFailure}, {Kind: effectShowLast}}
		}
		return []Effect{{Kind: effectLinkFailure}}
	},
	actionSnippet: func(s *state, e Event) []Effect {
		snippet, text := firstUnfetched(&s.awaited)
		switch {
		case snippet == nil || e.Name != *snippet: // another link came since
			return nil
		case e.Start == 200 && e.Value == "":
			*snippet, *text = "", string(e.Data)
			return s.fetchOrOpen()
		case e.Start == 404 && s.awaited.Snippet == "":
			return s.refuseLink("this server has no such snippet for one of the link's other files: it may have been removed")
		case e.Start == 404:
			return s.refuseLink("this server has no such snippet: the link is incomplete, or the snippet was removed")
		}
		return s.refuseLink("the link's snippet is unavailable: " + failure(e) + ". Reload to try again")
	},
	actionLinkLeft: func(*state, Event) []Effect { return []Effect{{Kind: effectShowLast}} },
	actionPopOut:   (*state).popOut,
}

// firstUnfetched returns the URL of a snippet that the link still lacks, and the place for its text.
func firstUnfetched(link *codec.Link) (snippet, text *string) {
	if link.Snippet != "" {
		return &link.Snippet, &link.Text
	}
	for i := range link.Files {
		if file := &link.Files[i]; file.Snippet != "" {
			return &file.Snippet, &file.Text
		}
	}
	return nil, nil
}

// fetchOrOpen opens the awaited link only once all its texts are there.
func (s *state) fetchOrOpen() []Effect {
	if snippet, _ := firstUnfetched(&s.awaited); snippet != nil {
		return []Effect{{Kind: effectFetchSnippet, Value: *snippet}}
	}
	return s.openLink(s.awaited)
}

// failure says why a request came to nothing. Its event has the HTTP status as
// Start, 0 if there was no answer, and the server's reason as Value.
func failure(e Event) string {
	if e.Start == 0 {
		return "the server could not be reached"
	}
	return cmp.Or(strings.TrimSuffix(e.Value, "."), "the server answered with status "+strconv.Itoa(e.Start))
}

// openLink treats the text as an example, since the link can bring it back.
func (s *state) openLink(link codec.Link) []Effect {
	effects := s.load(cmp.Or(link.Name, linkedName), link.Text)
	s.options = codec.Options{Document: max(link.Options.Document, 0), Macros: link.Options.Macros}
	s.adoptFiles(link.Files)
	s.linkedField, s.tab = link.Field, link.Tab
	s.share.opened.Text, s.share.opened.Bytes = link.Text, link.Bytes
	s.awaited = codec.Link{}
	return append(effects, Effect{Kind: effectMarkExample, Value: "link"}, s.keepSettings(), Effect{Kind: effectHoldAddress})
}

// selectLinkedField finishes opening a link, once the editor has sent its text.
func (s *state) selectLinkedField() []Effect {
	path, run := s.linkedField, s.share.opened.Bytes
	s.linkedField, s.share.opened.Bytes = "", codec.Span{}
	switch {
	case s.broken:
		return nil
	case run.End > run.Start:
		return s.selectLinkedRun(run, path)
	case path == "":
		return nil
	}
	effects := s.selectPath(path)
	if effects == nil {
		s.notice = "The link points to a field that its container does not have: " + strconv.Quote(path) + "."
	}
	return effects
}

// selectLinkedRun selects the token that has just those bytes.
// Failing that, it puts the cursor at the end of the run where the linked field is.
func (s *state) selectLinkedRun(run codec.Span, path string) []Effect {
	if run.End > s.build.size {
		s.notice = "The link points to bytes that its container does not have."
		return nil
	}
	for _, offset := range []int{run.Start, run.Start + 1} { // a record of bitcode may start within a byte
		if t, ok := s.build.doc.TokenOf(offset); ok && bytesOf(t.Bits) == run {
			return s.showToken(t)
		}
	}
	cursor := run.Start
	if last, ok := s.build.owner(run.End - 1); ok && last.Path() == path {
		cursor = run.End - 1
	}
	return append(s.selectByte(cursor), s.selectRun(run, cursor)...)
}

// refuseLink hides whatever the page holds, which could be taken for what was shared.
func (s *state) refuseLink(reason string) []Effect {
	s.awaited, s.dialog = codec.Link{}, nil
	effect := Effect{Kind: effectLinkFailure, Value: strings.ToUpper(reason[:1]) + reason[1:] + "."}
	if s.name == "" {
		effect.Offset = 1
	}
	return []Effect{effect}
}

// currentLink is a link to all that the page shows.
func (s *state) currentLink() codec.Link {
	link := codec.Link{Text: s.text, Name: s.name, Options: s.options, Tab: s.tab, Checksum: true}
	for _, file := range s.linkedFiles() {
		file.Text = strings.ToValidUTF8(file.Text, "\uFFFD") // as the editor would show it
		link.Files = append(link.Files, file)
	}
	if s.selection != nil && !s.broken {
		link.Field, link.Bytes = s.selection.field.Path(), s.selection.run
		if t := s.selection.token; t != nil { // its field may be a whole function
			link.Bytes = bytesOf(t.Bits)
		}
	}
	return link
}
