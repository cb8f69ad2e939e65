package codec_test

import (
	"fmt"
	"slices"
	"testing"

	"example.com/dxplay/codec"
)

func TestSkippedPairsAreWarnedOf(t *testing.T) {
	var (
		vertex = shader("1", "", signaturePart("OSGN", "Name: A"))
		pixel  = shader("0", "", signaturePart("ISGN", "Name: A"))
		root   = parts(rts0(""))
	)
	for name, texts := range map[string][]string{
		"unreadable root signature": {pixel, parts("Name: RTS0, Size: 4")},
		"unlisted resources":        {parts("Name: DXIL, Program: { ShaderKind: 0 }"), root},
		"unreadable inputs":         {shader("0", "", "Name: ISGN, Size: 4"), vertex},
		"unreadable outputs":        {pixel, shader("1", "", "Name: OSGN, Size: 4")},
		"no outputs":                {pixel, shader("1", "")},
		"no domain shader":          {pixel, vertex, shader("3", "")},
		"no program":                {parts(signaturePart("ISGN", "Name: B")), vertex},
		"unreadable PSV0":           {shader("4", ""), parts("Name: PSV0, Size: 2", "Name: DXIL, Program: { ShaderKind: 3 }")},
	} {
		if found := codec.CheckTogether(membersOf(t, 1, texts...))[0]; !mentions(breaking(found, "link-skipped"), codec.Warning) {
			t.Errorf("%s:\n%s", name, show(found))
		}
	}
	if found := slices.Concat(codec.CheckTogether(membersOf(t, 1, vertex, pixel, root))...); len(found) > 0 {
		t.Errorf("a sound pipeline:\n%s", show(found))
	}
}

// membersOf returns so many copies of each text, in turn.
func membersOf(t testing.TB, copies int, texts ...string) (members []codec.Member) {
	for _, text := range texts {
		file := read(t, encode(t, text))
		for range copies {
			members = append(members, codec.Member{Name: fmt.Sprint(len(members)), File: file})
		}
	}
	return members
}

func TestLargeSets(t *testing.T) {
	var (
		vertex = shader("1", "", signaturePart("OSGN", "Name: A"))
		fits   = shader("0", "", signaturePart("ISGN", "Name: A"))
		misfit = shader("0", "", signaturePart("ISGN", "Name: B"))
	)
	tests := []struct {
		name             string
		vertices, pixels int
		pixel            string
		missing, skipped int
		says             string
	}{
		{"17 files are checked in full", 16, 1, misfit, 16, 0, ""},
		{"so are many against one", 1, 500, misfit, 500, 0, ""},
		{"and one against many", 500, 1, fits, 0, 0, ""},
		{"misfits", 50, 50, misfit, 150, 50, "only 3 of the 50 vertex shaders"},
		{"ten times the misfits", 500, 500, misfit, 1500, 500, "only 3 of the 500"},
		{"pairs", 50, 50, fits, 0, 50, "only 32 of the 50"},
		{"ten times the pairs", 500, 500, fits, 0, 500, "only 32 of the 500"},
	}
	for _, test := range tests {
		found := slices.Concat(codec.CheckTogether(append(membersOf(t, test.vertices, vertex), membersOf(t, test.pixels, test.pixel)...))...)
		missing, skipped := breaking(found, "link-missing"), breaking(found, "link-skipped")
		if len(missing) != test.missing || len(skipped) != test.skipped || len(found) != test.missing+test.skipped ||
			test.skipped > 0 && !mentions(skipped, codec.Warning, test.says) {
			t.Errorf("%s: %d missing and %d skipped of %d:\n%.400s", test.name, len(missing), len(skipped), len(found), show(found))
		}
	}
}

func BenchmarkScalingTogether(b *testing.B) {
	atScales(b, "pipelines", 70, func(n int) func() {
		members := membersOf(b, n, shader("1", "", signaturePart("OSGN", "Name: A")),
			shader("0", "Resources: [ { Type: SRVRaw } ]", signaturePart("ISGN", "Name: A")), parts(ranges("{ RangeType: SRV }")))
		return func() { codec.CheckTogether(members) }
	})
}
