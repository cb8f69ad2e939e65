package e2e

import "testing"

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
	p.expect("#lesson", "Mend all three")
	p.expectNo(`#lesson [data-status="done"]`)
}
