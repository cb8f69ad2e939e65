package codec_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/dxplay/codec"
)

// says reports whether a diagnostic is as in "2:3 warning some words".
func says(diagnostics []codec.Diagnostic, want string) bool {
	words := strings.SplitN(want, " ", 3)
	return slices.ContainsFunc(diagnostics, func(d codec.Diagnostic) bool {
		return fmt.Sprintf("%d:%d", d.Line, d.Column) == words[0] && d.Level.String() == words[1] && strings.Contains(d.Message, words[2])
	})
}

func TestDamagedHLSLIsNeverTakenSilently(t *testing.T) {
	for _, test := range [][2]string{
		{"#define RS \"CBV(b0)\"\n  \", SRV(t0)\"", "2:3 warning backslash missing"},
		{"#define RS\n  \"CBV(b0)\"", "2:3 warning backslash missing"},
		{"#define RS \"CBV(b0),\" \\\n\n  \"SRV(t0)\"", "3:3 warning backslash missing"},
		{"#define RS \"CBV(b0)\"\n#if 1\n\", SRV(t0)\"\n#endif", "3:1 warning backslash missing"},
		{"#define T(x) \",SRV(\" #x \")\"\n#define RS \"CBV(b0)\"\n T(t0)", "3:2 warning backslash missing"},
		{"#define A \"CBV(b0)\"\n\",SRV(t0)\"\n#define RS A\n[RootSignature(RS)]", `2:1 warning not part of "A"`},
		{"#define RS \"CBV(b0),\" \\ \n \"SRV(t0)\"", "1:23 warning a space follows"},
		{"#define RS \"CBV(b0),\" \\ // first\n \"SRV(t0)\"", "1:23 error very last character"},
		{"#define RS \"CBV(b0),\" \\\n// \"UAV(u0),\" \\\n \"SRV(t0)\"", "2:1 warning this comment takes in"},
		{"#define RS \"CBV(b0),\nSRV(t0)\"", "1:12 error never closed"},
		{"#define RS “CBV(b0)”", "1:12 error curly quote"},
		{"#define RS \"CBV(b0)”", "1:12 error curly quote"},
		{"“CBV(b0)”", "1:1 error curly quote"},
		{"CBV(b0),\u00a0SRV(t0)", "1:9 error invisible"},
		{"CBV(b0) /* first, SRV(t0)", "1:9 warning never closed"},
		{"CBV(b0)\n#define A \"SRV(t0)\"", "1:1 warning not this text"},
		{`[RootSignature("CBV(b0)") ", SRV(t0)")]`, "1:27 warning was not read"},
		{`[RootSignature("CBV(b0)"), "SRV(t0)")]`, "1:26 warning was not read"},
		{`[RootSignature("CBV(b0)"`, "1:15 warning never closed"},
	} {
		if _, diagnostics := codec.CompileHLSL(test[0], codec.HLSLOptions{}); !says(diagnostics, test[1]) {
			t.Errorf("%q: got %s, want %s", test[0], show(diagnostics), test[1])
		}
		if !codec.IsHLSLRootSignature(test[0]) {
			t.Errorf("%q is not recognised", test[0])
		}
	}
}

func TestWhatDXCRefusesBuildsWithAWarning(t *testing.T) {
	for _, text := range []string{
		"CBV(b0,)", "DescriptorTable(CBV(b0),)", "DescriptorTable()", "RootFlags()", "CBV(B0)", "CBV(b0, space=+ 1)", "RootFlags(1)",
		"RootFlags(AllowLowTierReservedHwCbLimit)", `[RootSignature("RootFlags(LOCAL_ROOT_SIGNATURE)")]`, "[RootSignature()]",
		`"CBV(b0),\nSRV(t0)"`, "\"CBV(b0),\tSRV(t0)\"", "#error no\n#define RS \"\"",
		"StaticSampler(s0, addressU=TEXTURE_ADDRESS_MIRRORONCE)", "StaticSampler(s0, flags=0)", "StaticSampler(s0, minLOD=- 1)",
		"StaticSampler(s0, maxLOD=1ff)", "StaticSampler(s0, maxLOD=4294967296)", "StaticSampler(s0, minLOD=-2147483649)",
		"StaticSampler(s0, maxLOD=3.4028235e38)", "StaticSampler(s0, minLOD=1e-400)",
	} {
		if file, diagnostics := codec.CompileHLSL(text, codec.HLSLOptions{Target: "rootsig_1_2"}); file == nil || !mentions(diagnostics, codec.Warning, "DXC refuses") {
			t.Errorf("%q: got %s", text, show(diagnostics))
		}
	}
}

func TestSoundHLSLGetsNoWarning(t *testing.T) {
	for _, text := range []string{
		"cbv(b0),", "RootFlags(+0)", "CBV(b0, space=+1),\n\tSRV(t0)", `""`, `#define RS "RootFlags(LOCAL_ROOT_SIGNATURE)"`,
		"StaticSampler(s0, comparisonFunc=COMPARISON_NONE, minLOD=-.5F, mipLODBias=0e0, maxLOD=3.402823466e+38f)",
		"#define RS \"CBV(b0)\" // the \"main\" one\n[RootSignature(RS), numthreads(1, 1, 1)] void f() {}",
		"#define RS \\\r\n\t\"CBV(b0)\"\r\nfloat4 f() { printf(\"x\"); }",
		"#define SRV(n) Texture2D t\n#define RS \"CBV(b0)\"\nSRV(0);",
		"#define RS \"CBV(b0)\"\n#define MAIN [RootSignature(RS)]\nMAIN void f() {}",
	} {
		file, diagnostics := codec.CompileHLSL(text, codec.HLSLOptions{})
		if file == nil || mentions(diagnostics, codec.Warning) {
			t.Errorf("%q: got %s", text, show(diagnostics))
		}
	}
}

func TestHLSLThatOnlyDXCTakes(t *testing.T) {
	for text, same := range map[string]string{"CBV(b09)": "CBV(b9)", "CBV(b1st)": "CBV(b1)"} {
		sameBytes(t, compile(t, text, codec.HLSLOptions{}).Bytes(), compile(t, same, codec.HLSLOptions{}).Bytes())
	}
	const none = "StaticSampler(s0, comparisonFunc=COMPARISON_NONE)\n"
	text, _ := compile(t, none, codec.HLSLOptions{}).HLSL()
	sameText(t, text, none)
}

func TestHLSLTakesMacrosFromItsCaller(t *testing.T) {
	const text = "#if LEVEL > 1\n#define RS \"CBV(b\" N \")\"\n#else\n#define RS \"SRV(x)\"\n#endif"
	macros := map[string]string{"LEVEL": "2", "N": `"7"`}
	file, diagnostics := codec.CompileHLSLWith(text, codec.HLSLOptions{}, macros)
	if len(diagnostics) > 0 {
		t.Fatal(show(diagnostics))
	}
	sameBytes(t, file.Bytes(), compile(t, "CBV(b7)", codec.HLSLOptions{}).Bytes())
	_, diagnostics = codec.CompileHLSLWith(text, codec.HLSLOptions{}, map[string]string{"LEVEL": "1", "a b": ""})
	if !says(diagnostics, "4:17 error not an argument") || !mentions(diagnostics, codec.Note, "cannot be the name") {
		t.Errorf("got %s", show(diagnostics))
	}
}
