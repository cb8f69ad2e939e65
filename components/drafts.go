package components

import (
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

// The shell stores drafts, since it must do so while Go is busy or dead.
const (
	actionDrafts       = "drafts"
	actionDraftList    = "draft-list"    // Data has a line for each: see parseDraftRow
	actionRestoreDraft = "restore-draft" // Value is its ID
	actionDeleteDraft  = "delete-draft"  // Value is its ID; the first time only asks
	actionDraftMissing = "draft-missing" // the draft to restore could not be read
	actionDraftSkipped = "draft-skipped" // the page did not start with the draft named Value
	actionStorage      = "storage"       // Value is "full", "blocked", or "" if it works again

	effectListDrafts   = "list-drafts"
	effectRestoreDraft = "restore-draft" // Value is its ID
	effectDeleteDraft  = "delete-draft"  // Value is its ID
	effectMarkExample  = "mark-example"  // the text as it stands is not worth a draft; Value is "link" if one gave it
	effectKeepSettings = "keep-settings" // see keepSettings
)

type drafts struct {
	rows     []draftRow
	unknown  int    // how many are in a form that this version cannot read
	deleting string // the ID of the one whose deletion awaits a second press
	trouble  string // as actionStorage last told
}

type draftRow struct {
	id, name, saved string
	length          int
	current         bool
}

var draftActions = actions{
	actionDrafts: func(*state, Event) []Effect { return []Effect{{Kind: effectListDrafts}} },
	actionDraftList: func(s *state, e Event) []Effect {
		s.drafts = drafts{trouble: s.drafts.trouble}
		for line := range strings.Lines(string(e.Data)) {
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
		if s.drafts.deleting != e.Value {
			s.drafts.deleting = e.Value
			return nil
		}
		return []Effect{{Kind: effectDeleteDraft, Value: e.Value}}
	},
	actionDraftMissing: func(s *state, _ Event) []Effect {
		s.notice = "That draft is no longer in this browser's storage. Your text is unchanged."
		return nil
	},
	actionDraftSkipped: func(s *state, e Event) []Effect {
		s.notice = "Your draft " + strconv.Quote(e.Value) + " did not finish opening, so this is the example. It is listed under Drafts."
		return nil
	},
	actionStorage: func(s *state, e Event) []Effect {
		s.drafts.trouble = e.Value
		return nil
	},
}

// parseDraftRow reads "current" or nothing, the ID, name, time and length, with tabs between.
func parseDraftRow(line string) (draftRow, bool) {
	cells := strings.Split(strings.TrimSuffix(line, "\n"), "\t")
	if len(cells) != 5 {
		return draftRow{}, false
	}
	length, err := strconv.Atoi(cells[4])
	return draftRow{current: cells[0] != "", id: cells[1], name: cells[2], saved: cells[3], length: length}, err == nil
}

// keepSettings hands the shell what belongs to a draft besides its name and
// text. They come back in the resume event: the name as Value, the download's
// name as Name, the chosen document as Start, and the macros as lines of Data.
func (s *state) keepSettings() Effect {
	return Effect{
		Kind: effectKeepSettings, Value: s.download, Offset: s.options.Document,
		Ranges: []Range{{Texts: definitions(s.options.Macros)}},
	}
}

func draftsButton() g.Node {
	return button(actionDrafts, "", h.ID("drafts"), h.Class("button"), h.Title("Bring back an earlier text"),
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
		return "This browser's storage is full, so your text is not being kept. Delete some drafts, or use Save YAML."
	}
	return "This browser's storage is blocked, so your text is not being kept. Allow site data, or use Save YAML."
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
	facts := g.Group{
		h.Class("pick"), span("name", row.name), g.Text(" "), span("hint", row.saved+", "+count(row.length, "character")),
	}
	if row.current {
		return h.Li(h.Aria("current", "true"), button(actionCloseDialog, "", facts), span("hint aside", "In the editor"))
	}
	label := "Delete"
	if d.deleting == row.id {
		label = "Delete for good"
	}
	return h.Li(
		button(actionRestoreDraft, row.id, facts),
		button(actionDeleteDraft, row.id, h.Class("button quiet aside"), h.Aria("label", label+": "+row.name),
			g.If(d.deleting == row.id, h.Data("level", "error")), g.Text(label)),
	)
}
