package e2e

import (
	"bytes"
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"os"
	"path"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/dxplay/codec"
	"example.com/dxplay/internal/testenv"
)

func TestRealShadersComeBackUnchanged(t *testing.T) {
	files := testenv.RealContainers(t)
	p := newTab(t)
	for i := 0; i < len(files); i += 20 {
		file := files[i]
		p.open(path.Base(file.Name), file.Data)
		p.expectNo(`.problem[data-level="error"]`)
		if name, got := p.download("#download"); name != path.Base(file.Name) || !bytes.Equal(got, file.Data) {
			t.Errorf("%s came back as %s with other bytes", file.Name, name)
		}
	}
}

func TestEditingARealShaderGivesACorrectDigest(t *testing.T) {
	const path = "Parts[3].PSVInfo.MinimumWaveLaneCount"
	for _, shader := range testenv.RealContainers(t) {
		file, err := codec.Read(shader.Data)
		if err != nil {
			t.Fatal(err)
		}
		if field, ok := file.Find(path); !ok || field.Value() != "0" || file.Digest() != "correct" {
			continue
		}
		p := newTab(t)
		p.drop(shader.Path)
		p.click(`#parts [data-value="Parts[3]"]`)
		p.click(cell(offsetOf(t, file, path)))
		p.clickLine("MinimumWaveLaneCount")
		p.press(kb.Backspace + "32")

		_, data := p.download("#download")
		if file, err = codec.Read(data); err != nil {
			t.Fatal(err)
		}
		if field, _ := file.Find(path); field.Value() != "32" || file.Digest() != "correct" {
			t.Errorf("%s: the field is %s and the digest %s", shader.Name, field.Value(), file.Digest())
		}
		return
	}
	t.Fatalf("no signed shader has %s", path)
}

func TestDroppedYAMLReplacesTheTextAndUndoes(t *testing.T) {
	p := newTab(t)
	example := p.editorText()
	p.drop(p.writeFile("cbv.yaml", []byte(rootCBV)))
	if name, text := p.download("#download-text"); name != "cbv.yaml" || string(text) != rootCBV {
		t.Errorf("saved %s with %q", name, text)
	}
	p.clickLine("Parts")
	p.press("zz", chromedp.ModifierCtrl) // The second finds nothing left to undo.
	if got := p.editorText(); got != example {
		t.Errorf("undo gave %q, want the example", got)
	}
}

func TestTruncatedContainerOpensAndComesBack(t *testing.T) {
	data := encode(t, rootCBV).Bytes()[:70]
	p := newTab(t)
	p.open("cut.cso", data)
	p.expect(`.problem[data-level="warning"] .place`, "byte 0x")
	if _, got := p.download("#download"); !bytes.Equal(got, data) {
		t.Errorf("downloaded %x, want %x", got, data)
	}
}

func TestOtherFilesLeaveTheTextAlone(t *testing.T) {
	p := newTab(t)
	p.paste(rootCBV)
	p.open("<b>.png", []byte("\x89PNG\r\n\x1a\n\x00\x00"))
	p.expect("#problems", `"<b>.png" was not opened`)
	p.drop(t.TempDir())
	p.expect("#problems", "no container was found in its 0 files")
	if got := p.editorText(); got != rootCBV {
		t.Errorf("the text became %q", got)
	}
	p.click(`[data-action="dismiss"]`)
	p.expectNo("#problems .notice")
}

// pasteAtCaret pastes as the clipboard does, without selecting all first.
func (p *tab) pasteAtCaret(text string) {
	p.t.Helper()
	eval[chromedp.Void](p, `{
		const clipboardData = new DataTransfer();
		clipboardData.setData("text/plain", %q);
		void document.querySelector(".cm-content").dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true, cancelable: true}))
	}`, text)
	p.settle()
}

func TestPastedContainerOpensAndUndoes(t *testing.T) {
	data := encode(t, rootCBV).Bytes()
	const mine = "Parts: [] # mine"
	p := newTab(t)
	p.paste(mine)
	p.paste(base64.StdEncoding.EncodeToString(data))
	if name, got := p.download("#download"); name != "pasted.dxbc" || !bytes.Equal(got, data) {
		t.Errorf("downloaded %s with %x", name, got)
	}
	p.expectStored(mine)
	p.clickLine("Parts")
	p.press("z", chromedp.ModifierCtrl)
	p.expectText(mine)
}

func TestPasteIntoContentStaysAPaste(t *testing.T) {
	const part = "Parts:\n  - Name: PRIV\n    Content: "
	digits := hex.EncodeToString(encode(t, rootCBV).Bytes())
	p := newTab(t)
	p.paste(part)
	p.pasteAtCaret(digits)
	p.expectText(part + digits)
}

func TestChoiceAmongSeveralContainers(t *testing.T) {
	array := func(name, text string) string {
		numbers := strings.ReplaceAll(strings.Trim(fmt.Sprintf("%d", encode(t, text).Bytes()), "[]"), " ", ",")
		return "const BYTE " + name + "[] = {" + numbers + "};\n"
	}
	p := newTab(t)
	p.pasteAtCaret(array("g_empty", "Parts: []") + array("g_cbv", rootCBV))
	p.expect("dialog", "2 containers", "g_empty", "g_cbv")
	p.click(`dialog [data-value="1"]`)
	if name, got := p.download("#download"); name != "g_cbv.dxbc" || !bytes.Equal(got, encode(t, rootCBV).Bytes()) {
		t.Errorf("downloaded %s with %x", name, got)
	}
}

func TestOversizeFilesAreRefusedWithTheLimit(t *testing.T) {
	p := newTab(t)
	for size, limit := range map[int64]string{codec.MaxContainerSize + 1: "32 MiB", 2<<30 + 1: "2 GiB"} {
		file := p.writeFile("huge.cso", []byte("DXBC"))
		if err := os.Truncate(file, size); err != nil {
			t.Fatal(err)
		}
		p.drop(file)
		p.expect("#problems", "was not opened", limit)
	}
}
