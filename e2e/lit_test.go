package e2e

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const litTest = `# RUN: yaml2obj --docnum=2 -DPART=ABCD %s
--- !dxcontainer
Parts: []
--- !dxcontainer
Parts:
  - Name: [[PART=PRIV]]
    Content: 00 00 00 00
`

func TestLitChoicesSurviveARestartAndAReload(t *testing.T) {
	p := sabotagedTab(t, "drafts", "panic")
	p.expectNo("#lit *")
	p.paste(litTest)
	p.do(chromedp.Focus(chromedp.CSS("#document")))
	p.press(kb.ArrowDown)
	p.expect("#parts", "PRIV")
	p.click(`#lit [name="PART"]`)
	p.press("ABCD")
	p.expect("#parts", "ABCD")

	p.click("#drafts")
	p.expect("#problems", "restarted")
	p.expect("#parts", "ABCD")
	p.reload()
	p.expect("#parts", "ABCD")
	p.check(`document.querySelector("#document").value === "2" && document.querySelector("#lit input").value === "ABCD"`)
}
