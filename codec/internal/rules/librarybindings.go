package rules

import (
	"math"
	"slices"
	"strings"
	"sync"

	"example.com/dxplay/codec/internal/derive"
	"example.com/dxplay/codec/internal/library"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/rdat"
	"example.com/dxplay/codec/internal/part/rootsig"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/shader"
)

var (
	// Each resource of a library's shader lies inside one item that it sees, of its global or its local root signature.
	// This is judged when the library holds both, or the global one is among the files.
	libraryUnbound = warning("library-unbound", byRaytracing)
	// The root signatures that are known for a library's function cover its resources. If not, the state object must add
	// one that does.
	libraryOpen = note("library-open", byUs)
	// A shader's local root signature binds no register that its global one does.
	libraryOverlap = warning("library-overlap", byRaytracing)
)

// A layout is the root signatures that apply to one function.
type layout struct {
	global, local *root
	settled       bool // nothing else is expected to bind its resources
}

// checkFunctionBindings holds each function against its root signatures. One
// that is given from outside replaces the library's own, as in a state object.
func (c libraryChecker) checkFunctionBindings(given *root) {
	compared, told := map[[2]*root]bool{}, map[*rdat.Resource]*Rule{}
	sizes := sync.OnceValue(c.constantBufferSizes)
	for _, f := range c.Functions {
		if given == nil && !library.TakesSubobjects(f.Stage) {
			continue
		}
		l := c.layoutOf(f, given)
		if pair := [2]*root{l.global, l.local}; l.global != nil && l.local != nil && !compared[pair] {
			compared[pair] = true
			c.checkDisjoint(f, l)
		}
		if l.global != nil || l.local != nil {
			c.checkUses(f, l, told, sizes)
		}
		if l.global != nil {
			for feature, flag := range l.global.deniedHeaps(uint64(f.Features)) {
				c.reportAt(bindingHeap, f.Bytes, "has the function %s, which uses %s, so %s needs %s", problem.Quote(f.Name), feature, l.global.name, flag)
			}
		}
	}
}

func (c libraryChecker) rootOf(s *library.Subobject) *root {
	if s != nil && c.roots[s] == nil {
		c.roots[s] = newRoot(s.Root, "the "+s.Kind.String()+" "+problem.Quote(s.Name))
	}
	return c.roots[s]
}

func (c libraryChecker) layoutOf(f *library.Function, given *root) (l layout) {
	global, _ := c.For(f, rdat.GlobalRoot)
	local, open := c.For(f, rdat.LocalRoot)
	if library.TakesSubobjects(f.Stage) {
		l = layout{c.rootOf(global), c.rootOf(local), global != nil && local != nil}
	}
	switch {
	case given == nil:
	case given.Flags&library.LocalFlag != 0:
		l.local, l.settled = given, l.global != nil
	default: // a plain function takes the local root signature of its caller
		l.global, l.settled = given, !open && f.Stage != part.Library
	}
	return l
}

func (c libraryChecker) checkDisjoint(f *library.Function, l layout) {
	global := l.global.seenBy(visibleToAll)
	for _, claim := range l.local.seenBy(visibleToAll).claims {
		// To overlap is to start by its last register and to reach its first.
		if other := global.find(rootsig.Registers{Class: claim.Class, Space: claim.Space, First: claim.Last, Last: claim.First}); other != nil {
			c.reportAt(libraryOverlap, f.Bytes, "has the shader %s, for which %s binds %v, and %s binds %v too; use other registers or spaces",
				problem.Quote(f.Name), l.local.name, claim.Registers, l.global.name, other.Registers)
			return
		}
	}
}

// checkUses tells of each resource once, however many functions lack it.
func (c libraryChecker) checkUses(f *library.Function, l layout, told map[*rdat.Resource]*Rule, sizes func() map[slot]uint32) {
	visibility, _ := rootsig.Visibilities.ValueOf(nameIn(part.Stages, f.Stage)) // All for a stage that has no visibility of its own
	roots := slices.DeleteFunc([]*root{l.global, l.local}, func(r *root) bool { return r == nil })
	rule, advice := libraryOpen, "the state object must add a root signature that does"
	if l.settled {
		rule, advice = libraryUnbound, "add a range or parameter for it"
	}
	for _, r := range f.Uses {
		registers := bindingOf(r).Registers
		for _, in := range roots {
			c.checkClaim(r, in.seenBy(visibility).find(registers), in.name, sizes)
		}
		covers := func(visibility uint64) bool {
			return slices.ContainsFunc(roots, func(in *root) bool { return in.seenBy(visibility).find(registers) != nil })
		}
		if r.First == math.MaxUint32 || told[r] == rule || told[r] == libraryUnbound || covers(visibility) {
			continue
		}
		told[r] = rule
		var names []string
		for _, in := range roots {
			names = append(names, in.name)
		}
		remedy := advice
		if covers(anyVisibility) {
			remedy = "the item that has those registers needs the visibility " + allOr(visibility)
		}
		c.reportAt(rule, r.Bytes, "has the function %s, which binds %s at %v; no item that it sees of %s covers that: %s",
			problem.Quote(f.Name), problem.Quote(r.Name), registers, strings.Join(names, " or "), remedy)
	}
}

// checkClaim holds a resource against the item that binds it, if there is one.
func (c libraryChecker) checkClaim(r *rdat.Resource, claim *rootsig.Claim, rootName string, sizes func() map[slot]uint32) {
	if claim == nil {
		return
	}
	if rule, why := misfit(claim, derive.NeedsAView(r), func() uint32 { return sizes()[slot{r.Space, r.First}] }, rootName); rule != nil {
		c.reportAt(rule, r.Bytes, "binds %s, %s", bindingOf(r).Describe(), why)
	}
}

func bindingOf(r *rdat.Resource) shader.Binding {
	return shader.Binding{Name: r.Name, Registers: rootsig.Registers{Class: r.Class, Space: r.Space, First: r.First, Last: r.Last}}
}
