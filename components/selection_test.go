package components

import (
	"reflect"
	"strings"
	"testing"
)

func TestCaretAndByteSelectTheSameField(t *testing.T) {
	register, _ := encode(t, rootCBV).Find(registerPath)
	bytes := register.Bytes()
	p := newPage(t)
	p.edit(rootCBV)

	for _, e := range []Event{
		{Action: actionCaret, Start: strings.Index(rootCBV, "42")},
		{Action: actionByte, Start: bytes.Start + 3},
		{Action: actionField, Value: registerPath},
	} {
		p.send(Event{Action: actionByte, Start: 0})
		reply := p.send(e)
		if got := onlyEffect(t, reply, effectSelectBytes).Ranges; !reflect.DeepEqual(got, ranges(bytes)) {
			t.Errorf("%s selected %v, want %v", e.Action, got, bytes)
		}
		p.expect("inspector", registerPath, "Offset "+hexOffset(bytes.Start), "Size 4 bytes", "Value 42", register.Doc())

		if e.Action == actionCaret {
			if len(effects(reply, effectRevealText)) > 0 {
				t.Error("the caret was moved from under the user")
			}
		} else if at := onlyEffect(t, reply, effectRevealText).Ranges[0]; rootCBV[at.Start:at.End] != "42" {
			t.Errorf("%s led to %q, want 42", e.Action, rootCBV[at.Start:at.End])
		}
	}
}

func TestStaleBytesCanBeInspectedButLeadNowhere(t *testing.T) {
	p := newPage(t)
	before := p.blocks[0]
	p.edit("Parts: [")
	p.expect("hex-state", "Stale")
	if p.blocks[0] != before {
		t.Error("the last good bytes are gone")
	}

	reply := p.send(Event{Action: actionByte, Start: 24})
	p.expect("inspector", "Header.FileSize")
	if len(effects(reply, effectRevealText)) > 0 {
		t.Error("a stale byte moved the caret")
	}
}

func TestProblemIsListedUnderlinedAndLeadsToItsText(t *testing.T) {
	p := newPage(t)
	underlined := onlyEffect(t, p.edit(strings.Replace(rootCBV, "42", "many", 1)), effectMarkText).Ranges[0]
	p.expect("panel", "Problems 1", "error", "line 7:29")
	p.expect("status", "1 error")

	revealed := onlyEffect(t, p.send(Event{Action: actionProblem, Value: "0"}), effectRevealText).Ranges[0]
	for _, r := range []Range{underlined, revealed} {
		if got := p.text[r.Start:r.End]; got != "many" {
			t.Errorf("the problem is at %q, want many", got)
		}
	}
}
