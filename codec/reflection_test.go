package codec_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/dxplay/codec"
	"example.com/dxplay/internal/testenv"
)

const namedReflection = `Parts:
  - Name: RDEF
    Reflection:
      Creator: fxc
      Bindings:
        - { Name: Frame, Type: CBuffer, Register: 2 }
      Buffers:
        - Name: Frame
          Size: 32
          Variables:
            - { Name: gain, Size: 4, Default: 00 00 80 3F, Type: { Name: float, BaseType: Float } }
            - Name: light
              Start: 16
              Size: 4
              Type:
                Name: Light
                Class: Struct
                Members:
                  - { Name: gain, Type: { Name: float, BaseType: Float } }
  - Name: STAT
    Statistics: { Instructions: 7 }
`

// checkLabelsAgree checks that a text's named fields have each path that labels give its bytes, in the same place.
func checkLabelsAgree(t *testing.T, text string) {
	t.Helper()
	named := mustEncode(t, text).File
	checkFields(t, named)
	for _, label := range read(t, named.Bytes()).Fields() {
		path := label.Path()
		if !strings.Contains(path, "].Reflection.") && !strings.Contains(path, "].Statistics.") {
			continue
		}
		if field, ok := named.Find(path); !ok || field.Bytes() != label.Bytes() {
			t.Fatalf("%s does not lead to %v among named fields", path, label.Bytes())
		}
	}
}

func TestReflectionIsLaidOutAsFxcDoes(t *testing.T) {
	const none = 0xFFFFFFFF
	want := words(1, 100, 1, 60, 0xFFFF0500, 0, 316) + "RD11" + words(60, 24, 32, 40, 36, 12, 0) +
		words(92, 0, 0, 0, 0, 2, 1, 0) + "Frame\x00\xAB\xAB" +
		words(92, 2, 124, 32, 0, 0) +
		words(204, 0, 4, 0, 216, 252, none, 0, none, 0) + words(256, 16, 4, 0, 280, 0, none, 0, none, 0) +
		"gain\x00float\x00\xAB" + words(0x30000, 0x10001, 0, 0, 0, 0, 0, 0, 209) + words(0x3F800000) +
		"light\x00Light\x00" + words(204, 216, 0) + words(5, 0x10001, 0x10000, 268, 0, 0, 0, 0, 262) + "fxc\x00"
	got := mustEncode(t, namedReflection).File.Parts()
	sameBytes(t, got[0].Data, []byte(want))
	sameBytes(t, got[1].Data, []byte(words(7)+strings.Repeat("\x00", 28*4)))
}

func TestReflectionKeepsItsPaths(t *testing.T) {
	t.Parallel()
	checkLabelsAgree(t, namedReflection)
	patch := "Patches:\n  - { Field: 'Parts[0].Reflection.BindingCount', Value: 9 }\n"
	plain, _ := codec.Decode(encode(t, namedReflection))
	sameBytes(t, encode(t, namedReflection+patch), encode(t, strings.TrimSuffix(plain, "...\n")+patch))
}

func TestReflectionOfTheCorpusKeepsItsPaths(t *testing.T) {
	t.Parallel()
	for _, file := range testenv.Sample(testenv.RealContainers(t)) {
		if slices.ContainsFunc(read(t, file.Data).Parts(), func(p codec.Part) bool { return p.Name == "RDEF" }) {
			text, _ := codec.DecodeAssembly(file.Data)
			checkLabelsAgree(t, text)
		}
	}
}

func TestOnlyDecodingWithAssemblyNamesReflection(t *testing.T) {
	for _, edit := range []*strings.Replacer{
		strings.NewReplacer(),
		strings.NewReplacer("Frame", "AMuchLongerName"),
		strings.NewReplacer("Creator:", "MinorVersion: 1\n      Creator:"),
		strings.NewReplacer("Creator:", "MajorVersion: 4\n      Creator:", "Name: float, ", "", "Name: Light", ""),
		strings.NewReplacer("gain, Type: {", "gain, Type: { Copy: 1,"),
		strings.NewReplacer("Instructions", "StoreInstructions"),
		strings.NewReplacer("Statistics:", "Size: 112\n    Statistics:"),
	} {
		data := encode(t, edit.Replace(namedReflection))
		text, notes := codec.DecodeAssembly(data)
		if strings.Contains(text, "Content:") {
			t.Errorf("a part is raw:\n%s%s", show(notes), text)
		}
		sameBytes(t, encode(t, text), data)
		if plain := checkContainer(t, data); strings.Count(plain, "Content:") != 2 {
			t.Errorf("plain decoding names fields:\n%s", plain)
		}
	}
	for _, name := range []string{"RDEF", "STAT"} {
		if data := mustEncode(t, part("Name: "+name)).File.Parts()[0].Data; len(data) != 0 {
			t.Errorf("a bare %s has %d bytes", name, len(data))
		}
	}
}

func TestDamagedReflectionLosesNothing(t *testing.T) {
	t.Parallel()
	sound := mustEncode(t, namedReflection).File.Parts()[0].Data
	for at := 0; at < len(sound); at += 4 {
		for _, word := range []uint32{0, 280, 0xFFFFFFFF} { // 280 is the struct, and so makes cycles
			data := codec.Part{Name: "RDEF", Data: slices.Concat(sound[:at], []byte(words(word)), sound[at+4:])}.Container()
			text, notes := codec.DecodeAssembly(data)
			sameBytes(t, encode(t, text), data)
			if strings.Contains(text, "Content:") != mentions(notes, codec.Note, "written as Content") {
				t.Errorf("with %#x at %d, the notes do not match the text:\n%s%s", word, at, show(notes), text)
			}
		}
	}
}

func TestMistakesInReflection(t *testing.T) {
	for _, c := range []struct{ old, typed, want string }{
		{"80 3F", "80", "has 3 bytes, but the variable's Size is 4"},
		{"Register: 2", "Space: 2", "needs shader model 5.1"},
		{"Class: Struct", "Target: [ {}, {} ]", "points to one type"},
		{"    Statistics:", "    Program: {}\n    Statistics:", "to be left out"},
		{"    Statistics:", "    Content: 00\n    Statistics:", "cannot stand beside Statistics"},
	} {
		doc := codec.Encode(strings.Replace(namedReflection, c.old, c.typed, 1), codec.Options{})
		if !mentions(doc.Diagnostics, codec.Error, c.want) {
			t.Errorf("%q gives no error with %q:\n%s", c.typed, c.want, show(doc.Diagnostics))
		}
	}
}
