package examples

import (
	"slices"
	"strings"
	"testing"

	"example.com/dxplay/codec"
	"example.com/dxplay/internal/testenv"
)

// broken lists the rules that an example breaks on purpose, in the order of its text.
var broken = map[string]string{
	"broken-bindings.yaml":       "binding-invisible binding-unbound binding-root-descriptor module-unchecked",
	"broken-root-signature.yaml": "rootsig-cost rootsig-overlap rootsig-append-unbounded rootsig-mixed-table",
	"broken-file.yaml":           "file-size part-size part-unreadable",
	"header-lesson.yaml":         "digest-unsigned part-unknown",
}

func encode(t *testing.T, text string) *codec.Document {
	t.Helper()
	doc := codec.Encode(text, codec.Options{})
	if doc.File == nil {
		t.Fatalf("no bytes: %+v", doc.Diagnostics)
	}
	return doc
}

func named(t *testing.T, name string) Example {
	t.Helper()
	all := slices.Concat(Gallery(), Lessons())
	return all[slices.IndexFunc(all, func(e Example) bool { return e.Name == name })]
}

func TestDiagnostics(t *testing.T) {
	for _, example := range slices.Concat(Gallery(), Lessons()) {
		t.Run(example.Name, func(t *testing.T) {
			var rules []string
			for _, d := range encode(t, example.Text).Diagnostics {
				rules = append(rules, d.Rule)
			}
			if got := strings.Join(rules, " "); got != broken[example.Name] || len(rules) != len(strings.Fields(got)) {
				t.Errorf("breaks %q, want %q", rules, broken[example.Name])
			}
			if len(example.Title) > 40 || strings.Contains(example.Title, "\n") {
				t.Errorf("its title is %q", example.Title)
			}
		})
	}
}

func TestLessonsCanBeFollowedAndSolved(t *testing.T) {
	unmet := func(goal codec.LessonGoal) bool { return !goal.Met }
	for _, example := range Lessons() {
		doc := encode(t, example.Text)
		lesson, _ := doc.Lesson()
		for _, step := range lesson.Steps {
			if _, ok := doc.File.Find(step.Field); !ok {
				t.Errorf("%s has no field %s", example.Name, step.Field)
			}
		}
		solved, _ := encode(t, testenv.Solve(t, example.Name, example.Text)).Lesson()
		if len(lesson.Steps) == 0 || !slices.ContainsFunc(lesson.Goals, unmet) || slices.ContainsFunc(solved.Goals, unmet) {
			t.Errorf("%s starts at %v, and its solution gives %v", example.Name, lesson.Goals, solved.Goals)
		}
	}
}

func TestTitlesAndNamesDiffer(t *testing.T) {
	seen := map[string]bool{}
	for _, example := range slices.Concat(Gallery(), Lessons()) {
		for _, word := range []string{example.Name, strings.ToLower(example.Title)} {
			if seen[word] {
				t.Errorf("two examples are called %q", word)
			}
			seen[word] = true
		}
	}
}

func TestNoExampleNeedsAKeyboard(t *testing.T) {
	for _, example := range slices.Concat(Gallery(), Lessons()) {
		for _, key := range []string{"ctrl+", "alt+", "shift+", "press "} {
			if strings.Contains(strings.ToLower(example.Text), key) {
				t.Errorf("%s says %q", example.Name, key)
			}
		}
	}
}
