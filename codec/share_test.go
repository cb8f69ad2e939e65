package codec_test

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/dxplay/codec"
	"example.com/dxplay/internal/testenv"
)

// goldenLink must open in every later release.
const goldenLink = "https://example.com/tools/#v1=C0gsKim24lJQ0FXwS8xNtVIICgk24AIA&field=Parts%5B0%5D.Name&tab=structure&later=1"

func TestGoldenLink(t *testing.T) {
	link, ok, err := codec.ParseLink(goldenLink)
	want := codec.Link{Text: "Parts:\n  - Name: RTS0\n", Field: "Parts[0].Name", Tab: "structure"}
	if !ok || err != nil || !reflect.DeepEqual(link, want) {
		t.Errorf("got %+v, %t, %v", link, ok, err)
	}
}

func TestLinksRoundTrip(t *testing.T) {
	options := codec.Options{Document: 2, Macros: map[string]string{"A": "x=y &+é", "B": ""}}
	for page, link := range map[string]codec.Link{
		"/":                      {},
		"https://h/s/index.html": {Text: "é\r\n\x00", Options: options, Field: "Parts[0]", Tab: "problems", Embed: true},
		"https://h/a/s/abc?x":    {Snippet: "https://h/a/api/snippets/abc", Field: "Header"},
	} {
		if got, ok, err := codec.ParseLink(page + "#" + link.Fragment()); !ok || err != nil || !reflect.DeepEqual(got, link) {
			t.Errorf("%s: got %+v, %t, %v", page, got, ok, err)
		}
	}
}

func TestBadLinks(t *testing.T) {
	whole := "/#" + codec.Link{Text: samples(t)[0].text}.Fragment()
	for end := len("/#v1="); end < len(whole)-1; end++ {
		if _, _, err := codec.ParseLink(whole[:end]); err == nil || !strings.Contains(err.Error(), "cut") {
			t.Fatalf("cut at %d of %d: %v", end, len(whole), err)
		}
	}
	bad := map[string]string{
		whole + "AAAA":              "damaged",
		whole[:9] + "*" + whole[9:]: "damaged",
		"/#v1=____":                 "damaged",
		"/#" + codec.Link{Text: "\xff"}.Fragment(): "damaged",
		"/#v2=abc": "newer dxplay",
	}
	if !testing.Short() {
		var bomb bytes.Buffer
		w, _ := flate.NewWriter(&bomb, flate.BestSpeed)
		for range codec.MaxTextSize>>20 + 1 {
			_, _ = w.Write(make([]byte, 1<<20))
		}
		_ = w.Close()
		bad["/#v1="+base64.RawURLEncoding.EncodeToString(bomb.Bytes())] = "128 MiB"
	}
	for address, want := range bad {
		if _, _, err := codec.ParseLink(address); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30s: got %v, want %s", address, err, want)
		}
	}
	if _, ok, err := codec.ParseLink("https://example.com/#top"); ok || err != nil {
		t.Errorf("a plain address: %t, %v", ok, err)
	}
}

func partNames(file *codec.File) string {
	var names []string
	for _, p := range file.Parts() {
		names = append(names, p.Name)
	}
	return strings.Join(names, " ")
}

func TestChange(t *testing.T) {
	const text = `# kept
Header:
  Hash: debug
  PartCount: 4
Parts:
  - Name: ILDB
    Program: { DXIL: 01 02 03 04 }
  - Name: HASH
    Hash: { IncludesSource: true }
  - Name: DXIL
  - Name: PRIV
    Content: 53 45 43
`
	rootSignature := encode(t, inRootSignature+"      AllowStreamOutput: true\n")
	doc := mustEncode(t, text)
	for name, test := range map[string]struct {
		change              codec.Change
		parts, digest, says string
	}{
		"strip":   {doc.File.StripDebug(), "HASH DXIL", "correct (debug)", "Digest: 08 D6"},
		"attach":  {codec.Change{Set: []codec.Replacement{{Name: "RTS0", Data: rootSignature}}}, "ILDB HASH DXIL RTS0 PRIV", "correct (debug)", "      AllowStreamOutput: true"},
		"replace": {codec.Change{Set: []codec.Replacement{{Name: "PRIV", Data: []byte{7}}}, Digest: "zero"}, "ILDB HASH DXIL PRIV", "zero", "[ 0x7 ]"},
		"digest":  {codec.Change{Digest: "auto"}, "ILDB HASH DXIL PRIV", "correct", "PartCount"},
		"all":     {codec.Change{Remove: []int{0, 1, 2, 3}}, "", "correct (debug)", "Parts"},
	} {
		t.Run(name, func(t *testing.T) {
			data, err := doc.File.Change(test.change)
			if file := read(t, data); err != nil || partNames(file) != test.parts || file.Digest() != test.digest {
				t.Fatalf("got %s, %s, %v", partNames(file), file.Digest(), err)
			}
			edits, _ := doc.Change(test.change)
			edited := codec.Apply(text, edits)
			sameBytes(t, encode(t, edited), data)
			if !strings.Contains(edited, "# kept") || !strings.Contains(edited, test.says) {
				t.Errorf("want %q in\n%s", test.says, edited)
			}
		})
	}
	if _, err := doc.File.Change(codec.Change{Set: []codec.Replacement{{Name: "PSV0", Data: rootSignature}}}); err == nil {
		t.Error("took a part from a container that lacks it")
	}
}

func TestStrippingLeavesNothingInPatches(t *testing.T) {
	text := part("Name: PRIV, Size: 4") + "Patches: [ { Offset: 44, Bytes: C0 FF EE } ]\n"
	doc := mustEncode(t, text)
	edits, _ := doc.Change(doc.File.StripDebug())
	if stripped := codec.Apply(text, edits); strings.Contains(stripped, "C0") || len(encode(t, stripped)) != 32 {
		t.Errorf("got\n%s", stripped)
	}
}

func TestStripRealShaders(t *testing.T) {
	stripped := 0
	for _, real := range testenv.RealContainers(t) {
		if !strings.Contains(partNames(read(t, real.Data)), "ILDB") || testing.Short() && stripped > 0 {
			continue
		}
		stripped++
		text, _ := codec.Decode(real.Data)
		doc := mustEncode(t, text)
		edits, _ := doc.Change(doc.File.StripDebug())
		file := mustEncode(t, codec.Apply(text, edits)).File
		kept := slices.DeleteFunc(doc.File.Parts(), func(p codec.Part) bool { return p.Name == "ILDB" || p.Name == "ILDN" })
		if !slices.EqualFunc(file.Parts(), kept, func(a, b codec.Part) bool { return bytes.Equal(a.Data, b.Data) }) || file.Digest() != doc.File.Digest() {
			t.Errorf("%s: got %s, %s", real.Name, partNames(file), file.Digest())
		}
	}
	if stripped == 0 {
		t.Error("the corpus has no debug build")
	}
}
