package rules

import (
	"example.com/dxplay/codec/internal/derive"
	"example.com/dxplay/codec/internal/dxil/outline"
	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/library"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/psv"
	"example.com/dxplay/codec/internal/part/rdat"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/shader"
)

var (
	moduleResources = warning("module-resources", byValidator, "A library's RDAT lists the resources of the module's dx.resources and no others, with the same names, registers and kinds, and the same flags for coherence, counters and rasterizer order.")
	moduleFunctions = warning("module-functions", byValidator, "A library's RDAT lists only functions that the module defines, and each entry point with its stage and the sizes of its payload and attributes. Any other function has the kind Library, and no such sizes.")
)

func (c checker) compareLibrary(m *ir.Module) {
	l, whole := library.Read(c.Image)
	if !whole {
		return
	}
	declared, err := derive.Library(m)
	if err != nil {
		c.report(moduleUnchecked, l.Part, "was not compared with the module: %v", err)
		return
	}
	lc := newLibraryChecker(c, l)
	lc.compareResources(declared.Resources)
	lc.compareFunctions(m, declared.Functions)
}

// differences returns a function that reports a field of a record, if it has not the module's value.
func (c libraryChecker) differences(rule *Rule, record loc.Span, name string) func(key string, got, want any) {
	return func(key string, got, want any) {
		if got != want {
			c.reportAt(rule, record, "lists %s with %s %v, but the module calls for %v", problem.Quote(name), key, got, want)
		}
	}
}

func (c libraryChecker) compareResources(declared []rdat.Resource) {
	unlisted := map[shader.Binding][]*rdat.Resource{}
	for i := range declared {
		b := bindingOf(&declared[i])
		unlisted[b] = append(unlisted[b], &declared[i])
	}
	for _, r := range c.Resources {
		b := bindingOf(r)
		if len(unlisted[b]) == 0 {
			c.reportAt(moduleResources, r.Bytes, "lists %s, which the module does not declare there", b.Describe())
			continue
		}
		want, compare := unlisted[b][0], c.differences(moduleResources, r.Bytes, r.Name)
		unlisted[b] = unlisted[b][1:]
		compare("Kind", nameIn(psv.ResourceKinds, r.Kind), nameIn(psv.ResourceKinds, want.Kind))
		compare("GloballyCoherent", r.GloballyCoherent, want.GloballyCoherent)
		compare("Counter", r.HasCounter, want.HasCounter)
		compare("RasterizerOrdered", r.RasterizerOrdered, want.RasterizerOrdered)
	}
	for i := range declared {
		if b := bindingOf(&declared[i]); len(unlisted[b]) > 0 {
			c.reportAt(moduleResources, loc.Span{}, "does not list %s, which the module declares", b.Describe())
		}
	}
}

func (c libraryChecker) compareFunctions(m *ir.Module, entries []rdat.Export) {
	wanted, listed := map[string]rdat.Export{}, map[string]bool{}
	for _, f := range m.Functions {
		if len(f.Blocks) > 0 {
			wanted[f.Name] = rdat.Export{Stage: part.Library}
		}
	}
	for _, entry := range entries {
		if _, defined := wanted[entry.MangledName]; defined {
			wanted[entry.MangledName] = entry
		}
	}
	for _, f := range c.Functions {
		listed[f.MangledName] = true
		want, defined := wanted[f.MangledName]
		if !defined {
			c.reportAt(moduleFunctions, f.Bytes, "lists the function %s, which the module does not define", problem.Quote(f.MangledName))
			continue
		}
		compare := c.differences(moduleFunctions, f.Bytes, f.Name)
		compare("ShaderKind", nameIn(part.Stages, f.Stage), nameIn(part.Stages, want.Stage))
		compare("PayloadSize", f.PayloadSize, want.PayloadSize)
		compare("AttributeSize", f.AttributeSize, want.AttributeSize)
	}
	for _, entry := range entries {
		if !listed[entry.MangledName] {
			c.reportAt(moduleFunctions, loc.Span{}, "does not list %s, which is an entry point of the module", problem.Quote(outline.PlainName(entry.MangledName)))
		}
	}
}
