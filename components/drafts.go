package components

import (
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

// The shell stores drafts, since it must do so while Go is busy or dead.
const (
	actionDrafts       = "drafts"
	actionDraftList    = "draft-list"     // Texts has a row for each: see parseDraftRow
	actionRestoreDraft = "restore-draft"  // Value is its ID
	actionDeleteDraft  = "delete-draft"   // Value is its ID; it only asks, unless Name is confirmed
	actionAskName      = "ask-draft-name" // Value is its ID
	actionRenameDraft  = "rename-draft"   // the draft whose ID is Name is to be called Value
	actionDraftMissing = "draft-missing"  // the draft to restore could not be read
	actionDraftSkipped = "draft-skipped"  // the page did not start with the draft named Value
	actionStorage      = "storage"        // Value is "full", "blocked", or "" if it works again

	effectListDrafts   = "list-drafts"
	effectRestoreDraft = "restore-draft" // Value is its ID
	effectDeleteDraft  = "delete-draft"  // Value is its ID
	effectRenameDraft  = "rename-draft"  // Value is its ID, and Data its name
	effectMarkExample  = "mark-example"  // the text as it stands is not worth a draft; Value is "link" if one gave it
	effectKeepSettings = "keep-settings" // see settingsEffect

	confirmed = "sure"
)

type drafts struct {
	rows     []draftRow
	unknown  int    // how many are in a form that this version cannot read
	deleting string // the ID of the one whose deletion awaits confirmation
	renaming string // the ID of the one whose name is being typed
	trouble  string // as actionStorage last told
}

type draftRow struct {
	use             draftUse
	id, name, saved string
	length, files   int
	excerpt         string // the line that was last edited
}

// draftUse says where a draft is open.
type draftUse string

const (
	draftHere      draftUse = "here"
	draftNewer     draftUse = "newer" // another tab has changed it since this one opened it
	draftElsewhere draftUse = "elsewhere"
)

var draftActions = actions{
	actionDrafts: func(*state, Event) []Effect { return []Effect{{Kind: effectListDrafts}} },
	actionDraftList: func(s *state, e Event) []Effect {
		s.drafts = drafts{trouble: s.drafts.trouble}
		for _, line := range e.Texts {
			if row, ok := parseDraftRow(line); ok {
				s.drafts.rows = append(s.drafts.rows, row)
			} else {
				s.drafts.unknown++
			}
		}
		s.dialog = &dialog{title: "Drafts", body: draftList}
		return nil
	},
	actionRestoreDraft: func(s *state, e Event) []Effect {
		s.dialog = nil
		return []Effect{{Kind: effectRestoreDraft, Value: e.Value}, {Kind: effectFocusText}}
	},
	actionDeleteDraft: func(s *state, e Event) []Effect {
		if e.Name != confirmed || s.drafts.deleting != e.Value {
			s.drafts.deleting, s.drafts.renaming = e.Value, ""
			return []Effect{{Kind: effectFocus, Value: "draft-asking"}}
		}
		return []Effect{{Kind: effectDeleteDraft, Value: e.Value}}
	},
	actionAskName: func(s *state, e Event) []Effect {
		s.drafts.deleting, s.drafts.renaming = "", e.Value
		return []Effect{{Kind: effectSelectInput, Value: "draft-name"}}
	},
	actionRenameDraft: func(s *state, e Event) []Effect {
		name := strings.Join(strings.Fields(e.Value), " ")
		switch i := slices.IndexFunc(s.drafts.rows, func(row draftRow) bool { return row.id == e.Name }); {
		case i < 0 || name == "" || name == s.drafts.rows[i].name:
			return []Effect{{Kind: effectListDrafts}}
		case s.drafts.rows[i].use == draftHere:
			s.name = freeName(s.workspace.others, name)
			s.listProblems()
			return []Effect{s.keepSettings(), {Kind: effectListDrafts}}
		}
		return []Effect{{Kind: effectRenameDraft, Value: e.Name, Data: []byte(name)}}
	},
	actionDraftMissing: func(s *state, _ Event) []Effect {
		s.notice = "That draft is no longer in this browser's storage. Your text is unchanged."
		return nil
	},
	actionDraftSkipped: func(s *state, e Event) []Effect {
		s.notice = "Your draft " + strconv.Quote(e.Value) + " did not finish opening, so this is the example. It is in Drafts, under More."
		return nil
	},
	actionStorage: func(s *state, e Event) []Effect {
		s.drafts.trouble = e.Value
		return nil
	},
}

// parseDraftRow reads the fields of a draftRow in order, with tabs between.
func parseDraftRow(line string) (draftRow, bool) {
	cells := strings.Split(line, "\t")
	if len(cells) != 7 {
		return draftRow{}, false
	}
	length, err := strconv.Atoi(cells[4])
	files, _ := strconv.Atoi(cells[5])
	return draftRow{draftUse(cells[0]), cells[1], cells[2], cells[3], length, files, cells[6]}, err == nil
}

func (s *state) keepSettings() Effect {
	return settingsEffect(effectKeepSettings, s.identity, s.workspace)
}

// settingsEffect hands the shell what belongs to a draft besides its text. It comes
// back in the resume event: the name as Value, the download's name as Name, the chosen
// document as Start, the macros as lines of Data, and the workspace as Texts.
func settingsEffect(kind string, id identity, w workspace) Effect {
	return Effect{
		Kind: kind, Value: id.download, Offset: id.options.Document,
		Ranges: []Range{{Message: id.name, Texts: definitions(id.options.Macros)}, {Texts: w.stored(id)}},
	}
}

func draftsButton() g.Node {
	return button(actionDrafts, "", h.ID("drafts"), h.Title("Bring back an earlier text"),
		icon(iconDrafts), g.Text("Drafts"),
	)
}

func storageWarning(s *state) g.Node {
	return h.Span(h.ID("storage"), h.Role("alert"), g.If(s.drafts.trouble != "",
		button(actionDrafts, "", h.Class("level"), h.Data("level", "warning"), h.Title(s.drafts.advice()),
			g.Text("Not saved: storage is "+s.drafts.trouble)),
	))
}

func (d drafts) advice() string {
	if d.trouble == "full" {
		return "This browser's storage is full, so your text is not being kept. Delete some drafts, or use Save YAML, under More."
	}
	return "This browser's storage is blocked, so your text is not being kept. Allow site data, or use Save YAML, under More."
}

func draftList(s *state) g.Node {
	d := s.drafts
	return g.Group{
		h.P(h.Class("hint"), g.Text("Whatever you open or edit is kept as you type, in this browser only.")),
		h.Ul(h.Class("picks"), g.Map(d.rows, d.item)),
		g.If(len(d.rows) == 0, h.P(g.Text("There are no drafts yet."))),
		g.If(d.unknown > 0, h.P(h.Class("hint"),
			g.Text("Left alone: "+count(d.unknown, "draft")+" that this version of dxplay cannot read."))),
		g.If(d.trouble != "", h.P(h.Class("notice"), g.Text(d.advice()))),
	}
}

func (d drafts) item(row draftRow) g.Node {
	aside := func(action, label string) g.Node {
		return button(action, row.id, h.Class("button quiet"), h.Aria("label", label+": "+row.name), g.Text(label))
	}
	switch {
	case row.id == d.renaming:
		return h.Li(h.Form(h.Class("controls"), h.Data("action", actionRenameDraft), h.Name(row.id),
			h.Input(h.ID("draft-name"), h.Type("text"), h.Value(row.name), h.Aria("label", "The draft's name"), h.MaxLength("200")),
			h.Button(h.Class("button primary"), g.Text("Rename")),
		))
	case row.id == d.deleting:
		// The answers are away from Delete, so that a double click gives neither.
		return h.Li(h.Div(h.Class("controls"),
			button(actionDeleteDraft, row.id, h.Name(confirmed), h.Class("button"), h.Data("level", "error"), g.Text("Delete for good")),
			button(actionDrafts, "", h.ID("draft-asking"), h.Class("button"), g.Text("Keep")),
			span("name", row.name),
		))
	case row.use == draftHere:
		return h.Li(h.Aria("current", "true"), row.pick(actionCloseDialog), span("hint", "In the editor"), aside(actionAskName, "Rename"))
	case row.use == draftNewer:
		return h.Li(row.pick(actionRestoreDraft), span("hint aside", "Newer than this tab's text"))
	case row.use == draftElsewhere:
		return h.Li(row.pick(actionRestoreDraft), span("hint aside", "Open in another tab"))
	}
	return h.Li(row.pick(actionRestoreDraft), aside(actionAskName, "Rename"), aside(actionDeleteDraft, "Delete"))
}

func (row draftRow) pick(action string) g.Node {
	facts := row.saved + ", " + count(row.length, "character")
	if row.files > 1 {
		facts += ", with " + count(row.files-1, "other file")
	}
	return button(action, row.id, h.Class("pick"), span("name", row.name), g.Text(" "), span("hint", facts),
		g.If(row.excerpt != "", span("hint excerpt", " Last edited at "+row.excerpt)))
}
