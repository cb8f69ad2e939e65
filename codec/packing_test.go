package codec_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"example.com/dxplay/codec"
	"example.com/dxplay/internal/testenv"
)

var typeKeys = strings.NewReplacer(
	"FLOAT", "BaseType: Float", "DOUBLE", "BaseType: Double", "VECTOR", "Class: Vector, BaseType: Float, Columns:",
	"COLUMNS", "Class: MatrixColumns, BaseType: Float", "ROWS", "Class: MatrixRows, BaseType: Float",
)

func oneBuffer(keys string, variables ...string) string {
	return part("Name: RDEF, Reflection: { Buffers: [ { " + keys + "Variables: [ { " + typeKeys.Replace(strings.Join(variables, " }, { ")) + " } ] } ] }")
}

func placesOf(members []codec.Variable) (text string) {
	for _, m := range members {
		if text += fmt.Sprintf(" %d+%d", m.Offset, m.Size); m.Members != nil {
			text += " {" + placesOf(m.Members) + " }"
		}
	}
	return text
}

func TestVariablesArePackedAsInHLSL(t *testing.T) {
	const (
		scalar = "Type: { FLOAT }"
		three  = "Type: { VECTOR 3 }"
		pairs  = "Type: { Class: Struct, Elements: 2, Members: [ { Type: { DOUBLE } }, { Type: { FLOAT } } ] }"
	)
	for _, c := range []struct{ name, text, want string }{
		{"a vector stays in one row", oneBuffer("", scalar, three, three, three), "48: 0+4 4+12 16+12 32+12"},
		{"a double is aligned", oneBuffer("", scalar, "Type: { DOUBLE }"), "16: 0+4 8+8"},
		{"an array's last row is shared", oneBuffer("", scalar, "Type: { FLOAT, Elements: 2 }", three), "48: 0+4 16+20 36+12"},
		{"matrices", oneBuffer("", scalar, "Type: { COLUMNS, Rows: 3, Columns: 2 }", "Type: { ROWS, Rows: 3, Columns: 2 }"), "96: 0+4 16+28 48+40"},
		{"structs", oneBuffer("", scalar, pairs, scalar), "48: 0+4 16+28 { 16+8 24+4 } 44+4"},
		{"what is stated holds", oneBuffer("Size: 99, ", "Start: 32, Size: 8, "+scalar, "Start: 0, "+scalar, scalar), "99: 32+8 0+4 40+4"},
		{"a texture takes no room", oneBuffer("", "Start: 0xFFFFFFFF, Type: { Class: Object }", scalar), "16: 0+4"},
		{"a structured buffer is tight", oneBuffer("Type: ResourceBindInfo, ", "Type: { Members: [ { "+three+" }, { "+three+" }, { "+pairs+" } ] }"),
			"56: 0+56 { 0+12 12+12 24+32 { 24+8 32+4 } }"},
	} {
		file := mustEncode(t, c.text).File
		if b := file.Summary().Buffers[0]; fmt.Sprint(b.Size, ":", placesOf(b.Members)) != c.want {
			t.Errorf("%s: got %d:%s, want %s", c.name, b.Size, placesOf(b.Members), c.want)
		}
		text, _ := codec.DecodeAssembly(file.Bytes())
		if sameBytes(t, encode(t, text), file.Bytes()); strings.Contains(text, "Start:") != strings.Contains(c.text, "Start:") {
			t.Errorf("%s: decodes as\n%s", c.name, text)
		}
	}
}

func TestABufferTooLargeToCount(t *testing.T) {
	nested := strings.Repeat("Type: { Elements: 65535, Members: [ { ", 5) + "Type: { FLOAT }" + strings.Repeat(" } ] }", 5)
	if doc := codec.Encode(oneBuffer("", nested), codec.Options{}); !mentions(doc.Diagnostics, codec.Error, "more bytes than") {
		t.Errorf("got %s", show(doc.Diagnostics))
	}
}

// Without packoffset or interfaces, decoding has no start or size to state.
func TestPackingIsThatOfFxc(t *testing.T) {
	t.Parallel()
	stated := regexp.MustCompile(`(?m)^ {10,}(Start|Size): +\d{1,9}$`)
	for _, file := range testenv.Corpus(t, "programs/*/*.dxbc") {
		for _, p := range read(t, file.Data).Parts() {
			if p.Name != "RDEF" {
				continue
			}
			text, _ := codec.DecodeAssembly(p.Container())
			if _, buffers, _ := strings.Cut(text, "Buffers:"); stated.MatchString(buffers) && !strings.Contains(buffers, "UserPacked") && !strings.Contains(buffers, "Interface") {
				t.Errorf("%s states %q", file.Name, stated.FindAllString(buffers, -1))
			}
		}
	}
}
