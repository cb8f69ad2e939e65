package reflection

import (
	"cmp"
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/dxil/resource"
	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/psv"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/shader"
)

// OfModule returns what one module says of its resources.
func OfModule(d shader.Description) Shader {
	r := Shader{Known: true}
	l := layouts{annotations: d.Annotations, has16Bits: strings.Contains(d.DataLayout, "f16:16")}
	lacksMembers := false
	for _, stored := range d.Resources {
		b, ok := l.buffer(stored)
		if ok {
			r.Buffers = append(r.Buffers, b)
			lacksMembers = lacksMembers || b.Symbol == ""
		}
		r.Resources = append(r.Resources, Resource{
			Name: stored.Name, Class: stored.Class, Type: l.typeOf(stored, b),
			Space: stored.Space, Register: stored.Register, Count: stored.Count,
		})
	}
	if slices.ContainsFunc(r.Resources, func(r Resource) bool { return r.Name == "" }) {
		r.Missing = append(r.Missing, "The names of resources were stripped from the module.")
	} else {
		r.Source = d.Part
	}
	if lacksMembers {
		r.Missing = append(r.Missing, "The members of buffers were stripped from the module.")
	}
	if l.exceeded {
		r.Missing = append(r.Missing, TooMany)
	}
	return r
}

// addModule adds the layouts, and completes the resources that PSV0 or RDAT lists. Without those, it takes the module's.
func (r *Shader) addModule(s shader.Shader) {
	d, unreadable := s.Description()
	for _, name := range unreadable {
		r.Missing = append(r.Missing, "The module in "+name+" cannot be read, so names and members may be missing.")
	}
	if d.Part == "" {
		return
	}
	module := OfModule(d)
	r.Buffers, r.Source, r.Missing = module.Buffers, module.Source, append(r.Missing, module.Missing...)
	if !r.Known {
		r.Resources, r.Known = module.Resources, true
		return
	}
	type key struct {
		class           part.Class
		space, register uint32
		name            string // which alone tells a library's unbound resources apart
	}
	described := map[key]string{}
	for _, m := range module.Resources {
		described[key{m.Class, m.Space, m.Register, m.Name}] = m.Type
	}
	undescribed := 0
	for i := range r.Resources {
		listed := &r.Resources[i]
		if t, ok := described[key{listed.Class, listed.Space, listed.Register, listed.Name}]; ok {
			listed.Type = t
		} else {
			undescribed++
		}
	}
	if undescribed > 0 {
		r.Missing = append(r.Missing, "The module in "+d.Part+" does not describe "+problem.Count(undescribed, "resource")+" that the container lists.")
	}
}

// typeOf spells a resource's type. Its buffer has members, unless there is none or they were stripped.
func (l *layouts) typeOf(r resource.Resource, b Buffer) string {
	name := psv.KindInHLSL(r.Kind, r.Class, r.RasterizerOrdered)
	held := r.Type.Member(0)
	switch {
	case b.Kind == CBuffer || b.Kind == TBuffer:
		if r.Count != 1 && held != nil && held.Kind == ir.Struct { // only a view can be an array, which shows even without names
			return typeOfBuffer(b.Kind, structName(held))
		}
		return typeOfBuffer(b.Kind, b.viewed())
	case r.Compares:
		return "SamplerComparisonState"
	case strings.HasPrefix(name, "Feedback"):
		return generic(name, wordOf([]string{"SAMPLER_FEEDBACK_MIN_MIP", "SAMPLER_FEEDBACK_MIP_REGION_USED"}, r.Feedback))
	case held == nil || r.Kind > resource.KindStructured:
		return name
	case r.Kind == resource.KindStructured:
		if declared, _, _ := strings.Cut(structName(r.Type), "<"); declared == "AppendStructuredBuffer" || declared == "ConsumeStructuredBuffer" {
			name = declared
		}
		if len(b.Members) == 1 {
			return generic(name, b.Members[0].Type)
		}
		return generic(name, strippedElement(held, r.Type.Name))
	case r.Component == 0:
		return name
	}
	scalar, _ := l.scalar(r.Component)
	texel := vectorOf(scalar, uint32(held.Len))
	if r.Samples != 0 {
		texel += ", " + decimal(r.Samples)
	}
	return generic(name, texel)
}

// strippedElement spells a structured buffer's element from its type, or returns "".
// Only the name of the buffer's own type tells the integers apart.
func strippedElement(t *ir.Type, buffer string) string {
	scalar := ""
	switch s := t.Scalar(); {
	case strings.Contains(buffer, "<matrix<"):
	case s.Kind == ir.Struct:
		return structName(t)
	case s.Kind == ir.Float:
		scalar = "float"
	case s.Kind == ir.Double:
		scalar = "double"
	case s.IsInt(32) && strings.Contains(buffer, "<unsigned int"):
		scalar = "uint"
	case s.IsInt(32) && strings.Contains(buffer, "<int"):
		scalar = "int"
	}
	if scalar == "" {
		return ""
	}
	return vectorOf(scalar, uint32(t.Len))
}

// structName takes off what the compiler adds to a struct's name: its prefixes, and a number that makes it unique.
func structName(t *ir.Type) string {
	name := t.Name
	for _, prefix := range []string{"hostlayout.", "dx.alignment.legacy.", "struct.", "class."} {
		name = strings.TrimPrefix(name, prefix)
	}
	if stem, numbered := strings.CutSuffix(strings.TrimRight(name, "0123456789"), "."); numbered {
		name = stem
	}
	return cmp.Or(name, "struct")
}
