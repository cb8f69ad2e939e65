package components

import (
	"slices"
	"strings"

	"example.com/dxplay/codec"
)

// pageSize is the most rows that opening one can add. Longer lists are split into pages, and pages of pages.
const pageSize = 100

// A branch is a row of the Structure tab: a field, or a page of a long list.
// What lies under it is worked out when it is first opened.
type branch struct {
	id     string // holds still from one build to the next
	label  string
	parent *branch
	depth  int

	field        codec.Field // zero for a page
	value        string
	offset, size int

	members  []codec.Field // the fields under it, before paging
	first    int           // for a page, the place of members[0] in the whole list
	matches  bool          // members are results of a search, not children
	expanded []*branch
}

func (b *branch) isPage() bool { return b.field == codec.Field{} }

// newTree returns the unseen branch above all fields, or above those that match a query.
func newTree(index *fieldIndex, query string) *branch {
	if words := strings.Fields(strings.ToLower(query)); len(words) > 0 {
		return &branch{id: "?" + query, members: index.find(words), matches: true}
	}
	return &branch{members: index.root.Children()}
}

func (b *branch) children() []*branch {
	if b.expanded != nil {
		return b.expanded
	}
	step := 1
	for len(b.members) > step*pageSize {
		step *= pageSize
	}
	for members := range slices.Chunk(b.members, step) {
		child := &branch{parent: b, depth: b.depth + 1}
		if step == 1 {
			child.setField(members[0])
		} else {
			child.setPage(members, b.first+len(b.expanded)*step)
		}
		b.expanded = append(b.expanded, child)
	}
	return b.expanded
}

func (b *branch) setField(field codec.Field) {
	b.field, b.id, b.value = field, field.Path(), field.Value()
	if b.parent.matches {
		b.label = b.id // and no members: those that match are listed too
	} else {
		b.label, b.members = field.Name(), field.Children()
	}
	if i := slices.IndexFunc(b.members, func(f codec.Field) bool { return f.Name() == "Name" }); i >= 0 && b.value == "" {
		b.value = b.members[i].Value()
	}
	b.offset = field.Bytes().Start
	b.size = totalSize(field.Spans())
}

func (b *branch) setPage(members []codec.Field, first int) {
	b.members, b.first, b.matches = members, first, b.parent.matches
	b.label = members[0].Name() + " to " + members[len(members)-1].Name()
	if b.matches {
		b.label = "Matches " + thousands(first+1) + " to " + thousands(first+len(members))
	}
	b.id = b.parent.id + " " + thousands(first)
	b.offset = members[0].Bytes().Start
}

// startsOpen picks what shows before anything is asked for: the parts, and the first matches.
func (b *branch) startsOpen() bool {
	return b.id == "Parts" || b.matches && b.first == 0
}

// leadsTo reports whether the branch must be open for a field to show.
func (b *branch) leadsTo(field codec.Field) bool {
	for ok := true; ok; field, ok = field.Parent() {
		if slices.Contains(b.members, field) {
			return true
		}
		if b.matches {
			break
		}
	}
	return false
}

// A fieldIndex searches a file's fields. It spells them out on the first search.
type fieldIndex struct {
	root   codec.Field
	fields []codec.Field
	texts  []string // each field's path and value, in lower case
}

// find returns the fields that have every word in their path or value.
func (x *fieldIndex) find(words []string) []codec.Field {
	if x.fields == nil {
		x.addUnder(x.root)
	}
	var found []codec.Field
	for i, text := range x.texts {
		if !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) }) {
			found = append(found, x.fields[i])
		}
	}
	return found
}

func (x *fieldIndex) addUnder(parent codec.Field) {
	for _, field := range parent.Children() {
		x.fields = append(x.fields, field)
		x.texts = append(x.texts, strings.ToLower(field.Path()+" "+field.Value()))
		x.addUnder(field)
	}
}
