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

// runClang returns clang's dump of the root signature in the macro RS.
func runClang(t *testing.T, source string) ([]byte, error) {
	clang := exec.Command(testenv.Tool(t, "clang-22"), "-cc1", "-triple", "dxil-pc-shadermodel6.0-library", "-x", "hlsl",
		"-fdx-rootsignature-version=rootsig_1_2", "-ast-dump", "-")
	// By an attribute, since clang leaves the macros within RS unexpanded when RS is the entry.
	clang.Stdin = strings.NewReader(source + "\n[RootSignature(RS)] void f() {}\n")
	return clang.CombinedOutput()
}

func TestClangTakesOurHLSL(t *testing.T) {
	source := fmt.Sprintf("#define RS %q", strings.NewReplacer("\n", " ", "MIRROR_ONCE", "MIRRORONCE").Replace(wholeGrammar))
	if output, err := runClang(t, source); err != nil || !bytes.Contains(output, []byte("StaticSampler(s0")) {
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

// preprocessed are sources whose macro RS comes to CBV(b12), without a warning.
var preprocessed = map[string]string{
	"later name":        "#define RS HEAD \"2)\"\n#define HEAD \"CBV(b1\"",
	"#if 0":             "#if 1\n#define RS \"CBV(b12)\"\n#else\n#define RS \"UAV(u0)\"\n#endif\n#if 0\n#undef RS\n#endif",
	"#elif":             "#define N 2\n#if N == 1\n#define RS \"\"\n#elif N == 2\n#define RS \"CBV(b12)\"\n#elif OTHER\n#define RS \"\"\n#endif",
	"nested":            "#define RS \"CBV(b12)\"\n#if 0\n#if OTHER\n#else\n#undef RS\n#endif\n#endif",
	"#undef":            "#define A\n#undef A\n#ifndef A\n#define RS \"CBV(b12)\"\n#endif",
	"guard":             "#ifndef GUARD\n#define GUARD\n#define RS \"CBV(b12)\"\n#endif",
	"default":           "#ifndef N\n#define N \"12\"\n#endif\n#define RS \"CBV(b\" N \")\"",
	"C++":               "#ifdef __cplusplus\n#define RS \"\"\n#else\n#define RS \"CBV(b12)\"\n#endif",
	"unrelated doubt":   "#ifdef OTHER\n#define N 1\n#endif\n#define RS \"CBV(b12)\"",
	"short circuit":     "#if OTHER && 0\n#elif defined OTHER || true\n#define RS \"CBV(b12)\"\n#endif",
	"arithmetic":        "#if 1 + 2 * 3 == 7 && -7 / 2 == ~2 && 010 % 5 == (1 << 2) - 1 && (0x10u >> 4 ^ 3 | 4 & 4) == 6\n#define RS \"CBV(b12)\"\n#endif",
	"comparisons":       "#if 1 < 2 && 2 <= 2 && !(2 > 2) && 2 >= 2 && 1 != 2 && (0 ? 0 : 1 ? 1 : 0)\n#define RS \"CBV(b12)\"\n#endif",
	"call in condition": "#define N 0\n#define MORE(a, b) ((a) > (b))\n#if defined(N) && MORE(1, N)\n#define RS \"CBV(b12)\"\n#endif",
	"spliced string":    "#define RS \"CB\\\nV(b1\\\r\n2)\"",
	"spliced word":      "#def\\\nine R\\\nS \"CBV(b12)\"",
	"spliced comment":   "#define RS \"CBV(b12)\"\n// \\\n#undef RS",
	"stringify":         "#define STR(x) #x\n#define RS \"CBV(b\" STR(12) \")\"",
	"stringify a macro": "#define STR2(x) #x\n#define STR(x) STR2(x)\n#define N 12\n#define RS \"CBV(b\" STR(N) \")\"",
	"variadic":          "#define STR(...) #__VA_ARGS__\n#define RS STR(CBV(b12, space = 0),)",
	"paste":             "#define STR(x) #x\n#define AT(a, n, m) STR(CBV(a ## n ## m))\n#define RS AT(b, , 12)",
	"call of a result":  "#define STR(x) #x\n#define ALIAS() STR\n#define RS ALIAS()(CBV(b12))",
}

func TestHLSLPreprocessor(t *testing.T) {
	want := compile(t, "CBV(b12)", codec.HLSLOptions{}).Bytes()
	for name, text := range preprocessed {
		t.Run(name, func(t *testing.T) {
			// The attribute takes the macros as they are at its place.
			used := text + "\n#if 0\n[RootSignature(\"\")]\n#endif\n[RootSignature(RS)] void main() {}\n#undef RS"
			for text, macro := range map[string]string{text: "RS", used: ""} {
				file, diagnostics := codec.CompileHLSL(text, codec.HLSLOptions{Macro: macro})
				if len(diagnostics) > 0 || !codec.IsHLSLRootSignature(text) {
					t.Fatalf("%q is not recognised, or gives %s", text, show(diagnostics))
				}
				sameBytes(t, file.Bytes(), want)
			}
		})
	}
}

func TestClangPreprocessesAlike(t *testing.T) {
	for name, text := range preprocessed {
		if output, err := runClang(t, text); err != nil || !bytes.Contains(output, []byte("{RootCBV(b12,")) {
			t.Errorf("%s: %v\n%.300s", name, err, output)
		}
	}
}

func TestHLSLAssumptions(t *testing.T) {
	for text, want := range map[string]string{
		"CBV(b010, space=00, flags=00)":                                                "CBV(b8)",
		"StaticSampler(s0, minLOD=-010, maxLOD=010.5)":                                 "StaticSampler(s0, minLOD=-8, maxLOD=10.5)",
		"#ifdef A\n#define RS \"CBV(b1)\"\n#else\n#define RS \"CBV(b2)\"\n#endif":      "CBV(b2)",
		"#define RS \"CBV(b1)\"\n#if A > 1\n#undef RS\n#define RS \"CBV(b2)\"\n#endif": "CBV(b1)",
		"[RootSignature(\"CBV(b1)\"\n#ifdef A\n\", CBV(b2)\"\n#endif\n)]":              "CBV(b1)",
		"#if A\n[RootSignature(\"CBV(b1)\")]\n#endif\n[RootSignature(\"CBV(b2)\")]":    "CBV(b2)",
	} {
		file, diagnostics := codec.CompileHLSL(text, codec.HLSLOptions{})
		if file == nil || len(diagnostics) != 1 || diagnostics[0].Level != codec.Warning {
			t.Fatalf("%q: got %s, want one warning", text, show(diagnostics))
		}
		sameBytes(t, file.Bytes(), compile(t, want, codec.HLSLOptions{}).Bytes())
	}
}

func TestHLSLLimits(t *testing.T) {
	nested := func(call string, n int) string { return strings.Repeat(call+"(", n) + "1" + strings.Repeat(")", n) }
	for _, test := range []struct{ text, want string }{
		{"CBV(b0)" + strings.Repeat(" ", 16<<20), "16 MiB"},
		{strings.Repeat("#if 1\n", 250_001), "250,000 directives"},
		{"#define F(x) x x x x\n[RootSignature(" + nested("F", 30) + ")]", "250,000 tokens"},
		{"#define P(x) x ## x\n#define F(x) P(x)\n[RootSignature(" + nested("F", 50) + ")]", "250,000 tokens"},
		{"#define F(x) x\n[RootSignature(" + nested("F", 100) + ")]", "64 deep"},
		{"#if " + nested("", 100) + "\n#define RS \"\"\n#endif", "cannot be evaluated"},
	} {
		if _, diagnostics := codec.CompileHLSL(test.text, codec.HLSLOptions{}); !mentions(diagnostics, codec.Error, test.want) {
			t.Errorf("%.40q: got %s, want %s", test.text, show(diagnostics), test.want)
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

		"CBV(b09)":                      "1:5 warning leading zero",
		"CBV(b0, \\\nspace=010)":        "2:7 warning DXC reads decimal",
		"\"CBV(b0), // c \\\nSRV(t0)\"": `1:11 error "/" is not an element`,
		"#define RS A \",SRV(t0)\"\n#define A \"CBV(b0)\"": "1:1 error RS or A",
		"#define RS ELSEWHERE \"\"\n#define A \"CBV(b0)\"": "1:1 error RS or A",
		"#define A \"\"\n#define A \"CBV(b0)\"":            "2:9 warning defined again",
		"#define S(x) #x\n#define A \"CBV(b\" S(N) \")\"":  `2:16 error "bN" is not`,
		"#define S(x) #x\n#define A S(CBV(b0, spcae=1))":   "2:21 error did you mean space?",
		"#define S(x) #x\n[RootSignature(S(a, b))]":        "2:16 error takes 1 argument, not 2",

		"#ifdef X\n#define A \"CBV(b0)\"\n#endif":                    `1:8 error "X" was taken as undefined`,
		"#if X\n[RootSignature(\"\")]\n#endif":                       "1:5 error no RootSignature attribute applies",
		"#if X(1)\n#else\n#define A \"\"\n#endif":                    "1:2 warning cannot be evaluated",
		"#if -1 > 0u\n#else\n#define A \"\"\n#endif":                 "1:2 warning cannot be evaluated",
		"#include <x>\n#ifndef A\n#define A \"\"\n#endif":            "2:9 warning depends on this condition",
		"#if X\n#define N 1\n#endif\n#if !N\n#define A \"\"\n#endif": `1:5 warning "X" was taken`,
		"#if 1\n#define A \"\"":                                      "1:2 error no #endif",
		"#define A \"\"\n#else":                                      "2:2 error no #if",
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
		"Samplers: [ { ComparisonFunc: 9 } ]":  "no name",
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
	for _, text := range preprocessed {
		f.Add(text + "\n[RootSignature(RS)]")
	}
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
