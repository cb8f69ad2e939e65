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
	p.send(Event{Action: actionDraftList, Data: []byte("current\t1\ta.yaml\tnoon\t1\n\t2\t<b>.yaml\tdawn\t2000\nunknown")})
	p.expect("dialog", "a.yaml noon, 1 character", "In the editor", "<b>.yaml dawn, 2,000 characters", "Left alone: 1 draft")

	remove := Event{Action: actionDeleteDraft, Value: "2"}
	if reply := p.send(remove); len(reply.Effects) > 0 {
		t.Error("one press deleted a draft")
	}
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
