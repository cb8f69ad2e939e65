package components

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"example.com/dxplay/codec"
)

// How a workspace is shown, and another of its files comes into the editor.
const (
	actionShowFile       = "show-file"       // Value is its name
	actionForeignProblem = "foreign-problem" // Value is the index of a problem in another file

	effectSwitchFile = "switch-file" // put Data in the editor, in the same draft, with settings as effectKeepSettings has them
)

var workspaceViewActions = actions{
	actionShowFile: func(s *state, e Event) []Effect { return s.showFile(e.Value, nil) },
	actionForeignProblem: func(s *state, e Event) []Effect {
		index, _ := strconv.Atoi(e.Value)
		if problem, ok := s.foreignAt(index); ok {
			return s.showFile(problem.in.name, &problem.Diagnostic)
		}
		return nil
	},
}

// An arrival is a file on its way into the editor, and what is to follow once its text is back.
type arrival struct {
	file     *workFile
	loaded   bool // the editor has taken it
	notice   string
	problem  *codec.Diagnostic // to go to
	replaced *workFile
}

func (s *state) showFile(name string, problem *codec.Diagnostic) []Effect {
	files := s.files()
	switch i := indexOfFile(files, name); {
	case i < 0:
		return nil
	case i == s.workspace.position:
		return []Effect{{Kind: effectFocusText}}
	case files[i].hlsl != nil:
		return s.editHLSL(files[i])
	default:
		return s.switchTo(files, i, &arrival{problem: problem})
	}
}

// switchTo changes nothing here. The shell declines if a key has come since the last text, and otherwise resumes.
func (s *state) switchTo(files []*workFile, i int, then *arrival) []Effect {
	if s.doc == nil { // the text that stopped Go is in the editor alone
		s.notice = "Edit this file before you leave it, since it could not be read."
		return nil
	}
	then.file, s.arrival = files[i], then
	s.keepStep()
	effect := settingsEffect(effectSwitchFile, files[i].identity, newWorkspace(files, i))
	effect.Data = []byte(files[i].text)
	return []Effect{effect}
}

// arrive does what was to follow a file's text.
func (s *state) arrive() []Effect {
	a := s.arrival
	s.arrival = nil
	switch {
	case a == nil:
		return nil
	case !a.loaded:
		s.notice = strconv.Quote(a.file.name) + " was not opened, because the text changed meanwhile. Try again."
		return nil
	}
	s.opened, s.notice, s.workspace.replaced = a.file.opened, a.notice, a.replaced
	if a.problem == nil {
		return nil
	}
	return s.selectProblem(strconv.Itoa(slices.IndexFunc(s.problems, func(d codec.Diagnostic) bool {
		return d.Message == a.problem.Message && d.Line == a.problem.Line
	})))
}

// fileTabs lists the files above the editor, once there are several.
func fileTabs(s *state) g.Node {
	if len(s.workspace.others) == 0 {
		return nil
	}
	gravest := map[string]codec.Level{}
	for i, d := range s.problems {
		name := s.name
		if problem, ok := s.foreignAt(i); ok {
			name = problem.in.name
		}
		gravest[name] = max(gravest[name], d.Level)
	}
	return g.Group{h.Aria("label", "Files that are checked together"), g.Map(s.files(), func(f *workFile) g.Node {
		shown, level := f.name == s.name, gravest[f.name]
		return h.Div(g.If(shown, h.Aria("current", "true")),
			button(actionShowFile, f.name,
				g.If(level >= codec.Warning, h.Span(h.Class("level"), h.Data("level", level.String()), span("unseen", level.String()+" in "))),
				g.Text(f.name)),
			g.If(!shown, button(actionRemoveFile, f.name, h.Aria("label", "Stop checking with "+f.name), icon(iconClose))),
		)
	})}
}

func workspaceControls(s *state) g.Node {
	w := s.workspace
	return h.Div(h.Class("controls"),
		fileButton("add-companion", actionAddFile, "Check with other files…", h.Multiple()),
		g.If(len(w.others) == 0, span("hint", "Add the root signature and the other stages to see if they fit.")),
		g.If(len(w.others) > 0, span("hint", count(len(w.others)+1, "file")+" are checked together.")),
	)
}

func replacedNote(replaced *workFile) g.Node {
	if replaced == nil {
		return nil
	}
	return h.Div(h.Class("controls"),
		span("hint", "The new file took the place of "+strconv.Quote(replaced.name)+"."),
		button(actionKeepBoth, "", h.Class("button"), g.Text("Keep both")),
	)
}

// editHLSL shows a file in a sheet, since the editor holds only YAML. Each key is kept, as it is there.
func (s *state) editHLSL(f *workFile) []Effect {
	sheet := newHLSLImport(f.name, f.text, *f.hlsl)
	sheet.keep = func(s *state, edited *hlslImport) []Effect {
		files := s.files()
		i := indexOfFile(files, f.name)
		if i < 0 || files[i].hlsl == nil {
			return nil
		}
		files[i] = &workFile{identity: f.identity, text: edited.text, hlsl: new(edited.options)}
		return s.rearrange(files, s.workspace.position)
	}
	s.showHLSL(sheet, f.name, "Done", func(*state, *hlslImport) []Effect { return nil })
	return nil
}
