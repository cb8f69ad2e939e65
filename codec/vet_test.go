package codec_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/dxplay/codec"
	"example.com/dxplay/internal/examples"
	"example.com/dxplay/internal/testenv"
)

func atLevel(doc *codec.Document, level codec.Level) (n int) {
	for _, d := range doc.Diagnostics {
		if d.Level == level {
			n++
		}
	}
	return n
}

func TestOneFixMendsASlip(t *testing.T) {
	const text = `--- !dxcontainer
Parts:
  - Name: RTS0
    RootSignature:
      Version: 2
      AllowStreamOutput: true
      Parameters:
        - ParameterType: CBV
          Descriptor:
            ShaderRegister: 0x1 # “kept”
      Samplers:
        - MipLODBias: -1
  - Name: ISG1
    Signature:
      Parameters:
        - { Name: TEXCOORD, Mask: 3 }
  - Name: PRIV
    Content: |
      00 11
      22 33
`
	for _, slip := range [][2]string{
		{"RTS0", "RTSO"}, {"RTS0", "rts0"}, {"ISG1", "isg1"}, {"Name: RTS0", "name: rts0"}, {"Version", "Ver\u00a0sion"}, {"Samplers", "StaticSamplers"}, {"true", "ture"}, {"true", "1"},
		{"ShaderRegister", "Register"}, {"Version: 2", "Version:2"}, {"Name: RTS0", "Name:RTS0"}, {"Bias: ", "Bias:"}, {"Register: ", "Register:"},
		{"      Version", "\tVersion"}, {"    RootSignature", "\tRootSignature"}, {"      Samplers", "\tSamplers"}, {"      Allow", "  \tAllow"},
		{"TEXCOORD", "“TEXCOORD”"}, {"TEXCOORD", "‘TEXCOORD’"}, {"TEXCOORD", "TEX\u200bCOORD"}, {"TEXCOORD", "TEXCOORD\u202f"},
		{"RTS0", "“RTS0”"}, {"PRIV", "PRIV\ufeff"}, {"-1", "–1"}, {"0x1", "0×1"}, {"- ", "– "}, {"--- ", "— "},
		{"  ", "\u00a0\u00a0"}, {": ", ":\u2009"}, {"Version", "\u200bVersion"}, {"0 11\n      22 ", "0\u00a011\n      22\u00a0"},
	} {
		broken := strings.ReplaceAll(text, slip[0], slip[1])
		diagnostics := codec.Encode(broken, codec.Options{}).Diagnostics
		i := slices.IndexFunc(diagnostics, func(d codec.Diagnostic) bool { return d.Fix != nil })
		if i < 0 {
			t.Errorf("no fix for %q:\n%s", slip[1], show(diagnostics))
		} else if got := codec.Apply(broken, diagnostics[i].Fix.Edits); got != text {
			t.Errorf("%q: %s gave\n%s", slip[1], diagnostics[i].Fix.Title, got)
		}
	}
}

func TestLookalikesAreStoredButNamed(t *testing.T) {
	element := func(name string) string {
		return part("Name: ISG1, Signature: { Parameters: [ { Name: " + name + ", Mask: 3 } ] }")
	}
	doc := mustEncode(t, element("“A”"))
	sameBytes(t, doc.File.Bytes(), encode(t, element(`"\u201CA\u201D"`)))
	if !mentions(doc.Diagnostics, codec.Warning, "curly quote (U+201C)") {
		t.Errorf("got %s", show(doc.Diagnostics))
	}
	decoded, _ := codec.Decode(doc.File.Bytes())
	if again := mustEncode(t, decoded); mentions(again.Diagnostics, codec.Warning) {
		t.Errorf("the decoded text got %s", show(again.Diagnostics))
	}
	if refused := codec.Encode("Header: { PartCount: –1 }", codec.Options{}); !mentions(refused.Diagnostics, codec.Error, "dash (U+2013)") {
		t.Errorf("got %s", show(refused.Diagnostics))
	}
}

// slip damages one line that is no comment.
func slip(r *rand.Rand, text string) string {
	lines := strings.SplitAfter(text, "\n")
	i := r.IntN(len(lines))
	for len(lines[i]) < 4 || strings.HasPrefix(strings.TrimSpace(lines[i]), "#") {
		i = r.IntN(len(lines))
	}
	line := lines[i]
	at := r.IntN(len(line) - 2)
	lines[i] = []string{
		line[:at] + line[at+1:],
		line[:at] + line[at+1:at+2] + line[at:at+1] + line[at+2:],
		line[:at] + []string{"7", "\u200b", "\u00a0", "”"}[r.IntN(4)] + line[at:],
		"\t" + strings.TrimLeft(line, " "),
		strings.Replace(line, ": ", ":", 1),
		strings.ToLower(line),
		line + line,
	}[r.IntN(7)]
	return strings.Join(lines, "")
}

func TestEveryFixRemovesAProblemAndAddsNone(t *testing.T) {
	var fixes uint64
	for i, example := range examples.Gallery() {
		r := rand.New(rand.NewPCG(uint64(i), 2))
		for range rounds(40) {
			text := slip(r, example.Text)
			doc := codec.Encode(text, codec.Options{})
			for _, d := range doc.Diagnostics {
				if d.Fix == nil {
					continue
				}
				fixes++
				after := codec.Encode(codec.Apply(text, d.Fix.Edits), codec.Options{})
				hidden := doc.File == nil && after.File != nil && d.Level != codec.Error
				if !hidden && atLevel(after, d.Level) >= atLevel(doc, d.Level) || atLevel(after, codec.Error) > atLevel(doc, codec.Error) ||
					doc.File != nil && atLevel(after, codec.Warning) > atLevel(doc, codec.Warning) {
					t.Errorf("%s: %q on line %d turned\n%sinto\n%s", example.Name, d.Fix.Title, d.Line, show(doc.Diagnostics), show(after.Diagnostics))
				}
			}
		}
	}
	if fixes < rounds(40) {
		t.Errorf("only %d fixes were offered", fixes)
	}
}

func TestEveryChoiceBuilds(t *testing.T) {
	for _, example := range testenv.Sample(examples.Gallery()) {
		doc, seen := mustEncode(t, example.Text), map[string]bool{}
		for _, field := range doc.File.Fields() {
			choices, flags := field.Choices()
			kind := field.Name() + field.Value()
			if flags || seen[kind] {
				continue
			}
			seen[kind] = true
			for _, choice := range choices {
				edits := doc.Choose(field, choice.Name, true)
				text := codec.Apply(example.Text, edits)
				after := codec.Encode(text, codec.Options{})
				// A derived part has no keys that could follow the choice, so a patch changes just that value.
				patched := strings.Contains(example.Text, "Derive: true") && strings.Contains(text, "Patches:")
				if after.File == nil || mentions(after.Diagnostics, codec.Warning, "no effect") || !patched && mentions(after.Diagnostics, codec.Warning, "vector counts call for") {
					t.Errorf("%s: %s as %s gave\n%s", example.Name, field.Path(), choice.Name, show(after.Diagnostics))
				} else if !choice.Chosen && slices.Equal(after.File.Bytes(), doc.File.Bytes()) {
					t.Errorf("%s: %s as %s did nothing", example.Name, field.Path(), choice.Name)
				}
			}
		}
	}
}

func TestAnotherParameterTypeKeepsTheRegister(t *testing.T) {
	const head = inRootSignature + "      Parameters:\n        - ParameterType: "
	const text = head + "Constants32Bit\n          Constants: { ShaderRegister: 3, Num32BitValues: 4 }\n"
	doc := mustEncode(t, text)
	edits := doc.Choose(find(t, doc, "Parts[0].RootSignature.Parameters[0].ParameterType"), "SRV", true)
	sameText(t, codec.Apply(text, edits), head+"SRV\n          Descriptor: { ShaderRegister: 3 }\n")
}

func TestAChosenStageIsChosenEverywhere(t *testing.T) {
	text := parts("Name: SFI0", "Name: PSV0, PSVInfo: { Version: 1, ShaderStage: Vertex }", "Name: DXIL, Program: { ShaderKind: Vertex }")
	for _, path := range []string{"Parts[1].PSVInfo.ShaderStage", "Parts[2].Program.ShaderKind"} {
		doc := mustEncode(t, text)
		field, _ := doc.File.Find(path)
		after := mustEncode(t, codec.Apply(text, doc.Choose(field, "Pixel", true)))
		if after.File.Profile() != "ps_6_0" || len(after.Diagnostics) != len(doc.Diagnostics) {
			t.Errorf("choosing at %s gave a %s with:\n%s", path, after.File.Profile(), show(after.Diagnostics))
		}
	}
}
