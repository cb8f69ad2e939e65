package e2e

import (
	"bytes"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestAttachShowsHLSLWithItsChoices(t *testing.T) {
	const hlsl = "#define Main \"SRV(t0)\"\n#define Shadow \"CBV(b42,)\"\n"
	p := newTab(t)
	p.open("shader.yaml", []byte("Parts:\n  - Name: SFI0\n"))
	p.upload("#attach-root-signature", "roots.hlsl", []byte(hlsl))
	p.expect("dialog", "roots.hlsl", "choose one: Main or Shadow")
	p.click(`dialog [data-action="hlsl-open"]`)
	p.expect("dialog", "choose one")

	p.do(chromedp.Focus(chromedp.CSS(`dialog select[name="macro"]`)))
	p.press("S")
	p.expect("dialog", "line 2:24", "DXC refuses a comma")
	p.do(chromedp.Focus(chromedp.CSS(`dialog select[name="target"]`)))
	p.press("1.0")
	p.click(`dialog [data-action="hlsl-open"]`)
	p.expectNo("dialog")
	want := encode(t, "Parts: [ { Name: SFI0 }, { Name: RTS0, RootSignature: { Version: 1, Parameters: [ { ParameterType: CBV, Descriptor: { ShaderRegister: 42 } } ] } } ]")
	if !bytes.Equal(p.downloaded().Bytes(), want.Bytes()) {
		t.Errorf("got\n%s", p.editorText())
	}
}

func TestAttachRefusesWhatIsNoRootSignature(t *testing.T) {
	p := newTab(t)
	p.open("two.yaml", []byte(twoParts))
	for data, cause := range map[string]string{"\x89PNG\r\n\x1a\n\x00": "a PNG image", "\x09\x00\x00\x00": "the version 1, 2 or 3"} {
		p.upload("#attach-root-signature", "root.bin", []byte(data))
		p.expect("#problems", `"root.bin" was not used`, cause)
	}
	if got := p.editorText(); got != twoParts {
		t.Errorf("got\n%s", got)
	}
}

func TestReplacingBitcodeKeepsTheProgramHeader(t *testing.T) {
	p := newTab(t)
	p.open("mesh.yaml", []byte("Parts:\n  - Name: DXIL\n    Program: { ShaderKind: Mesh, DXIL: 42 43 C0 DE }\n"))
	p.click(`#parts [data-value="Parts[0]"]`)
	p.upload("#replace-part", "mesh.bc", []byte("BC\xC0\xDE\x01\x02\x03\x04"))
	want := encode(t, "Parts: [ { Name: DXIL, Program: { ShaderKind: Mesh, DXIL: 42 43 C0 DE 01 02 03 04 } } ]")
	if !bytes.Equal(p.downloaded().Bytes(), want.Bytes()) {
		t.Errorf("got\n%s", p.editorText())
	}
}
