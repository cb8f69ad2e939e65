package codec_test

import (
	"strings"
	"testing"

	"example.com/dxplay/codec"
)

func TestShaderFlagsFollowTheInstructions(t *testing.T) {
	for _, c := range []struct{ code, flags, says string }{
		{"%a = fadd double 1.0, 2.0", "4", "uses doubles"},
		{"%a = fdiv double 1.0, 2.0", "68", "uses doubles, and uses division"},
		{"%a = sitofp i32 1 to double", "68", "uses doubles, and uses division"},
		{"%a = fptrunc float 1.0 to half", "32", "uses 16-bit types"},
		{"%a = trunc i64 1 to i32", "1048576", "uses 64-bit integers"},
		{"%a = call i32 @dx.op.waveGetLaneIndex(i32 111)", "524288", "uses wave operations"},
		{"%a = call i32 @dx.op.tertiary.i32(i32 50, i32 1, i32 2, i32 3)", "128", "uses msad"},
		{"%a = call i32 @dx.op.viewID.i32(i32 138)", "2097152", "uses the view ID"},
		{"%a = call %dx.types.Handle @dx.op.createHandleFromHeap(i32 218, i32 1, i1 false, i1 false)", "1073741824", "uses the resource heap"},
		{"%a = call %dx.types.Handle @dx.op.createHandleFromHeap(i32 218, i32 1, i1 true, i1 false)", "2147483648", "uses the sampler heap"},
	} {
		found := func(code, flags string) string {
			edit := strings.NewReplacer("ret void", code+"\n          ret void", "!{i32 4, !5}", "!{i32 0, i64 "+flags+", i32 4, !5}")
			return show(mustEncode(t, edit.Replace(soundCompute)).Diagnostics)
		}
		if got := found(c.code, "0"); !strings.Contains(got, "but "+c.says) || !strings.Contains(got, `"i32 0, i64 `+c.flags+`"`) {
			t.Errorf("%s without its flags got %s", c.code, got)
		}
		if got := found(c.code, c.flags); strings.Contains(got, "shader flags") {
			t.Errorf("%s with its flags got %s", c.code, got)
		}
		if got := found("", c.flags); !strings.Contains(got, "does not use") || !strings.Contains(got, `"i32 0, i64 0"`) {
			t.Errorf("the flags %s alone got %s", c.flags, got)
		}
	}
}

func TestARawBufferNeedsItsShaderFlag(t *testing.T) {
	got := show(mustEncode(t, codec.DecodeListing(pixelModule)).Diagnostics)
	if !strings.Contains(got, "uses raw or structured buffers, and does not use wave operations") || !strings.Contains(got, `"i32 0, i64 16"`) {
		t.Errorf("got %s", got)
	}
}

func TestTheFlagOfAVectorIsOptional(t *testing.T) {
	for _, flags := range []string{"0", "4"} {
		edit := strings.NewReplacer("ret void", "%a = fadd <2 x double> undef, undef\n          ret void", "!{i32 4, !5}", "!{i32 0, i64 "+flags+", i32 4, !5}")
		if got := show(mustEncode(t, edit.Replace(soundCompute)).Diagnostics); strings.Contains(got, "shader flags") {
			t.Errorf("with the flags %s got %s", flags, got)
		}
	}
}

func TestAnElementsReservedByteIsCompared(t *testing.T) {
	text := strings.TrimSuffix(codec.DecodeListing(pixelModule), "...\n") + "Patches: [ { Field: 'Parts[3].PSVInfo.SigInputElements[0].Reserved', Value: 1 } ]\n"
	if got := show(mustEncode(t, text).Diagnostics); !strings.Contains(got, "Reserved is 1, but the module calls for 0") {
		t.Errorf("got %s", got)
	}
}

func TestAFunctionThatIsNoEntryPointHasNoStage(t *testing.T) {
	for kind, warns := range map[string]bool{"Library": false, "Miss": true} {
		tables := "RuntimeData: { Sections: [ { Type: Strings }, { Type: Functions, Functions: [ { MangledName: main, MinTarget: 0x60060, Name: main, ShaderKind: " + kind + " } ] } ] }"
		got := show(mustEncode(t, strings.Replace(bareLibrary, "Content: 10000000 00000000", tables, 1)).Diagnostics)
		if strings.Contains(got, "but the module calls for 6 (Library)") != warns {
			t.Errorf("%s got %s", kind, got)
		}
	}
}

// hasFields checks that a file decodes with assembly to some keys, and to no raw bytes.
func hasFields(t *testing.T, data []byte, keys string) {
	t.Helper()
	text, notes := codec.DecodeAssembly(data)
	if flat := strings.Join(strings.Fields(text), " "); len(notes) > 0 || !strings.Contains(flat, keys) || strings.Contains(flat, "Rest:") {
		t.Errorf("want %q, got %s in\n%s", keys, show(notes), text)
	}
	sameBytes(t, encode(t, text), data)
}

func TestPSVWithLinearAlgebra(t *testing.T) {
	// As DXC 1.9.0.5517 lays out a product of 8 x 4 and 4 x 8 matrices of floats.
	const info = "3C000000 00000000 00000000 00000000 00000000 00000000 FFFFFFFF 05000000 00000000 00000000 20000000 01000000 01000000 01000000 00000000 01000000 "
	const pools = "00000000 08000000 006D6169 6E000000 01000000 00000000 "
	const tables = "1C000000 01000000 00000000 00000000 01000000 00000000 00000000 00000000 0C000000 08000000 08000000 04000000 0C000000 00000000 01000000 09090900"
	data := encode(t, parts("Name: PSV0, Content: "+info+pools+tables))
	hasFields(t, data, "LinAlgShapes: [ 0x8, 0x8, 0x4 ] LinAlgWaveMultiplies: [ 0x0, 0x1, 0x90909 ]")
	if plain, _ := codec.Decode(data); !strings.Contains(plain, "Content:") {
		t.Errorf("plain decoding no longer gives Content:\n%s", plain)
	}
}

func TestRDATWithTablesOfStages(t *testing.T) {
	const indices, compute = "02000000 10000000 03000000 20000000 01000000 01000000 ", "13000000 10000000 01000000 08000000 00000000 40000000"
	data := encode(t, parts("Name: RDAT, Content: 10000000 02000000 10000000 28000000 "+indices+compute))
	hasFields(t, data, "ComputeShaders: - NumThreads: [ 32, 1, 1 ] GroupSharedBytesUsed: 64")
}

func TestWhatOnlySTATKeepsIsNoDifference(t *testing.T) {
	for _, c := range []struct {
		program, stat string
		differs       bool
	}{
		{"i8 0, null}", "i8 0, !11}", false},
		{"i8 0, !11}", "i8 1, !11}", true},
		{"i64 524288}", "i64 524288, i32 12, !5}", false},
		{"i64 524288}", "i64 524288, i32 11, !5}", true},
	} {
		module := func(name, text string) string {
			old := "i64 524288}"
			if strings.HasPrefix(text, "i8") {
				old = "i8 0, !11}"
			}
			const indent = "\n        "
			return "  - Name: " + name + "\n    Program:\n      Assembly: |" + indent + strings.ReplaceAll(strings.ReplaceAll(pixelModule, old, text), "\n", indent) + "\n"
		}
		got := show(mustEncode(t, "Parts:\n"+module("STAT", c.stat)+module("DXIL", c.program)).Diagnostics)
		if strings.Contains(got, "no longer matches") != c.differs {
			t.Errorf("%s beside %s got %s", c.stat, c.program, got)
		}
	}
}
