package library

import (
	"cmp"

	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/rdat"
)

// A slot is where an export takes one kind of subobject.
type slot struct {
	export string
	kind   rdat.PieceKind
}

// elsewhere is the kind of a subobject that an association names and no library holds.
const elsewhere rdat.PieceKind = -1

// A Choice is the subobjects that compete for a slot. Those with one definition count as one.
type Choice struct {
	First, Rival *Subobject
	Explicit     bool // associations name the export
}

type choices map[rdat.PieceKind]Choice

func (c Choice) with(s *Subobject) Choice {
	if c.First = cmp.Or(c.First, s); s != nil && !s.Matches(c.First) {
		c.Rival = cmp.Or(c.Rival, s)
	}
	return c
}

// Matches reports whether two subobjects of one kind have the same definition.
func (s *Subobject) Matches(other *Subobject) bool { return s.definition == other.definition }

// slotKind takes both versions of a pipeline config for one.
func (s *Subobject) slotKind() rdat.PieceKind {
	if s.Kind == rdat.PipelineLimits1 {
		return rdat.PipelineLimits
	}
	return s.Kind
}

// Link makes libraries one state object. Names then reach into all of them,
// and a default still applies only to the library that declares it.
func Link(libraries ...*Library) {
	functions, subobjects := map[string][]*Function{}, map[string]*Subobject{}
	for _, l := range libraries {
		l.allFunctions, l.allSubobjects = functions, subobjects
		l.named, l.declared, l.implied = map[slot]Choice{}, choices{}, choices{}
		for name, overloads := range l.functions {
			if functions[name] == nil {
				functions[name] = overloads
			}
		}
		for name, s := range l.subobjects {
			subobjects[name] = cmp.Or(subobjects[name], s)
		}
	}
	for _, l := range libraries {
		l.associate()
	}
}

func (l *Library) associate() {
	associated := map[*Subobject]bool{}
	for _, a := range l.Subobjects {
		if a.Kind != rdat.Associates {
			continue
		}
		s, kind := a, elsewhere
		if target := l.SubobjectNamed(a.Target); target != nil {
			s, kind = target, target.slotKind()
		}
		associated[s] = true
		isDefault := true
		for _, export := range a.Exports {
			isDefault = isDefault && export == ""
			l.assign(slot{export, kind}, s)
			if group := l.SubobjectNamed(export); group != nil && group.Kind == rdat.GroupsHits {
				for _, shader := range group.Exports {
					group.library.assign(slot{shader, kind}, s)
				}
			}
		}
		if isDefault {
			l.declared[kind] = l.declared[kind].with(s)
		}
	}
	for _, s := range l.Subobjects {
		if !associated[s] {
			l.implied[s.slotKind()] = l.implied[s.slotKind()].with(s)
		}
	}
}

// assign offers a subobject to the function that this library means by a name.
func (l *Library) assign(to slot, s *Subobject) {
	if found := l.FunctionsNamed(to.export); to.export != "" && found != nil {
		named := found[0].Library.named
		named[to] = named[to].with(s)
	}
}

// Choose returns the subobjects of a kind that have the best claim to one of the
// library's functions. An association that names the function or its hit group
// comes first, then one with no exports, then a subobject that is in no
// association. It is open if one that no library holds might win.
func (l *Library) Choose(f *Function, kind rdat.PieceKind) (c Choice, open bool) {
	named := func(kind rdat.PieceKind) Choice {
		mangled := l.named[slot{f.MangledName, kind}]
		c := l.named[slot{f.Name, kind}].with(mangled.First).with(mangled.Rival)
		c.Explicit = true
		return c
	}
	for _, c := range [...]Choice{named(kind), named(elsewhere), l.declared[kind], l.declared[elsewhere], l.implied[kind]} {
		if c.First != nil && c.First.slotKind() != kind {
			return Choice{}, true
		} else if c.First != nil {
			return c, false
		}
	}
	return Choice{}, false
}

// For returns the subobject that Choose gives, or nil. It is also open if several compete.
func (l *Library) For(f *Function, kind rdat.PieceKind) (s *Subobject, open bool) {
	c, open := l.Choose(f, kind)
	if c.Rival != nil {
		return nil, true
	}
	return c.First, open
}

// TakesSubobjects reports whether a stage runs in a state object.
func TakesSubobjects(stage part.Stage) bool {
	return IsRaytracing(stage) || part.Stages.NameOf(uint64(stage)) == "Node"
}

// IsRaytracing reports whether a stage belongs to a raytracing pipeline.
func IsRaytracing(stage part.Stage) bool { return stage > part.Library && stage < part.Mesh }
