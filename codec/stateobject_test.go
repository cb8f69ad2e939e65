package codec_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"example.com/dxplay/codec"
)

// The values of RDAT's fields.
const (
	rayGeneration, intersection, anyHit, closestHit         = 7, 8, 9, 10
	shaderConfig, pipelineConfig, hitGroup, pipelineConfig1 = 9, 10, 11, 12
	srv, uav                                                = 0, 1
	texture2D, structuredBuffer, accelerationStructure      = 2, 12, 16
	hasCounter, indexesHeap                                 = 2, 1 << 25
)

// function adds one that uses no resources.
func (l *lib) function(name string, stage, payload, features uint32) *lib {
	l.functions += words(l.name(name), l.name(name), math.MaxUint32, math.MaxUint32, stage, payload, 0, features, 0, 1<<stage, stage<<16|0x63)
	return l
}

// viewer adds a ray generation shader, and its resource R at register 0.
func (l *lib) viewer(class, kind, flags uint32) *lib {
	l.resources += words(class, kind, 0, 0, 0, 0, l.name("R"), flags)
	l.functions += words(l.name("main"), l.name("main"), l.array(0), math.MaxUint32, rayGeneration, 0, 0, 0, 0, 0, 0)
	return l
}

func (l *lib) module(code string) *lib {
	l.code = "!2 = !{!\"lib\", i32 6, i32 6}\n" + code
	return l
}

const (
	noEntry = "!3 = !{null, !\"\", null, null, null}\n"
	tracing = noEntry + `%P = type { i32 }
define void @Direct(%P* %p) {
  call void @dx.op.traceRay.P(i32 157)
  ret void
}
define void @Indirect() {
  call void @Direct(%P* null)
  ret void
}
declare void @dx.op.traceRay.P(i32)
`
	qualifiers = "!dx.dxrPayloadAnnotations = !{!4}\n!4 = !{i32 0, %P undef, null}\n"
	counterUAV = noEntry + `!dx.resources = !{!4}
!4 = !{null, !5, null, null}
!5 = !{!6}
!6 = !{i32 0, i32* undef, !"R", i32 0, i32 0, i32 1, i32 12, i1 false, i1 true, i1 false, null}
`
	hitEntry = "!3 = !{void ()* @main, !\"main\", null, null, !4}\n!4 = !{i32 8, i32 10, i32 6, i32 16}\n"
)

func stateObjectCases(t *testing.T) []ruleCase {
	empty := func() *lib { return &lib{t: t} }
	hit := func() *lib { return hitLibrary(t) }
	alone := func(rule string, ok, bad *lib) ruleCase {
		return ruleCase{rule, ok.String(), ok.String(), bad.String()}
	}
	beside := func(other *lib, rule string, ok, bad *lib) ruleCase {
		return ruleCase{rule, ok.String() + "---\n" + other.String(), ok.String(), bad.String()}
	}
	locals := func(second string) *lib { return hit().local("A", "CBV(b1)").local("B", second) }
	pair := func() *lib { return locals("CBV(b2)").function("Any", anyHit, 0, 0).group("Any", "Hit") }
	configs := func(payload uint32) *lib {
		return hit().shader("Far", 1).add(shaderConfig, "C", 16, 8).add(shaderConfig, "D", payload, 8).associate("D", "Far")
	}
	far := func() *lib { return empty().shader("Far", 1) }
	depth := func(name string, stage, depth uint32) *lib {
		return empty().function(name, stage, 0, 0).add(pipelineConfig, "P", depth).module(tracing)
	}
	payload := func(code string) *lib {
		return empty().function("Direct", closestHit, 4, 0).add(shaderConfig, "C", 0, 8).module(code)
	}
	procedural := func(kind uint32, shader string) *lib {
		l := empty().function("I", intersection, 0, 0)
		return l.add(hitGroup, "H", kind, l.name(""), l.name(""), l.name(shader))
	}
	heap := func(hlsl string) *lib { return empty().function("main", rayGeneration, 0, indexesHeap).global(hlsl) }
	counter := func(kind, flags uint32) *lib { return empty().viewer(uav, kind, flags).module(counterUAV) }
	entry := func(stage, payload uint32) *lib {
		return empty().function("main", stage, payload, 0).module(hitEntry)
	}
	return []ruleCase{
		alone("library-conflict", locals("CBV(b1)").associate("A", "Hit").associate("B", "?Hit"), locals("CBV(b2)").associate("A", "Hit").associate("B", "?Hit")),
		alone("library-conflict", pair().associate("A", "H").associate("B"), pair().associate("A", "H").associate("B", "Hit")),
		alone("library-conflict", pair().associate("A", "Hit", "Any"), pair().associate("A", "Hit").associate("B", "Any")),
		alone("library-ambiguous", locals("CBV(b1)"), locals("CBV(b2)")),
		alone("library-ambiguous", hit().add(pipelineConfig, "P", 1).add(pipelineConfig1, "Q", 1), hit().add(pipelineConfig, "P", 1).add(pipelineConfig1, "Q", 1, 0x100)),
		alone("library-mismatch", configs(16), configs(20)),
		alone("library-depth", depth("Direct", rayGeneration, 1), depth("Direct", rayGeneration, 0)),
		alone("library-depth", depth("Indirect", closestHit, 2), depth("Indirect", closestHit, 1)),
		alone("library-depth", depth("main", closestHit, 1), depth("Direct", closestHit, 1)),
		alone("library-config", payload(tracing+qualifiers), payload(tracing)),
		alone("library-kind", procedural(1, "I"), procedural(0, "I")),
		alone("library-kind", procedural(0, ""), procedural(1, "")),
		alone("library-kind", hit().local("L", "CBV(b1)"), hit().root(2, "L", "CBV(b1)")),
		alone("binding-heap", heap("RootFlags(CBV_SRV_UAV_HEAP_DIRECTLY_INDEXED)"), heap("CBV(b0)")),
		alone("binding-root-descriptor", empty().viewer(srv, accelerationStructure, 0).global("SRV(t0)"), empty().viewer(srv, texture2D, 0).global("SRV(t0)")),
		alone("binding-root-descriptor", empty().viewer(uav, structuredBuffer, 0).local("L", "UAV(u0)"), empty().viewer(uav, structuredBuffer, hasCounter).local("L", "UAV(u0)")),
		alone("module-resources", counter(structuredBuffer, hasCounter), counter(texture2D, hasCounter)),
		alone("module-resources", counter(structuredBuffer, hasCounter), counter(structuredBuffer, 0)),
		alone("module-functions", entry(closestHit, 16), entry(closestHit, 12)),
		alone("module-functions", entry(closestHit, 16), entry(anyHit, 16)),
		alone("library-kind", hit().add(shaderConfig, "C", 16, 8), hit().add(5, "C", 16, 8)),
		alone("module-functions", entry(closestHit, 16), empty().module(hitEntry)),
		alone("module-functions", entry(closestHit, 16), entry(closestHit, 16).function("other", anyHit, 0, 0)),

		// A default stays in its library, and a name reaches into the others.
		beside(far(), "library-config", empty().add(shaderConfig, "C", 4, 8), empty().add(shaderConfig, "C", 4, 8).associate("C", "Far")),
		beside(empty().add(shaderConfig, "C", 4, 8), "library-config", hit(), hit().associate("C")),
		beside(far().global("CBV(b0)").group("", "Far"), "library-unbound", locals("CBV(b2)").associate("A", "H"), locals("CBV(b2)").associate("B", "H")),
		beside(far().local("L", "CBV(b1)").associate("L", "Far"), "library-conflict", locals("CBV(b2)").associate("A", "Far"), locals("CBV(b2)").associate("B", "Far")),
		beside(far().add(pipelineConfig, "P", 1), "library-mismatch", hit().add(pipelineConfig1, "Q", 1), hit().add(pipelineConfig1, "Q", 2)),
		beside(far(), "library-kind", hit().group("", "Far"), hit().group("Far", "")),
		beside(far(), "library-repeated", hit(), far()),
	}
}

func TestLinkingLibrariesRepeatsNoFinding(t *testing.T) {
	faulty := hitLibrary(t).add(shaderConfig, "C", 4, 8).global("CBV(b0)").local("L", "CBV(b2)").String()
	var got []string
	for _, d := range checkAll(t, faulty+"---\n"+(&lib{t: t}).shader("Far", 0).String()) {
		if d.Level == codec.Warning {
			got = append(got, d.Rule)
		}
	}
	slices.Sort(got)
	sameText(t, strings.Join(got, " "), "library-config library-unbound")
}
