package e2e

import (
	"flag"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

var screenshots = flag.String("screenshots", "", "write the README's pictures into `DIR`")

// TestReadmeScene keeps the README's picture possible. ./build.sh screenshots takes it.
func TestReadmeScene(t *testing.T) {
	p := newTab(t)
	p.openExample("compiled-pixel.yaml")
	p.find("%.i2 = fmul") // to scroll past the line
	p.find("fadd")
	p.press("fsub")
	p.press(kb.ArrowLeft)
	p.expect("#inspector", "BINOP", "fsub")
	p.expectVisible(`#hex [aria-selected="true"]`)
	if *screenshots == "" {
		return
	}
	for _, theme := range []string{"light", "dark"} {
		eval[chromedp.Void](p, `void (document.documentElement.dataset.theme = %q)`, theme)
		picture, err := chromedp.Run(p.ctx, chromedp.CaptureScreenshot())
		if err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join(*screenshots, "screenshot-"+theme+".png"), picture, 0o644); err != nil {
			t.Fatal(err)
		}
	}
}
