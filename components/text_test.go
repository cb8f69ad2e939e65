package components

import (
	"maps"
	"math/rand/v2"
	"strings"
	"testing"
)

// key replaces the text from start up to end, as the shell sends it.
func (p *page) key(start, end int, typed string) Reply {
	kept := &Kept{Head: start, Tail: len(p.text) - end, Size: len(p.text)}
	p.text = p.text[:start] + typed + p.text[end:]
	return p.send(Event{Action: actionText, Kept: kept, Data: []byte(typed), Start: start + len(typed)})
}

func (p *page) keyAfter(before, typed string) Reply {
	at := strings.Index(p.text, before) + len(before)
	return p.key(at, at, typed)
}

func TestKeyIsAnsweredWithBytesFirst(t *testing.T) {
	for _, next := range []string{actionFinish, actionScroll, actionDismiss} {
		p := newPage(t)
		p.edit(rootCBV + "            RegisterSpace: 0xFFFFFFF\n")
		reply := p.keyAfter("0xFFFFFFF", "0")
		if !reply.Unfinished || len(reply.Regions) > 0 || len(effects(reply, effectMarkText)) > 0 || len(effects(reply, effectDrawRow)) == 0 {
			t.Errorf("the first step gave %+v", reply)
		}
		onlyEffect(t, reply, effectSelectBytes)

		reply = p.send(Event{Action: next})
		if marks := onlyEffect(t, reply, effectMarkText); reply.Unfinished || len(marks.Ranges) != 1 {
			t.Errorf("%s gave %+v", next, reply)
		}
		p.expect("status", "1 warning", "digest correct")
	}
}

func TestStaleBytesAreFinishedToo(t *testing.T) {
	p := newPage(t)
	p.edit(rootCBV)
	p.keyAfter("42", "0")
	if reply := p.keyAfter("420", "x"); len(effects(reply, effectMarkText)) > 0 {
		t.Error("a newer key did not cancel the second step")
	}
	p.send(Event{Action: actionFinish})
	p.expect("status", "Stale", "digest correct")
}

func TestEditThatDoesNotFitIsRefused(t *testing.T) {
	n := len(rootCBV)
	for _, kept := range []Kept{{1, 1, n + 1}, {n, 1, n}, {-1, 1, n}, {1, -1, n}} {
		p := newPage(t)
		p.edit(rootCBV)
		onlyEffect(t, p.send(Event{Action: actionText, Kept: &kept, Data: []byte("x")}), effectResendText)
		if p.app.state.text != rootCBV {
			t.Errorf("%+v changed the text", kept)
		}
	}
}

func TestLoadedTextNeedNotComeBack(t *testing.T) {
	var app App
	size := len(onlyEffect(t, app.Handle(Event{Action: actionStart}), effectLoadText).Data)
	reply := app.Handle(Event{Action: actionText, Kept: &Kept{Head: size, Size: size}})
	if reply.Unfinished || app.state.build == nil {
		t.Errorf("got %+v", reply)
	}
}

func TestEditsShowWhatWholeTextsDo(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	typed := []string{"", "1", "0", " ", "\n", " # é", " # 漢😀"}
	edited, whole := newPage(t), newPage(t)
	for round := range 200 {
		if round%4 == 0 {
			edited.edit(rootCBV)
			whole.edit(rootCBV)
		}
		for range 1 + random.IntN(2) {
			runes := []rune(edited.text)
			from := len(runes) - random.IntN(4)
			start, end := len(string(runes[:from])), len(string(runes[:min(from+random.IntN(2), len(runes))]))
			insert := typed[random.IntN(len(typed))]
			edited.key(start, end, insert)
			whole.send(Event{Action: actionText, Data: []byte(edited.text), Start: start + len(insert)})
		}
		edited.send(Event{Action: actionFinish})
		if edited.app.state.text != edited.text || !maps.Equal(edited.regions, whole.regions) || !maps.Equal(edited.blocks, whole.blocks) {
			t.Fatalf("round %d: the pages differ for\n%s", round, edited.text)
		}
	}
}
