package testenv

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// A Change replaces whole lines of a text. Both sides end with a line break, unless New is empty.
type Change struct{ Old, New string }

// Solution returns the changes that solve the exercise of a lesson, such as "header-lesson.yaml".
// They are in internal/examples/testdata/header-lesson.solution, with an empty line between
// two. Each is the lines to remove, after a "-", and then those to put there, after a "+".
func Solution(t testing.TB, lesson string) (changes []Change) {
	t.Helper()
	path := filepath.Join(Root(t), "internal", "examples", "testdata", strings.TrimSuffix(lesson, ".yaml")+".solution")
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for hunk := range strings.SplitSeq(strings.TrimSpace(string(data)), "\n\n") {
		var c Change
		for line := range strings.Lines(hunk + "\n") {
			switch line[0] {
			case '-':
				c.Old += line[1:]
			case '+':
				c.New += line[1:]
			default:
				t.Fatalf("%s: %q starts with neither - nor +", path, line)
			}
		}
		changes = append(changes, c)
	}
	return changes
}

// Solve returns a lesson's text with its [Solution] applied.
func Solve(t testing.TB, lesson, text string) string {
	t.Helper()
	for _, c := range Solution(t, lesson) {
		if n := strings.Count(text, "\n"+c.Old); n != 1 {
			t.Fatalf("%s has %q %d times, want once", lesson, c.Old, n)
		}
		text = strings.Replace(text, "\n"+c.Old, "\n"+c.New, 1)
	}
	return text
}
