package codec_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/dxplay/codec"
)

var goalSubject = parts("Name: SFI0, Flags: { ROVs: true, OtherFlags: 0x100000000000 }", "Name: NOTE, Content: 68 69 21 00",
	rts0("AllowStreamOutput: true, Parameters: [ { ParameterType: CBV } ]"), "Name: HASH", "Name: DXIL", signaturePart("ISG1", "Name: FOG"))

// tryGoal returns whether a goal is met, and what is noted of it.
func tryGoal(t *testing.T, text, goal string) (met bool, notes []codec.Diagnostic) {
	t.Helper()
	doc := mustEncode(t, text+"\nLesson: { Title: T, Exercise: { Goals: [ { Text: G, "+goal+" } ] } }")
	lesson, _ := doc.Lesson()
	return lesson.Goals[0].Met, slices.DeleteFunc(doc.Diagnostics, func(d codec.Diagnostic) bool { return !strings.HasPrefix(d.Path, "Lesson") })
}

func TestGoalValues(t *testing.T) {
	const never = "cannot hold"
	for _, test := range []struct {
		path, value string
		met         bool
		note        string
	}{
		{"Parts[0].Flags.ROVs", "1", true, ""},
		{"Parts[0].Flags.ROVs", "0", false, ""},
		{"Parts[0].Flags.WaveOps", "1", false, ""},
		{"Parts[0].Flags.WaveOps", "0", true, ""},
		{"Parts[0].Flags.WaveOps", "2", false, never},
		{"Parts[0].Flags.WaveOps", "ture", false, never},
		{"Parts[0].Flags.WaveOps", "[ 0 ]", false, never},
		{"Parts[0].Flags.OtherFlags", "0x100000000000", true, ""},
		{"Parts[0].Flags.OtherFlags", "0", false, ""},
		{"Parts[2].RootSignature.AllowStreamOutput", "1", true, ""},
		{"Parts[2].RootSignature.AllowStreamOutput", "false", false, ""},
		{"Parts[1].Content", "68 69 21 00", true, ""},
		{"Parts[1].Content", "68 69", false, ""},
		{"Parts[1].Content", "68 69 21 00 00", false, ""},
		{"Parts[1].Content", "xyz", false, never},
		{"Parts[5].Signature.Parameters[0].Name", "FOG", true, ""},
		{"Parts[5].Signature.Parameters[0].Name", "FO", false, ""},
		{"Parts[5].Signature.Parameters[0].Name", "TEXCOORD", false, ""},
		{"Header.Hash", "auto", true, ""},
		{"Header.Hash", "zero", false, ""},
		{"Header.Hash", "right", false, never},
		{"Parts[3].Hash.Digest", "auto", true, ""},
		{"Parts[0]", "1", false, never},
	} {
		met, notes := tryGoal(t, goalSubject, "Field: "+strconv.Quote(test.path)+", Value: "+test.value)
		if met != test.met || (test.note == "") != (len(notes) == 0) || !strings.Contains(show(notes), test.note) {
			t.Errorf("%+v: met is %v, with %s", test, met, show(notes))
		}
	}
}

func TestGoalsWithSeveralConditions(t *testing.T) {
	for goal, want := range map[string]bool{
		`Field: "Parts[0]", Also: [ { Field: "Parts[1].Size", Value: 4 }, { Avoid: digest-stale } ]`: true,
		`Field: "Parts[9]", Also: [ { Field: "Parts[1].Size", Value: 4 } ]`:                          false,
		`Also: [ { Field: "Parts[1].Size", Value: 4 }, { Avoid: part-unknown } ]`:                    false,
	} {
		if met, notes := tryGoal(t, goalSubject, goal); met != want || len(notes) > 0 {
			t.Errorf("%s: met is %v, with %s", goal, met, show(notes))
		}
	}
}

func TestGoalsThatCheckNothingAreNoted(t *testing.T) {
	for goal, want := range map[string]string{
		`Also: [ {} ]`:                    "always met",
		`Avoid: warnings, Value: 1`:       "without a Field",
		`Field: "Parts[0].Flags.WaveOps"`: "add Value",
		`Also: [ { Avoid: odd } ]`:        "never met",
	} {
		if met, notes := tryGoal(t, goalSubject, goal); !mentions(notes, codec.Note, want) || met && want == "never met" {
			t.Errorf("%s: met is %v, with %s", goal, met, show(notes))
		}
	}
}

func TestMisspeltGoalFields(t *testing.T) {
	const root, unknown = "Parts[2].RootSignature.", "no container has"
	const member = "Parts[9].Reflection.Buffers[0].Variables[0].Type.Members[1]."
	for path, want := range map[string]string{
		"Header.FileSzie":                         `"Header.FileSize"`,
		"parts[0].Flags.WaveOp":                   `"Parts[0].Flags.WaveOps"`,
		root + "Parameters[7].ParamterType":       `"` + root + `Parameters[7].ParameterType"`,
		root + "Parameters[0].Table.Range[0]":     `"` + root + `Parameters[0].Table.Ranges[0]"`,
		"Parts[9].PSVInfo.Resources[0].LowerBund": `"Parts[9].PSVInfo.Resources[0].LowerBound"`,
		member + "Type.Members[0].Nmae":           `"` + member + `Type.Members[0].Name"`,
		"Header.Colour":                           unknown,
		"Parts.Name":                              unknown,
		"Header[0]":                               unknown,
		"Parts[x]":                                unknown,
		// An exercise may ask for these.
		"Parts[9]":                                       "",
		"Header.PartOffsets[9]":                          "",
		"Parts[9].Flags.WaveOps":                         "",
		"Parts[9].Reflection.Creator":                    "",
		"Parts[0].Gaps[0]":                               "",
		root + "Samplers[0].Filter":                      "",
		root + "Parameters[0].Table.Ranges[1].RangeType": "",
	} {
		met, notes := tryGoal(t, goalSubject, "Field: "+strconv.Quote(path))
		if met || (want == "") != (len(notes) == 0) || !strings.Contains(show(notes), want) {
			t.Errorf("%s: met is %v, with %s", path, met, show(notes))
		}
	}
}

func TestNoRealFieldIsCalledMisspelt(t *testing.T) {
	for _, s := range samples(t) {
		var goals []string
		for _, field := range mustEncode(t, s.text).File.Fields() {
			goals = append(goals, "{ Field: "+strconv.Quote(field.Path())+" }")
		}
		if _, notes := tryGoal(t, "Parts: []", "Also: [ "+strings.Join(goals, ", ")+" ]"); len(notes) > 0 {
			t.Errorf("%s: %.300s", s.name, show(notes))
		}
	}
}
