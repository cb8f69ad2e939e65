package components

import "fmt"

const (
	actionCopyBytes = "copy-bytes"
	actionCopied    = "copied" // answers effectCopyText: Value is "", or "refused"

	effectCopyText = "copy-text" // put Value on the clipboard
)

var clipboardActions = actions{
	actionCopyBytes: func(s *state, _ Event) []Effect { return s.copyBytes() },
	actionCopied: func(s *state, e Event) []Effect {
		refused := e.Value != ""
		if s.isSharing() {
			return s.share.copied(refused)
		}
		if refused {
			s.notice = "The browser did not allow copying to the clipboard."
			if s.selection != nil {
				s.selection.copied = false
			}
		}
		return nil
	},
}

// copyBytes writes one line, which can be pasted as a part's Content or into the search bar.
func (s *state) copyBytes() []Effect {
	if s.selection == nil || len(s.selection.lit()) == 0 {
		return nil
	}
	var data []byte
	for _, span := range s.selection.lit() {
		data = append(data, s.build.file.Bytes()[span.Start:span.End]...)
	}
	s.selection.copied = true
	return []Effect{{Kind: effectCopyText, Value: fmt.Sprintf("% x", data)}}
}
