package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestByKeyboardAlone(t *testing.T) {
	p := newTab(t)
	p.press(kb.Tab + kb.Tab)
	for _, step := range []struct{ key, focus string }{
		{kb.ArrowDown, `[data-value="header-lesson.yaml"]`},
		{kb.ArrowUp, "#examples-menu [role=group]:last-child > :last-child"},
		{kb.Home + kb.ArrowRight, "#examples-menu [role=group]:nth-child(2) > :nth-child(2)"},
		{kb.End + kb.Tab, "#open"},
		{kb.Tab + kb.Tab + kb.Tab + kb.Tab + kb.Tab + kb.Enter + kb.ArrowDown + kb.ArrowDown, "#open-folder"},
		{kb.Escape, "#more"},
	} {
		p.press(step.key)
		p.expectFocus(step.focus)
		p.check(`[...document.querySelectorAll(":popover-open")].every(menu => menu.matches(":focus-within"))`)
	}

	p.press(kb.F6)
	p.press(kb.F6, chromedp.ModifierShift)
	p.press(kb.Enter)
	p.expectNo(`[data-level="error"]`)
	p.press(kb.Tab + kb.Tab + kb.Enter)
	p.expect("#parts", "RTS0")
	p.expectFocus(".cm-content")

	line := p.text(".cm-activeLine")
	p.press(kb.Tab)
	p.press(kb.F6)
	p.expectFocus("#hex")
	for i := 0; i < 10 && eval[bool](p, `!document.activeElement.closest("#parts")`); i++ {
		p.press(kb.Tab, chromedp.ModifierShift)
	}
	p.expectFocus("#part-actions")
	p.press(kb.Tab + kb.Tab)
	p.expectFocus("#editor-splitter")
	if got := p.text(".cm-activeLine"); got != "  "+line {
		t.Errorf("indented once and passed twice, the line is %q", got)
	}
	p.press(kb.Tab, chromedp.ModifierShift)
	p.press(kb.End)
	p.press(kb.Tab, chromedp.ModifierShift)
	if got := p.text(".cm-activeLine"); got != line {
		t.Errorf("unindented, the line is %q", got)
	}
}

// expectFingerSized looks at each control that is laid out. For a file input or a checkbox, that is its label.
func (p *tab) expectFingerSized() {
	p.t.Helper()
	for _, fault := range eval[[]string](p, `[...document.querySelectorAll("button, input, select, textarea, summary, .cm-content")].flatMap(control => {
		const {height} = (control.closest("label") ?? control).getBoundingClientRect();
		const takesText = !control.matches("button, summary, [type=file], [type=checkbox]");
		const font = parseFloat(getComputedStyle(control).fontSize);
		return height && (height < 43.9 || takesText && font < 16) ? [height + "px high in " + font + "px type: " + control.outerHTML.slice(0, 120)] : [];
	})`) {
		p.t.Error(fault)
	}
	p.check(`document.documentElement.scrollWidth <= 390`)
}

func TestFitsAProjectorAndAPhone(t *testing.T) {
	const scroller = `document.querySelector(".cm-scroller")`
	p := newTab(t)
	p.check(`document.documentElement.scrollHeight === innerHeight && hex.scrollWidth === hex.clientWidth`)
	p.expectVisible("#status")

	// The hint after RootSignature wraps, and keeps its room while the text is broken.
	p.paste(strings.Replace(rootCBV, "42", "4", 1))
	p.check(scroller + ".scrollWidth === " + scroller + ".clientWidth")
	const rows = `document.querySelector('[data-hint^="NumRootParameters"]').offsetHeight === 40`
	p.check(rows)
	p.clickLine("RootSignature")
	p.press(kb.ArrowDown + kb.End + " [")
	p.expect(".cm-activeLine", "Parameters: [")
	p.expect("#hex-state", "Stale")
	p.check(rows)

	p.click("#examples")
	p.check(`{const menu = document.getElementById("examples-menu"); menu.scrollHeight === menu.clientHeight}`)
	p.expectVisible("#examples-menu [role=group]:last-child > :last-child")
	p.press(kb.Escape)

	// A phone of 390x844 leaves this much between the browser's own bars.
	p.do(chromedp.EmulateViewport(390, 664, chromedp.EmulateMobile, chromedp.EmulateTouch))
	p.openExample("root-signature-lesson.yaml")
	p.check(`document.querySelector("header").offsetHeight < 60`)
	for eval[bool](p, `lesson.matches(".reading")`) {
		p.check(`scrollY === 0`)
		p.expectVisible(selectedCells)
		p.expectVisible(".cm-lineNumbers .cm-activeLineGutter")
		if p.text("#inspector .path b") == "Parameters[1]" { // It is in two pieces, and both fit.
			p.expectVisible(cell(0x7b))
		}
		p.click("#step-on")
	}
	p.expectFingerSized()
	p.check(fmt.Sprintf(`document.querySelector(%q).getBoundingClientRect().right <= 390`, cell(15)))

	p.clickLine("ShaderVisibility: All")
	p.press(strings.Repeat(kb.Backspace, 3))
	p.click("#suggest")
	p.click(".cm-tooltip-autocomplete li:nth-child(2)")
	p.expect(".cm-activeLine", "ShaderVisibility: Vertex")
	p.click("#undo")
	p.expect("#hex-state", "Stale")

	p.click("#drafts")
	p.expect("dialog", "Drafts")
	p.expectFingerSized()
}
