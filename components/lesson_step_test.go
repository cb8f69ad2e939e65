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
