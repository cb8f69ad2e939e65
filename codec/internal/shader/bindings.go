package shader

import (
	"cmp"
	"sort"
	"strings"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/order"
	"example.com/dxplay/codec/internal/part/psv"
	"example.com/dxplay/codec/internal/part/rdat"
	"example.com/dxplay/codec/internal/part/rdef"
	"example.com/dxplay/codec/internal/part/rootsig"
	"example.com/dxplay/codec/internal/part/shex"
	"example.com/dxplay/codec/internal/problem"
)

// A Binding is a resource that a shader uses, whichever part says so.
type Binding struct {
	rootsig.Registers
	Name        string // "" if it was stripped
	Kind        string // in HLSL's words, such as "RWTexture2D"
	NeedsAView  bool   // typed or with a counter, so a root descriptor will not do
	Subject     any
	RecordBytes loc.Span // if the subject has none of its own
}

// Describe spells the resource for a message: its registers, and its name if it has one.
func (b Binding) Describe() string {
	if b.Name == "" {
		return b.String()
	}
	return problem.Quote(b.Name) + " at " + b.String()
}

// Bindings returns the shader's resources, if any part lists them.
func (s Shader) Bindings() (bindings []Binding, known bool) {
	if info, ok := container.BodyOf[*psv.Info](s.Container, "PSV0"); ok {
		return s.name(shaderBindings(info)), true
	}
	if library := s.Find("RDAT"); library != nil {
		return s.libraryBindings(library)
	}
	return s.fxcBindings()
}

// fxcBindings returns what RDEF lists, which has names, and then whatever else the program declares.
func (s Shader) fxcBindings() (bindings []Binding, known bool) {
	bindings, known = s.reflectedBindings()
	p, program := s.Bytecode()
	if p == nil {
		return bindings, known
	}
	holder := holderAmong(bindings)
	for _, r := range program.Resources {
		registers := rootsig.Registers{Class: r.Class, Space: r.Space, First: r.First, Last: r.Last}
		if i := holder(registers); i < 0 {
			bindings = append(bindings, Binding{Registers: registers, Kind: r.Kind, NeedsAView: r.NeedsAView, Subject: p, RecordBytes: r.Bytes.Shift(p.DataOffset())})
		} else if shape, isRW := strings.CutPrefix(bindings[i].Kind, "RW"); isRW && strings.HasPrefix(r.Kind, shex.Ordered) {
			bindings[i].Kind = shex.Ordered + shape // which RDEF does not tell
		}
	}
	return bindings, known || program.Whole && len(p.Data) > shex.HeaderSize
}

// holderAmong returns a search for the index of the binding that holds a run of registers, or -1.
// Before shader model 5.1, each element of an array is declared on its own.
func holderAmong(bindings []Binding) func(rootsig.Registers) int {
	compare := func(b Binding, r rootsig.Registers) int {
		return cmp.Or(cmp.Compare(b.Class, r.Class), cmp.Compare(b.Space, r.Space), cmp.Compare(b.First, r.First))
	}
	sorted := make([]int, len(bindings))
	for i := range sorted {
		sorted[i] = i
	}
	order.Stable(sorted, func(a, b int) int { return compare(bindings[a], bindings[b].Registers) })
	return func(r rootsig.Registers) int {
		after := sort.Search(len(sorted), func(i int) bool { return compare(bindings[sorted[i]], r) > 0 })
		if after == 0 {
			return -1
		}
		if b := bindings[sorted[after-1]]; b.Class != r.Class || b.Space != r.Space || b.Last < r.Last {
			return -1
		}
		return sorted[after-1]
	}
}

func shaderBindings(info *psv.Info) (bindings []Binding) {
	for i := range info.Resources {
		r := &info.Resources[i]
		class, ok := r.Class()
		if !ok {
			continue
		}
		bindings = append(bindings, Binding{
			Registers:  rootsig.Registers{Class: class, Space: r.Space, First: r.LowerBound, Last: r.UpperBound},
			Kind:       r.TypeInHLSL(),
			NeedsAView: r.Type == psv.TypeSRVTyped || r.Type == psv.TypeUAVTyped || r.Type == psv.TypeUAVStructuredWithCounter,
			Subject:    r,
		})
	}
	return bindings
}

func (s Shader) libraryBindings(p *container.Part) (bindings []Binding, known bool) {
	resources, known := s.Says(p)
	for _, r := range resources.([]rdat.Resource) {
		bindings = append(bindings, Binding{
			Registers: rootsig.Registers{Class: r.Class, Space: r.Space, First: r.First, Last: r.Last},
			Name:      r.Name, Kind: psv.KindInHLSL(r.Kind, r.Class, r.RasterizerOrdered), Subject: p, RecordBytes: r.Bytes.Shift(p.DataOffset()),
		})
	}
	return bindings, known
}

func (s Shader) reflectedBindings() (bindings []Binding, known bool) {
	p, reflection := s.reflection()
	for _, b := range reflection.Bindings {
		bindings = append(bindings, Binding{
			Registers: rootsig.Registers{Class: b.Class, Space: b.Space, First: b.First, Last: b.Last},
			Name:      b.Name, Kind: b.Kind, NeedsAView: b.NeedsAView, Subject: p, RecordBytes: b.Bytes.Shift(p.DataOffset()),
		})
	}
	return bindings, reflection.Complete
}

func (s Shader) reflection() (*container.Part, rdef.Reflection) {
	p := s.Find("RDEF")
	if p == nil {
		return nil, rdef.Reflection{}
	}
	reflection, _ := s.Says(p)
	return p, reflection.(rdef.Reflection)
}
