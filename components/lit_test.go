package components

import (
	"strings"
	"testing"
)

const litTest = `# RUN: yaml2obj --docnum=2 -DPART=ABCD %s
--- !dxcontainer
Parts: []
--- !dxcontainer
Parts:
  - Name: [[PART=PRIV]]
    Content: 00 00 00 00
`

func TestLitChoicesSurviveARestart(t *testing.T) {
	p := newPage(t)
	if got := p.shows("lit"); got != "" {
		t.Errorf("the example has a bar: %q", got)
	}
	p.edit(litTest)
	p.expect("lit", "1 of 2, line 2", "2 of 2, line 4")
	p.send(Event{Action: actionDocument, Value: "2"})
	p.expect("parts", "PRIV")
	kept := onlyEffect(t, p.send(Event{Action: actionMacro, Name: "PART", Value: "A=CD"}), effectKeepSettings)

	p.app = App{}
	p.send(Event{Action: actionResume, Start: kept.Offset, Data: []byte(strings.Join(kept.Ranges[0].Texts, "\n"))})
	p.edit(litTest)
	p.expect("parts", "A=CD")
	p.send(Event{Action: actionMacro, Name: "PART"})
	p.expect("parts", "PRIV")
}

func TestDeletingTheChosenDocumentChoosesTheFirst(t *testing.T) {
	p := newPage(t)
	p.edit(litTest)
	p.send(Event{Action: actionDocument, Value: "2"})
	if kept := onlyEffect(t, p.edit(rootCBV), effectKeepSettings); kept.Offset != 0 {
		t.Errorf("document %d is still chosen", kept.Offset)
	}
	p.expect("panel", "None found")
}
