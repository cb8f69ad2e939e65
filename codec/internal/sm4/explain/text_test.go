package explain

import (
	"slices"
	"strings"
	"testing"

	"example.com/dxplay/codec/internal/listing"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/sm4"
)

// textOnly is a program of which only the text may be asked for.
type textOnly struct {
	listing.Program
	text string
}

func (p textOnly) Text() string { return p.text }

// atCaret takes the "^" out of a text, and says where it was.
func atCaret(text string) (textOnly, int) {
	return textOnly{text: strings.Replace(text, "^", "", 1)}, strings.Index(text, "^")
}

const top = `// t9 in a comment
  ps_5_0
  dcl_constantbuffer CB2[4], dynamicIndexed
  dcl_sampler s3, mode_default
  dcl_resource_texture2d (float,float,float,float) t5
  dcl_input_ps linear v1.xy
  dcl_output o2.xyzw
  dcl_temps 2
  `

func TestUses(t *testing.T) {
	// A use is in <>, and the definition in «».
	for _, want := range []string{
		"mov <r^0>.xy, cb0[<r0>.x + 1].x // r0\n# r0\nadd r10.x, -<r0>.y, |<r0>.z|\r\nmov r1, vr0",
		"mov <r0>.x^y, r1\nprintf \"r0 // \\\" r0\", <r0>.x",
		"mov r0, cb0[<r1>^.x + 1]\n  12 0x00000124: mov <r1>, r0",
		"dcl_constantbuffer «CB0»[3], dynamicIndexed\nadd r0, <cb0[^3]>.x, cb0[2].x\nadd r0, <cb0[ 3 ]>, cb1[3]",
		"dcl_constantbuffer «C^B0»[3], dynamicIndexed\nadd r0, <cb0>[3].x, <cb0>[r0.x + 2].x",
		"dcl_constantbuffer «CB0»[2:2][9], dynamicIndexed, space=0\nadd r0, <C^B0[2][3]>.x, CB0[2][2].x",
		"dcl_input «v[3][1]».x\ndcl_input v[3][0].x\nadd r0, <^v[0][1]>.x, <v>[r0.x + 0][1].x",
		"call <l^0>\nmov r0, l(0)\nlabel «l0»\nlabel l1",
		"dcl_function_table ft0 = {<fb^1>}\ndcl_function_body «fb1»\nlabel <fb1>",
		"dcl_input «vThreadID».x\nadd r0, <vThre^adID>.x, vThreadIDInGroup.x",
		"dcl_indexableTemp «x0»[4], 4\nmov <x^0>[r0.x + 0].x, r0.x",
		"hs_fork_phase\nmov r0, v0\nhs_fork_phase\nmov <r0>, <^r0>\nhs_join_phase\nmov r0, v0",
		"hs_control_point_phase\ndcl_output o0\nhs_fork_phase\ndcl_output «o0».x\nhs_join_phase\nmov <o^0>.y, r0",
		"«dcl_temps» 2\nmov <r^1>, r0",
		"hs_fork_phase\ndcl_temps 1\nhs_join_phase\n  «dcl_temps» 1\nmov <r^0>, v0\nhs_join_phase\ndcl_temps 1",
		"hs_fork_phase mov <r^0>, v0\nmov <r0>, v1",
		"mvo <r^0>,, <r0>[",
		"mov <r^0>, /* r0 */ <r0> /* r0\n r0 // */ , <r0> // /*\nprintf \"/*\", l(1.#INF00), <r0>",
		"ps_2_0\nmov r0, c0\nps_4_0\nmov <r^0>, v0",
		"mov r0, r0 /*\n mov r^0 */",
		"mov r0, r0 // r^0",
		"mo^v r0, r0",
		"mov r0, l^(1)",
		"printf \"r^0\", r0",
	} {
		p, caret := atCaret(strings.NewReplacer("<", "", ">", "", "«", "", "»", "").Replace(want))
		uses, ok := Uses(p, caret)
		got := p.text
		for _, use := range slices.Backward(uses.All) {
			open, shut := "<", ">"
			if use == uses.Definition {
				open, shut = "«", "»"
			}
			got = got[:use.Start] + open + got[use.Start:use.End] + shut + got[use.End:]
		}
		if want = strings.Replace(want, "^", "", 1); got != want || ok != (got != p.text) {
			t.Errorf("got %v\n%s\nwant\n%s", ok, got, want)
		}
	}
}

func TestComplete(t *testing.T) {
	for _, test := range []struct{ text, word, first, has, lacks string }{
		{"// a shader\n  p^", "p", "ps_5_0", "cs_4_1", "mov"},
		{top + "m^u r0", "mu", "add add_sat and", "if_nz if_z sync_g_t dcl_resource_texture2d .dword", "if iadd_sat ps_5_0"},
		{top + "^\r\n", "", "add", "", ""},
		{top + ".d^", ".d", "add", ".dword", ""},
		{top + "sample_^", "sample_", "add", "sample_indexable sample_aoffimmi", ""},
		{top + "dcl_uav_raw_^", "dcl_uav_raw_", "add", "dcl_uav_raw_glc_rov", ""},
		{top + "mov ^", "", "o2 r0 r1", "null oDepth", "v1 s3 l(0)"},
		{top + "mov r0.x, -c^", "c", "cb2[0] v1 r0 r1", "l(0)", "o2 t5"},
		{top + "mov r0.x, cb2[r^", "r", "v1 r0 r1", "", "cb2[0]"},
		{top + "sample_indexable(texture2d)(float,float,float,float) r0, v1, ^", "", "t5", "", "t9 r0"},
		{top + "sample r0, v1, t5, ^", "", "s3", "", "s0"},
		{top + "sample_indexable(t^", "t", "buffer", "texturecube", "float"},
		{top + "sample_indexable(texture2d)(float,^", "", "unorm", "float", "r0"},
		{top + "call ^\nret\nlabel l7", "", "l7", "", "r0"},
		{top + "mov r0.x {^", "", "def32 min16f", "", "r0"},
		{top + "dcl_sampler s1, ^", "", "mode_default mode_comparison", "", "r0"},
		{top + "dcl_input_ps ^", "", "constant linear", "v", "undefined"},
		{top + "dcl_input_ps linear n^", "n", "centroid noperspective", "", "linear"},
		{top + "dcl_output_siv o0, ^", "", "position", "", "r0"},
		{top + "dcl_globalFlags refactoringAllowed | ^", "", "refactoringAllowed", "skipOptimization", ""},
		{"ps_5_1\ndcl_constantbuffer CB1[4:6][2], immediateIndexed, space=0\nmov r0, ^", "", "CB1[4][0]", "", ""},
		{"hs_5_0\nhs_decls\ndcl_constantbuffer cb1[1]\nhs_fork_phase\ndcl_temps 3\nret\nhs_join_phase\ndcl_temps 1\nmov r0, ^", "", "cb1[0] r0", "", "r1"},
		{text: top + "mov r0, r1 // m^", word: "m"},
		{"\uFEFFps_2_0\nmov r5, c0\nps_4_0\n/*\nret */ dcl_temps 1\nmov ^", "", "r0 o0", "", ""},
		{top + "ld_indexable [precise](texture2d)(^", "", "unorm", "", ""},
		{text: top + "/* a\n m^", word: "m"},
		{text: top + "# m^", word: "m"},
		{text: top + "printf \"a ^"},
		{text: top + "mov r0.x^", word: "x"},
		{text: top + "mov r0, l(1^", word: "1"},
		{text: top + "mov r0, r1, ^"},
		{text: top + "mvo ^"},
	} {
		p, caret := atCaret(test.text)
		word, completions := Complete(p.text, caret)
		var labels []string
		for _, c := range completions {
			labels = append(labels, c.Label)
		}
		offered := func(label string) bool { return slices.Contains(labels, label) }
		missing := func(label string) bool { return !offered(label) }
		if p.text[word.Start:word.End] != test.word || !strings.HasPrefix(strings.Join(labels, " ")+" ", test.first+" ") ||
			slices.ContainsFunc(strings.Fields(test.has), missing) || slices.ContainsFunc(strings.Fields(test.lacks), offered) {
			t.Errorf("%s: got %q and %.300s", strings.TrimPrefix(test.text, top), p.text[word.Start:word.End], strings.Join(labels, " "))
		}
	}
}

func TestOpcodesThatSuitTheProfileComeFirst(t *testing.T) {
	_, all := Complete("vs_4_0\n", 7)
	unsuited := func(c listing.Completion) bool { return strings.HasSuffix(c.Detail, "(not in vs_4_0)") }
	others := slices.IndexFunc(all, unsuited)
	for label, suits := range map[string]bool{"mad": true, "xor": true, "discard_nz": false, "rcp": false} {
		if i := slices.IndexFunc(all, func(c listing.Completion) bool { return c.Label == label }); i < 0 || i < others != suits {
			t.Errorf("%s is at %d, and the unsuited start at %d", label, i, others)
		}
	}
	for _, c := range all {
		if op, _ := opOf(c.Text); op == nil || op.Doc != c.Doc {
			t.Errorf("%+v is taken for %+v", c, op)
		}
	}
}

func TestHelp(t *testing.T) {
	for line, want := range map[string]string{
		"m^ad r0, r1":                        "mad dest, a, b, c: Gives a * b + c.",
		"mul_s^at":                           "mul_sat dest, a, b: Multiplies floats. _sat: Clamps the result to the range 0 to 1.",
		"^dcl_constantbuffer":                "dcl_constantbuffer buffer[size], access: " + sm4.Lookup("dcl_constantbuffer").Doc,
		"vs_^4_1":                            "vs_4_1: A vertex shader for Shader Model 4.1.",
		"add r^1.xy, r0, r0":                 `r1.xy: The "dest" of add, written as float. A temporary register. Declared by "dcl_temps 2".`,
		"iadd r0, r0, r^2":                   `r2: The "b" of iadd, read as int. A temporary register.`,
		"mov r0, cb2[1].^x":                  `cb2[1].x: The "value" of mov, read. A constant buffer. Declared by "dcl_constantbuffer CB2[4], dynamicIndexed".`,
		"mov r0, cb2[v^1.x + 1]":             `v1.x: An index into "value" of mov. An input register. Declared by "dcl_input_ps linear v1.xy".`,
		"mul r0, l(0, -0.^5), 1":             `-0.5: The "a" of mul, read as float. The bits 0xbf000000 are the float -0.5 or the integer -1090519040.`,
		"mov r0, l(0x3f80^0000)":             `0x3f800000: The "value" of mov, read. The bits 0x3f800000 are the float 1.0 or the integer 1065353216.`,
		"dmov r0, d(1.^5l)":                  `1.5l: The "value" of dmov, read as double. A double with the bits 0x3ff8000000000000.`,
		"{ 0, ^2.0, 0, 0},":                  "2.0: The bits 0x40000000 are the float 2.0 or the integer 1073741824.",
		"dcl_input_ps linear cent^roid v0":   "centroid (interpolation): Interpolated at a point that the primitive covers.",
		"dcl_output_siv o0, posi^tion":       "position (system value): SV_Position: where the vertex or pixel is.",
		"dcl_uav_structured u0, 1^6":         `16: The "stride" of dcl_uav_structured. The bytes in each structure of a structured buffer.`,
		"ld_indexable(tex^ture2d)(float) r0": "texture2d (dimension): The shape of the resource.",
		"mov [pre^cise(x)] r0.x, r1.x":       "precise (qualifier): " + sm4.Precise.Doc,
		"mov r0, r1 // m^ov":                 "",
		"resinfo_indexable(buffer)_u^int r0": "resinfo_uint: _uint: Gives sizes as floats, as their reciprocals or as integers.",
		"mv^o r0":                            "",
	} {
		got := ""
		if help, ok := Help(atCaret(top + line)); ok {
			got = help.Title + ": " + help.Doc
		}
		if got != want {
			t.Errorf("%s:\n got %s\nwant %s", line, got, want)
		}
	}
}

func checkCaret(t *testing.T, text string, caret int) {
	word, _ := Complete(text, caret)
	help, _ := Help(textOnly{text: text}, caret)
	uses, ok := Uses(textOnly{text: text}, caret)
	if ok && len(uses.All) == 0 {
		t.Fatalf("at %d of %q, a register is no use of itself", caret, text)
	}
	for _, span := range append([]loc.Span{word, help.Text, uses.Definition}, uses.All...) {
		if span.Start < 0 || span.Len() < 0 || span.End > len(text) {
			t.Fatalf("at %d of %q: %v", caret, text, span)
		}
	}
}

var brokenTexts = []string{
	top + "sample_aoffimmi(1,2,3) [precise(x)] r0.x {min16f}, -|cb2[r0.x + 1].x|, l(1.0, -2)\r\n{ 1 },\n 3: printf \"\\",
	"hs_5_0\nhs_fork_phase\ndcl_input vicp[2][0].x\ndcl_temps -1\n.dword 0x1\nlabel l0 ]) é\n.\n{r0\ndcl_input_ps(",
}

func TestEveryCaretInBrokenText(t *testing.T) {
	for _, text := range brokenTexts {
		for caret := -1; caret <= len(text)+1; caret++ {
			checkCaret(t, text, caret)
			checkCaret(t, text[:max(0, min(caret, len(text)))], caret)
		}
	}
}

func FuzzText(f *testing.F) {
	for _, text := range brokenTexts {
		for line := range strings.Lines(text) {
			f.Add("ps_5_0\n"+line, uint(len(line)))
		}
	}
	f.Fuzz(func(t *testing.T, text string, caret uint) { checkCaret(t, text, int(caret%uint(len(text)+1))) })
}

func BenchmarkUsesIn100000Lines(b *testing.B) {
	p, caret := atCaret(top + strings.Repeat("mad r0.xyzw, r2.xyzw, cb2[1].xyzw, r3.xxxx\n  ", 100_000) + "mov r^1, r1")
	for b.Loop() {
		Uses(p, caret)
	}
}
