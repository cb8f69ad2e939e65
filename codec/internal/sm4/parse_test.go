package sm4

import (
	"bytes"
	"strings"
	"testing"

	"example.com/dxplay/codec/internal/listing"
)

func TestOtherSpellings(t *testing.T) {
	for other, usual := range map[string]string{
		"MOV_SAT R0.XY , CB0[ 1 ].X":                                      "mov_sat r0.xy, cb0[1].x",
		"  12: ret // done":                                               "ret",
		"   0  0x000000A0: ret ":                                          "ret",
		"#line 3 \"a{.hlsl\"\nret /* a\nb */":                             "ret",
		"mov o0, v0":                                                      "mov o0.xyzw, v0.xyzw",
		"mov r0.rg, v1.xy":                                                "mov r0.xy, v1.xyyy",
		"udiv NULL, r0.x, v[r0.x - 1].x, -4":                              "udiv null, r0.x, v[r0.x + -1].x, l(-4)",
		"add r0, l(1., .5, 2.5f, 1E+2), l(inf)":                           "add r0, l(0x3f800000, 0.5, 2.5, 100.0), l(0x7f800000)",
		"dmov r0, d(0x0, 0x3ff00000, 0x0, 0x0)":                           "dmov r0, d(1, 0)",
		"discard l(-1)":                                                   "discard_nz l(0xffffffff)",
		"sync_sat_ugroup_t":                                               "sync_ugroup_t",
		"ld_ms(1,0,0) r0, r0, t0, l(0)":                                   "ldms_aoffimmi(1,0,0) r0, r0, t0.xyzw, l(0)",
		"dcl_input_ps_sgv v1.x, IS_FRONT_FACE":                            "dcl_input_ps_sgv constant v1.x, is_front_face",
		"dcl_indexRange o[1].x, o[3].x":                                   "dcl_indexrange o1.x 3",
		"dcl_hs_max_tessfactor 64":                                        "dcl_hs_max_tessfactor l(64.0)",
		".dword 0x0100003a, 0x0100003e":                                   "nop\nret",
		"dcl_immediateConstantBuffer {\n{1,2,3,4}, // }\n\n{5,6,7,8},\n}": "dcl_immediateConstantBuffer { { 1, 2, 3, 4}, { 5, 6, 7, 8} }",
	} {
		want := Assemble("ps_4_0\n"+usual, nil)
		for _, text := range []string{
			"ps_4_0\n" + other,
			strings.ReplaceAll(byteOrderMark+"// a\n\tPS_4_0\n"+other+"\n\x00", "\n", "\r\n"),
			"  ps_2_0\n  texld r0, t0, s0\nps_4_0_level_9_1\n" + other,
		} {
			if got := Assemble(text, nil); got.Code() == nil || !bytes.Equal(got.Code(), want.Code()) {
				t.Errorf("%q gives %x %v, want %x %v", text, got.Code(), got.Faults(), want.Code(), want.Faults())
			}
		}
	}
}

func TestFaults(t *testing.T) {
	for _, c := range []struct{ text, message, suggestion string }{ // « and » mark the span
		{"«mvo» r0.x, r1.x", `has no instruction "mvo"`, "mov"},
		{"«dcl_resource_texure2d» (float,float,float,float) t0", "has no instruction", "dcl_resource_texture2d"},
		{"«if_z_nz» r0.x", "has no instruction", "if_nz"},
		{"«dcl_resource» (float,float,float,float) t0", "no dimension", ""},
		{"«ld_aoffimmi» r0, r0, t0", "no offsets", ""},
		{"ld(«8»,0,0) r0, r0, t0", "from -8 to 7", ""},
		{"ld_indexable(«textur2d») r0, r0, t0", "where it needs", "texture2d"},
		{"ld(buffer)(«flaot»,float,float,float) r0, r0, t0", "where it needs", "float"},
		{"«add r0.x, r1.x» // a", "too few operands for add, which takes 3: dest, a, b", ""},
		{"mov r0.x, r1.x«, r2.x» // a", "too many operands for mov", ""},
		{"ret «r0.x»", "which takes none", ""},
		{"mov r0.x «r1».x", `needs ","`, ""},
		{"mov r0.x«,»", "ends a line where it needs a register", ""},
		{"mov r0.x, «vThredID».x", "has no register", "vThreadID"},
		{"mov r0.x, «r».x", "no number", ""},
		{"mov r0.«yx», r1", "as a mask", "xy"},
		{"mov r0.x, r1.«xq»", "one to four", ""},
		{"mov r0.x, r«4294967296».x", "from 0 to 4294967295", ""},
		{"mov r0.x, cb0[«-1»].x", "from 0 to", ""},
		{"mov r0.x, l(«4294967296»)", "whole number", ""},
		{"mov r0.x, l(«1e39»)", "fits 32 bits", ""},
		{"mov r0.x, l(«1e-60»)", "fits 32 bits", ""},
		{"mov r0.x, «l(1, 2)»", "neither 1 nor 4", ""},
		{"mov r0.x {«min16»}, r1.x", "where it needs", "min16f"},
		{"mov r0.x, «é»", "needs a register", ""},
		{"mov r0.x, " + strings.Repeat("v[", 17) + "«v»" + strings.Repeat("[v", 1000), "nested", ""},
		{"«ld" + strings.Repeat("(0,0,0)", 130) + " r0, r0, t0»", "the most is 127", ""},
		{"dcl_input_ps «linear centriod» v0.x", "where it needs", "linear centroid"},
		{"dcl_output_siv o0, «positon»", "where it needs", "position"},
		{"dcl_input_control_point_count «64»", "from 0 to 63", ""},
		{"dcl_sampler «S0[0:0]», mode_default, space=0", "needs Shader Model 5.1", ""},
		{"dcl_immediateConstantBuffer { «{1, 2}»,\n {1, 2, 3, 4} }\nret", "not of 4", ""},
		{"dcl_immediateConstantBuffer { {1, 2, 3, 4«}»\nret", `needs "}"`, ""},
		{`printf «"»abc`, "no quote", ""},
		{"«/*» ret\nret", "no \"*/\"", ""},
		{"«vs_5_0»", "not its first line", ""},
		{"!«»", "profile", ""},
		{"!// a\n«mov» r0.x, r1.x\nret", "must start with a profile", ""},
		{"!«ps_5_2»\ndcl_sampler S0[0:0], mode_default", "has no profile", "ps_5_0"},
		{"!«ps_2_0»\nmov r0, c0", "must start with a profile", ""},
		{"!ps_5_1\ndcl_sampler «s0», mode_default", "needs a range", ""},
	} {
		marked, whole := strings.CutPrefix(c.text, "!")
		if !whole {
			marked = "ps_5_0\n" + marked + "\n"
		}
		start, end := strings.Index(marked, "«"), strings.Index(marked, "»")-len("«")
		p := Assemble(strings.NewReplacer("«", "", "»", "").Replace(marked), nil)
		if f := p.Faults(); len(f) != 1 || p.Code() != nil || f[0].Start != start || f[0].End != end ||
			!strings.Contains(f[0].Message, c.message) || f[0].Suggestion != c.suggestion {
			t.Errorf("%.80q gives %v, want %d to %d, %q and %q", c.text, f, start, end, c.message, c.suggestion)
		}
	}
}

func TestFaultsAreBounded(t *testing.T) {
	faults := Assemble("ps_5_0\n"+strings.Repeat("mvo\n", 5000), nil).Faults()
	if len(faults) != maxFaults+1 || !strings.Contains(faults[maxFaults].Message, "more faults") {
		t.Errorf("got %d faults, the last being %v", len(faults), faults[len(faults)-1])
	}
	if faults = Assemble("ps_5_0"+strings.Repeat("\n", listing.MaxLines)+"ret", nil).Faults(); len(faults) != 1 {
		t.Errorf("too many lines give %v", faults)
	}
}
