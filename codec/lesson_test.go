package codec_test

import (
	"testing"

	"example.com/dxplay/codec"
)

func TestLessonGoals(t *testing.T) {
	text := "Header: { Hash: zero }\n" + parts("Name: SFI0, Flags: { ROVs: true }")
	for goal, want := range map[string]bool{
		`Field: "Parts[0]"`:                             true,
		`Field: "Parts[1]"`:                             false,
		`Field: "Parts[0].Name", Value: SFI0`:           true,
		`Field: "Parts[0].Size", Value: 0x9`:            false,
		`Field: "Parts[0].Size", Value: eight`:          false,
		`Field: "Parts[0].Flags.ROVs", Value: true`:     true,
		`Field: "Parts[0].Flags.WaveOps", Value: true`:  false,
		`Field: "Parts[0].Flags.WaveOps", Value: false`: true,
		`Avoid: warnings`:                               true,
		`Avoid: digest-unsigned`:                        false,
	} {
		doc := mustEncode(t, text+"Lesson: { Title: T, Exercise: { Goals: [ { Text: G, "+goal+" } ] } }")
		if lesson, ok := doc.Lesson(); !ok || lesson.Goals[0].Met != want {
			t.Errorf("%s: got %+v", goal, lesson)
		}
		sameBytes(t, doc.File.Bytes(), encode(t, text))
	}
}

func TestLessonSlipsAreNoted(t *testing.T) {
	found := mustEncode(t, "Lesson: { Title: T, Steps: [ { Field: Header.Size, Text: S } ], Exercise: { Goals: [ "+
		"{ Text: G, Avoid: odd }, { Text: G, Field: Header.FileSize, Value: eight } ] } }").Diagnostics
	for _, slip := range []string{"Header.Size", `"odd"`, `"eight"`} {
		if !mentions(found, codec.Note, slip) {
			t.Errorf("no note of %s in:\n%s", slip, show(found))
		}
	}
}
