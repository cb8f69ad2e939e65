package source

import (
	"reflect"
	"strings"
	"testing"

	"example.com/dxplay/internal/testenv"
)

func TestPDBInPRIV(t *testing.T) {
	whole := imageOf(t, debugBuild)
	pdb := testenv.ShaderPDB(whole.Data)
	program, _, _ := strings.Cut(strings.TrimPrefix(debugBuild, "Parts:\n"), "  - Name: ILDB")

	im := imageOf(t, holding("PRIV", pdb)+program)
	sources := Of(im)
	if want := Of(whole); !reflect.DeepEqual(sources, want) {
		t.Errorf("got %q; want %q", sources, want)
	}
	lines, notes := Lines(im, sources)
	if len(lines) != 4 || notes != nil {
		t.Fatalf("got %v, and the notes %q", lines, notes)
	}
	for _, l := range lines {
		if p := im.PartAt(l.Bits.Start / 8); p.Name != "DXIL" {
			t.Errorf("line %d leads to %s", l.Line, p.Name)
		}
	}

	expectNote(t, Of(imageOf(t, holding("PRIV", pdb[:100]))).Notes, "PDB that is damaged")
	expectNote(t, Of(imageOf(t, holding("PRIV", []byte("mine")))).Notes, "has no debug data")
}
