package components

import (
	"cmp"
	"strconv"
	"strings"

	"example.com/dxplay/codec"
)

const (
	actionLink       = "link"        // the page's address is now Data
	actionSnippet    = "snippet"     // the snippet at the URL Name is Data, if the answer was 200: see failure
	actionLinkFailed = "link-failed" // answers effectShowLast, with its Value
	actionLinkLeft   = "link-left"   // the browser went back from a link whose text is untouched

	effectFetchSnippet = "fetch-snippet" // Value is its URL
	effectShowLast     = "show-last"     // start as if there were no link; Value says why, if there was one
	effectHoldAddress  = "hold-address"  // keep the link in the address bar until the text changes; Value is "opened" or ""
)

const linkedName = "shared.yaml"

var linkActions = actions{
	actionLink: func(s *state, e Event) []Effect {
		link, ok, err := codec.ParseLink(string(e.Data))
		s.awaited = link
		switch {
		case err != nil:
			return s.refuseLink(err.Error())
		case !ok:
			return s.refuseLink("")
		case link.Snippet != "":
			return []Effect{{Kind: effectFetchSnippet, Value: link.Snippet}}
		}
		return s.openLink(link)
	},
	actionSnippet: func(s *state, e Event) []Effect {
		link := s.awaited
		switch {
		case e.Name != link.Snippet: // another link came since
			return nil
		case e.Start == 200 && e.Value == "":
			link.Text = string(e.Data)
			return s.openLink(link)
		case e.Start == 404:
			return s.refuseLink("this server has no such snippet: the link is incomplete, or the snippet was removed")
		}
		return s.refuseLink("the link's snippet is unavailable: " + failure(e) + ". Reload to try again")
	},
	actionLinkFailed: func(s *state, e Event) []Effect { return s.refuseLink(e.Value) },
	actionLinkLeft:   func(*state, Event) []Effect { return []Effect{{Kind: effectShowLast}} },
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
	effects := s.load(linkedName, []byte(link.Text))
	s.options = codec.Options{Document: max(link.Options.Document, 0), Macros: link.Options.Macros}
	s.linkedField, s.tab = link.Field, link.Tab
	s.awaited = codec.Link{}
	return append(effects, Effect{Kind: effectMarkExample, Value: "link"}, s.keepSettings(), Effect{Kind: effectHoldAddress, Value: "opened"})
}

// selectLinkedField finishes opening a link, once the editor has sent its text.
func (s *state) selectLinkedField() []Effect {
	path := s.linkedField
	s.linkedField = ""
	if path == "" || s.broken {
		return nil
	}
	effects := s.selectPath(path)
	if effects == nil {
		s.notice = "The link points to a field that its container does not have: " + strconv.Quote(path) + "."
	}
	return effects
}

// refuseLink gives no reason for an address that is not meant as a link.
func (s *state) refuseLink(reason string) []Effect {
	if s.name == "" { // the page has only just started
		return []Effect{{Kind: effectShowLast, Value: reason}}
	}
	if reason == "" {
		return nil
	}
	s.notice = strings.ToUpper(reason[:1]) + reason[1:] + ". What you see is not what was shared, and your own text is unchanged."
	return []Effect{{Kind: effectHoldAddress}}
}
