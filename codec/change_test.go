package codec_test

import (
	"encoding/base64"
	"strings"
	"testing"

	"example.com/dxplay/codec"
)

func TestReplacementsInEveryForm(t *testing.T) {
	text := inRootSignature + "      Parameters: [ { ParameterType: CBV } ]"
	want := mustEncode(t, text).File
	set := func(name, data string) ([]byte, error) {
		return mustEncode(t, "Parts: []").File.Change(codec.Change{Set: []codec.Replacement{{Name: name, Data: []byte(data)}}})
	}
	for _, form := range []string{
		string(want.Parts()[0].Data), string(want.Bytes()), base64.StdEncoding.EncodeToString(want.Bytes()), text, "CBV(b0)",
	} {
		got, err := set("RTS0", form)
		if err != nil {
			t.Fatalf("%q: %v", form, err)
		}
		sameBytes(t, got, want.Bytes())
	}
	for _, broken := range []string{"CBV(t0)", "CVB(b0)", "See the wiki.", "Parts: [ { Nmae: RTS0 } ]", "{ 0x44, 0x58, 0x42, 0x43, 0x1FF }"} {
		if _, err := set("RTS0", broken); err == nil || !strings.Contains(err.Error(), "line 1") {
			t.Errorf("%q: got %v, want a located error", broken, err)
		}
		if got, err := set("PRIV", broken); err != nil || !strings.HasSuffix(string(got), broken) {
			t.Errorf("%q as private data: got %q, %v", broken, got, err)
		}
	}
}

func TestStrippingDropsPartsThatTheTableOmits(t *testing.T) {
	data := encode(t, parts("Name: SFI0", "Name: ILDB, Content: "+strings.Repeat("5A", 100)))
	if read(t, data).HasStrayData() {
		t.Error("an intact file has stray data")
	}
	data[28] = 1 // PartCount
	text, _ := codec.Decode(data)
	doc := mustEncode(t, text)
	edits, err := doc.Change(doc.File.StripDebug())
	if file := mustEncode(t, codec.Apply(text, edits)).File; err != nil || partNames(file) != "SFI0" || strings.Contains(string(file.Bytes()), "ZZ") {
		t.Errorf("got %q, %v", file.Bytes(), err)
	}
}

func TestRewritingKeepsTheLesson(t *testing.T) {
	patched := parts("Name: PRIV, Size: 4") + "Patches: [ { Offset: 44, Bytes: C0 } ]\n"
	for _, text := range []string{
		patched + "Lesson: { Title: Hello }\n",
		"Lesson:\n  Title: Hello\n  Exercise:\n    Text: |\n      Two\n      lines\n" + patched,
		"{ Lesson: {\nTitle: Hello }, Parts: [ { Name: PRIV, Size: 4 } ], Patches: [ { Offset: 44, Bytes: C0 } ] }",
	} {
		doc := mustEncode(t, text)
		edits, _ := doc.Change(doc.File.StripDebug())
		if lesson, _ := mustEncode(t, codec.Apply(text, edits)).Lesson(); lesson.Title != "Hello" {
			t.Errorf("got\n%s", codec.Apply(text, edits))
		}
	}
}

func TestChangingAPatchedText(t *testing.T) {
	const text = `Parts:
  - Name: ILDN
  - Name: SFI0 # stays
  - Name: ABCD
    Content: 01 02 03 04
  - Name: LAST
Patches:
`
	for patch, want := range map[string]string{
		`{ Field: "Parts[2].Content", Value: 05 06 07 08 }`: "SFI0 ABCD LAST",
		`{ Field: "Parts[2].Name", Value: WXYZ }`:           "SFI0 WXYZ LAST",
		`{ Field: Header.FileSize, Value: 1000 }`:           "SFI0 ABCD LAST",
		`{ Truncate: 82 }`:                                  "SFI0 ABCD",
	} {
		doc, change := mustEncode(t, text+"  - "+patch), codec.Change{Remove: []int{0}}
		edits, _ := doc.Change(change)
		changed := codec.Apply(text+"  - "+patch, edits)
		file := mustEncode(t, changed).File
		if partNames(file) != want || !strings.Contains(changed, "# stays") {
			t.Errorf("%s gave\n%s", patch, changed)
		}
		data, _ := doc.File.Change(change)
		sameBytes(t, file.Bytes(), data)
	}
}
