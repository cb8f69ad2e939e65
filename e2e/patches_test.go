package e2e

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestATypedPatchIsToldAndTakenBack(t *testing.T) {
	const text = "Parts:\n  - Name: RTS0\n    RootSignature:\n      Version: 2\n      Parameters:\n        - ParameterType: CBV\n"
	const version = 0x2c
	p := newTab(t)
	p.paste(text)
	for _, takeBack := range []func(){
		func() { p.click(cell(version)); p.press("02") },
		func() { p.click("#problems .fix") },
	} {
		p.click(cell(version))
		p.press("01")
		p.expect("#problems", "Version is overridden by Patches[0]", "line 4:7", "Remove the patch")
		takeBack()
		p.expectText(text)
	}

	// A paste goes to the first selected byte, wherever the browser aims it, and is one step to undo.
	p.click(cell(version + 1))
	p.press(kb.ArrowLeft, chromedp.ModifierShift)
	p.pasteAtCaret("01 00 00 00 05")
	p.expect("#problems", "Pasted 5 bytes (01 00 00 00 05) at 0x2c")
	p.press("z", chromedp.ModifierCtrl)
	p.expectText(text)
}
