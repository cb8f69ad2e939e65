package rules

import (
	"math"

	"example.com/dxplay/codec/internal/library"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/problem"
)

var (
	// Each resource of a library that is checked against a root signature has a register.
	libraryUnassigned = warning("library-unassigned", byRaytracing)
	// Libraries that are checked together export no function twice. If they do, the state object must rename one or leave
	// it out.
	libraryRepeated = note("library-repeated", byRaytracing)
)

// checkLibraries holds the libraries among the files against each other, and
// against the root signatures beside them.
func (s *set) checkLibraries() {
	members := s.byStage[part.Library].members
	checkers := linkLibraries(members)
	holders := &s.separate
	if len(holders.members) == 0 {
		holders = &s.embedded
	}
	common, exporters := configs{}, map[string]*member{}
	for _, m := range members {
		c, ok := checkers[m]
		if !ok {
			if len(s.members) > 1 {
				holders.greet(m)
				m.skip("this library was not checked against the other files: it has no RDAT part that can be read")
			}
			continue
		}
		m.met = m.met || len(checkers) > 1
		if len(members) > 1 && len(checkers) == len(members) {
			c.checkNames(libraryUndefined, "none of the libraries holds")
		}
		c.checkAssociations(common)
		c.checkExportedOnce(m, exporters)
		if len(holders.members) == 0 {
			c.checkFunctionBindings(nil)
			continue
		}
		c.checkAssigned()
		s.meet(m, len(s.shaders), holders, "root signatures", func(holder *member) {
			if holder.root == nil {
				m.skip("nothing was checked against the root signature in %s, which cannot be read", holder.name)
			} else {
				c.checkFunctionBindings(holder.root)
			}
		})
	}
}

// linkLibraries makes one state object of those that can be read. Their
// checkers will not repeat what each library's own check has found.
func linkLibraries(members []*member) map[*member]libraryChecker {
	var libraries []*library.Library
	checkers := map[*member]libraryChecker{}
	for _, m := range members {
		if l, whole := library.Read(m.Image); whole {
			c := newLibraryChecker(checker{m.Shader, &problem.List{}}, l)
			c.checkAssociations(configs{})
			c.checkFunctionBindings(nil)
			c.checker = m.checker
			libraries, checkers[m] = append(libraries, l), c
		}
	}
	library.Link(libraries...)
	return checkers
}

func (c libraryChecker) checkExportedOnce(m *member, exporters map[string]*member) {
	for _, f := range c.Functions {
		if first := exporters[f.MangledName]; first == nil {
			exporters[f.MangledName] = m
		} else if first != m {
			c.reportAt(libraryRepeated, f.Bytes, "has the function %s, as %s does; the state object must rename one or leave it out", problem.Quote(f.Name), first.name)
		}
	}
}

func (c libraryChecker) checkAssigned() {
	for _, r := range c.Resources {
		if r.First == math.MaxUint32 {
			c.reportAt(libraryUnassigned, r.Bytes, "has the resource %s with no register, so no root signature can bind it; give it one in HLSL, or link the library", problem.Quote(r.Name))
		}
	}
}
