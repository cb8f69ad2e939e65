package components

import (
	"path"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"example.com/dxplay/codec"
)

// once marks a control whose double click is one click, since the second would land on something else.
var once = g.Attr("data-once")

func openFolderButton() g.Node {
	return h.Label(h.Title("List the shaders in a folder and in those under it. Nothing is uploaded."),
		fileInput("open-folder", actionOpen, codec.MaxTextSize, g.Attr("webkitdirectory")), icon(iconOpen), g.Text("Open folder"))
}

// shelfBar is above the editor. It leads back to the table, and saves the file that the editor's shader is in.
func shelfBar(s *state) g.Node {
	t := &s.shelf
	forget := iconButton(actionForgetShelf, iconClose, "Close the table")
	switch {
	case t.survey == nil && t.lost == "":
		return surveyProgress(s.survey)
	case t.survey == nil:
		return g.Group{h.P(h.Role("status"), g.Text("The table of "+t.lost+" is gone, since the page has started again. Your edits are in Drafts, under More. "+
			"Open the same files, and each draft that you bring back finds its place in them.")), forget, surveyProgress(s.survey)}
	}
	var place, download g.Node
	if r := s.rowInEditor(); r != nil {
		place = g.Text(r.label())
		if !r.isWholeFile() && r.inText == nil {
			download = outerButton(s, r, h.ID("download-outer"))
		}
	} else {
		place = g.Text("in " + t.title())
	}
	return g.Group{
		button(actionShowShelf, "", h.ID("show-shelf"), h.Class("button"), once, h.Title("Show the table of the shaders in "+t.title()),
			g.Text("Shaders "), span("hint", thousands(len(t.rows))), g.If(t.stopped, span("stale", " (stopped)"))),
		h.Span(h.Class("place"), place), download, forget, surveyProgress(s.survey),
	}
}

func outerButton(s *state, r *row, attributes ...g.Node) g.Node {
	edited := len(s.editedRows(r.file))
	return button(actionDownloadOuter, r.name, h.Class("button"), once, g.Group(attributes),
		h.Title("Save "+r.file.Name+" with its edited shaders in their places, and every other byte as it is"),
		icon(iconDownload), span("name", "Download "+path.Base(r.file.Name)), g.If(edited > 0, span("hint", " "+thousands(edited)+" edited")))
}

func surveyProgress(v *survey) g.Node {
	if v == nil {
		return nil
	}
	read := v.read
	if v.current != nil {
		read += v.current.reached
	}
	extent := thousands(int(read>>20)) + " of " + thousands(int(v.total>>20)) + " MiB"
	if len(v.files) > 1 {
		extent = thousands(v.searched) + " of " + count(len(v.files), "file")
	}
	return h.Div(h.Class("survey"),
		button(actionStopSurvey, "", h.Class("button"), once, g.Text("Stop")),
		h.Progress(h.Aria("label", "Searching "+v.title()), h.Max("1000"), g.If(!v.listing, h.Value(strconv.Itoa(int(1000*read/max(v.total, 1)))))),
		span("hint", "Searched "+extent),
	)
}

func shelfTable(s *state) g.Node {
	t := &s.shelf
	shown := t.shown()
	first := t.page * pageRows
	page := shown[first:min(first+pageRows, len(shown))]
	found := count(len(t.rows), "container") + " in " + t.title()
	if len(shown) < len(t.rows) {
		found = thousands(len(shown)) + " of " + found
	}
	var headings g.Group
	for i, c := range columns {
		order := "ascending"
		if t.descending {
			order = "descending"
		}
		headings = append(headings, h.Th(g.If(i == t.column, h.Aria("sort", order)), button(actionShelfSort, c.heading, g.Text(c.heading))))
	}
	words := strings.Fields(t.query)
	return h.Div(h.ID("shelf-table"),
		h.Form(h.Class("controls"), h.Data("action", actionOpenMatch),
			textBox("shelf-search", actionShelfSearch, "Search by hash, file or profile", t.query),
			h.Span(g.If(!t.running(), h.Role("status")), g.Text(found)),
		),
		h.Div(h.Role("alert"), g.If(s.notice != "", notice(s))),
		h.Div(h.Class("rows"),
			h.Table(
				h.THead(h.Tr(headings, h.Th(span("unseen", "Actions")))),
				h.TBody(g.Map(page, func(r *row) g.Node { return shelfRow(s, r, words) })),
			),
			g.If(len(shown) == 0, h.P(h.Class("hint"), g.Text("None matches. A hash is found by its first digits. "+notUnpacked))),
		),
		h.P(h.Class("hint"), g.Text("Click a row to open it. Add checks it together with the file in the editor.")),
		h.Div(h.Class("controls"),
			g.If(len(shown) > pageRows, g.Group{
				pageButton("Previous", t.page-1, first > 0), pageButton("Next", t.page+1, first+pageRows < len(shown)),
				span("hint", "Rows "+thousands(first+1)+" to "+thousands(first+len(page))),
			}),
			g.If(t.readsAsOne, button(actionOpenAsOne, "", h.Class("button"), once,
				h.Title("Open the whole file as its first container, with the rest as bytes after it"), g.Text("Open as one container"))),
		),
		h.Div(surveyProgress(s.survey), g.If(t.stopped, h.P(h.Class("stale"), g.Text("The search was stopped, so the table is not complete.")))),
		passedOver("Passed over or unreadable: "+thousands(t.troubled), t.troubles, t.troubled),
		passedOver("No container was found in "+count(len(t.barren), "file")+"; compressed data is not searched, nor text in a folder or over 16 MiB", t.barren, len(t.barren)),
	)
}

func pageButton(label string, page int, exists bool) g.Node {
	return button(actionShelfPage, strconv.Itoa(page), h.Class("button"), g.If(!exists, h.Aria("disabled", "true")), g.Text(label))
}

// A rowLook is all that changes in a row. Drawing a page of rows anew would be half the work of a survey.
type rowLook struct {
	match               codec.Fact // a hash that was searched for, other than the one on show
	open, added, edited bool
}

func shelfRow(s *state, r *row, words []string) g.Node {
	look := rowLook{open: r == s.rowInEditor(), added: s.inWorkspace(r), edited: s.rowEdits[r.key()] != nil}
	for _, word := range words {
		if match, ok := r.FindHash(word); ok && match.Value != r.Hash.Value {
			look.match = match
		}
	}
	if r.html == "" || r.look != look {
		r.look, r.html = look, render(rowCells(r, look))
	}
	return g.Raw(r.html)
}

func rowCells(r *row, look rowLook) g.Node {
	aside := func(action, label, title string) g.Node {
		return button(action, r.name, once, h.Title(title), h.Aria("label", label+": "+r.label()), g.Text(label))
	}
	offset := "text"
	if r.inText == nil {
		offset = hexOffset(int(r.Offset()))
	}
	var use g.Node
	switch {
	case look.open:
		use = span("hint", "In the editor")
	case look.added:
		use = button("", "", h.Class("hint"), h.Aria("disabled", "true"), g.Text("Added")) // It keeps the focus.
	default:
		use = aside(actionAddRow, "Add", "Check it together with the file in the editor")
	}
	return h.Tr(g.If(look.open, h.Aria("current", "true")),
		h.Td(button(actionOpenRow, r.name, h.Aria("label", "Open "+r.label()), g.Text(r.file.Name))),
		h.Td(g.Text(strconv.Itoa(r.index))),
		h.Td(g.Text(offset)),
		h.Td(g.Text(thousands(int(r.size())))),
		h.Td(g.Text(r.Profile)),
		h.Td(h.Title(r.Hash.Name), g.Text(r.Hash.Value), g.If(look.match.Value != "", span("match", " "+look.match.Name+" "+look.match.Value))),
		h.Td(g.If(look.edited, g.Group{span("stale", "Edited"), aside(actionRevertRow, "Revert", "Go back to the file's bytes. Your text stays in Drafts.")}), use),
	)
}

// passedOver folds a list of what is not in the table.
func passedOver(summary string, items []string, total int) g.Node {
	if total == 0 {
		return h.Div()
	}
	items = items[:min(len(items), maxTroubles)]
	return h.Details(h.Summary(g.Text(summary)), h.Ul(
		g.Map(items, func(item string) g.Node { return h.Li(g.Text(item)) }),
		g.If(total > len(items), h.Li(g.Text("And "+thousands(total-len(items))+" more."))),
	))
}
