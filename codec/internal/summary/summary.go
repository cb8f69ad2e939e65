// Package summary describes a shader in HLSL's terms, and lists the DXIL
// operations that it calls.
package summary

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/document"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/debugname"
	"example.com/dxplay/codec/internal/part/psv"
	"example.com/dxplay/codec/internal/part/rootsig"
	"example.com/dxplay/codec/internal/part/signature"
	"example.com/dxplay/codec/internal/reflection"
	"example.com/dxplay/codec/internal/shader"
)

// A Summary is what a container amounts to, in HLSL's terms. Its strings are
// for people, and come from the file, so they may hold any characters.
type Summary struct {
	Facts      []Fact
	Resources  []Resource
	Signatures []Signature
	Root       []RootSlot // a root signature's parameters, then its static samplers
	Buffers    []reflection.Buffer
	Hashes     []Fact   // in lower-case hex: header, shader (if there is a HASH part), vkd3d, 3dmigoto and crc32
	Missing    []string // sentences that say what was stripped, or could not be read
}

// A Fact is one line of a summary, such as the stage or the entry point.
type Fact struct{ Name, Value string }

// A Resource is something that the shader binds.
type Resource struct {
	Name      string // "" if it was stripped
	Kind      string // such as "RWTexture3D"
	Registers string // such as "t3, space1", or "unassigned"
	Bytes     loc.Span

	Type            string // Kind with what it holds, if that is known, such as "RWTexture3D<float4>"
	Class           string // "CBV", "SRV", "UAV" or "Sampler"
	Space, Register uint32
	Count           uint32 // 0 for an array that has no end
}

// A Signature is a stage's inputs, outputs, patch constants or per-primitive outputs.
type Signature struct {
	Title      string
	Parameters []Parameter
}

// A Parameter is one register's worth of one semantic.
type Parameter struct {
	Semantic    string
	SystemValue string // "" for the shader's own semantics
	Type        string // such as "float3"
	Stream      int
	Register    int   // -1 if it has none
	Mask        uint8 // bit 0 is x
	Bytes       loc.Span
}

// StaticSampler is the Kind of a [RootSlot] that is no parameter.
const StaticSampler = "StaticSampler"

// A RootSlot is a root parameter, or a static sampler, which costs nothing.
type RootSlot struct {
	Kind       string
	Registers  []string
	Visibility string
	Cost       int // in DWORDs, of which a root signature has 64
	Bytes      loc.Span
}

// Of describes the container by whichever parts can be read.
func Of(f *document.File) Summary {
	im := shader.Of(f.AsRead())
	reflected := reflection.Of(im)
	s := Summary{Facts: append(factsOf(f), libraryFacts(f.AsRead())...), Buffers: reflected.Buffers, Hashes: Hashes(im.Image), Missing: slices.Clone(reflected.Missing)}
	bindings, _ := im.Bindings() // which the resources follow, if any part lists them
	for i, r := range reflected.Resources {
		if i < len(bindings) {
			r.Bytes = cmp.Or(bindings[i].RecordBytes, bytesOf(im, bindings[i].Subject))
		}
		s.Resources = append(s.Resources, summarizeResource(r))
	}
	titles := [...]string{psv.Inputs: "Inputs", psv.Outputs: "Outputs", psv.PatchOrPrim: "Patch constants"}
	if target, _ := im.Target(); target.Stage == part.Mesh {
		titles[psv.PatchOrPrim] = "Per-primitive outputs"
	}
	for side, title := range titles {
		if records := im.Signature(side); records != nil && len(records.Parameters) > 0 {
			s.Signatures = append(s.Signatures, Signature{title, summarizeSignature(im, records)})
		}
	}
	if r, ok := container.BodyOf[*rootsig.RootSignature](im.Container, "RTS0"); ok {
		s.Root = summarizeRoot(im, r)
	}
	return s
}

var classNames = map[part.Class]string{'b': "CBV", 't': "SRV", 'u': "UAV", 's': "Sampler"}

func summarizeResource(r reflection.Resource) Resource {
	summary := Resource{r.Name, r.Kind(), r.Registers().String(), r.Bytes, r.Type, classNames[r.Class], r.Space, r.Register, r.Count}
	if r.Register == math.MaxUint32 { // a library can leave that to the linker
		summary.Registers = "unassigned"
	}
	if r.Count == reflection.Unbounded {
		summary.Count = 0
	}
	return summary
}

// bytesOf returns a record's own bytes, and not those that its offsets lead to.
func bytesOf(im shader.Shader, address any) loc.Span {
	if node := im.Tree.Lookup(address); node != nil {
		if spans := (document.Field{Node: node}).Spans(); len(spans) > 0 {
			return spans[0]
		}
	}
	return loc.Span{}
}

// factOrder is the order in which facts are told, whichever part they come from.
var factOrder = slices.Concat([]string{"Stage", "Shader model", "Profile", "Entry point", "Thread group"},
	shader.SettingFacts[:], []string{"Compiler", "Validator", "Features needed", "PDB name", "Digest"})

func factsOf(f *document.File) (facts []Fact) {
	known := shader.Of(f.AsRead()).Facts()
	known["Profile"], known["Digest"] = f.Profile(), f.Digest()
	if pdb, ok := container.BodyOf[*debugname.DebugName](f.AsRead().Container, "ILDN"); ok {
		known["PDB name"] = pdb.Name
	}
	for _, name := range factOrder {
		if value := known[name]; value != "" {
			facts = append(facts, Fact{name, value})
		}
	}
	return facts
}

var hlslTypes = [...]string{"unknown", "uint", "int", "float", "uint16_t", "int16_t", "half", "uint64_t", "int64_t", "double"}

// minimumTypes are by D3D_MIN_PRECISION. A min12int is stored as a min16int.
var minimumTypes = [...]string{1: "min16float", "min10float", 4: "min16int", "min16uint"}

func summarizeSignature(im shader.Shader, records *signature.Signature) (parameters []Parameter) {
	for i := range records.Parameters {
		p := &records.Parameters[i]
		summary := Parameter{Semantic: p.Semantic(), Type: hlslTypes[0], Stream: int(p.Stream), Register: int(p.Register), Mask: p.Mask & 15, Bytes: bytesOf(im, p)}
		if p.MinPrecision < uint32(len(minimumTypes)) && minimumTypes[p.MinPrecision] != "" {
			summary.Type = minimumTypes[p.MinPrecision]
		} else if p.ComponentType < uint32(len(hlslTypes)) {
			summary.Type = hlslTypes[p.ComponentType]
		}
		if components := len(part.Components(p.Mask)); components > 1 {
			summary.Type += fmt.Sprint(components)
		}
		if p.SystemValue != 0 {
			summary.SystemValue = signature.SystemValues.NameOf(uint64(p.SystemValue))
		}
		if p.Register == signature.NoRegister {
			summary.Register = -1
		}
		parameters = append(parameters, summary)
	}
	return parameters
}

func summarizeRoot(im shader.Shader, r *rootsig.RootSignature) (slots []RootSlot) {
	add := func(kind string, item any, visibility uint32, cost int, claims ...rootsig.Claim) {
		slot := RootSlot{Kind: kind, Visibility: rootsig.Visibilities.NameOf(uint64(visibility)), Cost: cost, Bytes: bytesOf(im, item)}
		for _, claim := range claims {
			slot.Registers = append(slot.Registers, claim.String())
		}
		slots = append(slots, slot)
	}
	for i := range r.Parameters {
		p := &r.Parameters[i]
		add(cmp.Or(rootsig.ParameterTypes.NameOf(uint64(p.Type)), "Unknown"), p, p.Visibility, p.Cost(), p.Claims()...)
	}
	for i := range r.Samplers {
		s := &r.Samplers[i]
		add(StaticSampler, s, s.Visibility, 0, s.Claim())
	}
	return slots
}
