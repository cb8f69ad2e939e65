package e2e

import (
	"testing"

	"github.com/chromedp/cdproto/input"
)

func TestEnterIndentsUnderAnOpenKey(t *testing.T) {
	p := newTab(t)
	p.emptyEditor()
	for i, line := range []string{"Parts:", "- Name: RTS0", "RootSignature:", "Version: 1"} {
		if i > 0 { // press would send the key and its character apart, which makes two lines
			call(p, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Key: "Enter", Text: "\r", WindowsVirtualKeyCode: 13})
		}
		p.press(line)
	}
	p.expectText("Parts:\n  - Name: RTS0\n    RootSignature:\n      Version: 1")
}
