package components

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"example.com/dxplay/codec"
)

// Companions are the files that the document is used with: a root signature, and other stages.
const (
	actionAddCompanion    = "add-companion"    // the file named Value, which holds Data
	actionRemoveCompanion = "remove-companion" // Value is its name
	maxCompanions         = 16
)

var companionActions = actions{
	actionAddCompanion: func(s *state, e Event) []Effect {
		members := s.readMembers(e.Value, e.Data)
		if members == nil {
			return nil
		}
		for _, m := range members {
			s.dropCompanion(m.Name)
		}
		if len(s.companions)+len(members) > maxCompanions {
			return s.refuse(e.Value, "at most "+strconv.Itoa(maxCompanions)+" containers are checked together")
		}
		s.companions = append(s.companions, members...)
		return s.recheck()
	},
	actionRemoveCompanion: func(s *state, e Event) []Effect {
		s.dropCompanion(e.Value)
		return s.recheck()
	},
}

func (s *state) dropCompanion(name string) {
	s.companions = slices.DeleteFunc(s.companions, func(m codec.Member) bool { return m.Name == name })
}

func (s *state) recheck() []Effect {
	s.listProblems()
	return []Effect{underline(s.problems)}
}

// readMembers returns the containers that a file holds or describes. If there are none, it says why.
func (s *state) readMembers(name string, data []byte) (members []codec.Member) {
	var file *codec.File
	var diagnostics []codec.Diagnostic
	switch input, err := codec.Identify(string(data)); {
	case !codec.IsContainer(data) && input.Containers == nil && codec.IsHLSLRootSignature(string(data)):
		file, diagnostics = codec.CompileHLSL(string(data), codec.HLSLOptions{})
	case err != nil:
		s.refuse(name, err.Error())
		return nil
	case input.Containers == nil && !meantAsYAML(name, input.Text):
		s.refuse(name, notOurs)
		return nil
	case input.Containers == nil:
		doc := codec.Encode(input.Text, codec.Options{})
		file, diagnostics = doc.File, doc.Diagnostics
	default:
		for i, found := range input.Containers {
			label := name
			if len(input.Containers) > 1 {
				label = foundName(name, found.Name, i, len(input.Containers))
			}
			if file, err := codec.Read(found.Data); err == nil {
				members = append(members, codec.Member{Name: label, File: file})
			}
		}
		return members
	}
	if file == nil {
		s.refuse(name, firstError(diagnostics))
		return nil
	}
	return []codec.Member{{Name: name, File: file}}
}

func firstError(diagnostics []codec.Diagnostic) string {
	d := diagnostics[slices.IndexFunc(diagnostics, func(d codec.Diagnostic) bool { return d.Level == codec.Error })]
	return problemPlace(d) + ": " + d.Message
}

// companionProblems returns what is wrong between the files. Those of a companion have no place here.
func (s *state) companionProblems() (problems []codec.Diagnostic) {
	if len(s.companions) == 0 {
		return nil
	}
	found := codec.CheckTogether(append([]codec.Member{{Name: s.name, File: s.build.file}}, s.companions...))
	problems = found[0]
	for i, m := range s.companions {
		for _, d := range found[i+1] {
			problems = append(problems, codec.Diagnostic{Level: d.Level, Rule: d.Rule, Message: m.Name + ": " + d.Message})
		}
	}
	return problems
}

func companionBar(s *state) g.Node {
	return h.Div(h.Class("controls"),
		fileButton("add-companion", actionAddCompanion, "Check with other files…", h.Multiple()),
		g.If(len(s.companions) == 0, span("hint", "Add the root signature and the other stages to see if they fit.")),
		g.Map(s.companions, func(m codec.Member) g.Node {
			return button(actionRemoveCompanion, m.Name, h.Class("button"), h.Aria("label", "Stop checking with "+m.Name), g.Text(m.Name), icon(iconClose))
		}),
	)
}
