package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestLessonAcrossTwoFiles(t *testing.T) {
	p := newTab(t)
	p.openExample("pipeline-lesson.yaml")
	p.expect("#problems", "model-5-vertex.yaml")
	for range 5 {
		p.click("#step-on")
	}
	p.expect("#inspector", "Operand 2: v0.xyzx")
	p.expect(selectedCells, "4612100000000000")
	p.click("#step-on")
	p.expectNo(`#lesson [data-status="done"]`)
	p.click(`[data-action="show-file"][data-value="model-5-vertex.yaml"]`)
	p.expectNo("#lesson:not([hidden])")
	p.reload()
	p.click(`[data-action="show-file"][data-value="pipeline-lesson.yaml"]`)
	p.expect("#lesson", "Mend all three")
	p.clickLine("ShaderVisibility: Geometry")
	p.press(strings.Repeat(kb.Backspace, len("Geometry")) + "All")
	p.expect(`#lesson [data-status="done"]`, "see b1")
}
