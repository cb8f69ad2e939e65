package components

import (
	"cmp"
	"slices"

	"example.com/dxplay/codec"
	"example.com/dxplay/internal/examples"
)

// showStep selects what a step is about, and opens its tab.
func (s *state) showStep(step codec.LessonStep) []Effect {
	s.tab = cmp.Or(step.Tab, s.tab)
	if step.Token == nil {
		return s.selectPath(step.Field)
	}
	return s.showToken(*step.Token)
}

// tabToRead is the tab that a narrow screen puts before the text: the step's, unless that is an empty list.
func (s *state) tabToRead(step codec.LessonStep) string {
	if step.Tab == "problems" && len(s.problems) == 0 {
		return ""
	}
	return step.Tab
}

func (s *state) lessonShowsSummary() bool {
	l, _ := s.lesson()
	return slices.ContainsFunc(l.Steps, func(step codec.LessonStep) bool { return step.Tab == "summary" })
}

// keepStep lets a student look at another file, and come back to the same step.
func (s *state) keepStep() {
	s.returning = s.leftLesson
	s.markStep()
}

// carryStep lets the same lesson go on from its step when the whole text is replaced, as by a paste.
func (s *state) carryStep() {
	if s.returning.name == "" {
		s.markStep()
		s.returning = s.leftLesson
	}
}

func (s *state) markStep() {
	if l, ok := s.lesson(); ok {
		s.leftLesson = bookmark{s.name, l.Title, s.progress.step}
	}
}

// bringCompanions opens the files that an example, just loaded, is checked with.
func (s *state) bringCompanions(example examples.Example) []Effect {
	var files []codec.LinkedFile
	for _, other := range example.Companions() {
		files = append(files, codec.LinkedFile{Name: other.Name, Text: other.Text})
	}
	if files == nil {
		return nil
	}
	s.adoptFiles(files)
	return []Effect{s.keepSettings()}
}
