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
	"pipeline-lesson.yaml":       "binding-invisible",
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

// follow gives an edited lesson and its problems as the page does, beside its companions.
func follow(t *testing.T, example Example, text string) (codec.Lesson, []codec.Diagnostic) {
	t.Helper()
	doc := encode(t, text)
	members, problems := []codec.Member{{Name: example.Name, File: doc.File}}, doc.Diagnostics
	for _, other := range example.Companions() {
		members = append(members, codec.Member{Name: other.Name, File: encode(t, other.Text).File})
	}
	if len(members) > 1 {
		problems = slices.Concat(problems, slices.Concat(codec.CheckTogether(members)...))
	}
	lesson, _ := doc.LessonAmong(problems)
	return lesson, problems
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
			if _, ok := doc.File.Find(step.Field); !ok && step.Token == nil {
				t.Errorf("%s has no field %s", example.Name, step.Field)
			}
		}
		solved, problems := follow(t, example, testenv.Solve(t, example.Name, example.Text))
		if slices.ContainsFunc(problems, func(d codec.Diagnostic) bool { return d.Level > codec.Note || d.Rule == "" }) {
			t.Errorf("%s is solved with %+v", example.Name, problems)
		}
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
