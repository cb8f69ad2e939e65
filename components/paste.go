package components

import (
	"strings"

	"example.com/dxplay/codec"
)

const (
	actionPaste     = "paste"      // the text from Start up to End was just pasted
	effectOpenPaste = "open-paste" // take the paste back, and open it as a file named Value
)

var pasteActions = actions{
	actionPaste: func(s *state, e Event) []Effect {
		if e.Start < 0 || e.Start >= e.End || e.End > len(s.text) || endsInBytes(s.text[:e.Start]) {
			return nil
		}
		input, err := codec.Identify(s.text[e.Start:e.End])
		if len(input.Containers) > 0 || codec.IsHLSLRootSignature(s.text[e.Start:e.End]) {
			return []Effect{{Kind: effectOpenPaste, Value: "pasted"}}
		}
		// A fragment may look like anything, but a whole text was meant to be opened.
		if err != nil && e.End-e.Start == len(s.text) {
			s.notice = "What you pasted cannot be opened: " + strings.TrimSuffix(err.Error(), ".") + ". Undo takes it back."
		}
		return nil
	},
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
