package e2e

import (
	"flag"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
)

var screenshots = flag.String("screenshots", "", "write the README's pictures into `DIR`")

// TestReadmeScene keeps the README's picture possible. ./build.sh screenshots takes it.
func TestReadmeScene(t *testing.T) {
	p := newTab(t)
	p.openExample("broken-bindings.yaml")
	p.click("#problems button")
	p.expect("#inspector", "Resources")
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
