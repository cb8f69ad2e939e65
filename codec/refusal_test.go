package codec_test

import (
	"bytes"
	"strings"
	"testing"

	"example.com/dxplay/codec"
	"example.com/dxplay/internal/testenv"
)

const png = "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR"

func partData(t *testing.T, keys string) string {
	t.Helper()
	return string(mustEncode(t, part(keys)).File.Parts()[0].Data)
}

func TestRefusalsSayWhatTheFileIs(t *testing.T) {
	for data, want := range map[string]string{
		"\x00\x03\xff\xff\xff\xff\x00\x00": "a Direct3D 9 shader (ps_3_0)",
		"\x01\x01\xfe\xff\xff\xff\x00\x00": "a Direct3D 9 shader (vs_1_1)",
		"\x01\x09\xff\xfe\x00":             "a Direct3D 9 effect",
		"\x01\x20\xff\xfe\x00":             "a Direct3D 11 effect",
		png:                                "a PNG image",
		"a" + strings.Repeat("\x00", 256) + "ustar\x00":                       "a tar archive",
		"\x50\x00\x01\x00\x03\x00\x00\x00\x3e\x00\x00\x01":                    "a bare SHEX part",
		"SFI0\x08\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00":                "a lone SFI0 part",
		partData(t, "Name: RTS0, RootSignature: {}"):                          "a bare RTS0 part",
		partData(t, "Name: PSV0, PSVInfo: { ShaderStage: Pixel }"):            "a bare PSV0 part",
		partData(t, "Name: DXIL, Program: {}"):                                "a bare DXIL part",
		partData(t, "Name: ISG1, Signature: { Parameters: [ { Name: A } ] }"): "a bare signature part",
	} {
		if _, err := codec.Identify(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: got %v, want %s", data, err, want)
		}
		if _, diagnostics := codec.CompileHLSL(data, codec.HLSLOptions{}); !mentions(diagnostics, codec.Error, want, "not HLSL") {
			t.Errorf("%.30q as HLSL: got %s, want %s", data, show(diagnostics), want)
		}
	}
	for text, want := range map[string]string{
		"version https://git-lfs.github.com/spec/v1\noid sha256:ab\nsize 12\n": "Git LFS pointer",
		"<!DOCTYPE html>\n<html></html>":                                       "a web page",
		"#version 450\nvoid main() {}":                                         "GLSL",
	} {
		if _, err := codec.Identify(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: got %v, want %s", text, err, want)
		}
	}
}

func TestCheckReplacement(t *testing.T) {
	file, root := mustEncode(t, "Parts: []").File, partData(t, "Name: RTS0, RootSignature: { Parameters: [ { ParameterType: CBV } ] }")
	for _, test := range []struct {
		name, data string
		fits       bool
		level      codec.Level
		want       string
	}{
		{"RTS0", root, true, 0, ""},
		{"PRIV", png, true, 0, ""},
		{"SFI0", "MZ\x00\x00\x00\x00\x00\x00", true, 0, ""},
		{"RTS0", "CBV(b0,)", true, codec.Warning, "DXC refuses"},
		{"DXIL", "BC\xC0\xDE", true, codec.Warning, "no program header to keep"},
		{"RTS0", "CBV(t0)", false, codec.Error, "wrong class"},
		{"RTS0", png, false, codec.Error, "a PNG image"},
		{"PSV0", "BC\xC0\xDE", false, codec.Error, "bitcode"},
		{"RTS0", root[:30], false, codec.Warning, "cut short"},
		{"RTS0", "", false, codec.Warning, "empty"},
		{"RTS0", partData(t, "Name: DXIL, Program: {}"), false, codec.Warning, "a bare DXIL part"},
		{"DXIL", root, false, codec.Warning, "a bare RTS0 part"},
		{"SHEX", "Some notes on this shader.", false, codec.Warning, "it is text"},
		{"HASH", "\x00\x01", false, codec.Warning, "2 bytes, not 20"},
	} {
		r := codec.Replacement{Name: test.name, Data: []byte(test.data)}
		diagnostics, fits := file.CheckReplacement(r)
		if fits != test.fits || (test.want == "") != (len(diagnostics) == 0) || test.want != "" && !mentions(diagnostics, test.level, test.want) {
			t.Errorf("%s = %.20q: fits is %v, with %s", test.name, test.data, fits, show(diagnostics))
		}
		if _, err := file.Change(codec.Change{Set: []codec.Replacement{r}}); (err != nil) != (test.level == codec.Error) {
			t.Errorf("%s = %.20q: the change gives %v", test.name, test.data, err)
		}
	}
}

func TestRealPartsFitTheirPlaces(t *testing.T) {
	for _, real := range testenv.RealContainers(t) {
		file := read(t, real.Data)
		if len(real.Data) > 20_000 || mentions(file.Check(), codec.Warning) {
			continue
		}
		for _, p := range file.Parts() {
			if diagnostics, fits := file.CheckReplacement(codec.Replacement{Name: p.Name, Data: p.Data}); !fits || len(diagnostics) > 0 {
				t.Errorf("%s, %s: %s", real.Name, p.Name, show(diagnostics))
			}
		}
	}
}

func TestBareBitcodeGetsAProgramHeader(t *testing.T) {
	program := func(name, bitcode string) string {
		return "Name: " + name + ", Program: { ShaderKind: Mesh, MinorVersion: 5, DXIL: 42 43 C0 DE " + bitcode + " }"
	}
	module := []byte("BC\xC0\xDE\x01\x02\x03\x04")
	want := []byte(partData(t, program("DXIL", "01 02 03 04")))
	for _, name := range []string{"DXIL", "ILDB", "STAT"} {
		data, err := mustEncode(t, part(program("DXIL", ""))).File.Change(codec.Change{Set: []codec.Replacement{{Name: name, Data: module}}})
		if err != nil {
			t.Fatal(err)
		}
		parts := read(t, data).Parts()
		sameBytes(t, parts[len(parts)-1].Data, want)
	}
	data, _ := mustEncode(t, part("Name: PSV0, PSVInfo: { ShaderStage: Compute }")).File.Change(codec.Change{Set: []codec.Replacement{{Name: "DXIL", Data: module}}})
	if got := read(t, data).Parts()[1].Data; !bytes.Equal(got, []byte(partData(t, "Name: DXIL, Program: { ShaderKind: Compute, DXIL: 42 43 C0 DE 01 02 03 04 }"))) {
		t.Errorf("a new header is % X", got)
	}
}
