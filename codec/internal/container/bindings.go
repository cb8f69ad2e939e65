package container

import (
	"slices"

	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/part/psv"
	"example.com/dxplay/codec/internal/part/rdat"
	"example.com/dxplay/codec/internal/part/rdef"
	"example.com/dxplay/codec/internal/part/rootsig"
	"example.com/dxplay/codec/internal/part/signature"
	"example.com/dxplay/codec/internal/problem"
)

// A Binding is a resource that a shader uses, whichever part says so.
type Binding struct {
	rootsig.Registers
	Name        string // PSV0 does not have it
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
func (c *Container) Bindings() (bindings []Binding, known bool) {
	if info, ok := BodyOf[*psv.Info](c, "PSV0"); ok {
		return shaderBindings(info), true
	}
	if library := c.Find("RDAT"); library != nil {
		return libraryBindings(library)
	}
	return c.reflectedBindings()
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

// The names of the parts that can hold each of a shader's signatures.
var signatureParts = [...][]string{
	psv.Inputs:      {"ISG1", "ISGN"},
	psv.Outputs:     {"OSG1", "OSG5", "OSGN"},
	psv.PatchOrPrim: {"PSG1", "PCSG"},
}

// Signature returns one side's signature, in whichever form the file has it, or nil.
func (c *Container) Signature(side int) *signature.Signature {
	for _, name := range signatureParts[side] {
		if s, ok := BodyOf[*signature.Signature](c, name); ok {
			return s
		}
	}
	return nil
}

// HasSignature reports whether the file has a part for one side's signature, readable or not.
func (c *Container) HasSignature(side int) bool {
	return slices.ContainsFunc(signatureParts[side], func(name string) bool { return c.Find(name) != nil })
}

func libraryBindings(p *Part) (bindings []Binding, known bool) {
	reader := p.scratchReader()
	for _, r := range rdat.Read(reader, psv.ResourceKinds).Resources {
		bindings = append(bindings, Binding{
			Registers: rootsig.Registers{Class: r.Class, Space: r.Space, First: r.First, Last: r.Last},
			Name:      r.Name, Kind: psv.KindInHLSL(r.Kind, r.Class, r.RasterizerOrdered), Subject: p, RecordBytes: r.Bytes,
		})
	}
	return bindings, reader.Fault() == nil && reader.Unfinished() == nil
}

func (c *Container) reflectedBindings() (bindings []Binding, known bool) {
	p, reflection := c.reflection()
	for _, b := range reflection.Bindings {
		bindings = append(bindings, Binding{
			Registers: rootsig.Registers{Class: b.Class, Space: b.Space, First: b.First, Last: b.Last},
			Name:      b.Name, Kind: b.Kind, NeedsAView: b.NeedsAView, Subject: p, RecordBytes: b.Bytes,
		})
	}
	return bindings, reflection.Complete
}

func (c *Container) reflection() (*Part, rdef.Reflection) {
	p := c.Find("RDEF")
	if p == nil {
		return nil, rdef.Reflection{}
	}
	return p, rdef.Read(p.scratchReader())
}
