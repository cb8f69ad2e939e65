package components

import (
	"strings"
	"testing"
)

func TestOnlyTheExampleIsNotWorthADraft(t *testing.T) {
	p := newPage(t)
	onlyEffect(t, p.send(Event{Action: actionStart}), effectMarkExample)
	if reply := p.open("a.yaml", []byte(rootCBV)); len(effects(reply, effectMarkExample)) > 0 {
		t.Error("an opened file was marked as an example")
	}
}

func TestDraftsDialog(t *testing.T) {
	p := newPage(t)
	p.send(Event{Action: actionDraftList, Texts: []string{
		"here\t1\ta.yaml\tnoon\t1\t0\t", "\t2\t<b>.yaml\tdawn\t2000\t3\tline 7: Space: 1", "unknown",
	}})
	p.expect("dialog", "a.yaml noon, 1 character", "In the editor", "<b>.yaml dawn, 2,000 characters, with 2 other files", "line 7: Space: 1", "Left alone: 1 draft")

	remove := Event{Action: actionDeleteDraft, Value: "2"}
	for range 2 {
		if len(effects(p.send(remove), effectDeleteDraft)) > 0 {
			t.Error("a draft was deleted without confirmation")
		}
	}
	remove.Name = confirmed
	p.expect("dialog", "Delete for good")
	if got := onlyEffect(t, p.send(remove), effectDeleteDraft).Value; got != "2" {
		t.Errorf("deleted draft %q", got)
	}
}

func TestStorageTroubleOutlastsEdits(t *testing.T) {
	p := newPage(t)
	p.send(Event{Action: actionStorage, Value: "full"})
	p.open("a.yaml", []byte(rootCBV))
	p.expect("toolbar", "Not saved: storage is full")
	p.send(Event{Action: actionStorage})
	if strings.Contains(p.shows("toolbar"), "Not saved") {
		t.Error("the warning stayed once storage worked")
	}
}
