package codec_test

import (
	"bytes"
	"crypto/md5"
	"regexp"
	"strings"
	"testing"

	"example.com/dxplay/codec"
	"example.com/dxplay/internal/testenv"
)

const pixelModule = `target triple = "dxil-ms-dx"

define void @main() {
  ret void
}

!dx.valver = !{!0}
!dx.shaderModel = !{!1}
!dx.resources = !{!2}
!dx.viewIdState = !{!5}
!dx.entryPoints = !{!6}

!0 = !{i32 1, i32 8}
!1 = !{!"ps", i32 6, i32 0}
!2 = !{!3, null, null, null}
!3 = !{!4}
!4 = !{i32 0, i32* undef, !"", i32 2, i32 5, i32 3, i32 11, i32 0, null}
!5 = !{[4 x i32] [i32 2, i32 4, i32 1, i32 6]}
!6 = !{void ()* @main, !"main", !7, !2, !14}
!7 = !{!8, !12, null}
!8 = !{!9}
!9 = !{i32 0, !"UV", i8 9, i8 0, !10, i8 2, i32 1, i8 2, i32 0, i8 0, !11}
!10 = !{i32 0}
!11 = !{i32 3, i32 3}
!12 = !{!13}
!13 = !{i32 0, !"SV_Target", i8 9, i8 16, !10, i8 0, i32 1, i8 4, i32 0, i8 0, !11}
!14 = !{i32 0, i64 524288}
`

func TestAssembleDerivesParts(t *testing.T) {
	const shader = "SFI0 ISG1 OSG1 PSV0 HASH DXIL"
	for _, c := range []struct{ name, old, new, parts, yaml, says string }{
		{"features", "", "", shader, "WaveOps: true", ""},
		{"bindings", "", "", shader, "Type: SRVRaw Space: 2 LowerBound: 5 UpperBound: 7", ""},
		{"usage", "", "", shader, "Mask: 15 ExclusiveMask: 12", ""},
		{"dependencies", "", "", shader, "[ 0x1, 0x6, 0x0, 0x0 ]", ""},
		{"validator 1.4", "i32 1, i32 8", "i32 1, i32 4", "SFI0 ISG1 OSG1 PSV0 DXIL", "Mask: 15 ExclusiveMask: 240", ""},
		{"validator 1.10", "i32 1, i32 8", "i32 1, i32 10", shader, "Content: | 3C 00 00 00", ""},
		{"no validator", "!dx.valver", "!other", "SFI0 ISG1 OSG1 PSV0 DXIL", "Version: 0", ""},
		{"library", `"ps"`, `"lib"`, "SFI0 HASH DXIL", "", "RDAT is not derived"},
		{"no entry point", "!dx.entryPoints", "!other", "DXIL", "", "needs a stage in !dx.shaderModel and an entry point"},
		{"malformed", `!"UV"`, "null", "DXIL", "", "!dx.entryPoints > signatures > inputs > item 0 needs a string"},
	} {
		t.Run(c.name, func(t *testing.T) {
			listing := strings.Replace(pixelModule, c.old, c.new, 1)
			file, diagnostics := codec.Assemble(listing)
			if file == nil || !strings.Contains(show(diagnostics), c.says) {
				t.Fatalf("got\n%s\nwant %q", show(diagnostics), c.says)
			}
			sameText(t, namesOfParts(file), c.parts)
			if yaml, _ := codec.Decode(file.Bytes()); !strings.Contains(strings.Join(strings.Fields(yaml), " "), c.yaml) {
				t.Errorf("%q is not in\n%s", c.yaml, yaml)
			}
			bitcode := dataOfPart(file, "DXIL")[programHeaderSize:]
			if digest := md5.Sum(bitcode); strings.Contains(c.parts, "HASH") {
				sameBytes(t, dataOfPart(file, "HASH")[4:], digest[:])
			}
			for _, program := range []string{listing, string(bitcode)} {
				yaml := codec.DecodeListing(program)
				sameBytes(t, encode(t, yaml), file.Bytes())
				if strings.Contains(yaml, "Derive:") == (c.parts == "DXIL") || !strings.Contains(yaml, "define void @main") {
					t.Errorf("opens as\n%s", yaml)
				}
			}
		})
	}
}

func TestDeriveFillsOnlyBareParts(t *testing.T) {
	yaml := codec.DecodeListing(pixelModule)
	for _, c := range []struct{ name, old, new, features, says string }{
		{"an edit", "i64 524288", "i64 4", "\x01\x00", ""},
		{"a body", "Name: SFI0", "{Name: SFI0, Flags: {}}", "\x00\x00", ""},
		{"content", "Name: SFI0", "{Name: SFI0, Content: [2, 0, 0, 0, 0, 0, 0, 0]}", "\x02\x00", ""},
		{"a size", "Name: SFI0", "{Name: SFI0, Size: 8}", "\x00\x40", ""},
		{"switched off", "Derive: true", "Derive: false", "\x00\x00", ""},
		{"a part too many", "Name: OSG1", "Name: PSG1", "\x00\x40", "DXC writes no PSG1"},
		{"malformed", "i64 524288", "null", "", "!dx.entryPoints > properties needs an integer"},
		{"another part", "Name: DXIL", "Name: ILDB", "", "Name DXIL"},
	} {
		t.Run(c.name, func(t *testing.T) {
			doc := codec.Encode(strings.Replace(yaml, c.old, c.new, 1), codec.Options{})
			if said := show(doc.Diagnostics); !strings.Contains(said, c.says) || (doc.File == nil) != (c.features == "") {
				t.Fatalf("got\n%s\nwant %q", said, c.says)
			}
			if doc.File != nil {
				sameBytes(t, dataOfPart(doc.File, "SFI0")[:2], []byte(c.features))
			}
		})
	}
}

func TestAnyMetadataGivesPartsOrAReason(t *testing.T) {
	start := strings.Index(pixelModule, "!0 =")
	for _, at := range testenv.Sample(regexp.MustCompile(`i\d+ \d+|null|!\d+\b|!"\w*"`).FindAllStringIndex(pixelModule[start:], -1)) {
		for _, operand := range []string{"null", "i32 -1", "i32 255", "float 1.0", `!"ms"`, `!"hs"`, `!"gs"`, "!{}", "!6"} {
			listing := pixelModule[:start+at[0]] + operand + pixelModule[start+at[1]:]
			file, diagnostics := codec.Assemble(listing)
			if (file == nil || !strings.Contains(namesOfParts(file), "PSV0")) && len(diagnostics) == 0 {
				t.Errorf("nothing is said of\n%s", listing)
			}
		}
	}
}

func TestTypingInADerivedPart(t *testing.T) {
	text := codec.DecodeListing(pixelModule)
	doc := mustEncode(t, text)
	old := doc.File.Bytes()
	for _, name := range []string{"SFI0", "ISG1", "PSV0"} {
		start := bytes.Index(old, []byte(name)) + 8
		for offset := start; offset < start+len(dataOfPart(doc.File, name)); offset += 3 {
			want := bytes.Clone(old)
			want[offset] ^= 1
			got := encode(t, codec.Apply(text, doc.SetByte(offset, want[offset])))
			sameBytes(t, got[20:], want[20:]) // after the digest
		}
	}
}
