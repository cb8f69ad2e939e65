package hlsl

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"example.com/dxplay/codec/internal/part/rootsig"
	"example.com/dxplay/codec/internal/problem"
)

type printer struct{ losses *problem.List }

// Print writes a root signature as bare HLSL text, leaving out defaults, and
// warns of each thing in it that HLSL cannot express.
func Print(r *rootsig.RootSignature, losses *problem.List) string {
	p := printer{losses}
	if r.Version < rootsig.Version10 || r.Version > rootsig.Version12 {
		losses.Warnf(&r.Version, "is %d, which no compiler can be asked for", r.Version)
	} else if r.Version != rootsig.Version11 {
		losses.Notef(&r.Version, "is not in the text; compile that for version 1.%d (rootsig_1_%[1]d)", r.Version-rootsig.Version10)
	}
	var lines []string
	for i := range r.Parameters {
		if line := p.parameter(&r.Parameters[i]); line != "" {
			lines = append(lines, line)
		}
	}
	for i := range r.Samplers {
		lines = append(lines, p.element(samplerElement(&r.Samplers[i])))
	}
	if r.Flags != 0 || lines == nil {
		lines = append([]string{"RootFlags(" + p.value(argument{target: &r.Flags, kind: flags, names: rootFlags}) + ")"}, lines...)
	}
	return strings.Join(lines, ",\n") + "\n"
}

func (p printer) parameter(parameter *rootsig.Parameter) string {
	switch {
	case parameter.Type == rootsig.TypeConstants:
		return p.element(constantsElement(parameter))
	case parameter.IsDescriptor():
		return p.element(descriptorElement(parameter))
	case parameter.Type != rootsig.TypeTable:
		p.losses.Warnf(parameter, "has a type that HLSL lacks, so it is left out and later slots move up")
		return ""
	}
	var parts []string
	for i := range parameter.Table.Ranges {
		if r := &parameter.Table.Ranges[i]; r.Type <= rootsig.RangeSampler {
			parts = append(parts, p.element(rangeElement(r)))
		} else {
			p.losses.Warnf(r, "has a type that HLSL lacks, so it is left out")
		}
	}
	separator := ", "
	if len(parts) > 1 {
		separator = ",\n" + strings.Repeat(" ", len("DescriptorTable("))
	}
	return "DescriptorTable(" + strings.Join(p.arguments(parts, visibility(&parameter.Visibility)), separator) + ")"
}

func (p printer) element(e element) string {
	register := fmt.Sprintf("%c%d", e.letter, e.binding.Register)
	return e.keyword + "(" + strings.Join(p.arguments([]string{register}, e.arguments...), ", ") + ")"
}

func (p printer) arguments(parts []string, arguments ...argument) []string {
	for _, a := range arguments {
		if a.required || *a.target != a.fallback {
			parts = append(parts, a.name+"="+p.value(a))
		}
	}
	return parts
}

func (p printer) value(a argument) string {
	value := uint64(*a.target)
	switch {
	case a.kind == float:
		return p.float(a.target)
	case a.kind == flags && value != 0:
		return p.flags(a)
	case a.names != nil && a.names.NameOf(value) != "":
		return a.names.NameOf(value)
	case a.kind == name:
		p.losses.Warnf(a.target, "is %d, which HLSL has no name for; the number is written, which dxplay reads but compilers refuse", value)
	}
	return strconv.FormatUint(value, 10)
}

func (p printer) flags(a argument) string {
	var words []string
	rest := uint64(*a.target)
	for _, flag := range a.names.Names {
		if rest&flag.Value != 0 {
			words, rest = append(words, flag.Name), rest&^flag.Value
		}
	}
	if rest != 0 {
		p.losses.Warnf(a.target, "has the bits 0x%X, which HLSL has no name for; the number is written, which dxplay reads but compilers refuse", rest)
		words = append(words, strconv.FormatUint(rest, 10))
	}
	return strings.Join(words, " | ")
}

func (p printer) float(bits *uint32) string {
	value := float64(math.Float32frombits(*bits))
	if math.IsNaN(value) || math.IsInf(value, 0) {
		nearest := math.Copysign(math.MaxFloat32, value)
		p.losses.Warnf(bits, "is %v, which HLSL cannot write, so %v stands for it", value, float32(nearest))
		value = nearest
	}
	// The shortest form of the largest float lies above it, which compilers may refuse.
	if math.Abs(value) == math.MaxFloat32 {
		return strconv.FormatFloat(value, 'g', 10, 64)
	}
	return strconv.FormatFloat(value, 'g', -1, 32)
}
