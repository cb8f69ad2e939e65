package codec_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/dxplay/codec"
	"example.com/dxplay/internal/testenv"
)

// calling returns a module's bitcode as hex, which a test can damage.
func calling(t *testing.T, calls ...testenv.Call) string {
	t.Helper()
	bitcode, _ := mustEncode(t, part("Name: DXIL, Program: { Assembly: "+testenv.Calling(6, calls...)+" }")).File.Parts()[0].Bitcode()
	return fmt.Sprintf("%X", bitcode)
}

func op(opcode uint32, function string) testenv.Call {
	return testenv.Call{Opcode: opcode, Function: function}
}

func program(stage string, minor int, bitcode string) string {
	return parts("Name: SFI0", "Name: PSV0, PSVInfo: { Version: 2, ShaderStage: Compute }",
		fmt.Sprintf("Name: DXIL, Program: { ShaderKind: %s, MinorVersion: %d, DXIL: %s }", stage, minor, bitcode))
}

func bitcodeCases(t *testing.T) []ruleCase {
	threadID := calling(t, op(93, "threadId.i32"))
	before := func(rule string, minor int, call testenv.Call) ruleCase {
		return ruleCase{rule, program("Compute", minor, calling(t, call)), fmt.Sprint("MinorVersion: ", minor), fmt.Sprint("MinorVersion: ", minor-1)}
	}
	compute := program("Compute", 0, threadID)
	return []ruleCase{
		{"bitcode-damaged", compute, threadID, threadID[:len(threadID)-8]},
		{"bitcode-damaged", compute, "4243C0DE", "4243C0DF"},
		{"op-unknown", compute, threadID, calling(t, op(226, "reserved"))},
		before("op-too-new", 4, op(163, "dot4AddPacked.i32")),
		{"op-too-new", program("Library", 3, calling(t, op(216, "annotateHandle"))), "Library", "Pixel"},
		{"op-stage", compute, "Kind: Compute", "Kind: Pixel"},
		{"op-stage", program("Library", 3, threadID), "Library", "Vertex"},
		{"op-stage", program("Pixel", 5, calling(t, op(57, "createHandle"))), "MinorVersion: 5", "MinorVersion: 6"},
		before("op-stage", 6, op(83, "unary.f32")),
		{"op-overload", compute, threadID, calling(t, op(93, "threadId.f32"))},
		before("op-overload", 6, op(78, "atomicBinOp.i64")),
		before("op-overload", 9, op(13, "unary.v4f32")),
		{"psv-too-new", compute, "Version: 2", "Version: 3"},
		{"psv-older", compute, "Version: 2", "Version: 1"},
	}
}

func TestCalls(t *testing.T) {
	bitcode := calling(t, op(13, "unary.f32"), op(12, "unary.f32"), op(13, "unary.f16"), op(13, "unary.f32"), op(1<<31+999, "new"), op(80, "barrier"))
	for _, c := range []struct{ bitcode, want, rules string }{
		{bitcode, "Cos.f32*1 Sin.f16*1 Sin.f32*2 Barrier.void*1 2147484647.void*1 ", "op-unknown "},
		{bitcode[:len(bitcode)-2*22], "Cos.f32*1 Sin.f16*1 Sin.f32*2 ", "bitcode-damaged "},
		{"4243C0DE", "", "bitcode-damaged "},
		{"[]", "", ""},
	} {
		calls, diagnostics := mustEncode(t, program("Compute", 0, c.bitcode)).File.Calls()
		var got, rules strings.Builder
		for _, call := range calls {
			fmt.Fprintf(&got, "%s.%s*%d ", call.Name, call.Overload, call.Count)
		}
		for _, d := range diagnostics {
			rules.WriteString(d.Rule + " ")
		}
		if got.String() != c.want || rules.String() != c.rules {
			t.Errorf("got %s and %s, want %s and %s", &got, show(diagnostics), c.want, c.rules)
		}
	}
}

func TestCallsInAFileThatIsCutShort(t *testing.T) {
	data := encode(t, program("Compute", 0, calling(t, op(93, "threadId.i32"), op(80, "barrier"))))
	whole, _ := read(t, data).Calls()
	file := read(t, data[:whole[0].Bytes.Start+1]) // within the barrier, which is called last
	calls, diagnostics := file.Calls()
	if !slices.Equal(calls, whole[1:]) {
		t.Errorf("got %v, want %v", calls, whole[1:])
	}
	for _, found := range [][]codec.Diagnostic{diagnostics, file.Check()} {
		if !mentions(found, codec.Warning, "cannot be read after") {
			t.Errorf("the cut is not noted:\n%s", show(found))
		}
	}
}

func TestOperationsByModel(t *testing.T) {
	for _, c := range []struct {
		model  string
		opcode uint32
		want   codec.Operation
	}{
		{"6.5", 78, codec.Operation{Opcode: 78, Name: "AtomicBinOp", Since: "6.0", Stages: "all", Overloads: "i32", Attribute: "none"}},
		{"6.6", 78, codec.Operation{Opcode: 78, Name: "AtomicBinOp", Since: "6.0", Stages: "all", Overloads: "i32, i64", Attribute: "none"}},
		{"6.8", 311, codec.Operation{}},
		{"6.10", 1 << 31, codec.Operation{Opcode: 1 << 31, Name: "ExperimentalNop", Since: "6.10", Stages: "all", Overloads: "void", Attribute: "readnone"}},
		{"5.1", 4, codec.Operation{}},
	} {
		var got codec.Operation
		for _, op := range codec.Operations(c.model) {
			if op.Opcode == c.opcode {
				got = op
			}
		}
		if got != c.want {
			t.Errorf("in %s, got %+v, want %+v", c.model, got, c.want)
		}
	}
}

func TestSummaryReadsMetadata(t *testing.T) {
	facts := mustEncode(t, part("Name: DXIL, Program: { DXIL: "+calling(t)+" }")).File.Summary().Facts
	for name, value := range map[string]string{"Entry point": "blur", "Thread group": "8 x 4 x 1", "Compiler": "by hand", "Validator": "1.6"} {
		if !slices.Contains(facts, codec.Fact{Name: name, Value: value}) {
			t.Errorf("%v lacks %s: %s", facts, name, value)
		}
	}
}

func TestBlocksAreLabelledAndEditable(t *testing.T) {
	named := part("Name: DXIL, Program: { DXIL: " + calling(t, op(93, "threadId.i32")) + " }")
	content := fmt.Sprintf("Content: %X", mustEncode(t, named).File.Parts()[0].Data)
	for _, text := range []string{named, part("Name: ILDB, " + content), part("Name: STAT, " + content)} {
		doc := mustEncode(t, text)
		checkFields(t, doc.File)
		field, ok := doc.File.Find("Parts[0].Program.Bitcode.Module.Function.Records[1]")
		if !ok || !strings.Contains(field.Doc(), `"blur"`) || doc.File.Owners(field.Bytes())[0] != field {
			t.Fatalf("%s\nhas no label for the body of blur", text)
		}
		offset := field.Bytes().Start
		edited := codec.Apply(text, doc.SetByte(offset, 0xEE))
		changed := mustEncode(t, edited).File
		if len(edited) != len(text) || changed.Bytes()[offset] != 0xEE {
			t.Errorf("the byte was not edited in place:\n%s", edited)
		}
		if found := codec.Diff(doc.File, changed); len(found) != 1 || strings.Contains(found[0].New.Path, "Bitcode") {
			t.Errorf("got the differences %+v", found)
		}
	}
}
