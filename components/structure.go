package components

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

const (
	actionTreeQuery  = "tree-query"  // Value is what to search for
	actionTreeRow    = "tree-row"    // the row whose ID is Value was clicked
	actionTreeToggle = "tree-toggle" // its arrow was
	actionTreeKey    = "tree-key"    // Value names a key, as the browser does
)

// treePageRows is how far Page Up and Page Down go.
const treePageRows = 10

// structure is the state of the Structure tab.
type structure struct {
	query string
	open  map[string]bool // by ID, the branches that the user has opened or closed

	// While the selection is the one that the tree last saw used, the cursor is
	// the tree's own. Any other selection takes the cursor and opens the way to it.
	cursor   string
	selected *selection

	shown treeCache
}

// treeCache keeps events that are not about the tree from walking it.
type treeCache struct {
	build     *build
	index     *fieldIndex
	root      *branch
	selection *selection
	rows      []treeRow
	html      g.Node // nil when rows are out of date
}

type treeRow struct {
	*branch
	open, current bool
}

var structureActions = actions{
	actionTreeQuery: func(s *state, e Event) []Effect {
		t := &s.structure
		t.query, t.selected, t.shown.root = e.Value, nil, nil
		return nil
	},
	actionTreeRow: func(s *state, e Event) []Effect {
		row, ok := s.treeRow(e.Value)
		if !ok {
			return nil
		}
		if row.isPage() {
			return s.toggleRow(row)
		}
		return s.goToRow(row.branch)
	},
	actionTreeToggle: func(s *state, e Event) []Effect {
		if row, ok := s.treeRow(e.Value); ok {
			return s.toggleRow(row)
		}
		return nil
	},
	actionTreeKey: func(s *state, e Event) []Effect { return s.pressInTree(e.Value) },
}

func (s *state) treeRow(id string) (treeRow, bool) {
	for _, row := range s.treeRows() {
		if row.id == id {
			return row, true
		}
	}
	return treeRow{}, false
}

func (s *state) pressInTree(key string) []Effect {
	rows := s.treeRows()
	if len(rows) == 0 {
		return nil
	}
	at := slices.IndexFunc(rows, func(row treeRow) bool { return row.current })
	goTo := func(i int) []Effect { return s.goToRow(rows[min(max(i, 0), len(rows)-1)].branch) }
	switch {
	case key == "End":
		return goTo(len(rows))
	case key == "Home" || at < 0:
		return goTo(0)
	}
	switch row := rows[at]; {
	case key == "Enter", key == " ", key == "ArrowLeft" && row.open, key == "ArrowRight" && !row.open:
		return s.toggleRow(row)
	case key == "ArrowLeft" && row.depth > 1:
		return s.goToRow(row.parent)
	case key == "ArrowDown", key == "ArrowRight":
		return goTo(at + 1)
	case key == "ArrowUp":
		return goTo(at - 1)
	case key == "PageDown":
		return goTo(at + treePageRows)
	case key == "PageUp":
		return goTo(at - treePageRows)
	}
	return nil
}

func (s *state) goToRow(b *branch) (effects []Effect) {
	if !b.isPage() {
		effects = s.selectAndLocate(b.field)
	}
	s.structure.takeCursor(b.id, s.selection)
	return effects
}

func (s *state) toggleRow(row treeRow) []Effect {
	s.structure.takeCursor(row.id, s.selection)
	s.structure.open[row.id] = !row.open
	return nil
}

// takeCursor keeps open what the selection had opened, so that no row moves under the pointer.
func (t *structure) takeCursor(id string, selected *selection) {
	if t.open == nil {
		t.open = map[string]bool{}
	}
	for _, row := range t.shown.rows {
		if row.open {
			t.open[row.id] = true
		}
	}
	t.cursor, t.selected, t.shown.html = id, selected, nil
}

// treeRows returns the rows that show, and brings the cache up to date.
func (s *state) treeRows() []treeRow {
	if s.build == nil {
		return nil
	}
	t, c := &s.structure, &s.structure.shown
	if c.build != s.build {
		*c = treeCache{build: s.build, index: &fieldIndex{root: s.build.file.Root()}}
	}
	if c.root == nil {
		c.root, c.html = newTree(c.index, t.query), nil
	}
	if c.html == nil || c.selection != s.selection {
		c.selection, c.rows = s.selection, t.appendRows(nil, c.root, s.selection)
		c.html = g.Raw(render(treeView(s.build, c.rows)))
	}
	return c.rows
}

func (t *structure) appendRows(rows []treeRow, parent *branch, sel *selection) []treeRow {
	following := sel != nil && sel != t.selected
	for _, b := range parent.children() {
		open, chosen := t.open[b.id]
		open = open || !chosen && b.startsOpen() || following && b.leadsTo(sel.field)
		row := treeRow{branch: b, open: open && len(b.members) > 0, current: sel == t.selected && b.id == t.cursor}
		if following {
			row.current = b.field == sel.field
		}
		rows = append(rows, row)
		if row.open {
			rows = t.appendRows(rows, b, sel)
		}
	}
	return rows
}

func structureTab(s *state) g.Node {
	if s.build == nil {
		return h.P(h.Class("hint"), g.Text("The fields appear here once the text gives some bytes."))
	}
	s.treeRows()
	t := &s.structure
	root := t.shown.root
	return g.Group{
		h.Div(h.Class("tree-head"),
			h.Div(
				textBox("tree-query", actionTreeQuery, "Search paths and values", t.query),
				h.Span(h.Role("status"), g.If(root.matches, g.Text(count(len(root.members), "field")))),
			),
			span("number", "Offset"), span("number", "Size"), h.Span(g.Text("Value")),
		),
		t.shown.html,
	}
}

func treeView(b *build, rows []treeRow) g.Node {
	tree := g.Group{h.ID("tree"), h.Role("tree"), h.TabIndex("0"), h.Aria("label", "Fields")}
	for i, row := range rows {
		id := "row-" + strconv.Itoa(i)
		tree = append(tree, g.If(row.current, h.Aria("activedescendant", id)), treeItem(b, id, row))
	}
	return h.Div(tree)
}

func treeItem(b *build, id string, row treeRow) g.Node {
	size, owner := thousands(row.size), row.field
	if row.isPage() {
		size, owner = "", row.members[0]
	}
	return h.Div(h.ID(id), h.Role("treeitem"), h.Data("row", row.id), hueAttr(b.hue(owner)),
		h.Aria("level", strconv.Itoa(row.depth)), h.Style("--depth:"+strconv.Itoa(row.depth)),
		g.If(len(row.members) > 0, boolAria("expanded", row.open)), g.If(row.current, boolAria("selected", true)),
		h.Span(h.Class("name"), g.If(row.isPage(), h.Data("page", "")), span("arrow", ""), g.Text(row.label+" ")),
		span("number", hexOffset(row.offset)), g.Text(" "), span("number", size), g.Text(" "), span("value", row.value),
	)
}
