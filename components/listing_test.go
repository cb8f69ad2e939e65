package components

import (
	"strings"
	"testing"
)

const vertexListing = "// mine\r\nvs_5_0\r\ndcl_output_siv o0.xyzw, position\r\nmov o0.xyzw, l(0,0,0,0)\r\nret\r\n"

func TestListingOpensAsAShader(t *testing.T) {
	p := newPage(t)
	p.open("mine.asm", []byte("\ufeff"+vertexListing))
	p.expect("status", "vs_5_0", "digest correct")
	if name := onlyEffect(t, p.send(Event{Action: actionDownload}), effectSaveBytes).Value; name != "mine.dxbc" {
		t.Errorf("it is downloaded as %s", name)
	}
	p.send(Event{Action: actionAddFile, Value: "other.asm", Data: []byte(vertexListing)})
	p.expect("files", "other.yaml")

	p = newPage(t)
	p.open("wrong.asm", []byte(strings.Replace(vertexListing, "mov", "mvo", 1)))
	p.expect("panel", `"mvo"`, "line ")
}

func TestPastedProfileIsOnlyAWord(t *testing.T) {
	p := newPage(t)
	for pasted, opens := range map[string]int{"vs_5_0": 0, vertexListing: 1} {
		p.edit(rootCBV + "# " + pasted)
		reply := p.send(Event{Action: actionPaste, Start: len(p.text) - len(pasted), End: len(p.text)})
		if got := len(effects(reply, effectOpenPaste)); got != opens {
			t.Errorf("%q was opened %d times", pasted, got)
		}
	}
}
