package codec_test

import (
	"bytes"
	"crypto/md5"
	"fmt"
	"strings"
	"testing"

	"example.com/dxplay/codec"
)

const countingModule = `      Assembly: |
        target triple = "dxil-ms-dx"

        define void @main() {
          %id = call i32 @dx.op.threadId.i32(i32 93, i32 0)
          %next = add i32 %id, 41
          ret void
        }

        !dx.version = !{!0}
        !dx.shaderModel = !{!1}
        !0 = !{i32 1, i32 2}
        !1 = !{!"cs", i32 6, i32 2}
`

const counting = "Parts:\n  - Name: HASH\n  - Name: SFI0\n  - Name: DXIL\n    Program:\n" + countingModule

func TestOtherPartsFollowAModuleThatComesAfterThem(t *testing.T) {
	file := mustEncode(t, counting).File
	parts := file.Parts()
	bitcode, _ := parts[2].Bitcode()
	if sum := md5.Sum(bitcode); file.Profile() != "cs_6_2" || !bytes.Equal(parts[0].Data[4:], sum[:]) {
		t.Errorf("got a %s with the HASH %x", file.Profile(), parts[0].Data)
	}
}

func TestAProgramHeaderIsPrintedOnlyWhereTheModuleSaysOtherwise(t *testing.T) {
	data := encode(t, counting+"      MinorVersion: 5\n")
	text, _ := codec.DecodeAssembly(data)
	if !strings.Contains(text, " MinorVersion:    5") || strings.Contains(text, "ShaderKind") || !strings.Contains(text, "add i32 %id, 41") {
		t.Errorf("got\n%s", text)
	}
	sameBytes(t, encode(t, text), data)
}

func TestHintsNeverCauseAnError(t *testing.T) {
	for _, hints := range []string{
		"SymbolOrder: [ { Function: 1, Order: [ 7, 1, 1 ] }, { Function: 4000000000, Order: [ 0 ] } ]",
		"MetadataKinds: [ a, a, '' ]",
		"UseLists: [ { Function: 1, Value: 3, Order: [ 5, 0 ] }, { Function: 9, Block: true, Value: 4000000000 } ]",
		"UnsortedConstants: true",
	} {
		data := encode(t, counting+"      "+hints+"\n")
		if text, _ := codec.DecodeAssembly(data); !strings.Contains(text, "add i32 %id, 41") {
			t.Errorf("%s gave\n%s", hints, text)
		}
	}
}

func TestALineOfAModuleLeadsToItsBitsAndBack(t *testing.T) {
	doc := mustEncode(t, counting)
	token, ok := doc.TokenAt(strings.Index(counting, "add"))
	if !ok || counting[token.Text.Start:token.Text.End] != "%next = add i32 %id, 41" || len(token.Fields) < 4 {
		t.Errorf("got %+v", token)
	}
}

func TestAByteTypedIntoAModuleChangesItsLine(t *testing.T) {
	text, _ := codec.DecodeAssembly(encode(t, counting))
	changed := strings.Replace(text, "add i32", "sub i32", 1)
	doc, want := mustEncode(t, text), encode(t, changed)
	for offset := doc.File.Parts()[2].Bytes.Start; offset < len(want); offset++ {
		if want[offset] != doc.File.Bytes()[offset] {
			sameText(t, codec.Apply(text, doc.SetByte(offset, want[offset])), changed)
			return
		}
	}
	t.Error("no byte differs")
}

func TestAModuleOfAnotherWriterIsEncodedAfresh(t *testing.T) {
	bitcode, _ := mustEncode(t, counting).File.Parts()[2].Bitcode()
	padded := encode(t, part("Name: DXIL, Program: { DXIL: "+hexOf(append(bytes.Clone(bitcode), 0, 0, 0, 0))+" }"))
	text, diagnostics := codec.DecodeAssembly(padded)
	edits, caveat, err := mustEncode(t, text).Respell(0, codec.AsAssembly)
	if !mentions(diagnostics, codec.Note, "hex", "same bits") || !strings.Contains(caveat, "afresh") || err != nil {
		t.Fatalf("got %q, %v after\n%s", caveat, err, show(diagnostics))
	}
	got, _ := mustEncode(t, codec.Apply(text, edits)).File.Parts()[0].Bitcode()
	sameBytes(t, got, bitcode)
}

func hexOf(data []byte) string { return fmt.Sprintf("'%X'", data) }

func TestLiveEqualsEncodeInAModule(t *testing.T) {
	for seed := range uint64(5) {
		checkLiveEdits(t, counting+"      SymbolOrder: [ { Function: 1, Order: [ 1, 0 ] } ]\n", seed, 40)
	}
}
