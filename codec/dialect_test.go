package codec_test

import (
	"strings"
	"testing"

	"example.com/dxplay/codec"
)

func rootSignature(keys string) string { return part("Name: RTS0, RootSignature: { " + keys + " }") }
func psv(keys string) string           { return part("Name: PSV0, PSVInfo: { ShaderStage: 0, " + keys + " }") }

// table makes a root signature with one table of one range.
func table(signatureKeys, tableKeys, rangeKeys string) string {
	return rootSignature(signatureKeys + "Parameters: [ { ParameterType: DescriptorTable, Table: { " + tableKeys +
		"Ranges: [ { RangeType: SRV, BaseShaderRegister: 5, " + rangeKeys + " } ] } } ]")
}

func TestRefusals(t *testing.T) {
	const one = "Parts: [ { Name: PRIV, Size: 4 } ]\n"
	tests := []struct{ name, text, words string }{
		{"body larger than its Size", part("Name: RTS0, Size: 20, RootSignature: {}"), "Size 24"},
		{"Content larger than its Size", part("Name: PRIV, Size: 2, Content: 01 02 03"), "Size 3"},
		{"too wide for a nibble", part("Name: DXIL, Program: { MajorVersion: 16 }"), "MajorVersion 15"},
		{"too wide for a byte", part("Name: DXIL, Program: { DXILMinorVersion: 256 }"), "DXILMinorVersion 255"},
		{"too wide for a bit field", psv("Version: 1, SigInputElements: [ { StartCol: 4 } ]"), "StartCol 3"},
		{"too wide for a word", psv("MinimumWaveLaneCount: 0x100000000"), "MinimumWaveLaneCount"},
		{"too wide for a list of bytes", part("Name: PRIV, Content: [ 1, 256 ]"), "Content"},
		{"too many elements to count", psv("Version: 1, SigInputElements: [" + strings.Repeat(" {},", 256) + " ]"), "SigInputElements 255"},
		{"too many rows to count", psv("Version: 1, SigInputElements: [ { Indices: [" + strings.Repeat(" 0,", 256) + " ] } ]"), "Indices 255"},
		{"five streams", psv("Version: 1, SigOutputVectors: [ 0, 0, 0, 0, 0 ]"), "SigOutputVectors"},
		{"short header digest", "Header: { Hash: [ 1, 2 ] }\n" + one, "Hash 16"},
		{"long header digest", "Header: { Hash: " + strings.Repeat("ab", 17) + " }\n" + one, "Hash 16"},
		{"empty HASH digest", part("Name: HASH, Hash: { Digest: [] }"), "Digest 16"},
		{"name over 4 bytes", part("Name: ABCDE, Size: 0"), "Name 4"},
		{"name of 4 characters but 5 bytes", part("Name: ABCé, Size: 0"), "Name 4"},
		{"unknown PSV version", psv("Version: 5"), "Version 4"},
		{"body under the wrong name", part("Name: SFI0, RootSignature: {}"), "RootSignature RTS0"},
		{"body under an unknown name", part("Name: ABCD, Program: {}"), "Program DXIL"},
		{"body and Content", part("Name: RTS0, RootSignature: {}, Content: '00'"), "Content"},
		{"FileSize too small", "Header: { FileSize: 47 }\n" + one, "FileSize 48"},
		{"part inside the table", "Header: { PartOffsets: [ 32 ] }\n" + one, "PartOffsets 36"},
		{"more offsets than parts", "Header: { PartOffsets: [ 36, 48 ] }\n" + one, "PartOffsets"},
		{"parameters out of place", rootSignature("RootParametersOffset: 28"), "RootParametersOffset 24"},
		{"samplers out of place", rootSignature("StaticSamplersOffset: 28"), "StaticSamplersOffset 24"},
		{"key of a later version", psv("Version: 2, EntryName: main"), "EntryName 3"},
		{"key of another stage", psv("PayloadSizeInBytes: 4"), "PayloadSizeInBytes"},
		{"payload of another type", rootSignature("Parameters: [ { ParameterType: CBV, Constants: {} } ]"), "Constants"},
		{"unknown enum name", rootSignature("Parameters: [ { ParameterType: CVB } ]"), "ParameterType CBV"},
		{"odd count of hex digits", part("Name: PRIV, Content: abc"), "Content"},
		{"plus sign", part("Name: PRIV, Size: +4"), "Size"},
		{"underscore", part("Name: PRIV, Size: 1_0"), "Size"},
		{"eight in octal", part("Name: PRIV, Size: 08"), "Size"},
		{"number for a boolean", rootSignature("AllowStreamOutput: 1"), "AllowStreamOutput"},
		{"YAML's infinity", rootSignature("Samplers: [ { MaxLOD: .inf } ]"), "MaxLOD"},
		{"alias", "Parts: [ &p { Name: PRIV }, *p ]", "lias"},
		{"tag of another format", "--- !ELF\n" + one, "dxcontainer"},
		{"patch of no field", one + "Patches: [ { Field: Header.Nothing, Value: 1 } ]", "Header.Nothing"},
		{"patch too wide for its field", one + "Patches: [ { Field: Header.Version.Major, Value: 65536 } ]", "Value"},
		{"patch that does nothing", one + "Patches: [ {} ]", "Patches[0]"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			doc := codec.Encode(test.text, codec.Options{})
			checkDocument(t, test.text, doc)
			if !mentions(doc.Diagnostics, codec.Error, strings.Fields(test.words)...) {
				t.Errorf("want an error with %q, got:\n%s", test.words, show(doc.Diagnostics))
			}
		})
	}
}

func TestBytes(t *testing.T) {
	const body = 44 // where the data of an only part starts
	tests := []struct {
		name, text string
		at         int
		want       string // the bytes from at to the end
		warning    string // a word in it; "" for no warning
	}{
		{
			"nothing counted by hand", rootSignature("Parameters: [ { ParameterType: CBV, Descriptor: { ShaderRegister: 7 } } ]"),
			20, words(1, 92, 1, 36) + "RTS0" + words(48, 2, 1, 24, 0, 48, 0, 2, 0, 36, 7, 0, 0), "",
		},
		{
			"Program on ILDB", part("Name: ILDB, Program: { MajorVersion: 6, MinorVersion: 2, ShaderKind: 5, DXILMajorVersion: 1, DXILMinorVersion: 2, DXIL: 4243c0de }"),
			body, words(0x50062, 7) + "DXIL" + words(0x102, 16, 4) + "BC\xc0\xde", "",
		},
		{
			"Program.Size in bytes under a stated Size", part("Name: DXIL, Size: 28, Program: { MajorVersion: 6, MinorVersion: 0, ShaderKind: 5, DXILMajorVersion: 1, DXILMinorVersion: 0, DXIL: 4243c0de }"),
			body + 4, words(28) + "DXIL" + words(0x100, 16, 4) + "BC\xc0\xde", "Size",
		},
		{
			"Signature on ISGN", part("Name: ISGN, Signature: { Parameters: [ { Name: ABC, Index: 1, CompType: Float32, Register: 2, Mask: 3 } ] }"),
			body, words(1, 8, 32, 1, 0, 3, 2, 3) + "ABC\x00", "",
		},
		{
			"PSV version 4", psv("Version: 4, EntryName: '', NumBytesGroupSharedMemory: 9"),
			body, words(56, 0, 0, 0, 0, 0, 0xFFFFFFFF, 0, 0, 0, 0, 0, 0, 0, 9, 0, 4, 0, 0), "",
		},
		{
			"gap after a body", "Header: { PartOffsets: [ 40, 60 ] }\nParts: [ { Name: SFI0, Flags: { Doubles: true } }, { Name: PRIV, Content: ff } ]",
			40, "SFI0" + words(8, 1, 0, 0) + "PRIV" + words(1) + "\xff", "gap",
		},
		{"last part without a body", part("Name: SFI0, Size: 8"), body, words(0, 0), ""},
		{"signature without a body", part("Name: ISG1, Size: 8"), body, words(0, 8), ""},
		{"Size larger than the body", part("Name: PRIV, Size: 4, Content: ff"), body, words(0xFF), ""},
		{"short name", part("Name: AB, Size: 0"), 36, "AB\x00\x00" + words(0), ""},
		{"wrong PartCount", "Header: { PartCount: 3 }\n" + part("Name: PRIV, Size: 0"), 24, words(44, 1, 36) + "PRIV" + words(0), "PartCount"},
		{"FileSize too large", "Header: { FileSize: 99 }\nParts: []", 24, words(99, 0), "FileSize"},
		{"<none> is absent", "Header: { FileSize: <none> }\nParts:\n", 24, words(32, 0), ""},
		{"wrong NumRootParameters", rootSignature("NumRootParameters: 2"), body, words(2, 0, 24, 0, 24, 0), "NumRootParameters"},
		{
			"wrong NumRanges", table("", "NumRanges: 9, ", "NumDescriptors: 3, OffsetInDescriptorsFromTableStart: 0"),
			body + 36, words(1, 44, 0, 3, 5, 0, 0, 0), "NumRanges",
		},
		{
			"flag on too old a version", table("Version: 1, ", "", "NumDescriptors: 3, OffsetInDescriptorsFromTableStart: 0, DATA_STATIC: true"),
			body + 44, words(0, 3, 5, 0, 0), "DATA_STATIC",
		},
		{
			"-1 in a range", table("", "", "NumDescriptors: -1, OffsetInDescriptorsFromTableStart: -1"),
			body + 44, words(0, 0xFFFFFFFF, 5, 0, 0, 0xFFFFFFFF), "",
		},
		{
			"a sampler's defaults", rootSignature("Samplers: [ { ShaderRegister: 3 } ]"),
			body + 24, words(0x55, 1, 1, 1, 0, 16, 4, 2, 0, 0x7F7FFFFF, 3, 0, 0), "",
		},
		{
			"wrong ResourceStride", psv("Version: 0, ResourceStride: 24, Resources: [ { Type: CBV, UpperBound: 6 } ]"),
			body + 28, words(1, 16, 2, 0, 0, 6), "ResourceStride",
		},
		{
			"numbers for a resource", psv("Version: 2, Resources: [ { Type: 7, UpperBound: 6, Kind: 11, Flags: 1 } ]"),
			body + 52, words(1, 24, 7, 0, 0, 6, 11, 1, 4, 0, 0), "",
		},
		{"LLVM's numbers", part("Name: PRIV, Content: [ 010, 0o10, 0b11, 0X1f, '7', ]"), body, "\x08\x08\x03\x1f\x07", ""},
		{"hex that looks like a number", part("Name: PRIV, Content: 00101e10"), body, "\x00\x10\x1e\x10", ""},
		{"Content on a modelled part", part("Name: SFI0, Content: 01000000 00000000"), body, words(1, 0), ""},
		{"patches in order", part("Name: PRIV, Size: 4") + "Patches: [ { Offset: 44, Bytes: 01 02 }, { Offset: 45, Bytes: [ 3 ] } ]", body, words(0x301), ""},
		{"patch past the end", "Parts: []\nPatches: [ { Offset: 34, Bytes: FF } ]", 24, words(32, 0) + "\x00\x00\xff", "FileSize"},
		{"truncation", "Parts: []\nPatches: [ { Truncate: 26 } ]", 20, words(1) + "\x20\x00", " "},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			doc := mustEncode(t, test.text)
			checkDocument(t, test.text, doc)
			data := doc.File.Bytes()
			sameBytes(t, data[min(test.at, len(data)):], []byte(test.want))
			if mentions(doc.Diagnostics, codec.Warning, test.warning) != (test.warning != "") {
				t.Errorf("want a warning with %q, got:\n%s", test.warning, show(doc.Diagnostics))
			}
			checkContainer(t, data)
		})
	}
}

func TestUnnamedFlagBitsKeepTheirPartNamed(t *testing.T) {
	for _, text := range []string{
		part("Name: SFI0, Content: 01000000 00010080"),
		part("Name: RTS0, Content: 02000000 00000000 18000000 00000000 18000000 01000080"),
	} {
		checkNamedFields(t, checkContainer(t, encode(t, text)))
	}
}

func TestDocumentsAndMacros(t *testing.T) {
	document := func(name string) string { return "--- !dxcontainer\nParts:\n  - Name: " + name + "\n    Size: 0\n" }
	tests := []struct {
		name, text string
		options    codec.Options
		want       string // the part's name; "" for an error
	}{
		{"the first by default", document("AAAA") + document("BBBB"), codec.Options{}, "AAAA"},
		{"the second", document("AAAA") + "...\n# RUN: x\n" + document("BBBB"), codec.Options{Document: 2}, "BBBB"},
		{"past the last", document("AAAA"), codec.Options{Document: 2}, ""},
		{"others are not checked", "--- !ELF\nFileHeader: 1\n" + document("BBBB"), codec.Options{Document: 2}, "BBBB"},
		{"text after the end", document("AAAA") + "...\nCHECK: [ {\n", codec.Options{}, "AAAA"},
		{"text before the first is one", "RUN: x\n" + document("AAAA"), codec.Options{Document: 2}, "AAAA"},
		{"an empty one falls through", "---\n" + document("BBBB"), codec.Options{}, "BBBB"},
		{"default", document("[[N=AAAA]]"), codec.Options{}, "AAAA"},
		{"empty default", document("AA[[N=]]BB"), codec.Options{}, "AABB"},
		{"default with =", document("[[N=A=BC]]"), codec.Options{}, "A=BC"},
		{"defined", document("[[N=AAAA]]"), codec.Options{Macros: map[string]string{"N": "BBBB"}}, "BBBB"},
		{"undefined", document("[[N]]"), codec.Options{}, ""},
		{"not rescanned", document("[[N]]"), codec.Options{Macros: map[string]string{"N": "[[M=AAAA]]"}}, ""},
		{"spaces count", document("[[N =AAAA]]"), codec.Options{Macros: map[string]string{"N": "BBBB"}}, "AAAA"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			doc, got := codec.Encode(test.text, test.options), ""
			checkDocument(t, test.text, doc)
			if doc.File != nil {
				got = string(doc.File.Bytes()[36:40])
			}
			if got != test.want {
				t.Errorf("got %q, want %q\n%s", got, test.want, show(doc.Diagnostics))
			}
		})
	}
}
