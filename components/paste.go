package components

import (
	"strings"

	"example.com/dxplay/codec"
)

const (
	actionPaste       = "paste"        // the text from Start up to End was just pasted
	effectOpenPaste   = "open-paste"   // take the paste back, and open it as a file named Value
	effectFollowPaste = "follow-paste" // take the paste back, and make Value the address's fragment
)

var pasteActions = actions{
	actionPaste: func(s *state, e Event) []Effect {
		if e.Start < 0 || e.Start >= e.End || e.End > len(s.text) || endsInBytes(s.text[:e.Start]) {
			return nil
		}
		pasted := s.text[e.Start:e.End]
		if address := strings.TrimSpace(pasted); codec.IsLink(address) && !strings.ContainsAny(address, " \n") {
			return s.followPaste(address, s.text[:e.Start])
		}
		input, err := codec.Identify(pasted)
		// A profile alone is only a word.
		isListing := codec.IsListing(pasted) && strings.Contains(strings.TrimSpace(pasted), "\n")
		if len(input.Containers) > 0 || isListing || codec.IsHLSLRootSignature(pasted) {
			return []Effect{{Kind: effectOpenPaste, Value: "pasted"}}
		}
		// A fragment may look like anything, but a whole text was meant to be opened.
		if err != nil && e.End-e.Start == len(s.text) {
			s.refusePaste(err)
		}
		return nil
	},
}

func (s *state) refusePaste(err error) {
	s.notice = "What you pasted cannot be opened: " + sentence(err.Error()) + " Undo takes it back."
}

// followPaste opens a share link, unless it was pasted into a comment to refer to it.
func (s *state) followPaste(address, before string) []Effect {
	link, ok, err := codec.ParseLink(address)
	switch {
	case !ok && err == nil, strings.Contains(before[strings.LastIndexByte(before, '\n')+1:], "#"):
	case err != nil:
		s.refusePaste(err)
	case link.Snippet != "": // this page asks nothing of other servers
		s.notice = "That is a short link: open it in the browser's address bar. Undo takes it back."
	default:
		link.Embed = false
		return []Effect{{Kind: effectFollowPaste, Value: link.Fragment()}}
	}
	return nil
}

// endsInBytes reports whether text stops within a value of raw bytes, where even
// a whole container is only data.
func endsInBytes(text string) bool {
	for depth, own := len(text)+1, true; ; own = false {
		start := strings.LastIndexByte(text, '\n') + 1
		line := text[start:]
		if indent := len(line) - len(strings.TrimLeft(line, " ")); own || indent < depth && indent < len(line) {
			if strings.Contains(line, "Content:") || strings.Contains(line, "Bytes:") {
				return true
			}
			if strings.Contains(line, ":") {
				return false
			}
			depth = indent
		}
		if start == 0 {
			return false
		}
		text = text[:start-1]
	}
}
