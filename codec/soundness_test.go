package codec_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/dxplay/codec"
	"example.com/dxplay/internal/testenv"
)

func breaking(diagnostics []codec.Diagnostic, rule string) []codec.Diagnostic {
	return slices.DeleteFunc(slices.Clone(diagnostics), func(d codec.Diagnostic) bool { return d.Rule != rule })
}

func onlyPart(name, data string) []byte {
	return []byte("DXBC" + words(0, 0, 0, 0, 1, uint32(44+len(data)), 1, 36) + name + words(uint32(len(data))) + data)
}

// nestedTypes is an RDEF whose one variable is a struct in a struct, so many deep.
func nestedTypes(depth uint32) string {
	var data strings.Builder
	data.WriteString(words(1, 28, 0, 0, 0xFFFF0400, 0, 0) + words(0, 1, 52, 16, 0, 0) + words(0, 0, 16, 0, 76, 0))
	for level := range depth {
		at := 76 + 28*level
		data.WriteString(words(5, 0x10001, 0x10000, at+16) + words(0, at+28, 0))
	}
	return data.String() + words(0, 0x10001, 0, 0)
}

func TestLimitsAreNoAllClear(t *testing.T) {
	bindings := func(n uint32) string {
		return words(0, 0, n, 28, 0xFFFF0400, 0, 0) + strings.Repeat(words(0, 0, 0, 0, 0, 0, 1, 0), int(n))
	}
	tables := func(n uint32) string {
		return words(1, n, 24, 0, 0, 0x80) + strings.Repeat(words(0, 0, 24+12*n), int(n)) + words(0, 0)
	}
	for name, c := range map[string]struct{ part, within, past string }{
		"named fields":   {"RTS0", tables(10), tables(30_000)},
		"read-only part": {"RDEF", bindings(10), bindings(20_000)},
		"nesting":        {"RDEF", nestedTypes(3), nestedTypes(40)},
	} {
		if found := read(t, onlyPart(c.part, c.within)).Check(); mentions(found, codec.Warning) {
			t.Errorf("%s, within the limit:\n%s", name, show(found))
		}
		if found := read(t, onlyPart(c.part, c.past)).Check(); !mentions(breaking(found, "part-unchecked"), codec.Warning, "limit") {
			t.Errorf("%s, past the limit:\n%s", name, show(found))
		}
	}
}

func TestAFloodHidesNoOtherRule(t *testing.T) {
	doc := mustEncode(t, parts(ranges(strings.Repeat("{ RangeType: SRV }, ", 701)), "Name: RTS0"))
	for _, found := range [][]codec.Diagnostic{doc.Diagnostics, read(t, doc.File.Bytes()).Check()} {
		overlaps := breaking(found, "rootsig-overlap")
		if len(overlaps) != 500 || overlaps[499].Omitted != 200 || !mentions(overlaps, codec.Warning, "200 more") || len(breaking(found, "part-repeated")) != 1 {
			t.Errorf("got %d overlaps, and at the end:\n%s", len(overlaps), show(found[len(found)-3:]))
		}
	}
}

func TestACutComesFirst(t *testing.T) {
	for _, text := range []string{
		shader("0", "Resources: [ { Type: SRVRaw } ]"),
		parts("Name: SFI0", signaturePart("ISG1", "Name: A"), rts0(""), "Name: DXIL, Program: { ShaderKind: 1 }"),
		"Header: { Hash: zero }\n" + parts(rts0(""), "Name: DXIL, Program: { ShaderKind: 5 }"),
	} {
		whole := encode(t, text)
		for size := len("DXBC"); size < len(whole); size += testenv.Stride() {
			file := read(t, whole[:size])
			decoded, told := codec.Decode(whole[:size])
			doc := mustEncode(t, decoded)
			checkDocument(t, decoded, doc)
			for _, found := range [][]codec.Diagnostic{file.Check(), told, doc.Diagnostics} {
				if first := found[0]; first.Rule != "header-cut" && !strings.Contains(first.Message, "cut short") {
					t.Fatalf("cut to %d bytes:\n%s", size, show(found))
				}
			}
			if profiles := file.Profile() + doc.File.Profile(); strings.Contains(profiles, "rootsig") {
				t.Fatalf("cut to %d bytes, the shader is %s", size, profiles)
			}
		}
	}
	if found := mustEncode(t, "Header: { FileSize: 999 }\n"+parts("Name: SFI0")).Diagnostics; mentions(found, codec.Warning, "cut short") {
		t.Errorf("a false size is no cut:\n%s", show(found))
	}
}

func TestSourceSectionsInAnyOrder(t *testing.T) {
	section := func(kind uint32, data string) string { return words(uint32(8+len(data)), kind<<16) + data }
	var (
		args     = section(2, words(0, 4, 1)+"T\x00a\x00")
		badArgs  = section(2, words(0, 3, 1)+"T\x00a\x00")
		names    = section(1, words(0, 1)+"\x14\x00"+words(20, 0, 2, 4)+"a\x00\x00\x00\x00\x00")
		contents = section(0, words(0, 0, 16, 16, 1)+words(16, 0, 4)+"abc\x00")
		shorter  = section(0, words(0, 0, 16, 16, 1)+words(16, 0, 3)+"ab\x00\x00")
	)
	for name, c := range map[string]struct {
		sections []string
		fault    string
	}{
		"none":           {},
		"usual":          {sections: []string{names, contents, args}},
		"backwards":      {sections: []string{args, contents, names}},
		"only names":     {sections: []string{names}},
		"unknown type":   {sections: []string{section(9, "more"), args}},
		"repeated":       {sections: []string{args, args}},
		"damaged":        {[]string{badArgs, names}, "SizeInBytes is 3"},
		"damaged repeat": {[]string{args, badArgs}, "repeated section"},
		"names that lie": {[]string{shorter, names}, "ContentSizeInBytes is 4"},
	} {
		body := strings.Join(c.sections, "")
		data := onlyPart("SRCI", words(uint32(8+len(body)), uint32(len(c.sections))<<16)+body)
		if found := read(t, data).Check(); mentions(found, codec.Warning, c.fault) != (c.fault != "") {
			t.Errorf("%s:\n%s", name, show(found))
		}
		checkContainer(t, data)
	}
}

func TestOnlyMeshShadersRepeatARow(t *testing.T) {
	const position = "Name: SV_Position, SystemValue: Position, Mask: 15, Index: "
	for _, c := range []struct {
		stage, index string
		sound        bool
	}{{"13", "1", true}, {"13", "0", false}, {"13", "2", false}, {"1", "1", false}} {
		text := shader(c.stage, "SigOutputElements: [ { Kind: Position, Indices: [ 0 ], Cols: 4, Allocated: on } ]",
			signaturePart("OSG1", position+"0 }, { "+position+c.index))
		if found := mustEncode(t, text).Diagnostics; mentions(found, codec.Warning) == c.sound {
			t.Errorf("%+v:\n%s", c, show(found))
		}
	}
}

func TestDirect3DSamplerValues(t *testing.T) {
	for _, keys := range []string{"Filter: 0x54", "Filter: 0xD4", "Filter: 0x154", "Filter: 0x1D4", "Filter: 0x54, ComparisonFunc: 0"} {
		if found := mustEncode(t, parts(rts0("Samplers: [ { "+keys+" } ]"))).Diagnostics; mentions(found, codec.Warning) {
			t.Errorf("%s:\n%s", keys, show(found))
		}
	}
}

func TestEncodeAllIsEncodeOfEach(t *testing.T) {
	macros := map[string]string{"A": "TOO\n    Size: x"}
	for text, want := range map[string][]int{
		"":           {1},
		"DXBC":       {1},
		"---\n---\n": {1},
		"# a\r\nParts: []\r\n---\r\n---\r\nParts:\r\n  - Name: [[A]]\r\n--- { Parts: [ { Name: ODD } ] }\n...\nParts: [\n": {1, 3, 4, 5},
	} {
		var numbers []int
		for number, doc := range codec.EncodeAll(text, macros) {
			numbers = append(numbers, number)
			sameText(t, show(doc.Diagnostics), show(codec.Encode(text, codec.Options{Document: number, Macros: macros}).Diagnostics))
			for _, d := range doc.Diagnostics {
				if line := 1 + strings.Count(text[:d.Text.Start], "\n"); d.Line != line {
					t.Errorf("%q is on line %d, not %d", d.Message, line, d.Line)
				}
			}
		}
		if !slices.Equal(numbers, want) {
			t.Errorf("%q has the documents %v, want %v", text, numbers, want)
		}
	}
}

func BenchmarkScalingEncodeAll(b *testing.B) {
	atScales(b, "documents", 1000, func(n int) func() {
		text := strings.Repeat("---\n"+parts("Name: ODD"), n)
		return func() {
			for _, doc := range codec.EncodeAll(text, nil) {
				if doc.File == nil {
					b.Fatal(show(doc.Diagnostics))
				}
			}
		}
	})
}
