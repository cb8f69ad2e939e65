package components

import (
	"slices"
	"strings"
	"testing"

	"example.com/dxplay/codec"
	"example.com/dxplay/internal/testenv"
)

func TestSourceTabDrawsOnePageOfText(t *testing.T) {
	p := newPage(t)
	long := "<b>\u202e" + strings.Repeat("x", 5000) + "\r\n" + strings.Repeat("line\r\n", 9999)
	p.edit(testenv.DebugBuild(5000, "main.hlsl", "1\n2\n3", "lib/util.hlsli", long))
	for _, step := range []struct{ action, value, want string }{
		{actionTab, "source", "<code>TAPS=4</code>"},
		{actionSourceLine, "3", `aria-current="true" data-line="3">3<`},
		{actionSourceFile, "1", "&lt;b&gt;\uFFFDxxx"},
		{actionSourceLine, "1", "… (4,006 more bytes)"},
		{actionSourcePage, "99", "Lines 9,601–10,000 of 10,000"},
		{actionSourceLine, "5000", "Line 5,000: instruction 1 of 2"},
		{actionSourceLine, "5000", "Line 5,000: instruction 2 of 2"},
		{actionSourceLine, "5000", "Line 5,000: instruction 1 of 2"},
		{actionSourceFile, "7", `data-line="2">2<`},
	} {
		p.send(Event{Action: step.action, Value: step.value})
		if shown := p.regions["panel"]; !strings.Contains(shown, step.want) || strings.Count(shown, "data-line") > sourcePageLines {
			t.Fatalf("after %s %s, want %q in %.3000s", step.action, step.value, step.want, shown)
		}
	}
	if p.edit(rootCBV); !strings.Contains(p.regions["panel"], "The container has no debug data") {
		t.Errorf("without sources, the panel is %s", p.regions["panel"])
	}
}

func TestPDBFromFxcOpensAtItsSources(t *testing.T) {
	shader, err := codec.Read(testenv.Corpus(t, "real/*/VertexShader1.cso")[0].Data)
	if err != nil {
		t.Fatal(err)
	}
	parts := shader.Parts()
	p := newPage(t)
	p.drop("", given("a.pdb", parts[slices.IndexFunc(parts, func(p codec.Part) bool { return p.Name == "SPDB" })].Data))
	if !strings.HasPrefix(p.text, "# A PDB from fxc") || !strings.Contains(p.regions["panel"], "VertexShader1.hlsl in ") {
		t.Errorf("the text is %.100q, and the panel %.1000s", p.text, p.regions["panel"])
	}
}
