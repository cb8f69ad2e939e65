//go:build !js

package codec_test

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"example.com/dxplay/internal/testenv"
)

// runLitTest exports a container, and runs the test under LLVM 22.
func runLitTest(t *testing.T, data []byte) (text, warnings string) {
	t.Helper()
	if testing.Short() {
		t.Skip("skipped: runs LLVM")
	}
	text, diagnostics := read(t, data).LitTest()
	built, err := testenv.Lit(t, text)
	if err != nil || !strings.Contains(text, "| obj2yaml | FileCheck") {
		t.Fatalf("%v, with %s from\n%.5000s", err, show(diagnostics), text)
	}
	if strings.Count(text, "\n## - ") != len(diagnostics) {
		t.Errorf("the comments do not tell of all of %s", show(diagnostics))
	}
	if !strings.Contains(text, "its bytes will differ") {
		sameBytes(t, built, data)
	}
	return text, show(diagnostics)
}

func TestLitTestsOfSamplesPass(t *testing.T) {
	for _, sample := range samples(t) {
		t.Run(sample.name, func(t *testing.T) {
			t.Parallel()
			runLitTest(t, encode(t, sample.text))
		})
	}
}

func TestLitTestsOfRealShadersPass(t *testing.T) {
	for i, file := range testenv.RealContainers(t) {
		if i%16 != 0 || len(file.Data) > 20_000 {
			continue
		}
		t.Run(file.Name, func(t *testing.T) {
			t.Parallel()
			if _, warnings := runLitTest(t, file.Data); strings.Contains(warnings, "renamed") {
				t.Errorf("a part goes unchecked: %s", warnings)
			}
		})
	}
}

const (
	litProgram = "Name: DXIL, Program: { ShaderKind: 5, DXIL: 4243C0DE0102030405060708090A0B0C0D0E0F10 }"
	litPSV     = "Name: PSV0, PSVInfo: { Version: 2, ShaderStage: 5, NumThreadsX: 8 }"
	litFlags   = "Name: SFI0, Flags: { Doubles: true }"
)

func litRoot(keys string) string { return "Name: RTS0, RootSignature: { " + keys + " }" }

func TestLitTestSaysWhatLLVMCannotDo(t *testing.T) {
	for _, test := range []struct{ text, warning, stillChecked string }{
		{parts("Name: PRIV, Content: 01", litPSV, litProgram), "moved by 3 bytes", "NumThreadsX: +8"},
		{parts(litPSV, litFlags), "without a program", "Doubles: +true"},
		{parts(litFlags, litFlags), "a second SFI0", "Doubles: +true"},
		{parts(litFlags, "Name: DXIL, Content: 01"), "has no fields", "Doubles: +true"},
		{parts(litFlags, litRoot("Version: 3, Parameters: [ { ParameterType: CBV, Descriptor: {} } ]")), "version 1.2", "Doubles: +true"},
		{parts(litRoot("Samplers: [ { Filter: 84 } ]"), litFlags), "no name for", "Doubles: +true"},
		{parts(litRoot("Samplers: [ { MinLOD: 1.234567 } ]")), "six digits", `MinLOD: +1\.23457`},
		{parts(litFlags, litProgram) + "Header: { PartOffsets: [ 40, 64 ] }", "bytes before", "ShaderKind: +5"},
		{parts(litFlags) + "Patches: [ { Field: Header.FileSize, Value: 8 } ]", "too small", "Doubles: +true"},
		{parts(litFlags) + `Patches: [ { Field: "Parts[0].Size", Value: 99 } ]`, "false Size", "Doubles: +true"},
		{parts("Name: ISG1, Signature: { Parameters: [ { Name: [ 0x41, 0xFF ] } ] }"), "not UTF-8", `Name: +'A\?'`},
		{parts(`Name: ISG1, Signature: { Parameters: [ { Name: "AB\u200B" } ] }`), "rare character", `Name: +"AB`},
		{parts(litFlags, "Name: DXIL, Size: 24"), "leaves its bytes out", "Doubles: +true"},
	} {
		t.Run(test.warning, func(t *testing.T) {
			t.Parallel()
			text, warnings := runLitTest(t, encode(t, test.text))
			if !strings.Contains(warnings, test.warning) || !regexp.MustCompile("CHECK-NEXT: +"+test.stillChecked).MatchString(text) {
				t.Errorf("got %s and\n%s", warnings, text)
			}
		})
	}
}

func TestLitTestFailsWhenAFieldChanges(t *testing.T) {
	signature := "Name: ISG1, Signature: { Parameters: [ { Name: 'A{{.*}}', Mask: 1 } ] }"
	text, _ := runLitTest(t, encode(t, parts("Name: PRIV, Content: 01", litFlags, signature, litPSV, litProgram, litRoot("Samplers: [ {} ]"))))
	if strings.Contains(text, "MD5") {
		t.Fatal("the MD5 would catch every change")
	}
	if _, checks, _ := strings.Cut(text, "\n...\n"); strings.Contains(checks, "0x10 ]") {
		t.Errorf("all the bitcode is in\n%s", checks)
	}
	// Each pattern first matches in the YAML.
	for pattern, changed := range map[string]string{
		"Doubles: +true":     "Doubles: false",
		` Mask: +1\n`:        " Mask: 15\n",
		`"A.*"`:              `"ABCDEFG"`,
		"NumThreadsX: +8":    "NumThreadsX: 9",
		"0x42, 0x43, 0xC0":   "0x42, 0x43, 0xC1",
		"MaxAnisotropy: +16": "MaxAnisotropy: 1",
	} {
		t.Run(pattern, func(t *testing.T) {
			t.Parallel()
			edited := strings.Replace(text, regexp.MustCompile(pattern).FindString(text), changed, 1)
			if _, err := testenv.Lit(t, edited); err == nil || !strings.Contains(err.Error(), "error: CHECK") {
				t.Errorf("FileCheck does not object: %v", err)
			}
		})
	}
}

func TestNamesDoNotBecomeLitDirectives(t *testing.T) {
	var parameters []string
	for _, name := range []string{
		"RUN: false", "A XFAIL: *", "it's REQUIRES: x", "UNSUPPORTED:", `\ "DEFINE: %{a} = b"`, "END.", "CHECK-COUNT-x", "é CHECK: x",
		"\n# ALLOW_RETRIES: 9", "%s", "[[[A=b]]", "[[#1]]", "{{{.*}}}", "CHECK-MD5: 0", "COM: x", "\n  - Name: x", " a\t b,", "\x7F\r\u2028",
	} {
		parameters = append(parameters, "{ Name: "+strings.ReplaceAll(strconv.Quote(name), "[", `\x5B`)+" }")
	}
	signature := "Name: ISG1, Signature: { Parameters: [ " + strings.Join(parameters, ", ") + " ] }"
	ours := regexp.MustCompile(`(?m)^# (RUN: (yaml2obj|md5sum) .*|CHECK(-NEXT|-MD5)?:)`)
	directive := regexp.MustCompile(`(RUN|XFAIL|REQUIRES|UNSUPPORTED|DEFINE|ALLOW_RETRIES|COM):|END\.|CHECK|\[\[`)
	for _, document := range []string{
		parts(signature),
		// A part's name also reaches the comments.
		parts("Name: 'END.', Content: 01", "Name: 'RUN:', Content: 01", "Name: 'COM:', Content: 01", `Name: "\x5B\x5B{{", Content: 01`),
	} {
		text, _ := runLitTest(t, encode(t, document))
		if found := directive.FindString(ours.ReplaceAllString(text, "")); found != "" {
			t.Errorf("%s is in\n%s", found, text)
		}
	}
	if text, warnings := runLitTest(t, encode(t, parts(signature))); warnings != "" || !strings.Contains(text, "# CHECK-MD5: ") {
		t.Errorf("the names are not kept exactly: %s", warnings)
	}
}

func TestLitTestSaysWhenNoFieldIsChecked(t *testing.T) {
	// The second name is the end of the first, and LLVM would store it apart.
	signature := words(2, 8) + words(0, 72, 0, 0, 0, 0, 0, 0) + words(0, 73, 0, 0, 0, 1, 0, 0) + "ABCDEFG\x00"
	text, warnings := read(t, encode(t, parts(content("ISG1", signature), litFlags))).LitTest()
	if !strings.Contains(show(warnings), "no field is checked") || strings.Contains(text, "CHECK") {
		t.Errorf("got %s and\n%s", show(warnings), text)
	}
	if _, err := testenv.Lit(t, text); err != nil {
		t.Error(err)
	}
}
