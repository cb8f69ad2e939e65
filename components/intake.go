package components

import (
	"slices"
	"strconv"
	"strings"

	"example.com/dxplay/codec"
)

// Whatever is opened or dropped is surveyed first. That decides whether it makes a table.
// End is 1 in the first two if more files may follow.
const (
	actionSurvey     = "survey"      // these Files were given, or are the first in the folder named Value
	actionSurveyMore = "survey-more" // take another step; Files are the folder's next
	actionStopSurvey = "stop-survey"

	effectSurveyMore = "survey-more"
	effectOpenWhole  = "open-whole" // send each of Files with actionOpen
)

var intakeActions = actions{
	actionSurvey: func(s *state, e Event) []Effect {
		if s.survey != nil {
			s.survey.stop()
		}
		s.survey, s.notice = &survey{folder: e.Value, byName: map[string]*row{}}, ""
		return s.stepSurvey(e)
	},
	actionSurveyMore: (*state).stepSurvey,
	actionStopSurvey: func(s *state, _ Event) []Effect {
		v := s.survey
		if v == nil {
			return nil
		}
		v.stop()
		if s.survey = nil; s.shelf.survey != v {
			s.refuse(v.title(), "you stopped the search")
		}
		return nil
	},
}

func (s *state) stepSurvey(e Event) []Effect {
	v := s.survey
	if v == nil {
		return nil
	}
	v.add(e.Files, e.End == 1)
	v.step()
	var effects []Effect
	if s.shelf.survey != v && s.makesTable(v) {
		if s.shelf = newShelf(v); s.dialog == nil || s.dialog == shelfDialog {
			effects = s.showShelf()
		}
	}
	s.noteEdit()
	if v.running() {
		return append(effects, Effect{Kind: effectSurveyMore})
	}
	if s.survey = nil; s.shelf.survey == v {
		return effects
	}
	return s.openWithoutTable(v)
}

// makesTable reports whether what has been found so far is more than a few plain files that belong together.
func (s *state) makesTable(v *survey) bool {
	switch {
	case len(v.rows) == 0:
		return false
	case v.nested || v.folder != "" || len(v.files) > maxOtherFiles+1:
		return true
	case len(v.rows) < len(v.files) || slices.ContainsFunc(v.rows, func(r *row) bool { return r.inText != nil }):
		// Text, which may also be YAML or HLSL, is opened.
		return false
	}
	// Two shaders of one stage are no pipeline, unless they come with a root signature or mend the workspace.
	var stages []string
	repeated, open := false, s.files()
	for _, r := range v.rows {
		stage, _, _ := strings.Cut(r.Profile, "_")
		if stage == "rootsig" || len(open) > 1 && indexOfFile(open, r.name) >= 0 {
			return false
		}
		repeated, stages = repeated || slices.Contains(stages, stage), append(stages, stage)
	}
	return repeated
}

func (s *state) openWithoutTable(v *survey) []Effect {
	if s.dialog == shelfDialog {
		s.dialog = nil
	}
	single := len(v.files) == 1
	switch {
	case single && len(v.rows) == 1 && v.rows[0].InPDB():
		s.shelf = newShelf(v)
		return s.openRow(v.rows[0])
	case v.folder != "" || single && v.files[0].Size > codec.MaxTextSize:
		return s.refuse(v.title(), v.whyNothing())
	}
	return []Effect{{Kind: effectOpenWhole, Files: v.files}}
}

func (v *survey) whyNothing() string {
	if v.folder == "" && v.files[0].Size > maxSearchedSize {
		return errTooLargeToSearch.Error()
	}
	where := "its " + count(len(v.files), "file") + "."
	if v.folder == "" {
		where = "it, and text is limited to " + strconv.Itoa(codec.MaxTextSize>>20) + " MiB."
	}
	const most = 3
	sentences := append([]string{"no container was found in " + where, notUnpacked}, v.troubles[:min(v.troubled, most)]...)
	if v.troubled > most {
		sentences = append(sentences, "And "+thousands(v.troubled-most)+" more.")
	}
	return strings.Join(sentences, " ")
}

const notUnpacked = "Compressed data is not searched, so unpack any archive first."

func (v *survey) title() string {
	switch {
	case v.folder != "":
		return v.folder
	case len(v.files) == 1:
		return v.files[0].Name
	}
	return count(len(v.files), "file")
}
