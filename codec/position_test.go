package codec_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"example.com/dxplay/codec"
)

// unmark takes the ‸ out of a text, and returns where it stood.
func unmark(marked string) (text string, offset int) {
	before, after, _ := strings.Cut(marked, "‸")
	return before + after, len(before)
}

func TestErrorPositions(t *testing.T) {
	longList := "[ " + strings.Repeat("0x1, ", 200)
	tests := map[string]string{
		"value":                   "Parts:\n  - Name: PRIV\n    Size: ‸many\n",
		"unknown key":             "Parts:\n  - Name: PRIV\n    ‸Sise: 4\n",
		"repeated key":            "Parts:\n  - Name: PRIV\n    ‸Name: PRIV\n",
		"trailing spaces":         "Parts:\n  - Name: PRIV\n    Size:   ‸many   \n",
		"after a tab":             "Parts:\n  - Name: PRIV\n    Size:\t‸many\n",
		"after a tag":             "--- !dxcontainer { Parts: ‸7 }",
		"after wide characters":   "Parts: [ { Name: '😀', Size: ‸many } ]",
		"CRLF and comments":       "# a\r\n# b\r\nParts: # c\r\n  - Name: PRIV\r\n    Size: ‸many\r\n",
		"after an empty value":    "Header: { PartOffsets: , FileSize: ‸many }\nParts: []",
		"after a macro":           "Parts: [ { Name: [[NAME=PRIV]], Size: ‸many } ]",
		"after a long list":       "Parts: [ { Name: PRIV, Content: " + longList + "], Size: ‸many } ]",
		"in a long list":          "Parts:\n  - Name: PRIV\n    Content: " + longList + "\n      ‸256 ]\n",
		"after a block of hex":    "Parts:\n  - Content: |\n" + strings.Repeat("      00112233445566778899\n", 50) + "    Name: ‸TOOLONG\n",
		"in a block of hex":       "Parts:\n  - Name: PRIV\n    Content: |\n" + strings.Repeat("      00112233445566778899\n", 50) + "      00‸zz\n",
		"after an empty document": "---\n--- !dxcontainer\nParts: ‸7\n",
		"unclosed quote":          "Parts:\n  - Name: ‸'PRIV\n",
		"unclosed bracket":        "Parts: ‸[ { Name: PRIV }\n",
		"alias":                   "Parts: ‸*all\n",
		"Size too small":          "Parts:\n  - Name: RTS0\n    Size: ‸4\n    RootSignature: {}\n",
	}
	for name, marked := range tests {
		t.Run(name, func(t *testing.T) {
			text, offset := unmark(marked)
			before := text[:offset]
			line := 1 + strings.Count(before, "\n")
			column := 1 + utf8.RuneCountInString(before[strings.LastIndex(before, "\n")+1:])

			got := codec.Encode(text, codec.Options{}).Diagnostics
			if len(got) != 1 || got[0].Level != codec.Error || got[0].Line != line || got[0].Column != column || got[0].Text.Start != offset {
				t.Errorf("want one error at %d:%d (offset %d), got %+v", line, column, offset, got)
			}
		})
	}
}

const located = `Parts:
  - Name: RTS0
    RootSignature:
      Parameters:
        - ParameterType: CBV
          Descriptor: { ShaderRegister: 77 }
      AllowStreamOutput: true
  - Name: PRIV
    Content: [ 0xA0, 0xA1, 0xA2 ]
  - Name: ABCD
    Content: |
      b0b1 b2
      b3
`

func TestFieldAt(t *testing.T) {
	doc := mustEncode(t, located)
	tests := []struct {
		caret, path string
		offset      int
	}{
		{"Register: 7‸7", "Parts[0].RootSignature.Parameters[0].Descriptor.ShaderRegister", 88},
		{"Param‸eterType", "Parts[0].RootSignature.Parameters[0].ParameterType", 76},
		{"Allow‸Stream", "Parts[0].RootSignature.Flags", 72},
		{"‸- Name: PRIV", "Parts[1]", 100},
		{"Con‸tent: [", "Parts[1].Content", 108},
		{"0x‸A2", "Parts[1].Content", 110},
		{"b0‸b1", "Parts[2].Content", 120},
		{"b‸3", "Parts[2].Content", 122},
	}
	for _, test := range tests {
		near, within := unmark(test.caret)
		field, offset, ok := doc.FieldAt(strings.Index(located, near) + within)
		if !ok {
			t.Errorf("no field at %s", test.caret)
		} else if field.Path() != test.path || offset != test.offset {
			t.Errorf("%s gives %s at %d, want %s at %d", test.caret, field.Path(), offset, test.path, test.offset)
		}
	}
}

func TestLocate(t *testing.T) {
	doc := mustEncode(t, located)
	for offset, want := range map[int]string{
		44:  "RTS0",
		76:  "CBV",
		90:  "77",
		109: "0xA1",
		121: "b2",
		122: "b3",
	} {
		span := doc.Locate(doc.File.Owners(codec.Span{Start: offset, End: offset + 1})[0], offset)
		if got := located[span.Start:span.End]; got != want {
			t.Errorf("byte %d is written as %q, want %q", offset, got, want)
		}
	}

	unwritten, _ := doc.File.Find("Parts[0].RootSignature.Parameters[0].Descriptor.RegisterSpace")
	if line := 1 + strings.Count(located[:doc.Locate(unwritten, -1).Start], "\n"); line != 6 {
		t.Errorf("a field that was left out is located on line %d, want its record's, 6", line)
	}
}

func TestFieldsFormATree(t *testing.T) {
	for _, sample := range samples(t) {
		file := mustEncode(t, sample.text).File
		leaves := 0
		var visit func(parent codec.Field)
		visit = func(parent codec.Field) {
			children := parent.Children()
			if len(children) == 0 {
				leaves++
			}
			for _, child := range children {
				outer, inner, spans := parent.Bytes(), child.Bytes(), child.Spans()
				if got, _ := child.Parent(); got != parent || !strings.HasSuffix(child.Path(), child.Name()) || child.Doc() == "" {
					t.Errorf("%s: %s has the wrong parent or name, or no doc", sample.name, child.Path())
				}
				if inner.Start < outer.Start || inner.End > outer.End || len(spans) == 0 ||
					spans[0].Start != inner.Start || spans[len(spans)-1].End != inner.End {
					t.Errorf("%s: %s is at %v with spans %v, in a parent at %v", sample.name, child.Path(), inner, spans, outer)
				}
				visit(child)
			}
		}
		if visit(file.Root()); leaves != len(file.Fields()) {
			t.Errorf("%s: the tree has %d leaves, and Fields %d", sample.name, leaves, len(file.Fields()))
		}
	}
}

func TestProfile(t *testing.T) {
	for text, want := range map[string]string{
		part("Name: DXIL, Program: { MajorVersion: 6, MinorVersion: 0, ShaderKind: 0 }"):  "ps_6_0",
		part("Name: DXIL, Program: { MajorVersion: 6, MinorVersion: 5, ShaderKind: 13 }"): "ms_6_5",
		part("Name: DXIL, Program: { MajorVersion: 6, MinorVersion: 3, ShaderKind: 6 }"):  "lib_6_3",
		rootSignature("Version: 1"): "rootsig_1_0",
		rootSignature(""):           "rootsig_1_1",
		"Parts: []":                 "",
	} {
		if got := mustEncode(t, text).File.Profile(); got != want {
			t.Errorf("got %q, want %q for %s", got, want, text)
		}
	}
}
