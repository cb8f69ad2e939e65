package main

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"strconv"
	"strings"

	"example.com/dxplay/codec"
)

// A member is one of the containers that an input holds. Those of a binary file
// are read only when they are wanted, since it may be larger than memory.
type member struct {
	name  string // of its C array, if it has one
	data  []byte // unless it is in an outer file
	outer io.ReaderAt
	place codec.Embedded
}

func (m member) read() ([]byte, error) {
	if m.outer == nil {
		return m.data, nil
	}
	return m.place.Read(m.outer)
}

// A roster is the members of an input. It is nil if there are none.
type roster struct {
	count int
	first []member          // all of them, unless a binary file has very many
	outer *io.SectionReader // which is searched again for the others
}

const mostRemembered = 10_000

func rosterOf(found ...codec.Found) *roster {
	if len(found) == 0 {
		return nil
	}
	r := &roster{count: len(found)}
	for _, f := range found {
		r.first = append(r.first, member{name: f.Name, data: f.Data})
	}
	return r
}

func (r *roster) len() int {
	if r == nil {
		return 0
	}
	return r.count
}

var errChanged = errors.New("it changed while it was read")

// from yields the members from an index on. An error ends it.
func (r *roster) from(start int) iter.Seq2[member, error] {
	return func(yield func(member, error) bool) {
		for ; start < r.len() && start < len(r.first); start++ {
			if !yield(r.first[start], nil) {
				return
			}
		}
		if start >= r.len() {
			return
		}
		passed := 0
		for m, err := range membersIn(r.outer) {
			if _, isDamage := errors.AsType[*codec.InputError](err); isDamage {
				continue
			}
			if passed++; (passed > start || err != nil) && !yield(m, err) || err != nil || passed == r.count {
				return
			}
		}
		yield(member{}, errChanged)
	}
}

func (r *roster) at(i int) (m member, err error) {
	for m, err = range r.from(i) {
		break
	}
	return m, err
}

// describe counts the members, and names the first few that have names.
func (r *roster) describe() string {
	if r == nil {
		return "0"
	}
	const most = 20
	var names []string
	for i, m := range r.first[:min(r.count, most)] {
		if m.name != "" {
			names = append(names, fmt.Sprintf("%d is %.80s", i+1, m.name))
		}
	}
	if names == nil {
		return strconv.Itoa(r.count)
	}
	return fmt.Sprintf("%d (%s)", r.count, strings.Join(names, ", "))
}

// membersIn yields the containers of a binary file, and errors as [codec.Scan] does.
func membersIn(outer *io.SectionReader) iter.Seq2[member, error] {
	return func(yield func(member, error) bool) {
		for place, err := range codec.Scan(outer, outer.Size()) {
			if !yield(member{outer: outer, place: place}, err) {
				return
			}
		}
	}
}

// search notes the containers of a binary file, and what it passed over.
func (in *input) search(outer *io.SectionReader) error {
	for m, err := range membersIn(outer) {
		if in.damage.takes(err) {
			continue
		}
		if err != nil {
			return fileError("read", in.name, err)
		}
		if in.members == nil {
			in.members = &roster{outer: outer}
		}
		if in.members.count++; in.members.count <= mostRemembered {
			in.members.first = append(in.members.first, m)
		}
	}
	return nil
}

// leadsWithDamage reports whether a file starts with a damaged container, and has sound ones further on.
func (in input) leadsWithDamage() bool {
	return in.whole != nil && in.members.outer != nil && in.members.first[0].place.Offset() > 0
}

// passedOver collects the warnings about what only starts like a container.
type passedOver []codec.Diagnostic

// takes reports whether an error from a search is such a warning, and keeps it.
func (p *passedOver) takes(err error) bool {
	damage, ok := errors.AsType[*codec.InputError](err)
	if ok {
		*p = append(*p, damage.Diagnostic)
	}
	return ok
}
