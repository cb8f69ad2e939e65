package components

import (
	"strings"
	"testing"
)

func TestBytesAreWrittenWithoutAKeyboard(t *testing.T) {
	const text = "Parts:\n  - Name: PRIV\n    Content: 01 02 03 04\n"
	p := newPage(t)
	p.send(Event{Action: actionBytesTyped, Value: "aa bb"})
	p.send(Event{Action: actionWriteBytes})
	p.expect("panel", "First tap the byte")

	p.edit(text)
	p.send(Event{Action: actionByte, Start: contentStart + 3})
	for _, step := range []string{"1", "-1", "-1"} { // the first would pass the end
		p.send(Event{Action: actionStepByte, Value: step})
	}
	if got := p.edited(p.send(Event{Action: actionWriteBytes})); got != strings.Replace(text, "02 03", "AA BB", 1) {
		t.Errorf("got %q", got)
	}
	p.send(Event{Action: actionBytesTyped, Value: "zz"})
	p.send(Event{Action: actionWriteBytes})
	p.expect("panel", "Nothing was entered", "not hex")
}
