package main

import (
	"fmt"

	"example.com/dxplay/codec"
)

// How many lines one rule gets for a container, and in a run before each further container gets one.
const (
	linesPerContainer = 20
	linesPerRun       = 100
)

// A folder keeps a rule that is broken over and over from drowning the others.
// Every container still gets a line for each rule that it breaks.
type folder struct {
	shown  map[string]int // by rule
	hidden int
}

// fold returns the diagnostics of one container that are to be shown. The last
// of a rule counts those that are not.
func (f *folder) fold(diagnostics []codec.Diagnostic) (kept []codec.Diagnostic) {
	type tally struct{ shown, hidden, last int }
	if f.shown == nil {
		f.shown = map[string]int{}
	}
	tallies := map[string]tally{}
	for _, d := range diagnostics {
		t := tallies[d.Rule]
		if d.Rule == "" || t.shown == 0 || t.shown < linesPerContainer && f.shown[d.Rule] < linesPerRun {
			t.shown, t.last, kept = t.shown+1, len(kept), append(kept, d)
			f.shown[d.Rule]++
		} else {
			t.hidden += 1 + d.Omitted
		}
		tallies[d.Rule] = t
	}
	for rule, t := range tallies {
		if t.hidden > 0 {
			kept[t.last].Message += fmt.Sprintf(" (and %d more of %s)", t.hidden, rule)
			f.hidden += t.hidden
		}
	}
	return kept
}
