package e2e

import (
	"bytes"
	"crypto/md5"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/dxplay/codec"
	"example.com/dxplay/internal/examples"
	"example.com/dxplay/internal/testenv"
)

// moduleText is the gallery's DXIL shader, whose program comes last.
func moduleText() string {
	gallery := examples.Gallery()
	return gallery[slices.IndexFunc(gallery, func(e examples.Example) bool { return e.Name == "dxil.yaml" })].Text
}

// find selects the next place that has some text, on screen or not.
func (p *tab) find(text string) {
	p.t.Helper()
	p.do(chromedp.Focus(chromedp.CSS(".cm-content")))
	p.press("f", chromedp.ModifierCtrl)
	call(p, input.InsertText, input.InsertTextParams{Text: text})
	p.press(kb.End) // the panel reads its box when a key goes up
	p.press(kb.Enter)
	p.press(kb.Escape)
}

// findLine puts the caret at the end of the next line that has some text.
func (p *tab) findLine(text string) {
	p.t.Helper()
	p.find(text)
	p.press(kb.End)
}

func partNamed(file *codec.File, name string) codec.Part {
	return file.Parts()[slices.IndexFunc(file.Parts(), func(p codec.Part) bool { return p.Name == name })]
}

func TestEditingARealModuleGivesCorrectHashes(t *testing.T) {
	p := newTab(t)
	p.drop(testenv.Corpus(t, "programs/*/D3D12_PixelShader_Textures_PQ.dxil")[0].Path)
	p.find("3.000000e+00")
	p.press("7.5")
	p.click("#tab-compare")
	p.expect("#compare", "1 difference", "3.000000e+00", "7.500000e+00")

	_, data := p.download("#download")
	file, err := codec.Read(data)
	if err != nil || file.Digest() != "correct" {
		t.Fatalf("the digest is wrong, or: %v", err)
	}
	bitcode, _ := partNamed(file, "DXIL").Bitcode()
	if want, got := md5.Sum(bitcode), partNamed(file, "HASH").Data[4:]; !bytes.Equal(got, want[:]) {
		t.Errorf("HASH is %x, want %x", got, want)
	}
	if text, _ := codec.DecodeAssembly(data); !strings.Contains(text, "7.500000e+00") {
		t.Error("the file lacks the new constant")
	}
}

func TestGettingAboutAModule(t *testing.T) {
	text := strings.Replace(moduleText(), "; The stride", "%again = call i32 @dx.op.threadId.i32(i32 93, i32 1)", 1)
	_, parts, _ := strings.Cut(text, "Parts:")
	head, program, _ := strings.Cut("Parts:"+parts, "  - Name: DXIL\n")
	p := newTab(t)
	p.open("debug.yaml", []byte(head+"  - Name: ILDB\n"+strings.ReplaceAll(program, "%id", "%copy")+"  - Name: DXIL\n"+program))
	p.expect(".cm-line:has(.cm-foldPlaceholder)", "ILDB")

	p.click("#tab-operations")
	const next = `#operations tr:last-child [aria-label="Next call"]`
	for _, want := range []struct{ count, line string }{{"1 of 2", "%id = "}, {"2 of 2", "%again = "}, {"1 of 2", "%id = "}} {
		p.click(next)
		p.expect("#operations", want.count)
		p.expect(".cm-activeLine", want.line)
	}

	p.find("i32 %address")
	p.press(kb.ArrowRight + kb.ArrowLeft + kb.F12)
	p.expect(".cm-activeLine", "%address = mul i32 %id")

	p.click("#programs > :last-child .go") // ILDB's
	p.expectNo(".cm-foldPlaceholder")
}
