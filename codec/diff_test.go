package codec_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/dxplay/codec"
)

func TestDiff(t *testing.T) {
	resources := func(items string) string { return shader("0", "Resources: [ "+items+" ]") }
	const b0, t0, t1 = "{ Type: CBV }, ", "{ Type: SRVRaw }, ", "{ Type: SRVRaw, LowerBound: 1 }, "
	program := func(bitcode string) string { return parts("Name: HASH", "Name: DXIL, Program: { DXIL: "+bitcode+" }") }
	for name, test := range map[string]struct{ old, changed, want string }{
		"the same":      {resources(b0), resources(b0) + "# comment", ""},
		"one inserted":  {resources(b0 + t1), resources(b0 + t0 + t1), ">Parts[1].PSVInfo.Resources[1]"},
		"the first one": {resources(""), resources(b0), ">Parts[1].PSVInfo.Resources[0]"},
		"one removed and one changed": {resources(b0 + t0 + t1), resources(t0 + "{ Type: SRVRaw, LowerBound: 1, Space: 4 }"),
			"Parts[1].PSVInfo.Resources[0]> Parts[1].PSVInfo.Resources[2].Space>Parts[1].PSVInfo.Resources[1].Space"},
		"a longer name": {shader("0", "EntryName: a"), shader("0", "EntryName: abcdefgh"), "Parts[1].PSVInfo.EntryName>Parts[1].PSVInfo.EntryName"},
		"a part before": {parts("Name: SFI0"), parts("Name: PRIV", "Name: SFI0, Flags: 1"), "Parts[0].Flags>Parts[1].Flags >Parts[0]"},
		"another order": {parts("Name: SFI0", "Name: PRIV"), parts("Name: PRIV", "Name: SFI0"), "Parts>Parts"},
		"bitcode":       {program("00 11 22"), program("00 FF 11 22"), "Parts[1].Program.DXIL>Parts[1].Program.DXIL"},
		"the digest":    {"Parts: []", "Header: { Hash: zero }", "Header.Hash>Header.Hash"},
		"only a size":   {"Parts: []", "Header: { FileSize: 99, Hash: auto }", "Header.FileSize>Header.FileSize"},
		"a wrong size among others": {parts("Name: SFI0"), "Header: { FileSize: 99, Hash: zero }\n" + parts("Name: SFI0, Flags: 1"),
			"Header.Hash>Header.Hash Parts[0].Flags>Parts[0].Flags Header.FileSize>Header.FileSize"},
		"named fields against Content": {parts("Name: SFI0, Flags: 1"), parts("Name: SFI0, Content: 0200000000000000"), "Parts[0].Flags>Parts[0].Flags"},
	} {
		var got []string
		for _, d := range codec.Diff(mustEncode(t, test.old).File, mustEncode(t, test.changed).File) {
			got = append(got, d.Old.Path+">"+d.New.Path)
		}
		if strings.Join(got, " ") != test.want {
			t.Errorf("%s:\n got %s\nwant %s", name, strings.Join(got, " "), test.want)
		}
	}
}

func TestDiffMissesNothing(t *testing.T) {
	for i, s := range samples(t) {
		r, intact := rand.New(rand.NewPCG(uint64(i), 2)), encode(t, s.text)
		for range rounds(50) {
			a, b := damage(r, intact), damage(r, intact)
			found := codec.Diff(read(t, a), read(t, b))
			if (len(found) == 0) != bytes.Equal(a, b) {
				t.Fatalf("%s: %d differences between\n%x and\n%x", s.name, len(found), a, b)
			}
			for _, d := range found {
				if !within(d.Old.Bytes, len(a)) || !within(d.New.Bytes, len(b)) || !printable(d.Old.Value+d.New.Value) {
					t.Fatalf("%s: %+v", s.name, d)
				}
			}
		}
	}
}

func TestSummary(t *testing.T) {
	summary := mustEncode(t, shader("Compute", "EntryName: blur, NumThreadsX: 8, Resources: [ { Type: SRVTyped, Space: 1, LowerBound: 3, UpperBound: -1 } ]",
		signaturePart("ISG1", "Name: TEXCOORD, Index: 2, Register: 1, Mask: 6"),
		rts0("Parameters: [ { ParameterType: Constants32Bit, Constants: { Num32BitValues: 4 } } ], Samplers: [ { ShaderVisibility: Pixel } ]"))).File.Summary()
	got := fmt.Sprint(summary)
	for _, want := range []string{
		"{Stage Compute} {Shader model 6.0} {Profile cs_6_0} {Entry point blur} {Thread group 8 x 1 x 1} {Features needed none} {Digest correct}",
		"Texture2D t3 and up, space1", "Inputs [{TEXCOORD2  float2 0 1 6", "Constants32Bit [b0] All 4", "StaticSampler [s0] Pixel 0",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("want %q in %s", want, got)
		}
	}
}
