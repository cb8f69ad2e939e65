package components

import (
	"strings"
	"testing"
)

func TestNewOffersSoundStartingPoints(t *testing.T) {
	p := newPage(t)
	for _, point := range startingPoints {
		p.send(Event{Action: actionNew})
		if got := p.shows("starts"); !strings.Contains(got, point.title) || strings.Contains(p.shows("status"), "error") {
			t.Fatalf("New offers %q, with the status %q", got, p.shows("status"))
		}
		p.send(Event{Action: actionStartFrom, Value: point.example})
		if p.shows("starts") != "" || !strings.Contains(p.shows("panel"), "None found") {
			t.Errorf("%s gives %q under %q", point.title, p.shows("panel"), p.shows("starts"))
		}
	}

	// The old bytes are still on show, so their being stale needs its reason.
	p.edit("\n")
	if p.shows("starts") == "" || !strings.Contains(p.shows("panel"), "the document is empty") {
		t.Errorf("an emptied text offers %q, and says %q", p.shows("starts"), p.shows("panel"))
	}
}

func TestExamplesHaveTitlesOfTheirOwn(t *testing.T) {
	names := map[string]string{}
	for _, group := range exampleGroups() {
		if len(group.examples) == 0 {
			t.Errorf("nothing stands under %s", group.title)
		}
		for _, example := range group.examples {
			if other, taken := names[example.Title]; taken {
				t.Errorf("%s and %s are both called %q", other, example.Name, example.Title)
			}
			names[example.Title] = example.Name
			if strings.HasSuffix(example.Title, " shader") != (group.title == "Whole shaders") {
				t.Errorf("%q stands under %s", example.Title, group.title)
			}
		}
	}
}
