package rules

import (
	"slices"
	"sync"

	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/library"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/rdat"
	"example.com/dxplay/codec/internal/problem"
)

var (
	// The associations that name a shader or its hit group give it one definition of each kind of subobject. The shaders
	// of a hit group have the same root signatures.
	libraryConflict = warning("library-conflict", byRaytracing)
	// A shader's default subobjects of one kind have one definition. If not, the state object must choose, and the shader
	// is checked against none of them.
	libraryAmbiguous = note("library-ambiguous", byUs)
	// All raytracing shaders have the same shader config, pipeline config and state object config.
	libraryMismatch = warning("library-mismatch", byRaytracing)
	// A shader's payload and attributes fit the shader config that is associated with it. A payload with access qualifiers
	// has no limit.
	libraryConfig = warning("library-config", byRaytracing)
	// The recursion depth is at least 1 if a ray generation shader calls TraceRay, and 2 if a closest hit or miss shader
	// does. A call at the limit removes the device.
	libraryDepth = warning("library-depth", byRaytracing)
)

var (
	rootKinds   = []rdat.PieceKind{rdat.GlobalRoot, rdat.LocalRoot}
	configKinds = []rdat.PieceKind{rdat.ShaderLimits, rdat.PipelineLimits, rdat.StateFlags}
)

// configs are the first of each kind that any shader of a state object takes.
type configs map[rdat.PieceKind]*library.Subobject

// checkFunctions holds each shader against the subobjects that apply to it.
func (c libraryChecker) checkFunctions(common configs) {
	tracers := sync.OnceValue(func() map[string]bool { return library.Tracers(c.module()) })
	qualified := sync.OnceValue(func() map[string]bool { return library.Qualified(c.module()) })
	for _, f := range c.Functions {
		if library.TakesSubobjects(f.Stage) {
			c.checkRivals(f, rootKinds)
		}
		if !library.IsRaytracing(f.Stage) {
			continue
		}
		c.checkRivals(f, configKinds)
		for _, kind := range configKinds {
			if s, _ := c.For(f, kind); common[kind] == nil {
				common[kind] = s
			} else if s != nil && !s.Matches(common[kind]) {
				c.reportAt(libraryMismatch, f.Bytes, "has the shader %s, whose %v %s differs from %s, which another shader has; a pipeline needs the same for all",
					problem.Quote(f.Name), kind, problem.Quote(s.Name), problem.Quote(common[kind].Name))
			}
		}
		c.checkSizes(f, qualified)
		c.checkDepth(f, tracers)
	}
}

func (c libraryChecker) checkRivals(f *library.Function, kinds []rdat.PieceKind) {
	for _, kind := range kinds {
		choice, _ := c.Choose(f, kind)
		if choice.Rival == nil {
			continue
		}
		first, rival := problem.Quote(choice.First.Name), problem.Quote(choice.Rival.Name)
		if choice.Explicit {
			c.reportAt(libraryConflict, f.Bytes, "has the shader %s, which is associated with both the %v %s and %s; they differ, so keep one",
				problem.Quote(f.Name), kind, first, rival)
		} else { // it reads the same for each shader, and so is told once
			c.reportAt(libraryAmbiguous, c.Part.Bytes(), "has both the %v %s and %s as defaults; they differ, so neither applies unless the state object chooses",
				kind, first, rival)
		}
	}
}

// checkGroupAgrees compares the root signatures of a hit group's shaders.
func (c libraryChecker) checkGroupAgrees(group *library.Subobject, shaders []*library.Function) {
	for _, kind := range rootKinds {
		var first *library.Subobject
		for _, f := range shaders {
			if s, _ := f.Library.For(f, kind); first == nil {
				first = s
			} else if s != nil && !s.Matches(first) {
				c.reportAt(libraryConflict, group.Bytes, "has the hit group %s, whose shaders take both the %v %s and %s; associate one with the group",
					problem.Quote(group.Name), kind, problem.Quote(first.Name), problem.Quote(s.Name))
			}
		}
	}
}

func (c libraryChecker) checkSizes(f *library.Function, qualified func() map[string]bool) {
	stage, name := nameIn(part.Stages, f.Stage), problem.Quote(f.Name)
	if stage != "Miss" && !slices.Contains(rdat.HitGroupStages[:], stage) { // a callable's parameter has no limit
		return
	}
	config, _ := c.For(f, rdat.ShaderLimits)
	if config != nil && f.PayloadSize > config.MaxPayloadSize && !qualified()[f.MangledName] {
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

func (c libraryChecker) checkDepth(f *library.Function, tracers func() map[string]bool) {
	needed := uint32(2) // any other shader runs because a ray was traced
	if f.Stage == part.RayGeneration {
		needed = 1
	}
	if config, _ := c.For(f, rdat.PipelineLimits); config != nil && config.MaxRecursionDepth < needed && tracers()[f.MangledName] {
		c.reportAt(libraryDepth, f.Bytes, "has the shader %s, whose call of TraceRay needs a recursion depth of at least %d, but the pipeline config %s allows %d",
			problem.Quote(f.Name), needed, problem.Quote(config.Name), config.MaxRecursionDepth)
	}
}

// module returns the file's module, or an empty one. Other rules say why it cannot be read.
func (c checker) module() *ir.Module {
	if p, ok := c.Program(); ok {
		if m, err := c.ReadModule(p.Bitcode); err == nil {
			return m
		}
	}
	return &ir.Module{}
}
