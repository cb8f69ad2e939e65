//go:build browsers

package browsers

import (
	"fmt"
	"strings"
	"testing"

	"example.com/dxplay/codec"
	"example.com/dxplay/internal/examples"
	"example.com/dxplay/internal/testenv"
)

func (p *page) openExample(name string) {
	p.t.Helper()
	p.click(fmt.Sprintf("#examples-menu [data-value=%q]", name))
}

func followEveryLesson(p *page) {
	for _, example := range examples.Lessons() {
		p.t.Run(strings.TrimSuffix(example.Name, "-lesson.yaml"), func(t *testing.T) {
			student := *p
			student.t = t
			defer student.pictureIfFailed()
			student.followLesson(example)
		})
	}
}

func (p *page) followLesson(example examples.Example) {
	doc := codec.Encode(example.Text, codec.Options{})
	lesson, _ := doc.Lesson()
	p.openExample(example.Name)
	for i, step := range lesson.Steps {
		p.expect("#lesson", fmt.Sprintf("Step %d of %d", i+1, len(lesson.Steps)))
		p.expectVisible("#lesson .says")
		if step.Token != nil {
			p.expectVisible(cell(step.Token.Bits.Start/8) + selected)
		} else if field, ok := doc.File.Find(step.Field); ok {
			p.expectVisible(cell(field.Bytes().Start) + selected)
		} else {
			p.t.Errorf("step %d is about nothing in the file", i+1)
		}
		if i == len(lesson.Steps)/2 {
			p.picture("step")
		}
		p.click("#step-on")
	}
	p.expectVisible(`#lesson [data-status="to do"]`)
	for _, change := range testenv.Solution(p.t, example.Name) {
		// A change within one line is typed.
		if strings.Count(change.New, "\n") == 1 {
			p.replace(strings.TrimSpace(change.Old), strings.TrimSpace(change.New))
		} else {
			p.replace(change.Old, change.New)
		}
	}
	p.expectText(testenv.Solve(p.t, example.Name, example.Text))
	p.expect("#lesson", "Solved")
	p.picture("solved")
}
