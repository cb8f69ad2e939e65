package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestEveryViewSaysWhenItIsStale(t *testing.T) {
	p := newTab(t)
	p.paste(rootCBV)
	p.click("#tab-compare")
	p.click(`[data-action="compare-now"]`)
	p.clickLine("ShaderRegister")
	p.press("x")
	for _, tab := range []string{"structure", "summary", "operations", "compare"} {
		p.click("#tab-" + tab)
		p.expectVisible("#" + tab + " > .stale")
	}
	for _, view := range []string{"#status", "#parts", "#inspector"} {
		p.expectVisible(view + " .stale")
	}
	p.clickLine("ShaderRegister")
	p.press(kb.Backspace)
	p.expectNo(".stale")
	p.expect("#compare", "The same bytes")
}

func TestCompareShowsEachChangedByte(t *testing.T) {
	const text = "Parts:\n  - { Name: SFI0, Size: 12, Flags: 0 }\n  - { Name: PRIV, Content: AA 00 00 00 00 00 00 AA }\n"
	p := newTab(t)
	p.paste(text)
	p.click("#tab-compare")
	p.click(`[data-action="compare-now"]`)
	p.paste(strings.NewReplacer("AA", "BB", "Flags: 0", "Flags: 1").Replace(text) + `Patches: [ { Offset: 57, Bytes: "07" } ]`)
	p.expect("#compare", "4 differences", "Doubles", "07 at +1", "BB at +0", "BB at +7")
	p.click("#compare tr:last-child button")
	if got := p.text(selectedCells); got != "bb" {
		t.Errorf("the last run selects %s", got)
	}
}
