package e2e

import (
	"bytes"
	"encoding/hex"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestFirstVisitShowsAWorkingExample(t *testing.T) {
	p := newTab(t)
	want := encode(t, p.editorText()).Bytes()
	if got := p.text(allCells); got != hex.EncodeToString(want) {
		t.Errorf("the hex view shows %s, want %x", got, want)
	}
	p.expect("#hex .text", "DXBC", "RTS0")
	p.expect("#parts", "Header", "RTS0")
	p.expect("#status", "digest correct")
	p.expect(".token-key", "RootSignature")
	p.expectNo(".problem")
}

func TestTypingChangesTheBytes(t *testing.T) {
	p := newTab(t)
	p.paste(rootCBV)
	p.clickLine("ShaderRegister")
	p.press("1234") // Faster than Go answers.

	want := encode(t, strings.Replace(rootCBV, "42", "421234", 1)).Bytes()
	if got := p.text(allCells); got != hex.EncodeToString(want) {
		t.Errorf("the hex view shows %s, want %x", got, want)
	}
	p.expect(selectedCells, "726d0600")
	if name, got := p.download("#download"); name != "untitled.dxbc" || !bytes.Equal(got, want) {
		t.Errorf("downloaded %s with %x, want %x", name, got, want)
	}
}

func TestStateIsBusyUntilTheViewsMatch(t *testing.T) {
	p := newTab(t)
	p.paste(rootCBV)
	p.clickLine("ShaderRegister")
	eval[chromedp.Void](p, `{
		window.seen = [];
		const note = () => seen.push(document.body.dataset.state + " " + document.querySelector(%q).textContent);
		new MutationObserver(note).observe(document.body, {attributeFilter: ["data-state"]});
	}`, cell(offsetOf(t, encode(t, rootCBV), registerPath)))
	p.press(kb.Backspace)
	if got, want := eval[string](p, `seen.join()`), "busy 2a,ready 04"; got != want {
		t.Errorf("the page went through %q, want %q", got, want)
	}
}

func TestBrokenTextKeepsTheLastBytes(t *testing.T) {
	p := newTab(t)
	p.paste("# ü € 😀\n" + rootCBV)
	good := p.text(allCells)
	p.clickLine("ShaderRegister")
	p.press("x")

	p.expect("#problems", "error", "line 8:29", "ShaderRegister")
	if got := p.text(".cm-lintRange-error"); got != "42x" {
		t.Errorf("underlined %q, want 42x", got)
	}
	p.expect("#hex-state", "Stale")
	if got := p.text(allCells); got != good {
		t.Errorf("the bytes became %s, want %s still", got, good)
	}
	p.click("#download")
	p.expect("#problems .notice", "Nothing was downloaded")

	p.clickLine("Parts:")
	p.click(".problem")
	p.press(kb.End + kb.Backspace)
	p.expectNo(".problem, .cm-lintRange, #problems .notice, .stale")
}

func TestFolding(t *testing.T) {
	p := newTab(t)
	p.paste(rootCBV)
	p.click(`.cm-gutterElement:not([style*="hidden"]) .fold-marker.open`)
	if text := p.text(".cm-content"); strings.Contains(text, "ShaderRegister") {
		t.Fatalf("the editor still shows %q", text)
	}
	p.click(cell(offsetOf(t, encode(t, rootCBV), registerPath)))
	p.expect(".cm-activeLine", "ShaderRegister: 42")
}
