package e2e

import (
	"bytes"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

const pixelShader = `Parts:
  - Name: ISGN
    Signature:
      Parameters:
        - { Name: TEXCOORD, Register: 1, Mask: 3 }
        - { Name: FOG, Register: 1, Mask: 8 }
  - Name: PSV0
    PSVInfo: { Version: 0, ShaderStage: Pixel, Resources: [ { Type: SRVTyped, Space: 1, LowerBound: 3 } ] }
  - Name: SHEX
    Content: 50 00 00 00 02 00 00 00
`

func (p *tab) upload(selector, name string, data []byte) {
	p.t.Helper()
	p.do(chromedp.SetUploadFiles(chromedp.CSS(selector), []string{p.writeFile(name, data)}))
	p.settle()
}

func TestSummaryTab(t *testing.T) {
	p := newTab(t)
	p.click("#tab-summary")
	p.expect("#summary", "DescriptorTable", "of 64 DWORDs")
	p.paste(pixelShader)
	p.expect("#summary", "Pixel", "5.0", "t3, space1", "TEXCOORD0 float2")
	p.check(`{
		const [a, b] = [...document.querySelectorAll(".registers button")].map(cell => cell.getBoundingClientRect());
		a.top === b.top && a.width > 1.9 * b.width && b.left > a.right + b.width
	}`)
	p.click("#summary td button")
	p.expect("#inspector", "Resources[0]")
}

func TestCompareTab(t *testing.T) {
	p := newTab(t)
	p.open("root.bin", encode(t, rootCBV).Bytes())
	p.click("#tab-compare")
	p.expect("#compare", "The same bytes as root.bin as opened")
	p.upload("#compare-with", "other.yaml", []byte(strings.Replace(rootCBV, "42", "7", 1)+"        - ParameterType: UAV\n"))
	p.expect("#compare", "2 differences from other.yaml", "changed"+registerPath+"742", "removed")
	p.click("#compare td button")
	p.expect(selectedCells, "2a000000")
	p.click(`#compare [data-action="compare-back"]`)
	p.expect("#compare", "The same bytes as root.bin as opened")
}

func TestHLSLBothWays(t *testing.T) {
	p := newTab(t)
	p.pasteAtCaret("CBV(b42)")
	if !bytes.Equal(p.downloaded().Bytes(), encode(t, rootCBV).Bytes()) {
		t.Errorf("got\n%s", p.editorText())
	}
	const sampler = "StaticSampler(s0, borderColor=STATIC_BORDER_COLOR_TRANSPARENT_BLACK, flags=UINT_BORDER_COLOR)\n"
	p.open("sampler.hlsl", []byte(sampler))
	p.expect("dialog", "line 1:70", "needs root signature version 1.2")
	p.do(chromedp.Focus(chromedp.CSS(`dialog select[name="target"]`)))
	p.press("1.2")
	p.click(`dialog [data-action="hlsl-open"]`)
	p.click("#export")
	if _, text := p.download(`#export-menu [data-value=".hlsl"]`); string(text) != sampler {
		t.Errorf("got %s", text)
	}
}
