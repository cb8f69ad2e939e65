package codec_test

import (
	"bytes"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/dxplay/codec"
)

const redPixel = `Parts:
  - Name: OSGN
    Signature: { Parameters: [ { Name: SV_Target, CompType: Float32, Mask: 15 } ] }
  - Name: SHEX
    Assembly: |
      ps_5_0
      dcl_output o0.xyzw
      dcl_temps 1
      mov r0.xyzw, l(1.000000, 0.000000, 0.000000, 1.000000) // red
  # a YAML comment
      mov o0.xyzw, r0.xyzw
      ret
`

func TestAssemblyIsReadAsPeopleSaveIt(t *testing.T) {
	want := encode(t, redPixel)
	head, block, _ := strings.Cut(redPixel, "|")
	lines, _, _ := strings.Cut(block, "  # a")
	for _, text := range []string{
		strings.ReplaceAll(redPixel, "\n", "\r\n"),
		"\uFEFF" + strings.Replace(redPixel, "|", "|-  # why", 1),
		strings.Replace(redPixel, "dcl_temps 1\n", "dcl_temps [[N=1]]\n\n", 1),
		head + `"` + strings.ReplaceAll(lines, "\n", `\n`) + `mov o0.xyzw, r0.xyzw\nret"`,
	} {
		sameBytes(t, encode(t, text), want)
	}
}

func TestAssemblyErrorsAreLocatedAllAtOnceAndMended(t *testing.T) {
	text := strings.NewReplacer("mov o0", "mvo o0", "dcl_temps", "dcl_temp").Replace(redPixel)
	doc := codec.Encode(text, codec.Options{})
	if len(doc.Diagnostics) != 2 || doc.Diagnostics[0].Line != 8 || doc.Diagnostics[1].Line != 11 || doc.Diagnostics[1].Column != 7 {
		t.Fatalf("got\n%s", show(doc.Diagnostics))
	}
	sameText(t, codec.Apply(text, append(doc.Diagnostics[0].Fix.Edits, doc.Diagnostics[1].Fix.Edits...)), redPixel)
}

func TestAnOperandLeadsToItsBytesAndBack(t *testing.T) {
	doc := mustEncode(t, redPixel)
	caret := strings.LastIndex(redPixel, "r0.xyzw") + 2
	field, offset, _ := doc.FieldAt(caret)
	if at := doc.Locate(field, offset+4); field.Path() != "Parts[1].Bytecode.Instructions[3]" || redPixel[at.Start:at.End] != "r0.xyzw" {
		t.Errorf("the caret is in %s, which is at %q", field.Path(), redPixel[at.Start:at.End])
	}
	token, _ := doc.TokenAt(caret)
	if again, _ := doc.TokenOf(offset + 7); token.Bits != (codec.Span{Start: 8 * offset, End: 8*offset + 64}) || again.Text != token.Text || token.Text.End != caret+5 {
		t.Errorf("the token is %+v, and from its last byte %+v", token, again)
	}
}

func TestAByteTypedIntoAProgramChangesItsAssembly(t *testing.T) {
	doc := mustEncode(t, redPixel)
	_, offset, _ := doc.FieldAt(strings.LastIndex(redPixel, "r0.xyzw"))
	sameText(t, codec.Apply(redPixel, doc.SetByte(offset+4, 5)), strings.Replace(redPixel, ", r0.", ", r5.", 1))

	random, program := rand.New(rand.NewPCG(1, 1)), doc.File.Parts()[1].Bytes
	for offset := program.Start + 8; offset < program.End; offset++ {
		want := bytes.Clone(doc.File.Bytes())
		want[offset] ^= byte(1 + random.IntN(255))
		text := codec.Apply(redPixel, doc.SetByte(offset, want[offset]))
		if got := encode(t, text); !bytes.Equal(got[20:], want[20:]) || offset >= program.Start+16 && strings.Contains(text, "Patches") {
			t.Fatalf("byte %d gave\n%s", offset, text)
		}
	}
}

func TestAProgramIsRespeltBothWays(t *testing.T) {
	text, want := redPixel, encode(t, redPixel)
	for i, form := range []codec.ProgramForm{codec.AsHex, codec.AsAssembly, codec.AsHex} {
		edits, caveat, err := mustEncode(t, text).Respell(1, form)
		if losesComments := i == 0; err != nil || (caveat != "") != losesComments {
			t.Fatalf("step %d: %q, %v", i, caveat, err)
		}
		text = codec.Apply(text, edits)
		if doc := mustEncode(t, text); doc.ProgramForm(1) != form || doc.ProgramForm(0) != codec.NoProgram {
			t.Fatalf("step %d gave\n%s", i, text)
		}
		sameBytes(t, encode(t, text), want)
	}
}

func TestADamagedProgramStaysHexWithANote(t *testing.T) {
	data := encode(t, redPixel+"Patches: [ { Field: 'Parts[1].Bytecode.Length', Value: 99 } ]")
	text, diagnostics := codec.DecodeAssembly(data)
	if strings.Contains(text, "Assembly") || !mentions(diagnostics, codec.Note, "hex", "99") {
		t.Errorf("got\n%s%s", text, show(diagnostics))
	}
	sameBytes(t, encode(t, text), data)
	if _, _, err := mustEncode(t, text).Respell(1, codec.AsAssembly); err == nil {
		t.Error("it was offered as assembly")
	}
}

func TestLiveEqualsEncodeInAssembly(t *testing.T) {
	long := strings.Replace(redPixel, "      ret", strings.Repeat("      add r0.x, r0.y, l(2.500000)\n", 12)+"      ret", 1)
	for seed := range uint64(5) {
		checkLiveEdits(t, long, seed, 40)
	}
}
