package e2e

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"

	"example.com/dxplay/internal/testenv"
)

func TestOperationsTab(t *testing.T) {
	threadID := testenv.Call{Opcode: 93, Function: "threadId.i32"}
	module := testenv.Calling(0, threadID, threadID, testenv.Call{Opcode: 13, Function: "unary.<b>"})
	p := newTab(t)
	p.click("#tab-operations")
	p.expect("#operations", "no DXIL part")
	p.paste(fmt.Sprintf("Parts:\n  - Name: DXIL\n    Program:\n      MinorVersion: 5\n      ShaderKind: Pixel\n      Assembly: %s\n", module))
	p.expect("#operations", "3 calls", "93ThreadIdi322", "the pixel stage may not", "Sin<b>1")
	p.click("#operations td button")
	p.expect("#inspector", "Function")

	p.click(`#operations [data-value="all"]`)
	p.do(chromedp.Focus(chromedp.CSS("#operations input")))
	p.press("atomic i64")
	p.expect("#operations", "0 operations")
	p.do(chromedp.Focus(chromedp.CSS("#operations select")))
	p.press("6.6")
	p.expect("#operations", "2 operations", "AtomicBinOp")
}
