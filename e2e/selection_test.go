package e2e

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/dxplay/codec"
)

func TestSelectionGoesBothWays(t *testing.T) {
	// The editor counts UTF-16 units and Go counts bytes: here they are 60 apart.
	const text = "# 😀😀😀😀😀😀😀😀😀😀 €€€€€€€€€€€€€€€ üüüüüüüüüü\n" + rootCBV
	file := encode(t, text)
	p := newTab(t)
	p.paste(text)

	p.clickLine("ParameterType")
	if got := p.text(selectedCells); got != "02000000" {
		t.Errorf("the caret selected %q, want 02000000", got)
	}
	p.expect("#inspector", "Parameters[0].ParameterType", "4 bytes", "CBV")

	p.click(cell(offsetOf(t, file, registerPath) + 2))
	if got := p.text(selectedCells); got != "2a000000" {
		t.Errorf("the click selected %q, want 2a000000", got)
	}
	if got := p.text(".revealed"); got != "42" {
		t.Errorf("the editor marks %q, want 42", got)
	}
	p.expect(".cm-activeLine", "ShaderRegister: 42")
	p.expect("#inspector", registerPath)
	p.check(`document.activeElement.id === "hex"`)
}

func TestTextColumnAndHover(t *testing.T) {
	p := newTab(t)
	p.click(`#hex [aria-rowindex="1"] .text > :nth-child(6)`)
	p.expect("#inspector", "Header.Hash", "16 bytes")
	if got, want := p.text(".hovered"), p.text(selectedCells); got != want || len(got) != 32 {
		t.Errorf("outlined %q, want the 16 selected bytes %q", got, want)
	}
}

func TestPartMapAndBreadcrumbsSelect(t *testing.T) {
	p := newTab(t)
	p.paste(rootCBV)
	p.clickLine("ShaderRegister")
	p.click(`#inspector [data-value="Parts[0].RootSignature.Parameters[0].Descriptor"]`)
	p.expect("#inspector .path b", "Descriptor")

	p.click(`#parts [data-value="Parts[0]"]`)
	p.expect(selectedCells, "52545330") // RTS0
	p.expect(".cm-activeLine", "Name: RTS0")
	p.check(`document.activeElement.matches("#parts [aria-current]")`)
}

func TestKeyboardMovesTheHexCursor(t *testing.T) {
	p := newTab(t)
	p.click(cell(0))
	p.press(kb.ArrowDown + kb.End + kb.ArrowLeft + kb.ArrowRight + kb.ArrowRight)
	p.check(`document.getElementById(hex.getAttribute("aria-activedescendant")).dataset.offset === "32"`)
	p.expect("#inspector", "PartOffsets")
}

func TestLargestContainerScrollsToItsLastByte(t *testing.T) {
	if testing.Short() {
		t.Skip("skipped: slow")
	}
	const size = codec.MaxContainerSize
	p := newTab(t)
	p.open("largest.dxil", largeShader(size))
	p.expect("#status", "33,554,432 bytes")

	eval[chromedp.Void](p, `void (hex.scrollTop = hex.scrollHeight)`)
	p.settle()
	p.expectVisible(cell(size - 1))
	p.check(`document.querySelectorAll("[data-offset]").length < 2000`)

	p.click(cell(size - 1))
	p.press(kb.Home, chromedp.ModifierCtrl)
	p.expectVisible(cell(0))
	p.press(kb.End, chromedp.ModifierCtrl)
	p.expectVisible(cell(size - 1))

	// Midway, where the scroll bar is scaled, the wheel still moves five rows for 100 pixels.
	eval[chromedp.Void](p, `void (hex.scrollTop = hex.scrollHeight / 2)`)
	p.settle()
	const rowAtPointer = `Number(document.elementFromPoint(900, 200).closest("[role=row]")?.ariaRowIndex)`
	before := eval[int](p, rowAtPointer)
	// The page puts the thumb right a little after the scrolling ends.
	eval[chromedp.Void](p, `void hex.addEventListener("scrollend", () => setTimeout(() => window.rested = true, 200))`)
	// Chromium requires DeltaX, and a zero would be left out of the message.
	call(p, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: "mouseWheel", X: 900, Y: 200, DeltaX: 1, DeltaY: 100})
	p.await("window.rested")
	p.settle()
	if moved := eval[int](p, rowAtPointer) - before; moved != 5 {
		t.Errorf("the wheel moved %d rows from row %d, want 5", moved, before)
	}
}
