package components

import (
	"fmt"
	"strings"
	"testing"

	"example.com/dxplay/codec"
)

func (p *page) pasteBytes(offset int, text string) Reply {
	return p.send(Event{Action: actionPasteBytes, Start: offset, Data: []byte(text)})
}

// edited returns the text as the one edit of a reply leaves it.
func (p *page) edited(reply Reply) string {
	p.t.Helper()
	edit := onlyEffect(p.t, reply, effectEditText).Ranges[0]
	return p.text[:edit.Start] + edit.Message + p.text[edit.End:]
}

func TestPasteOverwritesBytes(t *testing.T) {
	const text = "Parts:\n  - Name: PRIV\n    Content: 01 02 03 04\n"
	p := newPage(t)
	p.edit(text)
	for pasted, want := range map[string]string{"zz": "not hex", "aa b": "odd number", "aa bb cc dd": "room for 3", "02 03": "Nothing changed"} {
		if reply := p.pasteBytes(contentStart+1, pasted); len(effects(reply, effectEditText)) > 0 {
			t.Errorf("%q changed the text", pasted)
		}
		p.expect("panel", want)
	}
	reply := p.pasteBytes(contentStart+1, "0xaa, 0xbb")
	if got := p.edited(reply); got != strings.Replace(text, "02 03", "AA BB", 1) {
		t.Errorf("got %q", got)
	}
	p.expectLit(reply, contentStart+1, contentStart+3)
	p.expect("panel", "Pasted 2 bytes (AA BB) at 0x2d")
	if !strings.Contains(p.regions["panel"], "data-good") {
		t.Error("the notice looks like an error")
	}

	p.edit("Parts: [")
	p.pasteBytes(0, "00")
	p.expect("panel", "Nothing was pasted")
	p.pasteBytes(0, fmt.Sprintf("% x", encode(t, rootCBV).Bytes()))
	p.expect("toolbar", "pasted")
}

func TestPastedArrayBecomesBytes(t *testing.T) {
	const before = "Parts:\n  - Name: PRIV\n    Content: |\n      01\n      "
	p := newPage(t)
	paste := func(text string) Reply {
		p.edit(before + text)
		return p.send(Event{Action: actionPaste, Start: len(before), End: len(p.text)})
	}
	if got := p.edited(paste("BYTE a[] = {\n10, 0xff\n};")); got != before+"0A FF" {
		t.Errorf("got %q", got)
	}
	p.expect("panel", "rewritten as 2 bytes (0A FF)")
	paste("{ 1, 300 }")
	p.expect("panel", "stays as text", `"300" does not fit`)
}

func TestEveryOperationIsListed(t *testing.T) {
	p, models := newPage(t), codec.ShaderModels()
	p.send(Event{Action: actionTab, Value: "operations"})
	p.send(Event{Action: actionOperationsView, Value: "all"})
	p.send(Event{Action: actionOperationsModel, Value: models[len(models)-1]})
	if got, want := strings.Count(p.regions["panel"], "<tr>")-1, len(codec.Operations(models[len(models)-1])); got != want {
		t.Errorf("got %d rows, want %d", got, want)
	}
}
