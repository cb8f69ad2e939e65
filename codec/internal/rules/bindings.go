package rules

import (
	"iter"
	"math"
	"slices"
	"sort"
	"sync"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/features"
	"example.com/dxplay/codec/internal/part/rootsig"
	"example.com/dxplay/codec/internal/shader"
)

var (
	// Each resource that the shader binds lies wholly inside one item of the root signature. Of an unbounded one, only the
	// first register must.
	bindingUnbound = warning("binding-unbound", byValidator)
	// That item is visible to the shader's stage. A compute shader sees only All.
	bindingInvisible = warning("binding-invisible", byValidator)
	// A typed resource, or a UAV with a counter, is bound through a table and not as a root descriptor.
	bindingRootView = warning("binding-root-descriptor", byValidator)
	// The root signature does not deny access to the stage of a shader that has resources.
	bindingDenied = warning("binding-denied", byValidator)
	// A shader that indexes a descriptor heap has a root signature that allows it.
	bindingHeap = warning("binding-heap", byRuntime)
	// A shader that embeds a root signature lists its resources in PSV0, in RDEF or in the declarations of fxc's program.
	// If none can be read, nothing is checked against it.
	bindingUnchecked = note("binding-unchecked", byUs)
)

// A root is a root signature that any number of shaders can be held against.
type root struct {
	*rootsig.RootSignature
	name   string           // for messages
	covers map[uint64]cover // by visibility; made on demand
}

// anyVisibility stands for a stage that would see everything.
const anyVisibility = math.MaxUint64

func newRoot(r *rootsig.RootSignature, name string) *root {
	return &root{r, name, map[uint64]cover{}}
}

func (r *root) seenBy(visibility uint64) cover {
	if _, ok := r.covers[visibility]; !ok {
		r.covers[visibility] = newCover(slices.DeleteFunc(r.Claims(), func(claim rootsig.Claim) bool {
			return visibility != anyVisibility && claim.Visibility != visibleToAll && uint64(claim.Visibility) != visibility
		}))
	}
	return r.covers[visibility]
}

// resources returns what a shader binds, or else why that cannot be held against a root signature.
func (c checker) resources(stage part.Stage) (bindings []shader.Binding, obstacle string) {
	if stage == part.Library {
		return nil, "a library's functions can take their resources from local root signatures too"
	}
	if bindings, known := c.Bindings(); known {
		return bindings, ""
	}
	return nil, "no PSV0, RDEF or program that can be read lists the shader's resources"
}

// checkOwnBindings holds a shader against the root signature that it embeds.
func (c checker) checkOwnBindings(r *rootsig.RootSignature) {
	target, ok := c.Target()
	if !ok {
		return
	}
	if bindings, obstacle := c.resources(target.Stage); obstacle != "" {
		c.report(bindingUnchecked, nil, "nothing was checked against the root signature: %s", obstacle)
	} else {
		c.checkBindings(target.Stage, bindings, newRoot(r, "the root signature"))
	}
}

func (c checker) checkBindings(kind part.Stage, bindings []shader.Binding, r *root) {
	stage, name := nameIn(part.Stages, kind), r.name
	visibility, _ := rootsig.Visibilities.ValueOf(stage) // All for a stage that has no visibility of its own
	seen, declared := r.seenBy(visibility), r.seenBy(anyVisibility)
	sizes := sync.OnceValue(c.constantBufferSizes)
	for i, b := range bindings {
		report := func(rule *Rule, format string, args ...any) {
			c.report(rule, b.Subject, "binds %s, "+format, append([]any{b.Describe()}, args...)...).Bytes = b.RecordBytes
		}
		if deny := "Deny" + stage + "ShaderRootAccess"; i == 0 && hasFlag(rootsig.RootFlags, uint64(r.Flags), deny) {
			report(bindingDenied, "but %s has %s; clear that flag", name, deny)
		}
		switch claim, hidden := seen.find(b.Registers), declared.find(b.Registers); {
		case claim != nil:
			if rule, why := misfit(claim, b.NeedsAView, func() uint32 { return sizes()[slot{b.Space, b.First}] }, name); rule != nil {
				report(rule, "%s", why)
			}
		case hidden != nil:
			report(bindingInvisible, "which %s shows only to %s; a %s shader needs %s",
				name, nameIn(rootsig.Visibilities, hidden.Visibility), stage, allOr(visibility))
		default:
			report(bindingUnbound, "which no single item of %s covers; add a range or parameter for it", name)
		}
	}
	if needs, ok := container.BodyOf[*features.Features](c.Container, "SFI0"); ok {
		for feature, flag := range r.deniedHeaps(needs.Flags) {
			c.report(bindingHeap, &needs.Flags, "has %s, so %s needs %s", feature, name, flag)
		}
	}
}

func allOr(visibility uint64) string {
	if visibility == visibleToAll {
		return "All"
	}
	return rootsig.Visibilities.NameOf(visibility) + " or All"
}

// deniedHeaps yields each of a shader's features that indexes a heap, with the flag that the root signature lacks for it.
func (r *root) deniedHeaps(needs uint64) iter.Seq2[string, string] {
	return func(yield func(feature, flag string) bool) {
		for _, heap := range [...]struct{ feature, flag string }{
			{"ResourceDescriptorHeapIndexing", "CBVSRVUAVHeapDirectlyIndexed"},
			{"SamplerDescriptorHeapIndexing", "SamplerHeapDirectlyIndexed"},
		} {
			if hasFlag(features.Names, needs, heap.feature) && !hasFlag(rootsig.RootFlags, uint64(r.Flags), heap.flag) && !yield(heap.feature, heap.flag) {
				return
			}
		}
	}
}

// A cover finds the claim that holds a run of registers, in logarithmic time.
type cover struct {
	claims   []rootsig.Claim  // by class, space and first register
	furthest []*rootsig.Claim // of those up to each, in its space
}

func newCover(claims []rootsig.Claim) cover {
	c := cover{claims: sortedClaims(claims)}
	var best *rootsig.Claim
	for i := range c.claims {
		if claim := &c.claims[i]; best == nil || compareSpaces(best.Registers, claim.Registers) != 0 || claim.Last > best.Last {
			best = claim
		}
		c.furthest = append(c.furthest, best)
	}
	return c
}

func (c cover) find(r rootsig.Registers) *rootsig.Claim {
	if r.IsUnbounded() {
		r.Last = r.First
	}
	after := sort.Search(len(c.claims), func(i int) bool { return compareRegisters(c.claims[i].Registers, r) > 0 })
	if after == 0 {
		return nil
	}
	if best := c.furthest[after-1]; compareSpaces(best.Registers, r) == 0 && best.Last >= r.Last {
		return best
	}
	return nil
}
