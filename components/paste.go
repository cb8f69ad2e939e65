package components

import (
	"fmt"
	"slices"
	"strings"

	"example.com/dxplay/codec"
)

const (
	actionPaste       = "paste"        // the text from Start up to End was just pasted
	actionPasteBytes  = "paste-bytes"  // the text in Data was pasted on the byte at Start
	effectOpenPaste   = "open-paste"   // take the paste back, and open it as a file named Value
	effectFollowPaste = "follow-paste" // take the paste back, and make Value the address's fragment
)

var pasteActions = actions{
	actionPaste: func(s *state, e Event) []Effect {
		if e.Start < 0 || e.Start >= e.End || e.End > len(s.text) {
			return nil
		}
		if effects := s.fitPaste(codec.Span{Start: e.Start, End: e.End}); effects != nil || endsInBytes(s.text[:e.Start]) {
			return effects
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
	actionPasteBytes: func(s *state, e Event) []Effect { return s.overwrite(e.Start, string(e.Data), "pasted") },
}

// overwrite puts the bytes that a text spells at an offset, unless it is a whole container.
// How is the word for that in messages.
func (s *state) overwrite(offset int, text, how string) []Effect {
	data, whole, err := codec.ParseBytes(text)
	if whole {
		return fileActions[actionOpen](s, Event{Value: "pasted", Data: []byte(text)})
	}
	if !s.needBytes(how) {
		return nil
	}
	var edits []codec.Edit
	if err == nil {
		edits, err = s.doc.SetBytes(offset, data)
	}
	if err != nil {
		s.notice = "Nothing was " + how + ": " + sentence(err.Error())
		return nil
	}
	effects := slices.Concat(s.editText(edits), s.selectByte(offset), s.selectRun(codec.Span{Start: offset, End: offset + len(data)}, offset))
	s.tell(strings.ToUpper(how[:1]) + how[1:] + " " + describeBytes(data) + " at " + hexOffset(offset) + ". Undo takes that back.")
	if len(edits) == 0 {
		s.tell("Nothing changed: those bytes are already at " + hexOffset(offset) + ".")
	}
	return effects
}

// fitPaste rewrites bytes that were pasted into a value which spells them otherwise.
func (s *state) fitPaste(pasted codec.Span) []Effect {
	if s.doc == nil || !s.broken {
		return nil
	}
	data, _, err := codec.ParseBytes(s.text[pasted.Start:pasted.End])
	if err != nil && strings.Contains(s.text[pasted.Start:pasted.End], ":") { // it is more YAML
		return nil
	}
	edit, ok := s.doc.FitBytes(pasted, data)
	if !ok {
		return nil
	}
	if err != nil {
		s.notice = "What you pasted stays as text, since it cannot be read as bytes: " + sentence(err.Error())
		return nil
	}
	end := edit.Text.Start + len(edit.New)
	effects := slices.Concat(s.editText([]codec.Edit{edit}), []Effect{{Kind: effectRevealText, Ranges: []Range{{Start: end, End: end}}}}, s.selectAtCaret(end))
	s.tell("What you pasted was rewritten as " + describeBytes(data) + ". Undo gives it back as you pasted it.")
	return effects
}

// describeBytes shows the first of them, which tells how a number such as 10 was read.
func describeBytes(data []byte) string {
	const shown = 8
	if len(data) > shown {
		return fmt.Sprintf("%s (% X ...)", count(len(data), "byte"), data[:shown])
	}
	return fmt.Sprintf("%s (% X)", count(len(data), "byte"), data)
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
