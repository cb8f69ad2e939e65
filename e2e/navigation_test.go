package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func (p *tab) centre(selector string) (x, y float64) {
	p.t.Helper()
	at := eval[[2]float64](p, `{
		const {x, y, width, height} = document.querySelector(%q).getBoundingClientRect();
		[x + width / 2, y + height / 2]
	}`, selector)
	return at[0], at[1]
}

func (p *tab) drag(selector string, toX, toY float64) {
	p.t.Helper()
	x, y := p.centre(selector)
	for _, step := range []input.DispatchMouseEventParams{
		{Type: "mousePressed", X: x, Y: y, ClickCount: 1},
		{Type: "mouseMoved", X: toX, Y: toY},
		{Type: "mouseReleased", X: toX, Y: toY, ClickCount: 1},
	} {
		step.Button = "left"
		call(p, input.DispatchMouseEvent, step)
	}
	p.settle()
}

func (p *tab) expectFocus(selector string) {
	p.t.Helper()
	p.check(fmt.Sprintf(`document.activeElement.matches(%q)`, selector))
}

func TestFastTypingLosesNoBytes(t *testing.T) {
	p := newTab(t)
	p.paste(rootCBV)
	start := offsetOf(t, encode(t, rootCBV), registerPath)
	p.click(cell(start))
	p.press("f")
	p.check(`document.querySelector("#hex [data-digit]").dataset.digit === "f"`)
	p.press(kb.Escape)
	p.expectNo("#hex [data-digit]")

	// All in one task, so that every key comes before Go's first answer.
	eval[chromedp.Void](p, `for (const key of "01020304A5") hex.dispatchEvent(new KeyboardEvent("keydown", {key}))`)
	p.settle()
	p.press("b6")
	p.expect(allCells, "01020304a5b6")
	p.expect(cell(start), "01")

	p.press("z", chromedp.ModifierCtrl)
	p.expect(allCells, "01020304a500")
	p.press("y", chromedp.ModifierCtrl)
	p.expect(allCells, "01020304a5b6")

	p.press(kb.F6)
	p.expectFocus("#inspector")
	p.press("z", chromedp.ModifierCtrl)
	p.expect(allCells, "01020304a500")
	p.press("Z", chromedp.ModifierCtrl)
	p.expect(allCells, "01020304a5b6")
}

func TestRangeIsSelectedAndCopied(t *testing.T) {
	p := newTab(t)
	eval[chromedp.Void](p, `void (navigator.clipboard.writeText = async text => window.copied = text)`)
	x, y := p.centre(cell(3))
	p.drag(cell(1), x, y)
	p.expect("#status", "3 bytes selected, 0x1 to 0x3")
	p.press(kb.ArrowLeft, chromedp.ModifierShift)
	p.press("c", chromedp.ModifierCtrl)
	p.check(`window.copied === "58 42"`)

	x, y = p.centre(cell(17))
	p.do(chromedp.MouseClickXY(x, y, chromedp.ButtonModifiers(chromedp.ModifierShift)))
	p.settle()
	p.expect("#status", "17 bytes selected")
	p.press("a", chromedp.ModifierCtrl)
	p.expectNo(allCells + ":not([aria-selected])")
}

func TestGoToAndFindBytes(t *testing.T) {
	p := newTab(t)
	p.press("g", chromedp.ModifierCtrl)
	p.press("0x18" + kb.Enter)
	p.expect("#inspector", "Header.FileSize")
	p.expectFocus("#hex")

	p.press("f", chromedp.ModifierCtrl)
	p.press(`"TS0"` + kb.Enter)
	if got := p.text(selectedCells); got != "545330" {
		t.Errorf("found %q, want 545330", got)
	}
	p.press(kb.Escape + kb.F3)
	p.expect("#search", "At 0x25, wrapped")
	p.expectFocus("#hex")
}

func TestReplaceInText(t *testing.T) {
	p := newTab(t)
	p.paste(rootCBV)
	p.press("f", chromedp.ModifierCtrl)
	p.press("42")
	p.click(`.cm-search [name="replace"]`)
	p.press("255")
	p.click(`.cm-search [name="replaceAll"]`)
	p.expect(cell(offsetOf(t, encode(t, rootCBV), registerPath)), "ff")
}

func TestStructureKeepsStep(t *testing.T) {
	const current = `#tree [aria-selected="true"]`
	p := newTab(t)
	p.paste(rootCBV)
	p.click("#tab-problems")
	p.press(kb.ArrowRight)
	p.expectFocus(`#tab-structure[aria-selected="true"]`)

	p.click(cell(offsetOf(t, encode(t, rootCBV), registerPath)))
	p.expect(current, "ShaderRegister", "42")
	p.expectVisible(current)

	p.click(current)
	p.press(kb.ArrowLeft + kb.ArrowLeft)
	p.expect("#inspector .path b", "Descriptor")
	p.expectNo(`[data-row="` + registerPath + `"]`)
	p.click(current + " .arrow")
	p.expect("#tree", "ShaderRegister")

	p.press("f", chromedp.ModifierCtrl)
	p.press("cbv" + kb.Enter)
	p.expect(".cm-activeLine", "ParameterType")
	p.expectFocus("#tree")
}

func TestShortcutsAndHelp(t *testing.T) {
	p := newTab(t)
	p.openExample("header-lesson.yaml")
	panes := []string{"#parts button", "#step-on", ".cm-content", "#hex", "#inspector", "#tab-problems", "#new"}
	for _, pane := range panes {
		p.press(kb.F6)
		p.expectFocus(pane)
	}
	for _, pane := range slices.Backward(panes) {
		p.expectFocus(pane)
		p.press(kb.F6, chromedp.ModifierShift)
	}
	eval[chromedp.Void](p, `window.pressed = []; document.addEventListener("click", event => {
		pressed.push(event.target.id);
		event.preventDefault();
		event.stopPropagation();
	}, true)`)
	p.press("os", chromedp.ModifierCtrl)
	p.press("S", chromedp.ModifierCtrl)
	if got := strings.Join(eval[[]string](p, "pressed"), " "); got != "open download download-text" {
		t.Errorf("the shortcuts pressed %q", got)
	}

	p.press(kb.F1)
	p.expect("dialog[open]", "Ctrl+Space", "Typing over a byte")
	p.press(kb.Escape)
	p.await(`!document.querySelector("dialog")`)
}

func TestSplitters(t *testing.T) {
	p := newTab(t)
	p.drag("#editor-splitter", 400, 300)
	p.check(`Math.abs(editor.offsetWidth - 400) < 2`)
	p.do(chromedp.Focus(chromedp.CSS("#editor-splitter")))
	p.press(kb.ArrowRight)
	p.check(`editor.offsetWidth > 420`)
	p.press(kb.Enter)
	p.check(`editor.offsetWidth === 640`)

	problems := eval[int](p, "panel.offsetHeight")
	p.click("#tab-structure")
	p.check(fmt.Sprintf("panel.offsetHeight > %d", problems+100))
	p.drag("#panel-splitter", 300, 250)
	p.check(`Math.abs(panel.getBoundingClientRect().top - 250) < 3`)
}
