package codec_test

import (
	"bytes"
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"example.com/dxplay/codec"
	"example.com/dxplay/internal/testenv"
)

// wholeGrammar uses every element and argument, as the printer writes them.
const wholeGrammar = `RootFlags(ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT | DENY_MESH_SHADER_ROOT_ACCESS | CBV_SRV_UAV_HEAP_DIRECTLY_INDEXED),
RootConstants(b1, num32BitConstants=4, space=2, visibility=SHADER_VISIBILITY_AMPLIFICATION),
CBV(b0, flags=DATA_STATIC),
SRV(t0, space=1, visibility=SHADER_VISIBILITY_PIXEL),
UAV(u0, flags=DATA_STATIC_WHILE_SET_AT_EXECUTE),
DescriptorTable(CBV(b2, numDescriptors=3, offset=5),
                UAV(u1, flags=DESCRIPTORS_VOLATILE | DATA_VOLATILE),
                SRV(t1, numDescriptors=unbounded, space=7, flags=DESCRIPTORS_STATIC_KEEPING_BUFFER_BOUNDS_CHECKS),
                visibility=SHADER_VISIBILITY_HULL),
DescriptorTable(Sampler(s1)),
StaticSampler(s0, filter=FILTER_COMPARISON_MIN_LINEAR_MAG_POINT_MIP_LINEAR, addressU=TEXTURE_ADDRESS_MIRROR_ONCE, ` +
	`addressV=TEXTURE_ADDRESS_CLAMP, addressW=TEXTURE_ADDRESS_BORDER, mipLODBias=-0.5, maxAnisotropy=1, comparisonFunc=COMPARISON_NOT_EQUAL, ` +
	`borderColor=STATIC_BORDER_COLOR_OPAQUE_WHITE_UINT, minLOD=-3.402823466e+38, maxLOD=1e+10, space=3, ` +
	"visibility=SHADER_VISIBILITY_VERTEX, flags=UINT_BORDER_COLOR)\n"

func compile(t *testing.T, text string, options codec.HLSLOptions) *codec.File {
	t.Helper()
	file, diagnostics := codec.CompileHLSL(text, options)
	if file == nil {
		t.Fatalf("%s\n%s", text, show(diagnostics))
	}
	return file
}

func TestHLSLRoundTrip(t *testing.T) {
	file := compile(t, wholeGrammar, codec.HLSLOptions{Target: "rootsig_1_2"})
	text, diagnostics := file.HLSL()
	if sameText(t, text, wholeGrammar); len(file.Check()) > 0 || len(diagnostics) != 1 || !mentions(diagnostics, codec.Note, "rootsig_1_2") {
		t.Errorf("got %s and %s", show(file.Check()), show(diagnostics))
	}
}

func TestClangTakesOurHLSL(t *testing.T) {
	clang := exec.Command(testenv.Tool(t, "clang-22"), "-cc1", "-triple", "dxil-pc-shadermodel6.0-rootsignature", "-x", "hlsl",
		"-hlsl-entry", "RS", "-fdx-rootsignature-version=rootsig_1_2", "-ast-dump", "-")
	clang.Stdin = strings.NewReader(fmt.Sprintf("#define RS %q\n", strings.NewReplacer("\n", " ", "MIRROR_ONCE", "MIRRORONCE").Replace(wholeGrammar)))
	if output, err := clang.CombinedOutput(); err != nil || !bytes.Contains(output, []byte("StaticSampler(s0")) {
		t.Errorf("%v\n%.300s", err, output)
	}
}

func TestHLSLSources(t *testing.T) {
	want := encode(t, inRootSignature+"      Parameters: [ { ParameterType: CBV }, { ParameterType: SRV } ]")
	for _, test := range []struct{ text, macro string }{
		{"cbv( B0 ) , /* c */ srv(t0,), // d\r\n", ""},
		{"\uFEFF\"CBV(b0),\" \"SRV(t0)\"", ""},
		{"#define A \"CBV(b0),\"\n#define B A \\\r\n \"SR\" \"V(t0)\\n\"\nfloat x;", "B"},
		{"[numthreads(1, 1, 1), RootSignature(\"CBV(b0), SRV(t0)\")] void main() {}", ""},
		{"#define N 3\n#define RS \"CBV(b0), \\\n SRV(t0)\"\n", ""},
		{"// [RootSignature(\"UAV(u0)\")]\n#define A \"UAV(u1)\"\n#define B \"SRV(t0)\"\n[ RootSignature(\"CBV(b0),\" B) ] void main() {}", ""},
	} {
		sameBytes(t, compile(t, test.text, codec.HLSLOptions{Macro: test.macro}).Bytes(), want)
		if !codec.IsHLSLRootSignature(test.text) {
			t.Errorf("%q is not recognised", test.text)
		}
	}
	for _, text := range []string{"", inRootSignature, "CBV", "#define A \"text\"\nvoid main() {}", "# CBV(b0)\nParts: []"} {
		if codec.IsHLSLRootSignature(text) {
			t.Errorf("%q is taken for a root signature", text)
		}
	}
}

func TestHLSLDiagnostics(t *testing.T) {
	for text, want := range map[string]string{
		"CBV(t0)":                                     `1:5 error "t0" is the wrong class`,
		"CBV(space=1)":                                "1:1 error CBV needs a register",
		"CBV(b0, spcae=1)":                            "1:9 error did you mean space?",
		"CBV(b0, space=1, space=2)":                   "1:18 error twice",
		"CBV(b0, space=-1)":                           "1:15 error decimal number",
		"CBV(b4294967296)":                            "1:5 error 0 to 4294967295",
		"CBV(b0) SRV(t0)":                             "1:9 error comma is missing",
		"CBV(b0":                                      `1:7 error missing before the end`,
		"RootConstants(b0)":                           "1:1 error num32BitConstants",
		"RootFlags(0), RootFlags(0)":                  "1:15 error twice",
		"Sampler(s0)":                                 "1:1 error did you mean StaticSampler?",
		"StaticSampler(s0, maxLOD=1e39)":              "1:26 error too large",
		"StaticSampler(s0, minLOD=nan)":               "1:26 error not a number",
		"StaticSampler(s0, flags=0)":                  "1:19 error rootsig_1_2",
		"StaticSampler(s0, filter=84)":                "1:26 warning only a name",
		"#define A \"CBV(b0),\" \\\n  \"x\"":          `2:4 error "x" is not an element`,
		"#define A \"\" A":                            "1:14 error refers to itself",
		"#define A \"\"\n#define B \"\"":              "1:1 error A or B",
		"[RootSignature(Elsewhere)]":                  "1:16 error neither a string",
		"void main() {}":                              "1:1 error no RootSignature attribute",
		" ":                                           "1:1 error empty",
		"SRV(t1),\nDescriptorTable(CBV(b0), SRV(t1))": "2:26 warning overlaps t1 of Parameters[0]",
	} {
		_, diagnostics := codec.CompileHLSL(text, codec.HLSLOptions{})
		words, found := strings.SplitN(want, " ", 3), false
		for _, d := range diagnostics {
			found = found || fmt.Sprintf("%d:%d", d.Line, d.Column) == words[0] && d.Level.String() == words[1] && strings.Contains(d.Message, words[2])
		}
		if !found {
			t.Errorf("%q: got %s, want %s", text, show(diagnostics), want)
		}
	}
}

func TestWhatHLSLCannotExpress(t *testing.T) {
	for keys, want := range map[string]string{
		"OtherFlags: 0x1000":                   "0x1000",
		"Version: 9":                           "no compiler",
		"Parameters: [ { ParameterType: 9 } ]": "left out",
		"Samplers: [ { ComparisonFunc: 0 } ]":  "no name",
		"Samplers: [ { MaxLOD: inf } ]":        "cannot write",
	} {
		text, diagnostics := mustEncode(t, rootSignature(keys)).File.HLSL()
		if compile(t, text, codec.HLSLOptions{}); !mentions(diagnostics, codec.Warning, want) {
			t.Errorf("%s: got %s", keys, show(diagnostics))
		}
	}
}

func FuzzHLSL(f *testing.F) {
	f.Add(wholeGrammar)
	f.Add("#define A \"CBV(b0)\" /* c */\n[RootSignature(A \", UAV(u1)\")]")
	f.Fuzz(func(t *testing.T, text string) {
		options := codec.HLSLOptions{Target: "rootsig_1_2"}
		codec.IsHLSLRootSignature(text)
		if file, _ := codec.CompileHLSL(text, options); file != nil {
			printed, _ := file.HLSL()
			sameBytes(t, compile(t, printed, options).Bytes(), file.Bytes())
		}
	})
}
