package components

import (
	"strings"
	"testing"

	"example.com/dxplay/internal/examples"
)

func TestALessonAboutBuffersDrawsThemFirst(t *testing.T) {
	for _, example := range examples.Lessons() {
		if example.Name != "padding-lesson.yaml" {
			continue
		}
		p := newPage(t)
		p.open(example.Name, []byte(example.Text))
		shown := p.shows("panel")
		if at := strings.Index(shown, "cbuffer Frame: 96 bytes"); at < 0 || at > strings.Index(shown, "Overview") {
			t.Errorf("the summary is %s", shown)
		}
		return
	}
	t.Fatal("there is no such lesson")
}

func TestALessonThatReplacesItselfKeepsItsStep(t *testing.T) {
	lessons := examples.Lessons()
	p := newPage(t)
	replace := func(text string) {
		p.send(Event{Action: actionResume, Value: "untitled.yaml"})
		p.edit(text)
	}
	p.send(Event{Action: actionExample, Value: lessons[0].Name})
	p.send(Event{Action: actionStep, Value: "2"})
	replace(lessons[0].Text + "# mine")
	p.expect("lesson", "Step 3 of")
	replace("")
	replace(lessons[0].Text)
	p.expect("lesson", "Step 3 of")
	replace(lessons[1].Text)
	p.expect("lesson", "Step 1 of")

	p.send(Event{Action: actionStep, Value: "2"})
	p.send(Event{Action: actionExample, Value: lessons[1].Name})
	p.expect("lesson", "Step 1 of")
}

func TestALinkFromAnInstructionsStepStartsAtTheFirst(t *testing.T) {
	author, reader := newPage(t), newPage(t)
	author.send(Event{Action: actionStart, Value: "bits-lesson.yaml"})
	want := author.shows("inspector")
	author.send(Event{Action: actionStep, Value: "3"})
	reader.follow(onlyEffect(t, author.share(), effectCopyText).Value)
	reader.expect("lesson", "Step 1 of")
	reader.expect("inspector", want)
}
