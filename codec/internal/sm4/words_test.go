package sm4

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// plain lists the instructions that are a name and operands, from the opcode at the start of each line.
// The two digits count the operands that are written and those that are read.
const plain = `
0 add:12 and:12 break:00 breakc_z:01 call:01 callc_z:02 case:01 continue:00 continuec_z:01 cut:00
10 default:00 deriv_rtx:11 deriv_rty:11 discard_z:01 div:12 dp2:12 dp3:12 dp4:12 else:00 emit:00
20 emit_then_cut:00 endif:00 endloop:00 endswitch:00 eq:12 exp:11 frc:11 ftoi:11 ftou:11 ge:12
30 iadd:12 if_z:01 ieq:12 ige:12 ilt:12 imad:13 imax:12 imin:12 imul:22 ine:12
40 ineg:11 ishl:12 ishr:12 itof:11 label:01 ld:12 ldms:13 log:11 loop:00 lt:12
50 mad:13 min:12 max:12
54 mov:11 movc:13 mul:12 ne:12 nop:00 not:11
60 or:12 resinfo:12 ret:00 retc_z:01 round_ne:11 round_ni:11 round_pi:11 round_z:11 rsq:11 sample:13
70 sample_c:14 sample_c_lz:14 sample_l:14 sample_d:15 sample_b:14 sqrt:11 switch:01 sincos:21 udiv:22 ult:12
80 uge:12 umul:22 umad:13 umax:12 umin:12 ushr:12 utof:11 xor:12
108 lod:13 gather4:13 samplepos_unpadded:12 sampleinfo:11
113 hs_decls:00 hs_control_point_phase:00 hs_fork_phase:00 hs_join_phase:00 emit_stream:01 cut_stream:01 emit_then_cut_stream:01
121 bufinfo:11 deriv_rtx_coarse:11 deriv_rtx_fine:11 deriv_rty_coarse:11 deriv_rty_fine:11 gather4_c:14 gather4_po:14 gather4_po_c:15 rcp:11
130 f32tof16:11 f16tof32:11 uaddc:22 usubb:22 countbits:11 firstbit_hi:11 firstbit_lo:11 firstbit_shi:11 ubfe:13 ibfe:13
140 bfi:14 bfrev:11 swapc:23
163 ld_uav_typed:12 store_uav_typed:12 ld_raw:12 store_raw:12 ld_structured:13 store_structured:13 atomic_and:12
170 atomic_or:12 atomic_xor:12 atomic_cmp_store:13 atomic_iadd:12 atomic_imax:12 atomic_imin:12 atomic_umax:12 atomic_umin:12
178 imm_atomic_alloc:20 imm_atomic_consume:20 imm_atomic_iadd:22 imm_atomic_and:22 imm_atomic_or:22 imm_atomic_xor:22
184 imm_atomic_exch:22 imm_atomic_cmp_exch:23 imm_atomic_imax:22 imm_atomic_imin:22 imm_atomic_umax:22 imm_atomic_umin:22
190 sync:00 dadd:12 dmax:12 dmin:12 dmul:12 deq:12 dge:12 dlt:12 dne:12 dmov:11
200 dmovc:13 dtof:11 ftod:11 eval_snapped:12 eval_sample_index:12 eval_centroid:11
207 abort:00 debug_break:00
210 ddiv:12 dfma:13 drcp:11 msad:13 dtoi:11 dtou:11 itod:11 utod:11
219 gather4_s:23 gather4_c_s:24 gather4_po_s:24 gather4_po_c_s:25 ld_s:22 ldms_s:23 ld_uav_typed_s:22 ld_raw_s:22 ld_structured_s:23
228 sample_l_s_unpadded:24 sample_c_lz_s_unpadded:24 sample_cl_s_unpadded:24 sample_b_cl_s_unpadded:25 sample_d_cl_s_unpadded:26 sample_c_cl_s_unpadded:25 check_access_fully_mapped:11`

// A sample is a line as it is printed, and its words in hex.
type sample struct{ text, words string }

func plainSamples() (all []sample) {
	for line := range strings.Lines(plain[1:]) {
		fields := strings.Fields(line)
		first, _ := strconv.Atoi(fields[0])
		for i, field := range fields[1:] {
			name, counts, _ := strings.Cut(field, ":")
			written, read := int(counts[0]-'0'), int(counts[1]-'0')
			operands := strings.Repeat(", r1.x", written) + strings.Repeat(", r2.y", read)
			words := strings.Repeat(" 100012 1", written) + strings.Repeat(" 10001a 2", read)
			all = append(all, sample{name + strings.TrimPrefix(operands, ","), fmt.Sprintf("%x%s", (1+2*(written+read))<<24|(first+i), words)})
		}
	}
	return all
}

var samples50 = []sample{
	{"dcl_resource_texture2dms(4) (float,float,float,float) t1", "4042058 107000 1 5555"},
	{"dcl_resource_buffer (double,<continued>,<unused>,<unused>) t0", "4000858 107000 0 9987"},
	{"dcl_constantbuffer CB2[200], dynamicIndexed", "4000859 208e46 2 c8"},
	{"dcl_constantbuffer CB0[1] {bare}, immediateIndexed", "4000059 208000 0 1"},
	{"dcl_sampler s2, mode_comparison", "300085a 106000 2"},
	{"dcl_indexrange v[6][2].w 3", "500005b 201082 6 2 3"},
	{"dcl_outputtopology trianglestrip", "100285c"},
	{"dcl_inputprimitive patch32", "101385d"},
	{"dcl_inputprimitive triangleadj", "100385d"},
	{"dcl_maxout 12", "200005e c"},
	{"dcl_input vPrim", "200005f b000"},
	{"dcl_input vInnerCoverage", "200005f 2a001"},
	{"dcl_input_sgv v3.x, vertex_id", "4000060 101012 3 6"},
	{"dcl_input_siv v[3][0].xyzw, position", "5000061 2010f2 3 0 1"},
	{"dcl_input_ps linear noperspective centroid v5.xy {min2_8f}", "4002862 80101032 8001 5"},
	{"dcl_input_ps_sgv constant v1.x, is_front_face", "4000863 101012 1 9"},
	{"dcl_input_ps_sgv undefined v1.x, 99", "4000063 101012 1 63"},
	{"dcl_input_ps_siv linear sample v0.z, cull_distance", "4003064 101042 0 3"},
	{"dcl_output oStencilRef", "2000065 29001"},
	{"dcl_output oMask {scalar}", "2000065 f001"},
	{"dcl_output o0.", "3000065 102002 0"},
	{"dcl_output_sgv o1.x, primitive_id", "4000066 102012 1 7"},
	{"dcl_output_siv o0.x, finalLineDensityTessFactor", "4000067 102012 0 16"},
	{"dcl_temps 3", "2000068 3"},
	{"dcl_indexableTemp x1[24], 4", "4000069 1 18 4"},
	{"dcl_globalFlags refactoringAllowed | allResourcesBound | 0x0200", "118086a"},
	{"dcl_globalFlags", "100006a"},
	{"fcall fp3[r0.x + 0][2]", "6000078 2 4213000 3 10000a 0"},
	{"dcl_stream m1", "300008f 110000 1"},
	{"dcl_function_body fb7", "2000090 7"},
	{"dcl_function_table ft1 = {fb0, fb2}", "5000091 1 2 0 2"},
	{"dcl_function_table ft1 = {}", "3000091 1 0"},
	{"dcl_function_table ft1 = {fb5" + strings.Repeat(", fb5", 199) + "}", "80000091 cc 1 c8" + strings.Repeat(" 5", 200)},
	{"dcl_interface_dynamicindexed fp3[4][1] = {ft6, ft7}", "6000892 3 1 40002 6 7"},
	{"dcl_input_control_point_count 32", "1010093"},
	{"dcl_output_control_point_count 3", "1001894"},
	{"dcl_tessellator_domain domain_quad", "1001895"},
	{"dcl_tessellator_partitioning partitioning_pow2", "1001096"},
	{"dcl_tessellator_output_primitive output_triangle_ccw", "1002097"},
	{"dcl_hs_max_tessfactor l(64.000000)", "2000098 42800000"},
	{"dcl_hs_fork_phase_instance_count 4", "2000099 4"},
	{"dcl_hs_join_phase_instance_count 2", "200009a 2"},
	{"dcl_thread_group 8, 4, 1", "400009b 8 4 1"},
	{"dcl_uav_typed_texture2d_rov (unorm,unorm,unorm,unorm) u1", "402189c 11e000 1 1111"},
	{"dcl_uav_raw_glc u0", "301009d 11e000 0"},
	{"dcl_uav_structured_glc_opc u1, 8", "481009e 11e000 1 8"},
	{"dcl_tgsm_raw g0, 1024", "400009f 11f000 0 400"},
	{"dcl_tgsm_structured g1, 16, 64", "50000a0 11f000 1 10 40"},
	{"dcl_resource_raw t2", "30000a1 107000 2"},
	{"dcl_resource_structured t0, 8", "40000a2 107000 0 8"},
	{"dcl_gsinstances 24", "20000ce 18"},

	{"dcl_immediateConstantBuffer { { 1.000000, 0, -1, 0x7f800000},\n                              { 5, 0, 0, 0} }", "1835 a 3f800000 0 ffffffff 7f800000 5 0 0 0"},
	{"dcl_immediateConstantBuffer { }", "1835 2"},
	{"customdata constants {0x00000001}", "1835 3 1"},
	{"customdata opaque {0x00000001, 0x00000002}", "1035 4 1 2"},
	{`printf "%d\n", r0.x`, "2035 a 200102 1 3 1 2 10000a 0 a6425"},
	{`errorf "{//\xff"`, "2035 9 200103 1 4 0 0 ff2f2f7b 0"},

	{"sync_uglobal_g_t", "10058be"},
	{"ld_aoffimmi_sat(1,0,0) r0.x, r0.x, t0.x", "8800202d 201 100012 0 10000a 0 10700a 0"},
	{"sync_ugroup", "10020be"},
	{"if_nz vPrim", "204001f b001"},
	{"mov_sat [precise(xz)] o0.xz, -|v1.wzyx|", "6282036 102052 0 801011b6 c1 1"},
	{"add r0.x {min16f}, |r1.x {def32 as min16f}|, l(1.500000) {def32 as min16f}", "9000000 80100012 4001 0 8010000a 81 1 4001 3fc00000"},
	{"ult r0.x, r1.x {min16u}, l(0x00002711)", "800004f 100012 0 8010000a 14001 1 4001 2711"},
	{"mov r0.x {def32}, r1.xy {mask}", "6000036 80100012 1 0 100032 1"},
	{"mov r0.x {select}, cb0[0 + r1.x].y", "8000036 10000a 0 620801a 0 0 10000a 1"},
	{"mov r0.x, x0[x1[r0.y + 0].x + -1].x", "a000036 100012 0 620300a 0 ffffffff 420300a 1 10001a 0"},
	{"mov r0.xyzw, l(1,0.100000,-0.000000,0xffc00000)", "8000036 1000f2 0 4002 1 3dcccccd 80000000 ffc00000"},
	{"sqrt r0.xyzw, l(0.33333334, 1e-45, -1.#INF00, 0x7fc00001)", "800004b 1000f2 0 4002 3eaaaaab 1 ff800000 7fc00001"},
	{"sqrt r0.x, l(340282346638528860000000000000000000000.000000)", "500004b 100012 0 4001 7f7fffff"},
	{"dmov r0.xyzw, d(1.000000l, 0x7ff8000000000001)", "80000c7 1000f2 0 5002 0 3ff00000 1 7ff80000"},
	{"dmov r0.xy, d(1e-300l)", "60000c7 100032 0 5001 c2f8f359 1a56e1f"},
	{"samplepos r0.xy, t0.xyxx, l(1)", "800006e 100032 0 107046 0 4001 1 0"},
	{"samplepos r0.xy, rasterizer.xyxx, l(1)", "600006e 100032 0 e046 4001 1"},
	{"sampleinfo_uint r0.x, rasterizer.x", "400086f 100012 0 e00a"},
	{"resinfo_indexable(texture2d)(float,float,float,float)_rcpfloat r0.x, l(0), t1.xyzw", "8900083d 800000c2 155543 100012 0 4001 0 107e46 1"},
	{"ld_aoffimmi_indexable [precise](-8,7,0)(texture2d)(sint,sint,sint,sint) r0.x, r1.xyzw, t0.xyzw", "8a78002d 8000f001 800000c2 cccc3 100012 0 100e46 1 107e46 0"},
	{"bufinfo_indexable(structured_buffer, stride=64)(mixed,mixed,mixed,mixed) r0.x, u0.xyzw", "87000079 80020302 199983 100012 0 11ee46 0"},

	{".dword 0x0100006b", "100006b"},
	{".dword 0x0200003a, 0x00000000", "200003a 0"},
	{".dword 0x0100083e", "100083e"},
	{".dword 0x0400001f, 0x0050000a, 0x00000001, 0x00000000", "400001f 50000a 1 0"},
}

var samples51 = []sample{
	{"dcl_constantbuffer CB1[2:4][25], dynamicIndexed, space=3", "7000859 308e46 1 2 4 19 3"},
	{"dcl_resource_texture2d (float,float,float,float) T1[10:*], space=2", "7001858 307e46 1 a ffffffff 5555 2"},
	{"dcl_sampler S0[5:5], mode_default, space=0", "600005a 306e46 0 5 5 0"},
	{"dcl_uav_structured U1[1:2], 4, space=5", "700009e 31ee46 1 1 2 4 5"},
	{"ld r0.x, CB0[1][2].xxxx, T1[r0.w + 10].xyzw { nonuniform }", "d00002d 100012 0 308006 0 1 2 86207e46 20001 1 a 10003a 0"},
}

func hexToWords(hex string) (words []uint32) {
	for field := range strings.FieldsSeq(hex) {
		word, _ := strconv.ParseUint(field, 16, 32)
		words = append(words, uint32(word))
	}
	return words
}

func codeOf(v Version, words []uint32) []byte {
	return appendWords(appendWords(nil, []uint32{uint32(v), uint32(len(words) + 2)}), words)
}

func TestEveryOpcodeBothWays(t *testing.T) {
	seen := map[uint32]bool{107: true, 112: true, 209: true, 218: true} // reserved
	for v, samples := range map[Version][]sample{0x50: append(plainSamples(), samples50...), 0xFFF00051: samples51} {
		for _, s := range samples {
			text, words := v.String()+"\n"+s.text+"\n", hexToWords(s.words)
			seen[words[0]&opcodeMask] = true
			if p := Assemble(text, nil); !slices.Equal(p.Code(), codeOf(v, words)) {
				t.Errorf("%s gives %x %v, want %s", s.text, toWords(p.Code()), p.Faults(), s.words)
			}
			if got, err := Disassemble(codeOf(v, words)); got != text {
				t.Errorf("%s prints as %q (%v), want %q", s.words, got, err, text)
			}
		}
	}
	if len(seen) != Opcodes {
		t.Errorf("the samples cover %d opcodes", len(seen))
	}
}

func TestIndentsAsFxc(t *testing.T) {
	const text = "hs_5_0\nendif\nloop\n  if_z r0.x\n    break\n  else\n    switch r0.x\n      case l(1)\n      nop\n    endswitch\n  endif\nhs_fork_phase\nret\n"
	if got, _ := Disassemble(Assemble(text, nil).Code()); got != text {
		t.Errorf("got\n%s", got)
	}
}

func TestDamageIsNamed(t *testing.T) {
	for hex, want := range map[string]string{
		"50":                   "has 4 bytes",
		"60 2":                 "starts with 0x00000060",
		"50 9 100003e":         "says at byte 4 that it has 9 words, but has 12 bytes",
		"50 4 100003e 3e":      "at byte 12 whose length in words is 0",
		"50 4 5000036 0":       "at byte 8 whose length in words is 5, but must be 1 to 2",
		"50 4 1835 ffffffff":   "at byte 8 whose length in words is 4294967295",
		"50 4 100003e 2000035": "at byte 12",
	} {
		if _, err := Disassemble(appendWords(nil, hexToWords(hex))); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", hex, err, want)
		}
	}
}

func TestBindings(t *testing.T) {
	for text, want := range map[string]Binding{
		"ps_5_0\ndcl_constantbuffer cb2[9], immediateIndexed": {ConstantBuffer, 2, 0, 2, 2},
		"ps_5_1\ndcl_uav_structured U1[3:*], 4, space=5":      {UAV, 1, 5, 3, Unbounded},
	} {
		shader, _ := Read(Assemble(text, nil).Code())
		if got, _ := shader.Instructions[0].Binding(shader.Version); got != want {
			t.Errorf("%s binds %v, want %v", text, got, want)
		}
	}
}
