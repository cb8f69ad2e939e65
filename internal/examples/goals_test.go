package examples

import (
	"strings"
	"testing"
)

func TestGoalsAreNotFooledByNearMisses(t *testing.T) {
	const (
		header, root, packing = "header-lesson.yaml", "root-signature-lesson.yaml", "packing-lesson.yaml"
		tokens, bits          = "tokens-lesson.yaml", "bits-lesson.yaml"
		padding, pipeline     = "padding-lesson.yaml", "pipeline-lesson.yaml"

		mul, solvedMul = "mul o0.xyz, v0.zyxw, l(0.5, 0.5, 0.5, 0.0)", "mul_sat o0.xyz, v0.wzyx, l(2.0, 0.5, 0.5, 0.0)"
		sub, xor       = "%result = sub i32 %square, %id", "%7 = xor i32 %square, %id\n          "
		gain, uv       = "            - { Name: gain, Type: { Name: float, BaseType: Float } }\n", "            - { Name: uv"
		color          = "COLOR, Register: 0"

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

		{tokens, "nothing", nil, "---x"},
		{tokens, "other spelling", []string{mul, "mul_sat  o0.xyz,v0.wzyx,l(0x40000000,.5,0.50,0)"}, "xxxx"},
		{tokens, "a comment", []string{mul, mul + " // " + solvedMul}, "---x"},
		{tokens, "a second instruction", []string{mul, solvedMul + "\n      " + mul}, "-xx-"},
		{tokens, "another opcode", []string{"mul o0", "add_sat o0"}, "---x"},
		{tokens, "the other instruction clamped", []string{"mov o0", "mov_sat o0"}, "----"},
		{tokens, "the swizzle backwards", []string{"v0.zyxw", "v0.xyzw"}, "---x"},
		{tokens, "a negated source", []string{"v0.zyxw", "-v0.wzyx"}, "----"},
		{tokens, "the integer 2", []string{"l(0.5,", "l(2,"}, "---x"},
		{tokens, "2.0 in y", []string{"l(0.5, 0.5,", "l(0.5, 2.0,"}, "----"},
		{tokens, "2.0 all over", []string{"l(0.5, 0.5, 0.5,", "l(2.0, 2.0, 2.0,"}, "--x-"},

		{bits, "nothing", nil, "---x"},
		{bits, "a number for a name", []string{sub, xor + "%result = add i32 %7, %id"}, "xxxx"},
		{bits, "the line alone", []string{sub, xor + sub}, "x--x"},
		{bits, "a comment", []string{sub, "; " + xor + sub}, "---x"},
		{bits, "or", []string{sub, "%7 = or i32 %square, %id\n          " + sub}, "---x"},
		{bits, "the operands swapped", []string{sub, "%7 = xor i32 %id, %square\n          " + sub}, "---x"},
		{bits, "a count too short", []string{sub, "%7 = xor i32 %square, %address\n          " + sub}, "---x"},
		{bits, "constants for counts", []string{sub, "%7 = xor i32 1, 3\n          " + sub}, "---x"},
		{bits, "the right operand", []string{sub, xor + "%result = sub i32 %square, %7"}, "x--x"},
		{bits, "an add that is not stored", []string{sub, xor + "%8 = add i32 %7, %id\n          " + sub}, "x--x"},
		{bits, "the operator alone", []string{"= sub", "= add"}, "--xx"},

		{padding, "nothing", nil, "---"},
		{padding, "the move alone", []string{gain, "", uv, gain + uv}, "x--"},
		{padding, "a copy", []string{uv, gain + uv}, "---"},
		{padding, "gain deleted", []string{gain, ""}, "---"},
		{padding, "gain first", []string{gain, "", "            - { Name: light", gain + "            - { Name: light"}, "---"},
		{padding, "the program alone", []string{"cb0[5].xxxx", "cb0[0].wwww", "CB0[6]", "CB0[5]"}, "-xx"},
		{padding, "the wrong component", []string{"cb0[5].xxxx", "cb0[0].xxxx"}, "---"},
		{padding, "a second mul", []string{"      mul", "      mul o0.xyzw, cb0[4].xyzw, cb0[0].wwww\n      mul"}, "---"},
		{padding, "a row that is still read", []string{"CB0[6]", "CB0[5]"}, "---"},

		{pipeline, "nothing", nil, "----"},
		{pipeline, "every stage", []string{"Visibility: Geometry", "Visibility: All"}, "x---"},
		{pipeline, "the wrong parameter", []string{"Visibility: Vertex", "Visibility: Pixel"}, "----"},
		{pipeline, "the matrix hidden", []string{"Visibility: Vertex", "Visibility: Pixel", "Visibility: Geometry", "Visibility: Pixel"}, "----"},
		{pipeline, "another register", []string{"ShaderRegister: 1", "ShaderRegister: 2"}, "----"},
		{pipeline, "the flag", []string{"Layout: false", "Layout: true"}, "-x--"},
		{pipeline, "the signature alone", []string{color, "COLOR, Register: 1"}, "----"},
		{pipeline, "the program alone", []string{"linear v0", "linear v1", "xyz, v0", "xyz, v1"}, "----"},
		{pipeline, "both", []string{color, "COLOR, Register: 1", "linear v0", "linear v1", "xyz, v0", "xyz, v1"}, "--x-"},
		{pipeline, "another semantic", []string{color, "TINT, Register: 1", "linear v0", "linear v1", "xyz, v0", "xyz, v1"}, "----"},
	} {
		text := named(t, test.lesson).Text
		for i := 0; i < len(test.edits); i += 2 {
			if !strings.Contains(text, test.edits[i]) {
				t.Fatalf("%s has no %q", test.lesson, test.edits[i])
			}
			text = strings.Replace(text, test.edits[i], test.edits[i+1], 1)
		}
		lesson, _ := follow(t, named(t, test.lesson), text)
		var ticks strings.Builder
		for _, goal := range lesson.Goals {
			ticks.WriteString(map[bool]string{true: "x", false: "-"}[goal.Met])
		}
		if ticks.String() != test.ticks {
			t.Errorf("%s with %s: got %s, want %s", test.lesson, test.try, &ticks, test.ticks)
		}
	}
}
