package codec_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/dxplay/codec"
)

func find(t *testing.T, doc *codec.Document, path string) codec.Field {
	t.Helper()
	field, ok := doc.File.Find(path)
	if !ok {
		t.Fatalf("no field %s", path)
	}
	return field
}

func TestSetByte(t *testing.T) {
	const cbv = inRootSignature + "      Parameters:\n        - ParameterType: CBV # first\n"
	const first = "Parts[0].RootSignature.Parameters[0]."
	for _, test := range []struct {
		name, text, path string
		value            byte
		want             string
	}{
		{"a written number", cbv + "          Descriptor: { ShaderRegister: 0x1 }\n", first + "Descriptor.ShaderRegister", 0x1F,
			cbv + "          Descriptor: { ShaderRegister: 0x1F }\n"},
		{"an enum", cbv, first + "ParameterType", 3, strings.Replace(cbv, "CBV", "SRV", 1)},
		{"a key that was left out", cbv, first + "ShaderVisibility", 5, cbv + "          ShaderVisibility: Pixel\n"},
		{"in a record that was left out", cbv, first + "Descriptor.RegisterSpace", 2, cbv + "          Descriptor: { RegisterSpace: 2 }\n"},
		{"before the first key", "# top\nParts: []\n", "Header.Version.Minor", 2, "# top\nHeader: { Version: { Minor: 2 } }\nParts: []\n"},
		{"flags", "Parts:\n  - Name: SFI0\n    Flags:\n      Doubles: true\n", "Parts[0].Flags", 0x18,
			"Parts:\n  - Name: SFI0\n    Flags:\n      Doubles: false\n      Max64UAVs: true\n      MinimumPrecision: true\n"},
		{"a string", part("Name: ABCD"), "Parts[0].Name", 'X', part("Name: XBCD")},
		{"hex Content", part("Name: PRIV, Content: 00 11"), "Parts[0].Content", 0xAB, part("Name: PRIV, Content: AB 11")},
		{"a field inside Content", part("Name: SFI0, Content: [ 0,0,0,0,0,0,0,0 ]"), "Parts[0].Flags", 9, part("Name: SFI0, Content: [ 9,0,0,0,0,0,0,0 ]")},
		{"a count", cbv, "Parts[0].RootSignature.NumRootParameters", 9,
			cbv + "Patches:\n  - { Field: \"Parts[0].RootSignature.NumRootParameters\", Value: 9 }\n"},
		{"a patched field", "Patches: [ { Field: Header.PartCount, Value: 1 } ]", "Header.PartCount", 7, "Patches: [ { Field: Header.PartCount, Value: 7 } ]"},
		{"the magic, with CRLF", "Patches: []\r\n", "Header.Magic", 0, "Patches:\r\n  - { Offset: 0x0, Bytes: 00 }\r\n"},
	} {
		t.Run(test.name, func(t *testing.T) {
			doc := mustEncode(t, test.text)
			sameText(t, codec.Apply(test.text, doc.SetByte(find(t, doc, test.path).Bytes().Start, test.value)), test.want)
		})
	}
}

func TestAnyByteCanBeSet(t *testing.T) {
	for i, s := range samples(t) {
		r := rand.New(rand.NewPCG(uint64(i), 1))
		text, doc := s.text, mustEncode(t, s.text)
		for range rounds(40) {
			size := len(doc.File.Bytes())
			offset, value := r.IntN(size), byte(r.IntN(1+r.IntN(256)))
			before := text
			text = codec.Apply(text, doc.SetByte(offset, value))
			doc = mustEncode(t, text)
			if got := doc.File.Bytes(); len(got) != size || got[offset] != value || strings.Count(text, "#") < strings.Count(before, "#") {
				t.Fatalf("%s: setting byte %d to %d turned\n%s\ninto\n%s", s.name, offset, value, before, text)
			}
		}
	}
}

func TestChoose(t *testing.T) {
	text := inRootSignature + "      Samplers:\n        - {}\n"
	for _, step := range []struct {
		path, name string
		on         bool
	}{
		{"Samplers[0].AddressV", "Clamp", true},
		{"Flags", "AllowStreamOutput", true},
		{"Flags", "LocalRootSignature", true},
		{"Flags", "AllowStreamOutput", false},
	} {
		path := "Parts[0].RootSignature." + step.path
		doc := mustEncode(t, text)
		text = codec.Apply(text, doc.Choose(find(t, doc, path), step.name, step.on))
		choices, _ := find(t, mustEncode(t, text), path).Choices()
		if !slices.ContainsFunc(choices, func(c codec.Choice) bool { return c.Name == step.name && c.Chosen == step.on }) {
			t.Errorf("after choosing %s: %v", step.name, choices)
		}
	}
	sameText(t, text, inRootSignature+"      Samplers:\n        - { AddressV: Clamp }\n      AllowStreamOutput: false\n      LocalRootSignature: true\n")
}

func TestFixes(t *testing.T) {
	for broken, want := range map[string]string{
		"parts: []":                                            "Parts: []",
		"Header:\n\tHash: auto":                                "Header:\n  Hash: auto",
		"Header: { Hash: atuo }":                               "Header: { Hash: auto }",
		"Header:\n  Hash: auto\n  PartCount:0":                 "Header:\n  Hash: auto\n  PartCount: 0",
		"Header: { PartCount: 3 }":                             "Header: { PartCount: 0 }",
		"Header: { Hash: auto, Hash: zero }":                   "Header: { Hash: auto }",
		"Header: { Hash: " + strings.Repeat("AB", 16) + " }":   "Header: { Hash: auto }",
		part("Name: PRIV, Size: 1, Content: 0011"):             part("Name: PRIV, Size: 2, Content: 0011"),
		"Parts:\n  - Name: PRIV\n    Flags:\n      ROVs: on\n": "Parts:\n  - Name: PRIV\n",
		"Patches: [ { Field: Header.FileSise, Value: 32 } ]":   `Patches: [ { Field: "Header.FileSize", Value: 32 } ]`,
	} {
		diagnostics := codec.Encode(broken, codec.Options{}).Diagnostics
		if i := slices.IndexFunc(diagnostics, func(d codec.Diagnostic) bool { return d.Fix != nil }); i < 0 {
			t.Errorf("no fix for %q: %s", broken, show(diagnostics))
		} else if got := codec.Apply(broken, diagnostics[i].Fix.Edits); got != want {
			t.Errorf("%q was fixed to %q, want %q", broken, got, want)
		}
	}
}

func TestNoFixThatAPatchWouldUndo(t *testing.T) {
	for _, text := range []string{
		part("Name: RTS0") + "Patches: [ { Truncate: 50 } ]",
		"Header: { FileSize: 32 }\nPatches: [ { Offset: 24, Bytes: FF } ]",
	} {
		diagnostics := mustEncode(t, text).Diagnostics
		if len(diagnostics) == 0 || slices.ContainsFunc(diagnostics, func(d codec.Diagnostic) bool { return d.Level == codec.Warning && d.Fix != nil }) {
			t.Errorf("%q: want warnings without a fix, got %s", text, show(diagnostics))
		}
	}
}

func TestMissingIndentIsNamed(t *testing.T) {
	diagnostics := codec.Encode("Parts:\n- Name: RTS0\n  RootSignature:\n  Parameters:\n", codec.Options{}).Diagnostics
	if !mentions(diagnostics, codec.Error, "belongs to RootSignature, indent") {
		t.Errorf("got %s", show(diagnostics))
	}
}

func TestEveryProblemAtOnce(t *testing.T) {
	doc := codec.Encode(`Header:
  Hash: auto
  Version:1
Parts:
  - Name: RTS0
    RootSignature: { Versoin: 2 }
  - Name: PRIV
    Content: [ 1, 2
  - Name: SFI0
    Flags: { ROVs: maybe }
`, codec.Options{})
	var lines []int
	for _, d := range doc.Diagnostics {
		lines = append(lines, d.Line)
	}
	if !slices.Equal(lines, []int{3, 6, 8, 10}) {
		t.Errorf("got %s", show(doc.Diagnostics))
	}
}

func TestHelp(t *testing.T) {
	const text = inRootSignature + "      Version: 3\n      Samplers:\n        - AddressU: Clamp\n          SAMPLER_FLAG_UINT_BORDER_COLOR: true\n"
	for word, want := range map[string]string{
		"Clamp":   "Samplers[0].AddressU|u32|Wrap, Mirror, Clamp, Border or MirrorOnce|Wrap||3 (Clamp)|{72 76}",
		"Version": "Version|u32|0 to 4294967295|2||3|{44 48}",
		"SAMPLER": "Samplers[0].SAMPLER_FLAG_UINT_BORDER_COLOR|flag||false|Version 3 (1.2) or later|0x1 (SAMPLER_FLAG_UINT_BORDER_COLOR)|{120 124}",
	} {
		h, _ := mustEncode(t, text).Help(strings.Index(text, word) + 1)
		got := fmt.Sprintf("%s|%s|%s|%s|%s|%s|%v", strings.TrimPrefix(h.Path, "Parts[0].RootSignature."), h.Type, h.Range, h.Default, h.Condition, h.Value, h.Bytes)
		if got != want || h.Doc == "" {
			t.Errorf("%s:\n got %s\nwant %s", word, got, want)
		}
	}
	if h, ok := codec.Encode(text+"oops\n", codec.Options{}).Help(strings.Index(text, "Version")); !ok || h.Default != "2" {
		t.Errorf("with an error elsewhere, got %+v", h)
	}
}

func TestHints(t *testing.T) {
	const text = "Header: { Hash: zero }\nParts:\n  - Name: DXIL # c\n    Program:\n      ShaderKind: 5\n      DXILSize: 0\n"
	var edits []codec.Edit
	for _, hint := range mustEncode(t, text).Hints(codec.Span{End: len(text)}) {
		edits = append(edits, codec.Edit{Text: codec.Span{Start: hint.Offset, End: hint.Offset}, New: " <" + hint.Text + ">"})
	}
	sameText(t, codec.Apply(text, edits), `Header: { Hash: zero } <FileSize: 68, PartCount: 1, PartOffsets: [36]>
Parts:
  - Name: DXIL # c <Size: 24>
    Program: <Size: 6, DXILOffset: 16>
      ShaderKind: 5 <Compute>
      DXILSize: 0
`)
}

func TestLitChoices(t *testing.T) {
	const text = "# RUN: x [[FILE]]\n---\nHeader: { Hash: [[HASH]] }\n---\nParts: [ { Name: [[N=AB]], Size: [[S]] } ] # [[N]]\n"
	doc := codec.Encode(text, codec.Options{Document: 2})
	if got := fmt.Sprint(doc.Documents, doc.Macros); got != "[2 4] [{N AB true} {S  false}]" {
		t.Errorf("got %s", got)
	}
}
