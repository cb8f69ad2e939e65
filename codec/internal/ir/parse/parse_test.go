package parse_test

import (
	"bytes"
	_ "embed"
	"fmt"
	"math"
	"math/rand/v2"
	"os/exec"
	"runtime/debug"
	"strings"
	"testing"

	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/ir/read"
	"example.com/dxplay/codec/internal/ir/write"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/internal/testenv"
)

var (
	//go:embed testdata/everything.ll
	everything string
	//go:embed testdata/debug.ll
	debugRecords string
)

// inMain puts lines into a function that has some values to use.
func inMain(lines string) string {
	return "define void @main(i32 %i, float %f, i32* %p, { i32, [2 x float] }* %s) {\n" + lines + "\nret void\n}\n"
}

func codeOf(t testing.TB, text string) []byte {
	t.Helper()
	code, _ := write.Module(mustParse(t, text), ir.Order{})
	return code
}

// throughBitcode prints what the bitcode of a text reads back as.
func throughBitcode(t testing.TB, text string) string {
	t.Helper()
	m, _, err := read.Module(codeOf(t, text))
	if err != nil {
		t.Fatal(err)
	}
	return mustPrint(t, m)
}

func TestEveryConstructPrintsAsItIsWritten(t *testing.T) {
	sameLines(t, mustPrint(t, mustParse(t, everything)), everything)
	sameLines(t, throughBitcode(t, everything), everything)
}

func TestDebugRecordsKeepTheirFields(t *testing.T) {
	got := throughBitcode(t, debugRecords)
	for _, want := range []string{
		"dwoId: 18446744073709551615", "isDefinition: true", "DIFlagPrivate | DIFlagPrototyped", "function: void ()* @main",
		"DW_VIRTUALITY_virtual", "!DIExpression(DW_OP_plus, 4)", "count: -1, lowerBound: -5", "value: -9223372036854775808",
		`type: !"_S"`, "value: i32 4", `setter: "set", getter: "get"`, `header: "h", operands: {!1, null}`,
		"distinct !DILocation(line: 9", "; line:3 col:1", `!DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)`,
	} {
		if !strings.Contains(got, want) {
			t.Errorf("no %s in\n%s", want, got)
		}
	}
	sameLines(t, throughBitcode(t, got), got)
}

func TestLLVM15ReadsWhatIsWrittenAndIsReadInTurn(t *testing.T) {
	command := exec.Command(testenv.Tool(t, "llvm-dis-15"), "-opaque-pointers=0")
	command.Stdin = bytes.NewReader(codeOf(t, everything))
	text, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, text)
	}
	sameLines(t, mustPrint(t, mustParse(t, string(text))), everything)
}

func TestSpellingsOfOneModule(t *testing.T) {
	const loop = "br label %1\n; <label>:1\n%2 = phi i32 [ 0, %0 ], [ %3, %1 ]\n%3 = add i32 %2, 1\nbr i1 undef, label %1, label %4\n; <label>:4"
	for name, pair := range map[string][2]string{
		"CRLF and a BOM": {"\uFEFF" + strings.ReplaceAll(everything, "\n", "\r\n"), everything},
		"indented":       {"\t " + strings.ReplaceAll(everything, "\n", "\n    "), everything},
		"# lines":        {"#0 \"\n" + strings.ReplaceAll(everything, "\n", "\n  # define %x = type\n"), everything},
		"comments":       {"; <label>:3\n; \"\n" + everything + "; end\x00", everything},
		"one line":       {"define i32 @f() { %x = add i32 1, 2 ret i32 %x }", "define i32 @f()\n{\n%x = add i32 1,\n2\nret i32 %x\n}"},
		"any numbers": {
			inMain("br label %70\n70:\n%99999999999 = phi i32 [ 0, %0 ], [ %1, %70 ]\n%1 = add i32 %99999999999, 1\nbr i1 undef, label %70, label %2\n2:"),
			inMain(loop),
		},
		"no numbers": {inMain("br label %1\nphi i32 [ 0, %0 ], [ %3, %1 ]\nadd i32 %2, 1\nbr i1 undef, label %1, label %4"), inMain(loop)},
		"a line with no name yields its number": {
			inMain("%1 = add i32 1, 1\nadd i32 2, 2\n%2 = add i32 3, 3\nstore i32 %2, i32* %p"),
			inMain("%1 = add i32 1, 1\n%2 = add i32 2, 2\n%3 = add i32 3, 3\nstore i32 %3, i32* %p"),
		},
		"numbered parameters": {"define i32 @f(i32 %0) {\n%2 = add i32 %0, 1\nret i32 %2\n}", "define i32 @f(i32) {\n%2 = add i32 %0, 1\nret i32 %2\n}"},
		"nodes in any order":  {"!7 = !{}\n!a = !{!900}\n!900 = !{!7}", "!a = !{!{!{}}}"},
		"equal nodes":         {"!a = !{!0, !1}\n!0 = !{!2}\n!1 = !{!3}\n!2 = !{}\n!3 = !{}", "!a = !{!0}\n!a = !{!0}\n!0 = !{!{}}"},
		"a type after a use":  {"@g = global %t { i8 1 }\n%t = type { i8 }", "%t = type { i8 }\n@g = global %t { i8 1 }"},
		"integers":            {"@g = global [3 x i8] [i8 255, i8 0x7f, i8 -128]", `@g = global [3 x i8] c"\FF\7F\80"`},
		"rounded floats":      {inMain("fadd float 0.1, 1e3\nfadd half 65519.0, 0.1"), inMain("fadd float 0x3FB99999A0000000, 1.0e+03\nfadd half 0xH7BFF, 0xH2E66")},
		"fneg and poison":     {inMain("fneg fast float poison"), inMain("fsub fast float -0.0, undef")},
		"newer atomics":       {inMain(`atomicrmw add i32* %p, i32 1 syncscope("singlethread") seq_cst, align 4`), inMain("atomicrmw add i32* %p, i32 1 singlethread seq_cst")},
		"newer attributes": {
			"source_filename = \"a\"\ndeclare dso_local cc75 void @f(i8* noundef sret(i8) align(4)) local_unnamed_addr #3\nattributes #3 = { nofree readnone nounwind }",
			"declare spir_func void @f(i8* sret align 4) nounwind readnone",
		},
		"no declarations": {
			inMain("call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 0, i32 0, i1 false)") + "declare void @other()",
			"%dx.types.Handle = type { i8* }\n" + inMain("call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 0, i32 0, i1 false)") +
				"declare void @other()\ndeclare %dx.types.Handle @dx.op.createHandle(i32, i8, i32, i32, i1) nounwind readonly",
		},
	} {
		t.Run(name, func(t *testing.T) {
			sameLines(t, throughBitcode(t, pair[0]), throughBitcode(t, pair[1]))
			if !bytes.Equal(codeOf(t, pair[0]), codeOf(t, pair[1])) {
				t.Error("the bits differ")
			}
		})
	}
}

func TestFloatsKeepTheirBits(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		want := random.Uint32() >> random.IntN(2) >> (8 * random.IntN(2))
		f := float64(math.Float32frombits(want))
		if math.IsNaN(f) {
			continue
		}
		m := mustParse(t, fmt.Sprintf("@a = global float 0x%X\n@b = global float %.8e", math.Float64bits(f), f))
		if a, b := m.Variables[0].Init.Int, m.Variables[1].Init.Int; a != uint64(want) || b != a {
			t.Fatalf("%#x comes back as %#x from hex and %#x from decimal", want, a, b)
		}
	}
}

func TestSpans(t *testing.T) {
	const text = "%t = type {} ; a\n@g = global %t {}\ndefine void @f() #0 {\nb: ; c\n  ret void, !k !0 ; d\n}\nattributes #0 = { cold }\n!n = !{!0}\n!0 = !{}\n"
	m := mustParse(t, text)
	f := m.Functions[0]
	for want, span := range map[string]loc.Span{
		"%t = type {}": m.Variables[0].Init.Type.Text, "@g = global %t {}": m.Variables[0].Text,
		"define void @f() #0 {\nb: ; c\n  ret void, !k !0 ; d\n}": f.Text, "b:": f.Blocks[0].Text,
		"ret void, !k !0": f.Blocks[0].Instructions[0].Text, "attributes #0 = { cold }": f.Attributes.Groups[0].Text,
		"!n = !{!0}": m.Named[0].Text, "!0 = !{}": m.Named[0].Operands[0].Text,
	} {
		if got := text[span.Start:span.End]; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestChainsAreNotNesting(t *testing.T) {
	defer debug.SetMaxStack(debug.SetMaxStack(1 << 20))
	const length = 20000
	var text strings.Builder
	for i := range length {
		fmt.Fprintf(&text, "%%%d = type { %%%d* }\n@%[1]d = global %%%[1]d zeroinitializer\n!%[1]d = !{!%[2]d}\n", i, (i+1)%length)
	}
	if got := throughBitcode(t, text.String()+"!a = !{!0}"); strings.Count(got, " = ") != 3*length+1 {
		t.Error("some of the chain is lost")
	}
}
