package codec_test

import (
	"strings"
	"testing"

	"example.com/dxplay/codec"
	"example.com/dxplay/internal/testenv"
)

const comparedModule = `Parts:
  - Name: HASH
  - Name: DXIL
    Program:
      Assembly: |
        define i32 @f(i32) {
          %2 = add i32 %0, 1
          %3 = add i32 %0, 1
          %4 = mul i32 %2, %3
          br label %5
        5:
          ret i32 %4
        }
        !a = !{!0}
        !0 = !{i32 1}
`

func TestDiffOfModules(t *testing.T) {
	for _, name := range []string{"DXIL", "ILDB", "STAT"} {
		text := strings.Replace(comparedModule, "DXIL", name, 1)
		old := read(t, encode(t, text))
		both := strings.NewReplacer("mul", "sub", "      Assembly:", "      DXILMinorVersion: 3\n      Assembly:", "!{i32 1}", "!{i32 1, !\"longer\"}").Replace(text)
		if found := codec.Diff(old, mustEncode(t, both).File); len(found) != 3 || found[2].New.Path != "Parts[1].Program.DXILMinorVersion" {
			t.Errorf("%s: with another header, got %+v", name, found)
		}
		for _, c := range []struct{ old, changed, want, line string }{
			{"%4 = mul", "%9 = sub i32 %2, 77\n          %4 = mul", " -> %4 = sub i32 %2, 77", "sub i32"},
			{"mul i32 %2", "mul i32 %3", "%4 = mul i32 %2, %3 -> %4 = mul i32 %3, %3", "mul i32"},
			{"!{i32 1}", "!{i32 1, null}", "!0 = !{i32 1} -> !0 = !{i32 1, null}", "null"},
		} {
			edited := strings.Replace(text, c.old, c.changed, 1)
			doc := mustEncode(t, edited)
			found := codec.Diff(old, doc.File)
			if len(found) != 1 || found[0].Old.Value+" -> "+found[0].New.Value != c.want || !strings.HasPrefix(found[0].New.Path, "Parts[1].Program.Assembly line ") {
				t.Fatalf("%s: got %+v, want %s", name, found, c.want)
			}
			if token, _ := doc.TokenOf(found[0].New.Bytes.Start); !strings.Contains(edited[token.Text.Start:token.Text.End], c.line) {
				t.Errorf("%s: the bytes of %s lead to %q", name, c.want, edited[token.Text.Start:token.Text.End])
			}
		}
	}
}

func TestDiffOfModulesFallsBackToBytes(t *testing.T) {
	whole := calling(t, op(93, "threadId.i32"))
	for name, other := range map[string]string{"unreadable": "4243C0DF" + whole[8:], "the same lines": whole + "00000000"} {
		found := codec.Diff(mustEncode(t, program("Compute", 0, whole)).File, mustEncode(t, program("Compute", 0, other)).File)
		if len(found) != 1 || found[0].New.Path != "Parts[2].Program.DXIL" {
			t.Errorf("%s: got %+v", name, found)
		}
	}
}

func TestAnInstructionInARealModuleIsOneDifference(t *testing.T) {
	for _, file := range testenv.Sample(testenv.Corpus(t, "programs/StarsX*/*.dxil")) {
		text, _ := codec.DecodeAssembly(file.Data)
		edited := strings.Replace(text, " %2 = ", " %99999 = add i32 123, 456\n          %2 = ", 1)
		if found := codec.Diff(read(t, file.Data), mustEncode(t, edited).File); len(found) != 1 || found[0].Old.Path != "" {
			t.Errorf("%s: got %+v", file.Name, found)
		}
	}
}
