package e2e

import (
	"bytes"
	"encoding/base64"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

const twoParts = `# stays
Header: { Hash: zero }
Parts:
  - Name: DXIL
    Program: { DXIL: 42 43 C0 DE }
  - Name: PRIV
    Content: 01 02
`

func TestExports(t *testing.T) {
	p := newTab(t)
	p.open("two.yaml", []byte(twoParts))
	for extension, want := range map[string]string{
		".h":      "g_two[] = {\n  0x44, 0x58,",
		".base64": base64.StdEncoding.EncodeToString(encode(t, twoParts).Bytes()),
	} {
		p.click("#export")
		if name, text := p.download(`#export-menu [data-value="` + extension + `"]`); name != "two"+extension || !strings.Contains(string(text), want) {
			t.Errorf("%s holds %s", name, text)
		}
	}
	p.click("#export")
	if _, text := p.download(`#export-menu [data-value=".test"]`); !bytes.HasPrefix(text, []byte("# RUN: yaml2obj")) {
		t.Errorf("the lit test is %s", text)
	}
	p.expect("dialog", `Parts[1] is "PRIV"`, "lost")
}

func TestPartActions(t *testing.T) {
	p := newTab(t)
	p.open("two.yaml", []byte(twoParts))
	selectPart := func(index string) {
		p.click(`#parts [data-value="Parts[` + index + `]"]`)
		p.click("#part-actions")
	}
	selectPart("0")
	if name, data := p.download(`#parts [data-value="bitcode"]`); name != "two.DXIL.bc" || string(data) != "BC\xC0\xDE" {
		t.Errorf("%s holds %q", name, data)
	}
	selectPart("1")
	if _, data := p.download(`#parts [data-value="container"]`); !bytes.Equal(data, encode(t, "Parts: [ { Name: PRIV, Content: 01 02 } ]").Bytes()) {
		t.Errorf("the part alone is %q", data)
	}
	p.upload("#replace-part", "part.bin", []byte{9})
	p.upload("#attach-root-signature", "root.bin", encode(t, rootCBV).Bytes())
	selectPart("0")
	p.click(`#parts [data-action="remove-part"]`)
	p.click("#part-actions")
	p.click(`#parts [data-action="rehash"]`)
	want := encode(t, rootCBV+"  - { Name: PRIV, Content: 09 }")
	if got := p.editorText(); !strings.HasPrefix(got, "# stays") || !bytes.Equal(p.downloaded().Bytes(), want.Bytes()) {
		t.Errorf("got\n%s", got)
	}
	p.press("zzzz", chromedp.ModifierCtrl)
	if got := p.editorText(); got != twoParts {
		t.Errorf("four undos gave\n%s", got)
	}
}
