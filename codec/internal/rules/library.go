package rules

import (
	"slices"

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
	libraryLimit     = warning("library-limit", byRaytracing, "Hit attributes take at most 32 bytes, and rays nest at most 31 deep.")
	libraryConfig    = warning("library-config", byRaytracing, "A shader's payload and attributes fit the shader config that the library associates with it.")
	libraryKind      = warning("library-kind", byRaytracing, "A hit group's shaders are of the stages that it takes them for, and an association's subobject is no hit group or association.")
	libraryElsewhere = note("library-elsewhere", byUs, "A library holds what its associations and hit groups name. If not, the rest of the state object must.")
	libraryUndefined = warning("library-undefined", byRaytracing, "When libraries are checked together, one of them holds what each association and hit group names.")
)

const (
	maxAttributeSize  = 32
	maxRecursionDepth = 31
)

// A libraryChecker applies the rules to a library that was read to its end.
type libraryChecker struct {
	checker
	*library.Library
}

func (c libraryChecker) reportAt(rule *Rule, record loc.Span, format string, args ...any) {
	c.report(rule, c.Part, format, args...).Bytes = record
}

func (c checker) checkLibrary() {
	l, whole := library.Read(c.Image)
	if !whole { // the damage has its own warning
		return
	}
	lc := libraryChecker{c, l}
	for _, s := range l.Subobjects {
		lc.checkSubobject(s)
	}
	for _, f := range l.Functions {
		lc.checkSizes(f)
	}
	lc.checkNames(libraryElsewhere, "this library does not hold; the rest of the state object must", l)
	lc.checkFunctionBindings(nil)
}

func (c libraryChecker) checkSubobject(s *library.Subobject) {
	name := problem.Quote(s.Name)
	switch {
	case s.Root != nil:
		var found problem.List
		checker{shader.Of(&container.Image{Tree: s.Tree}), &found}.checkRootSignature(s.Root)
		c.Retell(s, &found, c.problems)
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
		for i, export := range s.Exports {
			if found := c.FunctionsNamed(export); export != "" && len(found) == 1 && nameIn(part.Stages, found[0].Stage) != rdat.HitGroupStages[i] {
				c.reportAt(libraryKind, s.Bytes, "has the hit group %s, which takes %s as its %s shader, but that function's kind is %s",
					name, problem.Quote(export), rdat.HitGroupStages[i], nameIn(part.Stages, found[0].Stage))
			}
		}
	}
}

func (c libraryChecker) checkSizes(f *library.Function) {
	stage, name := nameIn(part.Stages, f.Stage), problem.Quote(f.Name)
	if stage != "Miss" && !slices.Contains(rdat.HitGroupStages[:], stage) { // a callable's parameter has no limit
		return
	}
	config, _ := c.For(f, rdat.ShaderLimits)
	if config != nil && f.PayloadSize > config.MaxPayloadSize {
		c.reportAt(libraryConfig, f.Bytes, "has the shader %s, whose payload takes %d bytes, but the shader config %s allows %d",
			name, f.PayloadSize, problem.Quote(config.Name), config.MaxPayloadSize)
	}
	if f.AttributeSize > maxAttributeSize {
		c.reportAt(libraryLimit, f.Bytes, "has the shader %s, whose attributes take %d bytes; the limit is 32", name, f.AttributeSize)
	} else if config != nil && f.AttributeSize > config.MaxAttributeSize {
		c.reportAt(libraryConfig, f.Bytes, "has the shader %s, whose attributes take %d bytes, but the shader config %s allows %d",
			name, f.AttributeSize, problem.Quote(config.Name), config.MaxAttributeSize)
	}
}

// checkNames reports what associations and hit groups name, and none of the libraries holds.
func (c libraryChecker) checkNames(rule *Rule, lack string, libraries ...*library.Library) {
	for _, s := range c.Subobjects {
		need := func(what, name string, holds func(*library.Library) bool) {
			if !slices.ContainsFunc(libraries, holds) {
				c.reportAt(rule, s.Bytes, "has the %v %s, which names the %s %s that %s", s.Kind, problem.Quote(s.Name), what, problem.Quote(name), lack)
			}
		}
		if s.Kind == rdat.Associates {
			need("subobject", s.Target, func(l *library.Library) bool { return l.SubobjectNamed(s.Target) != nil })
		}
		for _, name := range s.Exports {
			need("export", name, func(l *library.Library) bool {
				group := l.SubobjectNamed(name)
				return name == "" || l.FunctionsNamed(name) != nil || group != nil && group.Kind == rdat.GroupsHits
			})
		}
	}
}
