package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestLongLinesWrapOrScroll(t *testing.T) {
	const fits = `{const {scrollWidth, clientWidth} = document.querySelector(".cm-scroller"); scrollWidth === clientWidth}`
	comment := "# " + strings.Repeat("long ", 60) + "end"
	p := newTab(t)
	p.paste("Parts: []\n  " + comment)
	p.check(fits)
	p.press(kb.Home + "#" + kb.End + "!")
	p.expectText("Parts: []\n  #" + comment + "!")
	p.paste("Parts: [ { Name: PRIV, Content: [ " + strings.Repeat("0, ", 3000) + "0 ] } ]")
	p.check(`document.querySelectorAll(".cm-line span").length < 500`) // more would make each key slow
	p.click("#wrapping")
	p.check(strings.Replace(fits, "===", ">", 1))
}
