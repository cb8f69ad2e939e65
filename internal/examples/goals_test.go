package examples

import (
	"strings"
	"testing"
)

func TestGoalsAreNotFooledByNearMisses(t *testing.T) {
	const (
		header, root, packing = "header-lesson.yaml", "root-signature-lesson.yaml", "packing-lesson.yaml"

		span, samplers = "RangeType: SRV, NumDescriptors: 2", "      Samplers:"
		fog, normal    = "Name: FOG, Register: 3, Mask: 1", "Name: NORMAL, Register: 2, Mask: 7"
	)
	fourth := func(parameter string) string { return "        - { " + parameter + " }\n" + samplers }
	for _, test := range []struct {
		lesson, try string
		edits       []string // pairs of old and new
		ticks       string   // an x for each goal that is met
	}{
		{header, "nothing", nil, "--x"},
		{header, "eight bytes", []string{"21 00", "21 00 00 00 00 00"}, "x-x"},
		{header, "twelve bytes", []string{"21 00", "21 00 00 00 00 00 00 00 00 00"}, "--x"},
		{header, "another part of eight bytes", []string{"  - Name: NOTE", "  - Name: PRIV\n    Size: 8\n  - Name: NOTE"}, "--x"},
		{header, "a size that lies", []string{"21 00\n", "21 00\nPatches: [ { Field: \"Parts[1].Size\", Value: 8 } ]\n"}, "---"},
		{header, "auto", []string{"Hash: zero", "Hash: auto"}, "-xx"},
		{header, "no Hash", []string{"Header:\n  Hash: zero\n", ""}, "-xx"},
		{header, "a wrong hash", []string{"Hash: zero", "Hash: " + strings.Repeat("AB", 16)}, "---"},
		{header, "bypass", []string{"Hash: zero", "Hash: bypass"}, "--x"},
		{header, "the debug checksum", []string{"Hash: zero", "Hash: debug"}, "--x"},

		{root, "nothing", nil, "---x"},
		{root, "t0 to t7", []string{span, "RangeType: SRV, NumDescriptors: 8"}, "x--x"},
		{root, "t0 to t6", []string{span, "RangeType: SRV, NumDescriptors: 7"}, "---x"},
		{root, "t1 to t8", []string{span, "RangeType: SRV, NumDescriptors: 8, BaseShaderRegister: 1"}, "---x"},
		{root, "u0 to u7", []string{span, "RangeType: UAV, NumDescriptors: 8"}, "---x"},
		{root, "another space", []string{span, "RangeType: SRV, NumDescriptors: 8, RegisterSpace: 1"}, "---x"},
		{root, "pixel", []string{"Visibility: All", "Visibility: Pixel"}, "-x-x"},
		{root, "vertex", []string{"Visibility: All", "Visibility: Vertex"}, "---x"},
		{root, "another parameter for the pixel shader", []string{"        - ParameterType: DescriptorTable",
			"        - { ParameterType: UAV, ShaderVisibility: Pixel }\n        - ParameterType: DescriptorTable"}, "---x"},
		{root, "a root SRV", []string{samplers, fourth("ParameterType: SRV, Descriptor: { ShaderRegister: 8 }")}, "--xx"},
		{root, "t0 twice", []string{samplers, fourth("ParameterType: SRV")}, "--x-"},
		{root, "a root UAV", []string{samplers, fourth("ParameterType: UAV")}, "---x"},

		{packing, "nothing", nil, "--x"},
		{packing, "the solution", []string{fog, "Name: FOG, Register: 2, Mask: 8"}, "xxx"},
		{packing, "a taken component", []string{fog, "Name: FOG, Register: 2, Mask: 1"}, "x--"},
		{packing, "w of its own register", []string{fog, "Name: FOG, Register: 3, Mask: 8"}, "--x"},
		{packing, "NORMAL moved away", []string{fog, "Name: FOG, Register: 2, Mask: 8", normal, "Name: NORMAL, Register: 3, Mask: 7"}, "--x"},
		{packing, "NORMAL cut down", []string{fog, "Name: FOG, Register: 2, Mask: 8", normal, "Name: NORMAL, Register: 2, Mask: 3"}, "x-x"},
		{packing, "another value there", []string{fog, "Name: MIST, Register: 2, Mask: 8 }\n        - { " + fog}, "--x"},
	} {
		text := named(t, test.lesson).Text
		for i := 0; i < len(test.edits); i += 2 {
			if !strings.Contains(text, test.edits[i]) {
				t.Fatalf("%s has no %q", test.lesson, test.edits[i])
			}
			text = strings.Replace(text, test.edits[i], test.edits[i+1], 1)
		}
		lesson, _ := encode(t, text).Lesson()
		var ticks strings.Builder
		for _, goal := range lesson.Goals {
			ticks.WriteString(map[bool]string{true: "x", false: "-"}[goal.Met])
		}
		if ticks.String() != test.ticks {
			t.Errorf("%s with %s: got %s, want %s", test.lesson, test.try, &ticks, test.ticks)
		}
	}
}
