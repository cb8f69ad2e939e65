package components

import (
	"cmp"
	"slices"
	"sort"
	"strconv"
	"strings"

	"example.com/dxplay/codec"
)

// The shelf is the table of the containers in the last file, files or folder that held many.
const (
	actionShowShelf   = "show-shelf"
	actionShelfSearch = "shelf-search" // Value is the words to look for
	actionShelfSort   = "shelf-sort"   // Value is a column's heading
	actionShelfPage   = "shelf-page"   // Value is its number, from 0
	actionOpenRow     = "open-row"     // Value is the row's name
	actionOpenMatch   = "open-match"   // open the first row that the search leaves
	actionOpenAsOne   = "open-as-one"  // open the file as its first container, with the rest as a tail
	actionForgetShelf = "forget-shelf"

	effectRevealRow = "reveal-row" // scroll the table to the open row if Value is "open", and else to its top

	pageRows = 100
)

type shelf struct {
	*survey           // nil if there is no table
	lost       string // the title of the table that a reload took
	readsAsOne bool   // it is of one file, which starts as a container does

	query      string
	column     int
	descending bool
	page       int

	matches []*row // in order
	sifted  int    // how many rows matches accounts for
}

var shelfDialog = &dialog{title: "Shaders", body: shelfTable}

var shelfActions = actions{
	actionShowShelf: onShelf(func(s *state, _ Event) []Effect {
		s.notice = ""
		return s.showShelf()
	}),
	actionShelfSearch: onShelf(func(s *state, e Event) []Effect {
		s.shelf.query = e.Value
		return s.shelf.startOver()
	}),
	actionShelfSort: onShelf(func(s *state, e Event) []Effect {
		t := &s.shelf
		i := max(slices.IndexFunc(columns[:], func(c column) bool { return c.heading == e.Value }), 0)
		t.column, t.descending = i, i == t.column && !t.descending
		return t.startOver()
	}),
	actionShelfPage: onShelf(func(s *state, e Event) []Effect {
		page, _ := strconv.Atoi(e.Value)
		s.shelf.page = max(0, min(page, (len(s.shelf.shown())-1)/pageRows))
		return []Effect{{Kind: effectRevealRow}}
	}),
	actionOpenRow: onRow((*state).openRow),
	actionOpenMatch: onShelf(func(s *state, _ Event) []Effect {
		if matches := s.shelf.shown(); len(matches) > 0 {
			return s.openRow(matches[0])
		}
		return nil
	}),
	actionOpenAsOne: onShelf(func(s *state, _ Event) []Effect {
		s.dialog = nil
		return []Effect{{Kind: effectOpenWhole, Files: s.shelf.files[:1]}}
	}),
	actionForgetShelf: func(s *state, _ Event) []Effect {
		if s.survey != nil && s.survey == s.shelf.survey {
			s.survey.stop()
			s.survey = nil
		}
		if s.shelf = (shelf{}); s.dialog == shelfDialog {
			s.dialog = nil
		}
		return nil
	},
}

// onShelf drops an event that comes after its table has gone.
func onShelf(act func(*state, Event) []Effect) func(*state, Event) []Effect {
	return func(s *state, e Event) []Effect {
		if s.shelf.survey == nil {
			return nil
		}
		return act(s, e)
	}
}

func onRow(act func(*state, *row) []Effect) func(*state, Event) []Effect {
	return onShelf(func(s *state, e Event) []Effect {
		if r := s.shelf.byName[e.Value]; r != nil {
			s.notice = ""
			return act(s, r)
		}
		return nil
	})
}

func (s *state) showShelf() []Effect {
	s.dialog = shelfDialog
	if i := slices.Index(s.shelf.shown(), s.rowInEditor()); i >= 0 {
		s.shelf.page = i / pageRows
	}
	return []Effect{{Kind: effectRevealRow, Value: "open"}}
}

// title is what a reload needs to know of the table.
func (t *shelf) title() string {
	if t.survey == nil {
		return t.lost
	}
	return t.survey.title()
}

func newShelf(v *survey) shelf {
	t := shelf{survey: v}
	if f := v.files[0]; v.folder == "" && len(v.files) == 1 && f.Size <= codec.MaxContainerSize {
		head := make([]byte, 4)
		n, _ := f.ReadAt(head, 0)
		t.readsAsOne = codec.IsContainer(head[:n])
	}
	return t
}

func (t *shelf) startOver() []Effect {
	t.matches, t.sifted, t.page = nil, 0, 0
	return []Effect{{Kind: effectRevealRow}}
}

// shown returns the rows that the search leaves, in the chosen order.
func (t *shelf) shown() []*row {
	if t.sifted == len(t.rows) {
		return t.matches
	}
	words := strings.Fields(strings.ToLower(t.query))
	for _, r := range t.rows[t.sifted:] {
		if r.matches(words) {
			t.matches = append(t.matches, r)
		}
	}
	t.sifted = len(t.rows)
	sort.Slice(t.matches, func(i, j int) bool {
		if t.descending {
			i, j = j, i
		}
		a, b := t.matches[i], t.matches[j]
		return cmp.Or(columns[t.column].compare(a, b), a.number-b.number) < 0
	})
	return t.matches
}

// matches reports whether each word is in the row's file name or profile, or starts one of its hashes.
func (r *row) matches(words []string) bool {
	for _, word := range words {
		if _, ok := r.FindHash(word); !ok && word != "0x" && !strings.Contains(strings.ToLower(r.file.Name+" "+r.Profile), word) {
			return false
		}
	}
	return true
}

type column struct {
	heading string
	compare func(a, b *row) int
}

var columns = [...]column{
	{"File", func(a, b *row) int { return strings.Compare(a.file.Name, b.file.Name) }},
	{"Index", func(a, b *row) int { return a.index - b.index }},
	{"Offset", func(a, b *row) int { return cmp.Compare(a.offset(), b.offset()) }},
	{"Size", func(a, b *row) int { return cmp.Compare(a.size(), b.size()) }},
	{"Profile", func(a, b *row) int { return strings.Compare(a.Profile, b.Profile) }},
	{"Hash", func(a, b *row) int { return strings.Compare(a.Hash.Value, b.Hash.Value) }},
}
