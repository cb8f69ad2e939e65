package e2e

import (
	"strings"
	"testing"

	"example.com/dxplay/codec"
)

const tickedGoals = `#lesson [data-status="done"]`

func (p *tab) goToExercise() {
	p.t.Helper()
	for p.text(`#step-on[aria-disabled="false"]`) != "" {
		p.click("#step-on")
	}
}

func TestNearMissesTickNoGoal(t *testing.T) {
	for _, test := range []struct {
		lesson, goal, old, right string
		misses                   []string
	}{
		{"header-lesson.yaml", "checksum", "Hash: zero", "Hash: auto", []string{"Hash: " + strings.Repeat("AB", 16)}},
		{"root-signature-lesson.yaml", "t0 to t7", "SRV, NumDescriptors: 2", "SRV, NumDescriptors: 8",
			[]string{"UAV, NumDescriptors: 8", "SRV, NumDescriptors: 8, BaseShaderRegister: 1"}},
	} {
		p := newTab(t)
		p.openExample(test.lesson)
		p.goToExercise()
		text := p.editorText()
		for _, miss := range test.misses {
			p.paste(strings.Replace(text, test.old, miss, 1))
			p.goToExercise()
			p.expect(`#lesson [data-status="to do"]`, test.goal)
			p.expectNo("#lesson .stale")
		}
		p.paste(strings.Replace(text, test.old, test.right, 1))
		p.goToExercise()
		p.expect(tickedGoals, test.goal)
	}
}

func TestTeachersGoals(t *testing.T) {
	p := newTab(t)
	p.paste(`Parts: [ { Name: SFI0, Flags: { ROVs: true } } ]
Lesson: { Title: Flags, Exercise: { Goals: [
  { Text: Set ROVs., Field: "Parts[0].Flags.ROVs", Value: 1 },
  { Text: Set WaveOps., Field: "Parts[0].Flags.WaveOps", Value: 1 },
  { Text: Add a part., Field: "Parts[1].Name" },
  { Text: Clear Doubles., Field: "Parts[0].Flags.Dubles", Value: 0 } ] } }`)
	if got := p.text(tickedGoals); got != "done: Set ROVs." {
		t.Errorf("ticked %q", got)
	}
	p.expect("#problems", `did you mean "Parts[0].Flags.Doubles"?`)
	p.click(`#problems [data-action="fix"]`)
	p.expect(tickedGoals, "Clear Doubles.")
	p.expectNo(".problem")
}

func TestReadersStartAtTheFirstStep(t *testing.T) {
	const text = rootCBV + "Lesson:\n  Title: Mine\n  Steps:\n    - { Field: Header.Magic, Text: First. }\n" +
		"    - Field: " + registerPath + "\n      Text: Last.\n"
	for field, selected := range map[string]string{registerPath: "Header.Magic", "Header.FileSize": "Header.FileSize"} {
		p := blankTab(t)
		p.visit(shared.url + "/#" + codec.Link{Text: text, Field: field}.Fragment())
		p.expect("#lesson", "Step 1 of 2")
		p.expect("#inspector", selected)
	}
}
