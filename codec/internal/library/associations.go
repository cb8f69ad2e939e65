package library

import (
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/rdat"
)

// A slot is where an export takes one kind of subobject.
type slot struct {
	export string
	kind   rdat.PieceKind
}

// A choice is the subobjects that compete for a slot.
type choice struct {
	first     *Subobject
	contested bool
}

type choices map[rdat.PieceKind]choice

func (c choice) with(other choice) choice {
	if c.first == nil {
		return other
	}
	return choice{c.first, c.contested || other.contested || other.first != nil && other.first != c.first}
}

func (l *Library) associate() {
	l.named, l.declared, l.implied = map[slot]choice{}, choices{}, choices{}
	associated := map[*Subobject]bool{}
	for _, a := range l.Subobjects {
		if a.Kind != rdat.Associates {
			continue
		}
		s := l.subobjects[a.Target]
		associated[s] = true
		offer, kind := choice{first: s}, elsewhere
		if s == nil {
			offer = choice{a, true}
		} else {
			kind = s.Kind
		}
		exports := l.expand(a.Exports)
		if len(exports) == 0 {
			l.declared[kind] = l.declared[kind].with(offer)
		}
		for _, export := range exports {
			l.named[slot{export, kind}] = l.named[slot{export, kind}].with(offer)
		}
	}
	for _, s := range l.Subobjects {
		if !associated[s] {
			l.implied[s.Kind] = l.implied[s.Kind].with(choice{first: s})
		}
	}
}

// elsewhere is the kind of a subobject that the library names and does not hold.
const elsewhere rdat.PieceKind = -1

// expand adds the shaders of hit groups to a list of exports, and drops empty names.
func (l *Library) expand(exports []string) (names []string) {
	for _, name := range exports {
		if name != "" {
			names = append(names, name)
		}
		if group := l.subobjects[name]; group != nil && group.Kind == rdat.GroupsHits {
			names = append(names, group.Exports...)
		}
	}
	return names
}

// For returns the library's subobject of a kind that applies to a function, or
// nil. An association that names the function or its hit group comes first,
// then one with no exports, then a subobject that is in no association. It is
// open if several compete, or one that is declared elsewhere might.
func (l *Library) For(f *Function, kind rdat.PieceKind) (s *Subobject, open bool) {
	named := func(kind rdat.PieceKind) choice {
		return l.named[slot{f.Name, kind}].with(l.named[slot{f.MangledName, kind}])
	}
	for _, c := range [...]choice{named(kind), named(elsewhere), l.declared[kind], l.declared[elsewhere], l.implied[kind]} {
		if c.contested {
			return nil, true
		}
		if c.first != nil {
			return c.first, false
		}
	}
	return nil, false
}

// TakesSubobjects reports whether a stage runs in a state object.
func TakesSubobjects(stage part.Stage) bool {
	return stage > part.Library && stage < part.Mesh || part.Stages.NameOf(uint64(stage)) == "Node"
}
