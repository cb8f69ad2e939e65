package codec_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/dxplay/codec"
	"example.com/dxplay/internal/testenv"
)

// fxcProgram is a document whose last part is a program. Its lines are given with "; " between them.
func fxcProgram(lines string, before ...string) string {
	text := "Parts:\n"
	if len(before) > 0 {
		text = parts(before...)
	}
	return text + "  - Name: SHEX\n    Assembly: |\n      " + strings.ReplaceAll(lines, "; ", "\n      ") + "\n"
}

func codeCases() []ruleCase {
	return []ruleCase{
		{"code-undeclared", fxcProgram("ps_5_0; dcl_temps 2; mov r1.x, l(0); ret"), "temps 2", "temps 1"},
		{"code-flow", fxcProgram("ps_5_0; loop; break; endloop; ret"), "endloop", "nop"},
		{"code-stage", fxcProgram("ps_5_0; discard_nz l(1); ret"), "ps_", "vs_"},
		{"code-model", fxcProgram("ps_5_0; dcl_temps 1; rcp r0.x, l(2.0); ret"), "5_0", "4_1"},
		{"code-signature", fxcProgram("vs_5_0; dcl_input v0.xy; ret", signaturePart("ISGN", "Name: A, Mask: 3")), "v0", "v1"},
		{"code-unreadable", fxcProgram("vs_5_0; .dword 0x0100003E"), "3E", "6B"},
	}
}

func TestFaultsInCode(t *testing.T) {
	const hull = "hs_5_0; hs_decls; dcl_constantbuffer cb0[1], immediateIndexed; hs_fork_phase; dcl_temps 1; dcl_output o0.x; mov r0.x, cb0[0].x; ret; hs_fork_phase; "
	for _, test := range []struct{ lines, at, says string }{
		{"ps_5_0; dcl_temps 1; mov r0.x, r3.x", "r3.x", "dcl_temps 4"},
		{"ps_5_0; dcl_temps 1; mov r0.x, x0[1].x", "x0[1].x", "dcl_indexableTemp"},
		{"ps_5_0; dcl_indexableTemp x0[2], 4; mov x0[2].x, l(0)", "x0[2].x", "only 2"},
		{"ps_5_0; dcl_temps 1; mov r0.x, v2.x", "v2.x", "dcl_input_ps"},
		{"vs_5_0; dcl_input v0.xy; dcl_temps 1; mov r0.x, v0.z", "v0.z", "only xy"},
		{"vs_5_0; dcl_output o0.xy; mov o0.xyz, l(0)", "o0.xyz", "only xy"},
		{"ps_5_0; mov oDepth, l(0)", "oDepth", "dcl_output"},
		{"cs_5_0; dcl_temps 1; mov r0.x, vThreadID.x", "vThreadID.x", "dcl_input"},
		{"gs_5_0; dcl_input v[3][0].x; dcl_temps 1; mov r0.x, v[3][0].x", "v[3][0].x", "only 3"},
		{"ps_5_0; dcl_temps 1; mov r0.x, cb1[0].x", "cb1[0].x", "dcl_constantbuffer"},
		{"ps_5_0; dcl_constantbuffer cb0[4], immediateIndexed; dcl_temps 1; mov r0.x, cb0[4].x", "cb0[4].x", "only 4"},
		{"ps_5_0; dcl_constantbuffer cb0[4], dynamicIndexed; dcl_temps 1; mov r0.x, cb0[r1.x + 1].x", "r1.x", "dcl_temps 2"},
		{"ps_5_1; dcl_constantbuffer CB0[2:3][4], immediateIndexed, space=0; dcl_temps 1; mov r0.x, CB0[2][4].x", "CB0[2][4].x", "only 4"},
		{"ps_5_1; dcl_constantbuffer CB0[2:3][4], immediateIndexed, space=0; dcl_temps 1; mov r0.x, CB0[4][0].x", "CB0[4][0].x", "2 to 3"},
		{"ps_5_0; dcl_temps 1; mov r0.x, icb[0].x", "icb[0].x", "dcl_immediateConstantBuffer"},
		{"ps_4_0; dcl_sampler s0, mode_default; dcl_temps 1; sample r0.xyzw, r0.xyxx, t0.xyzw, s0", "t0.xyzw", "dcl_resource"},
		{"ps_4_0; dcl_resource_texture2d (float,float,float,float) t0; dcl_temps 1; sample r0.xyzw, r0.xyxx, t0.xyzw, s0", "s0", "dcl_sampler"},
		{"cs_5_0; store_raw u1.x, l(0), l(0)", "u1.x", "dcl_uav"},
		{"cs_5_0; store_raw g0.x, l(0), l(0)", "g0.x", "dcl_tgsm"},
		{"vs_5_0; call l1; call l0; ret; label l1; ret", "l0", "label"},
		{"gs_5_0; dcl_stream m0; emit_stream m1", "m1", "dcl_stream"},
		{hull + "mov r0.y, l(0)", "r0.y", "this phase"},
		{hull + "mov o0.x, l(0)", "o0.x", "this phase"},
		{"ps_5_0; if_nz l(1); ret", "if_nz", "endif"},
		{"ps_5_0; endloop", "endloop", "no loop"},
		{"ps_5_0; loop; if_z l(0); endloop", "if_z", "endif"},
		{"ps_5_0; if_z l(0); else; else; endif", "else", "second"},
		{"ps_5_0; if_z l(0); break; endif", "break", "loop or switch"},
		{"ps_5_0; switch l(0); default; continue; endswitch", "continue", "loop"},
		{"ps_5_0; switch l(0); case l(0); if_z l(0); case l(1); endif; endswitch", "case", "switch"},
		{"hs_5_0; hs_fork_phase; loop; hs_join_phase; ret", "loop", "endloop"},
		{"vs_5_0; emit", "emit", "geometry"},
		{"vs_4_0; dcl_temps 1; countbits r0.x, r0.x", "countbits", "5.0"},
	} {
		text := fxcProgram(test.lines)
		found := mustEncode(t, text).Diagnostics
		if len(found) != 1 || !strings.Contains(found[0].Message, test.says) || !strings.Contains(text[found[0].Text.Start:found[0].Text.End], test.at) {
			t.Errorf("%s: want %q at %s, got %s", test.lines, test.says, test.at, show(found))
		}
	}
}

func TestDeclarationsAgainstSignatures(t *testing.T) {
	position := signaturePart("OSGN", "Name: SV_Position, SystemValue: Position }, { Name: A, Register: 1, Mask: 3")
	streams := signaturePart("OSG5", "Name: A }, { Stream: 1, Name: B, Register: 1")
	for _, test := range []struct{ signature, lines, says string }{
		{position, "vs_5_0; dcl_output_siv o0.xyzw, position; dcl_output o1.x", ""},
		{position, "vs_5_0; dcl_output o2.x", "no register 2"},
		{position, "vs_5_0; dcl_output o1.xyz", "only xy"},
		{position, "vs_5_0; dcl_output o0.xyzw", "Position"},
		{position, "vs_5_0; dcl_output_siv o1.x, clip_distance", "ClipDistance"},
		{streams, "gs_5_0; dcl_stream m1; dcl_output o1.x", ""},
		{streams, "gs_5_0; dcl_stream m1; dcl_output o0.x", "no register 0"},
		{signaturePart("PCSG", "Name: A"), "hs_5_0; hs_fork_phase; dcl_output o1.x", "patch constant"},
	} {
		if got := show(mustEncode(t, fxcProgram(test.lines, test.signature)).Diagnostics); !strings.Contains(got, test.says) || test.says == "" && got != "" {
			t.Errorf("%s: want %q, got %s", test.lines, test.says, got)
		}
	}
}

func TestCompiledCodeStaysQuiet(t *testing.T) {
	for _, f := range testenv.Sample(testenv.Corpus(t, "programs/*/*")) {
		if !strings.HasPrefix(string(f.Data), "DXBC") {
			continue
		}
		if found := read(t, f.Data).Check(); slices.ContainsFunc(found, func(d codec.Diagnostic) bool { return strings.HasPrefix(d.Rule, "code-") }) {
			t.Errorf("%s: %s", f.Name, show(found))
		}
	}
}

func TestLongProgramsAreCheckedToTheirEnd(t *testing.T) {
	const nop, endloop = 0x0100003A, 0x01000016
	long := slices.Repeat([]uint32{nop}, 100_010)
	sameText(t, show(read(t, encode(t, parts(shex(long...), rdef()))).Check()), "")
	if found := read(t, encode(t, parts(shex(append(long, endloop)...)))).Check(); len(found) != 1 || found[0].Rule != "code-flow" {
		t.Errorf("got %s", show(found))
	}
}

func TestSummaryOfAStrippedShader(t *testing.T) {
	for lines, want := range map[string]string{
		"ps_5_0; dcl_constantbuffer cb3[2], immediateIndexed; dcl_sampler s1, mode_comparison; dcl_resource_texture2darray (float,float,float,float) t5; dcl_uav_raw u1":         "cbuffer b3; SamplerComparisonState s1; Texture2DArray t5; RWByteAddressBuffer u1",
		"cs_5_1; dcl_resource_structured T0[3:*], 16, space=2; dcl_uav_typed_buffer (uint,uint,uint,uint) U0[1:4], space=0; dcl_thread_group 8, 4, 1":                            "8 x 4 x 1; StructuredBuffer t3 and up, space2; RWBuffer u1 to u4",
		"hs_5_0; hs_decls; dcl_input_control_point_count 4; dcl_output_control_point_count 3; dcl_tessellator_domain domain_tri; dcl_tessellator_partitioning partitioning_pow2": "4; 3; tri; pow2",
		"gs_5_0; dcl_inputprimitive lineadj; dcl_outputtopology trianglestrip; dcl_maxout 6":                                                                                     "lineadj; triangle strip; 6",
	} {
		summary := mustEncode(t, fxcProgram(lines)).File.Summary()
		var got []string
		for _, fact := range summary.Facts[3 : len(summary.Facts)-1] {
			got = append(got, fact.Value)
		}
		for _, r := range summary.Resources {
			got = append(got, r.Kind+" "+r.Registers)
		}
		sameText(t, strings.Join(got, "; "), want)
	}
}

func TestDeclarationsBetweenFiles(t *testing.T) {
	hull := fxcProgram("hs_5_0; hs_decls; dcl_output_control_point_count 3; dcl_tessellator_domain domain_tri; dcl_tessellator_output_primitive output_triangle_ccw")
	domain := fxcProgram("ds_5_0; dcl_input_control_point_count 3; dcl_tessellator_domain domain_tri")
	stages := strings.Join([]string{domain, hull, fxcProgram("gs_5_0; dcl_inputprimitive triangle")}, "---\n")
	root := "---\n" + parts(rts0("Parameters: [ { ParameterType: SRV, Descriptor: { ShaderRegister: 5 } } ]"))
	stripped := fxcProgram("ps_5_0; dcl_resource_raw t5") + root
	reflects := fxcProgram("ps_5_0; dcl_resource_raw t5; nop", rdef(reflected{name: "a", input: 7, register: 5, count: 1})) + root
	for _, test := range []struct{ text, ok, bad, says string }{
		{stages, "count 3", "count 4", "control point count 4"},
		{stages, "domain_tri", "domain_quad", "domain quad"},
		{stages, "primitive triangle", "primitive line", "primitive line"},
		{stripped, "t5", "t6", "binds t6"},
		{stripped, "_raw", "_buffer (float,float,float,float)", "needs a table"},
		{reflects, "nop", "dcl_resource_raw t6", "binds t6"},
	} {
		sameText(t, show(checkAll(t, test.text)), "")
		if found := checkAll(t, strings.Replace(test.text, test.ok, test.bad, 1)); len(found) != 1 || !mentions(found, codec.Warning, test.says) {
			t.Errorf("want %q, got %s", test.says, show(found))
		}
	}
}

func TestDiffOfProgramsIsByLine(t *testing.T) {
	const line = "mov r0.x, r0.y; "
	filler := strings.Repeat(line, 3000)
	old := mustEncode(t, fxcProgram("ps_5_0; dcl_temps 1; "+filler+"ineg r0.x, r0.x; "+filler+"not r0.x, r0.y; ret", "Name: SFI0")+"  - Name: PRIV\n").File
	changed := mustEncode(t, fxcProgram("ps_5_0; dcl_temps 1; nop; "+filler+filler+"not r0.x, -r0.z; ret", "Name: SFI0")+"  - Name: PRIV\n").File
	var got strings.Builder
	for _, d := range codec.Diff(read(t, old.Bytes()), changed) {
		fmt.Fprintf(&got, "%s %s > %s %s\n", d.Old.Path, d.Old.Value, d.New.Path, d.New.Value)
	}
	sameText(t, strings.ReplaceAll(got.String(), "Parts[1].Bytecode.Instructions", ""),
		"  > [1] nop\n[3001] ineg r0.x, r0.x >  \n[6002] not r0.x, r0.y > [6002] not r0.x, -r0.z\n")
}

func BenchmarkScalingCode(b *testing.B) {
	for _, count := range []int{10_000, 100_000} {
		const line = "add r0.x, r0.y, l(1.0); "
		old := encode(b, fxcProgram("ps_5_0; dcl_temps 1; "+strings.Repeat(line, count)+"ret"))
		changed := encode(b, fxcProgram("ps_5_0; dcl_temps 2; "+strings.Repeat(line, count)+"nop; ret"))
		b.Run(fmt.Sprint("check-", count), func(b *testing.B) {
			for b.Loop() {
				read(b, old).Check()
			}
		})
		b.Run(fmt.Sprint("diff-", count), func(b *testing.B) {
			for b.Loop() {
				codec.Diff(read(b, old), read(b, changed))
			}
		})
	}
}
