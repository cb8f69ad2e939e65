package components

import (
	"strings"
	"testing"
)

func TestOneOfManyContainersIsChosen(t *testing.T) {
	var shaders [][]byte
	for n := range maxOtherFiles + 1 {
		shaders = append(shaders, numberedShader(t, 0, n))
	}
	p := newPage(t)
	p.open("mine.dxbc", shaders[1])
	p.send(Event{Action: actionTab, Value: "compare"})
	p.send(Event{Action: actionCompareWith, Value: "two.dll", Data: pack(shaders[:2]...)})
	p.expect("dialog", "two.dll holds 2 containers", "compare with", "two-2 ps_")
	p.send(Event{Action: actionPick, Value: "1"})
	p.expect("panel", "The same bytes as two-2.dxbc")

	p.send(Event{Action: actionAddFile, Value: "game.dll", Data: pack(shaders...)})
	p.send(Event{Action: actionPick, Value: "4"})
	p.expect("files", "mine.dxbc", "game-5.dxbc")
}

func TestARefusalGoesWithTheNextChoiceOfFiles(t *testing.T) {
	for _, action := range []string{actionOpen, actionAddFile, actionCompareWith, actionTooLarge, actionUnreadable} {
		p := newPage(t)
		p.open("earlier.txt", []byte("milk"))
		p.send(Event{Action: action, Value: "first.txt", Data: []byte("milk")})
		p.send(Event{Action: action, Value: "second.txt", Data: []byte("milk"), Start: 1})
		p.expect("panel", "first.txt", "second.txt")
		if strings.Contains(p.shows("panel"), "earlier.txt") {
			t.Errorf("%s left %q", action, p.shows("panel"))
		}
	}
}
