package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// clickTwice makes a double click, slowly enough for the page to change between its halves.
func (p *tab) clickTwice(selector string) {
	p.t.Helper()
	at := eval[[2]float64](p, `{
		const box = document.querySelector(%q).getBoundingClientRect();
		[box.x + box.width / 2, box.y + box.height / 2]
	}`, selector)
	for _, count := range []int64{1, 2} {
		for _, step := range []input.DispatchMouseEventType{"mousePressed", "mouseReleased"} {
			call(p, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: step, X: at[0], Y: at[1], Button: "left", ClickCount: count})
		}
		p.settle()
	}
}

func TestADoubleClickAppliesOneFix(t *testing.T) {
	const text = "Parts:\n  - { Name: RTSO, RootSignature: {} }\n  - { Name: SFIO, Flags: {} }\n"
	p := newTab(t)
	p.paste(text)
	p.expect("#problems .fix", "Change to RTS0", "Change to SFI0")
	p.clickTwice("#problems .fix")
	p.expectText(strings.Replace(text, "RTSO", "RTS0", 1))
	p.click("#problems .fix")
	p.expect("#problems", "None found")
}

func TestAnotherParameterTypeStillBuilds(t *testing.T) {
	p := newTab(t)
	p.paste("Parts:\n  - Name: RTS0\n    RootSignature:\n      Parameters:\n        - ParameterType: Constants32Bit\n          Constants: { ShaderRegister: 3 }\n")
	p.clickLine("ParameterType")
	p.do(chromedp.Focus(chromedp.CSS("#inspector select")))
	p.press("U")
	p.expect(".cm-content", "ParameterType: UAV", "Descriptor: { ShaderRegister: 3 }")
	p.expect("#problems", "None found")
}
