package rules

import (
	"fmt"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/library"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/rdat"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/shader"
)

const byRaytracing = "The Direct3D runtime, as the raytracing specification describes it"

var (
	// Hit attributes take at most 32 bytes, and rays nest at most 31 deep.
	libraryLimit = warning("library-limit", byRaytracing)
	// Each subobject is of a known kind. A hit group's shaders are of the stages that it takes them for, and it has an
	// intersection shader exactly if it is procedural. An association's subobject is no hit group or association. Local
	// root signatures, and no others, have the flag that says so.
	libraryKind = warning("library-kind", byRaytracing)
	// A library holds what its associations and hit groups name. If not, the rest of the state object must.
	libraryElsewhere = note("library-elsewhere", byUs)
	// When libraries are checked together, one of them holds what each association and hit group names.
	libraryUndefined = warning("library-undefined", byRaytracing)
)

const (
	maxAttributeSize  = 32
	maxRecursionDepth = 31
)

// A libraryChecker applies the rules to a library that was read to its end.
type libraryChecker struct {
	checker
	*library.Library
	told  map[remark]bool
	roots map[*library.Subobject]*root // made on demand
}

type remark struct {
	record  loc.Span
	message string
}

func newLibraryChecker(c checker, l *library.Library) libraryChecker {
	return libraryChecker{c, l, map[remark]bool{}, map[*library.Subobject]*root{}}
}

// reportAt tells each finding once, however many ways lead to it.
func (c libraryChecker) reportAt(rule *Rule, record loc.Span, format string, args ...any) {
	if found := (remark{record, fmt.Sprintf(format, args...)}); !c.told[found] {
		c.told[found] = true
		c.report(rule, c.Part, "%s", found.message).Bytes = record
	}
}

func (c checker) checkLibrary() {
	l, whole := library.Read(c.Image)
	if !whole { // the damage has its own warning
		return
	}
	for _, s := range l.Subobjects {
		if s.Root != nil {
			var found problem.List
			checker{shader.Of(&container.Image{Tree: s.Tree}), &found}.checkRootSignature(s.Root)
			l.Retell(s, &found, c.problems)
		}
	}
	lc := newLibraryChecker(c, l)
	lc.checkNames(libraryElsewhere, "this library does not hold; the rest of the state object must")
	lc.checkAssociations(configs{})
	lc.checkFunctionBindings(nil)
}

// checkAssociations applies the rules whose outcome may change once libraries are linked.
func (c libraryChecker) checkAssociations(common configs) {
	for _, s := range c.Subobjects {
		c.checkSubobject(s)
	}
	c.checkFunctions(common)
}

func (c libraryChecker) checkSubobject(s *library.Subobject) {
	name := problem.Quote(s.Name)
	switch {
	case !s.Kind.Known():
		c.reportAt(libraryKind, s.Bytes, "has the subobject %s, whose Kind, %d, is none that a library may have", name, s.Kind)
	case s.Root != nil && (s.Root.Flags&library.LocalFlag != 0) != (s.Kind == rdat.LocalRoot):
		c.reportAt(libraryKind, s.Bytes, "has the %v %s, whose flags say otherwise; set LOCAL_ROOT_SIGNATURE on local ones, and on no others", s.Kind, name)
	case s.MaxAttributeSize > maxAttributeSize:
		c.reportAt(libraryLimit, s.Bytes, "has the shader config %s, which allows %d bytes of attributes; the limit is 32", name, s.MaxAttributeSize)
	case s.MaxRecursionDepth > maxRecursionDepth:
		c.reportAt(libraryLimit, s.Bytes, "has the pipeline config %s, whose recursion depth is %d; the limit is 31", name, s.MaxRecursionDepth)
	case s.Kind == rdat.Associates:
		if target := c.SubobjectNamed(s.Target); target != nil && (target.Kind == rdat.GroupsHits || target.Kind == rdat.Associates) {
			c.reportAt(libraryKind, s.Bytes, "has the association %s, whose subobject is the %v %s; name a root signature or a config first, then the exports",
				name, target.Kind, problem.Quote(s.Target))
		}
	case s.Kind == rdat.GroupsHits:
		c.checkHitGroup(s)
	}
}

func (c libraryChecker) checkHitGroup(s *library.Subobject) {
	name := problem.Quote(s.Name)
	if intersection := s.Exports[len(s.Exports)-1]; s.Procedural && intersection == "" {
		c.reportAt(libraryKind, s.Bytes, "has the hit group %s, which is procedural and so needs an intersection shader", name)
	} else if !s.Procedural && intersection != "" {
		c.reportAt(libraryKind, s.Bytes, "has the hit group %s, which is for triangles and so cannot have the intersection shader %s", name, problem.Quote(intersection))
	}
	var shaders []*library.Function
	for i, export := range s.Exports {
		found := c.FunctionsNamed(export)
		if export == "" || len(found) != 1 {
			continue
		}
		if shaders = append(shaders, found[0]); nameIn(part.Stages, found[0].Stage) != rdat.HitGroupStages[i] {
			c.reportAt(libraryKind, s.Bytes, "has the hit group %s, which takes %s as its %s shader, but that function's kind is %s",
				name, problem.Quote(export), rdat.HitGroupStages[i], nameIn(part.Stages, found[0].Stage))
		}
	}
	c.checkGroupAgrees(s, shaders)
}

// checkNames reports what associations and hit groups name, and none of the linked libraries holds.
func (c libraryChecker) checkNames(rule *Rule, lack string) {
	for _, s := range c.Subobjects {
		report := func(what, name string) {
			c.reportAt(rule, s.Bytes, "has the %v %s, which names the %s %s that %s", s.Kind, problem.Quote(s.Name), what, problem.Quote(name), lack)
		}
		if s.Kind == rdat.Associates && c.SubobjectNamed(s.Target) == nil {
			report("subobject", s.Target)
		}
		for _, name := range s.Exports {
			if group := c.SubobjectNamed(name); name != "" && c.FunctionsNamed(name) == nil && (group == nil || group.Kind != rdat.GroupsHits) {
				report("export", name)
			}
		}
	}
}
