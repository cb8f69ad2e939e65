package codec_test

import (
	"encoding/base64"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/dxplay/codec"
)

// spell formats each piece of data, of width 1 or 4, as a number.
func spell(data []byte, width int, format string) string {
	var b strings.Builder
	for piece := range slices.Chunk(data, width) {
		if width == 1 {
			fmt.Fprintf(&b, format, piece[0])
		} else {
			fmt.Fprintf(&b, format, binary.LittleEndian.Uint32(piece))
		}
	}
	return b.String()
}

func xxd(data []byte) string {
	var b strings.Builder
	for at := 0; at < len(data); at += 16 {
		var groups []byte
		for pair := range slices.Chunk(data[at:min(at+16, len(data))], 2) {
			groups = fmt.Appendf(groups, " %x", pair)
		}
		fmt.Fprintf(&b, "%08x:%-40s  cafe #|*\n", at, groups)
	}
	return b.String()
}

// rows formats each 16 bytes of data after their offset from a base, with a column of characters that look like hex.
func rows(data []byte, base uint64, format string) string {
	var b strings.Builder
	for at := 0; at < len(data); at += 16 {
		characters := "cafe"
		if at == 0 {
			characters = "DXBC"
		}
		fmt.Fprintf(&b, format, base+uint64(at), fmt.Sprintf("% x", data[at:min(at+16, len(data))]), characters)
	}
	return b.String()
}

// textForms write a container in each way, as an array named g_main where it can have a name.
var textForms = map[string]func([]byte) string{
	"dxc": func(d []byte) string {
		return "#if 0\n; it's { 68, 88, 66, 67 }\n#ifdef X\n#else\n#endif\n#endif\nconst unsigned char g_main[] = {\n" + spell(d, 1, "0x%02x, ") + "\n};\n"
	},
	"fxc": func(d []byte) string {
		return "// a\n#include <b.h>\nconst BYTE g_main[SIZE] =\n{\n" + spell(d, 1, "%4d, /* c */\n") + "};\n"
	},
	"words": func(d []byte) string {
		return "static const DWORD g_main[] = {\n#if 0\nfloat4 main() { return 1; }\n#endif\n" + spell(d, 4, "%#xu,") + "};\n"
	},
	"std::array": func(d []byte) string { return "std::array<uint8_t, 9> g_main{{" + spell(d, 1, "%#o,") + "}};\n" },
	"bare bytes": func(d []byte) string { return spell(d, 1, "0x%02X, ") + "\n" },
	"bare words": func(d []byte) string { return spell(d, 4, "%d\n") },
	"hex":        func(d []byte) string { return fmt.Sprintf("# shader\n% x\n", d) },
	"dense hex":  func(d []byte) string { return fmt.Sprintf("%X\n", d) },
	"xxd":        xxd,
	"xxd -d":     func(d []byte) string { return rows(d, 0, "%08d: %-47s  %s\n") },
	"od -tx1z":   func(d []byte) string { return rows(d, 0, "%07o %-47s  >%s<\n") + fmt.Sprintf("%07o\n", len(d)) },
	"Format-Hex 5": func(d []byte) string {
		return "\n    Path: C:\\a.cso\n\n           00 01 02 03 04\n\n" + rows(d, 0, "%08X   %-47s  %s\n")
	},
	"Format-Hex 7": func(d []byte) string {
		return "   Label: a.cso\n\n   Offset Bytes   Ascii\n   00 01 02 03 04\n   ------ ---- -----\n" + rows(d, 0, "%016X %-47s %s\n")
	},
	"WinDbg": func(d []byte) string { return "0:000> db rcx\n" + rows(d, 0x3a4b0008, "000001c2`%08x  %-47s  %s\n") },
	"lldb":   func(d []byte) string { return "(lldb) x p\n" + rows(d, 0x100008, "%#x: %-47s  %s\n") },
	"certutil": func(d []byte) string {
		return "-----BEGIN CERTIFICATE-----\n" + base64.StdEncoding.EncodeToString(d) + "\n-----END CERTIFICATE-----\n"
	},
	"data URL": func(d []byte) string {
		return "data:application/octet-stream;base64," + base64.StdEncoding.EncodeToString(d) + "\n"
	},
	"class": func(d []byte) string {
		return "public:\n  static constexpr BYTE g_main[] = {" + spell(d, 1, "(BYTE)%#x, ") + "};\n"
	},
	"std::byte":  func(d []byte) string { return "std::byte g_main[] = {" + spell(d, 1, "std::byte{%d}, ") + "};\n" },
	"characters": func(d []byte) string { return "char g_main[] = {" + spell(d, 1, `'\%o', `) + "};\n" },
	"with its YAML": func(d []byte) string {
		return "#if 0\n--- !dxcontainer\nParts:\n#endif\n/*\nParts: []\n*/\nBYTE g_main[] = {" + spell(d, 1, "%d,") + "};\n"
	},
	"hexdump -C":  hex.Dump,
	"base64":      func(d []byte) string { return base64.StdEncoding.EncodeToString(d) + "\n" },
	"base64, URL": func(d []byte) string { return `"` + base64.URLEncoding.EncodeToString(d) + "\"\n" },
}

func TestIdentifyTextForms(t *testing.T) {
	want := [][]byte{encode(t, part("Name: PRIV, Content: fbfffefd 00000000")), encode(t, "Parts: []")}
	savings := map[string]func(string) string{
		"plain":  func(s string) string { return s },
		"CRLF":   func(s string) string { return "\ufeff\r\n" + strings.ReplaceAll(s, "\n", " \r\n\r\n") },
		"NUL":    func(s string) string { return s + "\x00" },
		"UTF-16": func(s string) string { return inUTF16(binary.BigEndian, s) },
	}
	for name, form := range textForms {
		for saving, save := range savings {
			t.Run(name+"/"+saving, func(t *testing.T) {
				text := form(want[0]) + form(want[1])
				in, err := codec.Identify(save(text))
				if err != nil || len(in.Containers) != 2 || in.Text != "" {
					t.Fatalf("got %+v and %v from:\n%s", in, err, text)
				}
				for i, found := range in.Containers {
					sameBytes(t, found.Data, want[i])
					if (found.Name == "g_main") != strings.Contains(text, "g_main") {
						t.Errorf("container %d is named %q", i, found.Name)
					}
				}
			})
		}
	}
}

func TestIdentifyBytes(t *testing.T) {
	for text, want := range map[string]string{
		"DXBC\x00\xff":         "DXBC\x00\xff",
		"[68, 88, 66, 67, -1]": "DXBC\xff",
		"{\u00a068,\u00a088, 66, 67, 010, 0, 255, 0x1, }": "DXBC\x08\x00\xff\x01",
		"44-58-42-43-0\n1": "DXBC\x01",
		"RFhCQw\nE":        "DXBC\x01",
		"10: 4458 4243\n":  "",
		"0010: 4458 4243\n0014: 0102\n*\n001a: 03":               "DXBC\x01\x02\x01\x02\x01\x02\x03",
		"int a[] = {1, 2, 3, 4}, b[] = {0x43425844};":            "DXBC",
		"#if 0\n{68,88,66,67,1}\n#else\n{68,88,66,67,2}\n#endif": "DXBC\x02",

		`{'D', 'X', 'B', 'C', '\0', '\x1', '\'', '"', '\n', ',', '}'}`:         "DXBC\x00\x01'\"\n,}",
		"{static_cast<unsigned char>(68), BYTE(88), (66), (char)67, (char)-1}": "DXBC\xff",
		"static A = &[68, 88, 66, 67];":                                        "DXBC",
		"0x4010 <g>:\t0x44\t0x58\t0x42\t0x43\n0x4014 <g+4>:\t0x01":             "DXBC\x01",
		"0000: 4458 4243 0000 0000\n0008: 0000 0000\n0012: 01\n*\n0015: 02":    "DXBC\x00\x00\x00\x00\x00\x00\x00\x00\x01\x01\x01\x02",
	} {
		in, err := codec.Identify(text)
		if err != nil || (len(in.Containers) == 1) != (want != "") || want != "" && string(in.Containers[0].Data) != want {
			t.Errorf("%q gives %+v and %v, want %q", text, in, err, want)
		}
	}
}

func TestIdentifyYAML(t *testing.T) {
	texts := []string{
		"", "hello", "Parts: [", "- Name: SV_Position; CBV(b0)",
		"Prts:\n  - Content: [ 0x44, 0x58, 0x42, 0x43 ]",
		"# 44 58 42 43\n" + part("Name: PRIV, Content: 44584243"),
		"RUN: x { 68, 88, 66, 67 }\n--- !dxcontainer\n",
		`{"Parts": [{"Name": "PRIV", "Content": [68, 88, 66, 67]}]} # float4;`,
		"Parts: \x00",
		"#if 0\nParts: [ { Content: [ 68, 88, 66, 67 ] } ]",
		"Lesson: a/*\nParts: [] # */ { 68, 88, 66, 67 }",
		"Path: a\nLabel: b",
	}
	for _, s := range samples(t) {
		texts = append(texts, s.text)
	}
	for _, text := range texts {
		if in, err := codec.Identify(inUTF16(binary.LittleEndian, text)); err != nil || in.Text != text || in.Containers != nil {
			t.Errorf("%.60q gives %d containers, %.60q and %v", text, len(in.Containers), in.Text, err)
		}
	}
}

var refusedInputs = []struct{ data, want string }{
	{"Microsoft C/C++ MSF 7.00\r\n\x1aDS\x00DXBC", "this is a PDB, not a DXContainer; a shader PDB"},
	{"\x03\x02\x23\x07\x00", "this is SPIR-V"},
	{"BC\xc0\xde", "this is bare LLVM bitcode"},
	{"MZ\x90\x00DXBC", "this is a Windows DLL or program, not a DXContainer; none was found inside it"},
	{"PK\x03\x04", "this is a compressed archive"},
	{"\x89PNG\x00", "this is a PNG image"},
	{inUTF16(binary.LittleEndian, "DXBC\x00"), "this container was saved as text"},
	{"static int a[] = {1, 2, 3, 4};\nfloat4 main() : SV_Target { return 1; }", "this is HLSL source"},
	{`#define RS "RootFlags(0), CBV(b0)"`, "this is a root signature in HLSL"},
	{"; Input signature:\ntarget triple = \"dxil-ms-dx\"", "this is a shader's disassembly"},
	{"uint32_t a[] = { 0x07230203, 0 };", "line 1, column 16: this array holds SPIR-V"},
	{"BYTE a[] = { 88, 66, 67, 0 };", "line 1, column 12: this array starts with 58 42 43 00"},
	{"BYTE a[] =\n{ 68, 88, 66, 67, 1,", "line 2, column 1: the array has no closing }; it ends after 5 bytes"},
	{"{ 68, 88, 66, 67,\n 256 }", `line 2, column 2: "256" does not fit in 8 bits`},
	{"{ 0x43425844, 0x100000000 }", `line 1, column 15: "0x100000000" does not fit in 32 bits`},
	{"{ 68, 88, 66, 67,, 1 }", `line 1, column 18: the list of the container's bytes has ","`},
	{"68, 88, 66, 67, \u2026", "line 1, column 17: the list of the container's bytes has \"\u2026\""},
	{"{ 68, 88, 66, 67,\n#ifdef A\n1\n#endif\n}", "line 2, column 1: the array depends on this directive"},
	{"{ 68, 88, 66, 67, 256, }", `line 1, column 19: "256" does not fit`},
	{"\n#if 0\n{ 68, 88, 66, 67 }", "line 2, column 1: this #if 0 has no #endif"},
	{"44 58 42 43 0 11", "line 1, column 13: this hex digit is left over"},
	{"44584243\n0g", `line 2, column 2: the container's text has "g" where a hex digit`},
	{"0000: 4458 4243\n0008: 00", "line 2, column 1: the dump's row is at 0x8, but the rows before it end at 0x4"},
	{"0000: 4458 4243\n*", "line 2, column 1: the dump ends with *"},
	{"00000000: 43425844 b6c557ce  DXBC.W..", "line 1, column 1: this dump has 32-bit words"},
	{" 43425844 b6c557ce", "line 1, column 2: this dump has 32-bit words"},
	{"0000: 4458 4243\n*\nffffffffff: 00", "line 3, column 1: the container is larger than the limit of 32 MiB"},
	{"0000000 5844 4342 cb5e", "line 1, column 1: this dump has 16-bit words"},
	{"0000000 054104 041502 145536", "line 1, column 1: this dump has 16-bit words"},
	{"0000: 4458 4243 0000 0000 0000\n0010: 00\n0012: 00", "line 3, column 1: the dump's row is at 12, but the rows before it end at 11"},
	{"{ 68, 88, 66, 67, SWAP(1) }", `line 1, column 19: the list of the container's bytes has "SWAP"`},
	{"{ 68, 88, 66, 67, (BYTE)(1 + 2) }", `line 1, column 28: the list of the container's bytes has "+"`},
	{"\x01\x00\x00\x00", "this is a binary file"},
	{"RFhCQwAAA", "line 1, column 9: the base64 ends in the middle of a byte"},
	{"RFhCQw\x1b", `line 1, column 7: the container's text has "\x1b"`},
	{strings.Repeat("{0x43425844}", 10_001), "the text holds more containers than the limit of 10,000"},
}

func TestIdentifyRefuses(t *testing.T) {
	for _, test := range refusedInputs {
		if _, err := codec.Identify(test.data); err == nil || !strings.HasPrefix(err.Error(), test.want) {
			t.Errorf("%.60q gives %v, want %q", test.data, err, test.want)
		}
	}
}

func TestIdentifyBoundsItsSearch(t *testing.T) {
	const array = "{68, 88, 66, 67};"
	if _, err := codec.Identify(array + strings.Repeat("{", 8_000_000)); err == nil || !strings.Contains(err.Error(), "8,000,000") {
		t.Errorf("endless tokens give %v", err)
	}
	if in, err := codec.Identify("{" + strings.Repeat("1,", 8_000_000) + "};" + array); len(in.Containers) != 1 {
		t.Errorf("a container after a long array of something else gives %v", err)
	}
}

func FuzzIdentify(f *testing.F) {
	for _, form := range textForms {
		f.Add(form(encode(f, "Parts: []")))
	}
	for _, test := range refusedInputs {
		f.Add(test.data[:min(len(test.data), 200)])
	}
	f.Fuzz(func(t *testing.T, data string) {
		in, err := codec.Identify(data)
		if refusal, ok := errors.AsType[*codec.InputError](err); err != nil && (!ok || !printable(refusal.Message)) {
			t.Errorf("bad error %q", err)
		}
		for _, found := range in.Containers {
			if !codec.IsContainer(found.Data) || !printable(found.Name) {
				t.Errorf("found %q, named %q", found.Data, found.Name)
			}
		}
	})
}
