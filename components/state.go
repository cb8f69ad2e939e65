package components

import (
	"slices"

	"example.com/dxplay/codec"
)

// state is all that the page shows. The editor owns the text, and this has a copy.
type state struct {
	document
	window     codec.Span // the hex blocks on or near the screen
	tab        string     // the name of the panel's tab; "" is the first
	dialog     *dialog    // nil when none is open
	offer      offer
	typedBytes string // what the box under the bytes holds
	drafts     drafts
	structure  structure
	search     search
	share      sharing
	comparison comparison
	gathered   []*workFile // of the files that were dropped at once, those that have come so far
	survey     *survey     // the one that is running
	shelf      shelf
	rowEdits   map[rowKey]*rowEdit // they outlast their table, for when its file is opened again
	arrival    *arrival
	returning  bookmark
	leftLesson bookmark // for another file of the workspace, or another text
	hlsl       hlslImport
	operations operations
	respelling respelling // what the dialog asks about
	awaited    codec.Link // the link whose snippet is being fetched
	presenting bool
}

// document is the part of the state that opening a file starts afresh.
type document struct {
	identity
	text       string // as it was last sent or loaded
	caret      int
	live       codec.Live
	unfinished bool               // doc has its bytes, but problems is that of an earlier text
	doc        *codec.Document    // of text, errors or not; nil before any is sent
	build      *build             // of the last text that gave bytes; nil before one has
	broken     bool               // the text gives no bytes, so build is stale
	problems   []codec.Diagnostic // of the text, and then of the other files
	selection  *selection         // in build; nil when nothing is selected
	notice     string             // why the last request came to nothing
	goodNews   string             // the last notice that was of no failure

	workspace   workspace
	progress    progress
	source      sourceView
	linkedField string // the path to select when the text of a link arrives
}

// actions says what each of a feature's events does.
type actions map[string]func(*state, Event) []Effect

// features lists them all. A new one is a file, and its name here.
var features = []actions{
	pageActions, textActions, fileActions, pasteActions, selectionActions, panelActions, dialogActions,
	assistActions, editActions, draftActions, litActions, structureActions, searchActions,
	intakeActions, shelfActions, shelfEditActions,
	linkActions, shareActions, exportActions, partActions,
	compareActions, workspaceActions, workspaceViewActions, hlslActions, operationActions, exampleActions, lessonActions, sourceActions,
	presentActions, viewActions, helpActions, clipboardActions, programActions, tokenActions, usesActions, startActions, byteKeyActions,
}

func (s *state) update(e Event) []Effect {
	for _, feature := range features {
		if act, ok := feature[e.Action]; ok {
			return act(s, e)
		}
	}
	return nil
}

var pageActions = actions{
	actionStart: func(s *state, e Event) []Effect {
		if effects := s.openExample(e.Value); effects != nil {
			return effects
		}
		return s.openExample(firstExample)
	},
	actionResume: func(s *state, e Event) []Effect {
		known := s.files()
		s.carryStep()
		s.document = document{identity: identity{name: e.Value, download: e.Name, options: parseOptions(e.Start, string(e.Data))}, broken: true}
		s.restoreWorkspace(e.Texts, known)
		if s.arrival != nil {
			s.arrival.loaded = s.arrival.file.name == s.name
		}
		return s.clearSelection()
	},
	actionRestarted: func(s *state, _ Event) []Effect {
		s.notice = "The playground failed and was restarted. Your text is intact."
		if s.broken {
			s.notice += " Edit it to try again."
		}
		return nil
	},
	actionScroll: func(s *state, e Event) []Effect {
		s.window = codec.Span{Start: e.Start, End: e.End}
		return nil
	},
	actionDismiss: func(s *state, _ Event) []Effect {
		s.notice = ""
		return nil
	},
	actionWrapping: func(*state, Event) []Effect { return []Effect{{Kind: effectToggleWrapping}} },
	actionTheme:    func(*state, Event) []Effect { return []Effect{{Kind: effectToggleTheme}} },
}

func (s *state) listProblems() {
	if s.doc == nil {
		return
	}
	if s.build == nil && s.isBlank() { // Not having begun is no mistake.
		s.problems = nil
		return
	}
	var remarks []codec.Diagnostic
	if !s.broken {
		remarks = s.opened.remarks(s.build)
	}
	s.problems = slices.Concat(s.doc.Diagnostics, remarks, s.checkWorkspace())
	for _, problem := range s.workspace.foreign {
		s.problems = append(s.problems, problem.listed())
	}
}

// needBytes reports whether the text gives bytes, and if not says that nothing was done.
func (s *state) needBytes(done string) bool {
	if s.build == nil || s.broken {
		s.notice = "Nothing was " + done + ", because the text gives no bytes as it stands."
		return false
	}
	return true
}
