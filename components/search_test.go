package components

import (
	"strings"
	"testing"
)

// contentStart is where the data of a container's only part begins.
const contentStart = 44

func (p *page) expectLit(reply Reply, start, end int) {
	p.t.Helper()
	all := effects(reply, effectSelectBytes)
	if len(all) == 0 {
		p.t.Fatalf("nothing was selected, want %d up to %d", start, end)
	}
	if got := all[len(all)-1].Ranges; len(got) != 1 || got[0].Start != start || got[0].End != end {
		p.t.Errorf("selected %v, want %d up to %d", got, start, end)
	}
}

func TestGoToOffset(t *testing.T) {
	p := newPage(t)
	p.edit(rawPart([]byte("12345678")))
	goTo := func(text string) Reply {
		p.send(Event{Action: actionOffsetTyped, Value: text})
		return p.send(Event{Action: actionGoTo})
	}
	for text, want := range map[string]int{"0": 0, "24": 24, "0X1a": 26, "000020": 32, "51": 51, "1a": 26, "1Ah": 26, "10h": 16, "0000001a:": 26} {
		if got := onlyEffect(t, goTo(" "+text+" "), effectRevealByte).Offset; got != want {
			t.Errorf("%q went to %d, want %d", text, got, want)
		}
	}
	goTo("10")
	p.expect("search", "Decimal 10 is 0xa")
	for text, want := range map[string]string{"": "Write", "-1": "Write", "0x": "Write", "52": "last byte is 0x33", "0xffffffffffffffff": "last byte"} {
		if reply := goTo(text); len(reply.Effects) > 0 {
			t.Errorf("%q did %v", text, reply.Effects)
		}
		p.expect("search", want)
	}
}

func TestParsePattern(t *testing.T) {
	for text, want := range map[string]string{
		"44 58": "DX", "4458": "DX", "0x4A, 0x4b,": "JK", `"a b"`: "a b", `'"'`: `"`, ` "é" `: "é",
		"": "", "4": "", "4 4": "", "text": "", `""`: "", `"open`: "", "0x": "",
	} {
		if got, err := parsePattern(text); string(got) != want || (err != nil) != (want == "") {
			t.Errorf("parsePattern(%q) = %q, %v; want %q", text, got, err, want)
		}
	}
}

func TestFindVisitsEachMatchBothWaysAndWraps(t *testing.T) {
	p := newPage(t)
	p.edit(rawPart([]byte("~~~..~~.")))
	p.send(Event{Action: actionPatternTyped, Value: `"~~"`})
	for _, step := range []struct {
		action string
		at     int
		wraps  bool
	}{
		{actionFindNext, 0, false}, {actionFindNext, 1, false}, {actionFindNext, 5, false}, {actionFindNext, 0, true},
		{actionFindPrevious, 5, true}, {actionFindPrevious, 1, false}, {actionFindPrevious, 0, false},
	} {
		p.expectLit(p.send(Event{Action: step.action}), contentStart+step.at, contentStart+step.at+2)
		if got := p.shows("search"); strings.Contains(got, "wrapped") != step.wraps {
			t.Errorf("%+v shows %q", step, got)
		}
	}
	p.send(Event{Action: actionPatternTyped, Value: `"~~~~"`})
	p.send(Event{Action: actionFindNext})
	p.expect("search", "Not found")
}

func TestRunIsSelectedAndCopied(t *testing.T) {
	p := newPage(t)
	p.expectLit(p.send(Event{Action: actionByte, Value: extending, Start: 1, End: 3}), 1, 4)
	p.expect("status", "3 bytes selected, 0x1 to 0x3")
	if got := onlyEffect(t, p.send(Event{Action: actionCopyBytes}), effectCopyText).Value; got != "58 42 43" {
		t.Errorf("copied %q, want 58 42 43", got)
	}
	p.expect("status", "Copied 3 bytes")

	p.send(Event{Action: actionByte, Start: 1})
	if got := onlyEffect(t, p.send(Event{Action: actionCopyBytes}), effectCopyText).Value; got != "44 58 42 43" {
		t.Errorf("copied %q, want the whole field", got)
	}
	p.send(Event{Action: actionCopied, Value: "refused"})
	p.expect("panel", "did not allow copying")
}

func TestNavigatingWithoutBytesDoesNothing(t *testing.T) {
	p := newPage(t)
	p.app = App{}
	p.send(Event{Action: actionResume})
	p.send(Event{Action: actionTab, Value: "structure"})
	for _, action := range []string{
		actionOffsetTyped, actionPatternTyped, actionGoTo, actionFindNext, actionFindPrevious,
		actionCopyBytes, actionTreeQuery, actionTreeRow, actionTreeToggle, actionTreeKey,
	} {
		if reply := p.send(Event{Action: action, Value: "00"}); len(reply.Effects) > 0 {
			t.Errorf("%s did %v", action, reply.Effects)
		}
	}
}
