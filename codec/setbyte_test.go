package codec_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/dxplay/codec"
	"example.com/dxplay/internal/examples"
	"example.com/dxplay/internal/testenv"
)

// checkTyping types over random bytes, and types each one's old value back.
func checkTyping(t *testing.T, name, text string, r *rand.Rand, times uint64) {
	t.Helper()
	doc := mustEncode(t, text)
	old := doc.File.Bytes()
	owners := doc.File.Owners(codec.Span{End: len(old)})
	fields := doc.File.Fields()
	for range times {
		span := fields[r.IntN(len(fields))].Bytes()
		offset := []int{span.Start, span.End - 1}[r.IntN(2)]
		value := old[offset] ^ byte(1+r.IntN(1+r.IntN(255)))
		typed := codec.Apply(text, doc.SetByte(offset, value))
		after := mustEncode(t, typed)
		got := after.File.Bytes()
		if len(got) != len(old) || got[offset] != value {
			t.Fatalf("%s: typing %#x at %#x gave %d bytes from %d", name, value, offset, len(got), len(old))
		}
		for i := range got {
			if i != offset && got[i] != old[i] && owners[i].Type() != "digest" {
				t.Fatalf("%s: typing %#x at %#x also changed %s", name, value, offset, owners[i].Path())
			}
		}
		back := codec.Apply(typed, after.SetByte(offset, old[offset]))
		sameBytes(t, encode(t, back), old)
		if patches := func(s string) int { return strings.Count(s, "{ Field:") + strings.Count(s, "{ Offset:") }; patches(back) > patches(text) {
			t.Fatalf("%s: typing %#x at %#x and taking it back left a patch", name, value, offset)
		}
	}
}

func TestOneTypedByteChangesOneByte(t *testing.T) {
	for i, example := range examples.Gallery() {
		checkTyping(t, example.Name, example.Text, rand.New(rand.NewPCG(uint64(i), 3)), rounds(40))
	}
}

func TestOverriddenKeysSaySo(t *testing.T) {
	const text = inRootSignature + "      Version: 2\n      AllowStreamOutput: true\n"
	for patch, want := range map[string]string{
		`{ Field: "Parts[0].RootSignature.Version", Value: 1 }`: "4:7: note: Parts[0].RootSignature.Version is overridden by Patches[0], so the file has 1\n",
		"{ Offset: 0x2C, Bytes: 01 }":                           "4:7: note: Parts[0].RootSignature.Version is overridden by Patches[0], so the file has 1\n",
		"{ Offset: 0x40, Bytes: 00 }":                           "5:7: note: Parts[0].RootSignature.Flags is overridden by Patches[0], so the file has 0x0\n",
		"{ Offset: 0x16, Bytes: 00 }":                           "7:5: note: Patches[0] lands on Header.Version.Minor\n",
	} {
		patched := text + "Patches:\n  - " + patch + "\n"
		diagnostics := mustEncode(t, patched).Diagnostics
		if got := show(diagnostics); got != want || diagnostics[0].Fix == nil {
			t.Fatalf("%s: want a fix with\n%sgot\n%s", patch, want, got)
		}
		sameText(t, codec.Apply(patched, diagnostics[0].Fix.Edits), text)
	}
}

func TestAPatchInPaddingTellsWhereItLands(t *testing.T) {
	text := part("Name: ISG1, Signature: { Parameters: [ { Name: A, Mask: 3 } ] }")
	doc := mustEncode(t, text)
	text = codec.Apply(text, doc.SetByte(len(doc.File.Bytes())-1, 'Z'))
	overridden := func(d codec.Diagnostic) bool { return strings.Contains(d.Message, "Patches[0]") }
	if diagnostics := mustEncode(t, text).Diagnostics; slices.ContainsFunc(diagnostics, overridden) {
		t.Errorf("in padding, got %s", show(diagnostics))
	}
	if diagnostics := mustEncode(t, strings.Replace(text, "Name: A,", "Name: ABCDE,", 1)).Diagnostics; !slices.ContainsFunc(diagnostics, overridden) {
		t.Errorf("on the name, got %s", show(diagnostics))
	}
}

func TestOneTypedByteChangesOneByteOfARealShader(t *testing.T) {
	for i, file := range testenv.Sample(testenv.RealContainers(t)) {
		if i%8 == 0 {
			text, _ := codec.Decode(file.Data)
			checkTyping(t, file.Name, text, rand.New(rand.NewPCG(uint64(i), 4)), 6)
		}
	}
}
