package components

import (
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

// On a touch screen, a bar under the bytes does what the arrow keys and typing do.
const (
	actionStepByte   = "step-byte"   // Value is how far to move the cursor
	actionBytesTyped = "bytes-typed" // Value is what the box holds
	actionWriteBytes = "write-bytes" // write that over the bytes at the cursor
)

var byteKeyActions = actions{
	actionStepByte: func(s *state, e Event) []Effect {
		cursor, ok := s.cursor()
		if !ok {
			return s.selectByte(0)
		}
		step, _ := strconv.Atoi(e.Value)
		return s.selectByte(cursor + step)
	},
	actionBytesTyped: func(s *state, e Event) []Effect {
		s.typedBytes = e.Value
		return nil
	},
	actionWriteBytes: func(s *state, _ Event) []Effect {
		cursor, ok := s.cursor()
		if !ok {
			s.notice = "Nothing was changed. First tap the byte to start at."
			return nil
		}
		return s.overwrite(cursor, s.typedBytes, "entered")
	},
}

// cursor returns the offset of the byte that the hex cursor is on.
func (s *state) cursor() (int, bool) {
	if s.selection == nil || s.selection.cursor < 0 {
		return 0, false
	}
	return s.selection.cursor, true
}

func byteKeys(s *state) g.Node {
	step := func(by int, path, label string) g.Node {
		return button(actionStepByte, strconv.Itoa(by), h.Class("button quiet"), h.Aria("label", label), icon(path))
	}
	return g.Group{
		h.Data("action", actionWriteBytes), h.Aria("label", "Change bytes"),
		step(-1, iconLeft, "Previous byte"), step(1, iconRight, "Next byte"),
		textBox("new-bytes", actionBytesTyped, "New bytes, in hex", s.typedBytes),
		h.Button(h.ID("write-bytes"), h.Class("button"), g.Text("Write")),
	}
}
