package codec_test

import (
	"strings"
	"testing"

	"example.com/dxplay/codec"
)

// moduleDocument returns a document whose DXIL is a module, with more keys beside it.
func moduleDocument(module, keys string) string {
	return "Parts:\n  - Name: DXIL\n    Program:\n      " + keys + "\n      Assembly: |\n        " + strings.ReplaceAll(module, "\n", "\n        ") + "\n"
}

func TestWhatDXCWritesComesBack(t *testing.T) {
	const variable = `define void @f() {
  call void @llvm.dbg.value(metadata i32 1, i64 0, metadata !5, metadata !6)
  ret void
}
declare void @llvm.dbg.value(metadata, i64, metadata, metadata)
!5 = !DILocalVariable(tag: DW_TAG_auto_variable, name: "NAME", scope: null)
!6 = !DIExpression()
`
	named := func(name string) string { return strings.Replace(variable, "NAME", name, 1) }
	for _, c := range []struct{ name, more, keys, want string }{
		{"an encoding of more than 16 bits", "!t = !{!5}\n!5 = !DIBasicType(encoding: 4239296)", "", "encoding: 4239296"},
		{"a name in another script", named(`\E5\A4\89`), "", `; var:"変" `},
		{"a name that turns the text around", named(`\E2\80\AE`), "", `; var:"\E2\80\AE" `},
		{"a name that is not UTF-8", named(`\E5`), "", `; var:"\E5" `},
		{"a name like a macro", named(`\5B[A=b]]`), "", `; var:"\5B[A=b]]" `},
		{
			"an operation on matrices", "define void @f() {\n  call void @dx.op.m(i32 -2147483625)\n  ret void\n}\ndeclare void @dx.op.m(i32)", "",
			"; LinAlgMatrixMultiply(matrixA,matrixB)",
		},
		{"kinds after LLVM's", "", "MetadataKinds: [ dx.break.br ]", "MetadataKinds:\n        - dx.break.br\n"},
		{"kinds of an older LLVM", "", "MetadataKinds: [ dbg, tbaa ]", "MetadataKinds:\n        - dbg\n        - tbaa\n"},
	} {
		t.Run(c.name, func(t *testing.T) {
			data := encode(t, moduleDocument(computeModule+c.more, c.keys))
			text, _ := codec.DecodeAssembly(data)
			if !strings.Contains(text, c.want) {
				t.Errorf("want %q in\n%s", c.want, text)
			}
			sameBytes(t, encode(t, text), data)
		})
	}
}

// DXC leaves the constants of ILDB unsorted in a library, or in a shader with a root signature.
func TestAssembleIntoKeepsUnsortedConstants(t *testing.T) {
	module := computeModule + "!more = !{!2}\n!2 = !{float 1.0, i8 1, i32 9}\n"
	data := encode(t, moduleDocument(module, "UnsortedConstants: true"))
	if string(data) == string(encode(t, moduleDocument(module, ""))) {
		t.Fatal("the order of these constants makes no difference")
	}
	after, diagnostics := read(t, data).Assemble(module)
	if after == nil {
		t.Fatal(show(diagnostics))
	}
	sameBytes(t, after.Bytes(), data)
}

func TestAssembleIntoRefusesAnEmptyListing(t *testing.T) {
	for _, listing := range []string{"", "; Input signature:\n", "target triple = \"dxil-ms-dx\"\n"} {
		if after, diagnostics := debugBuild(t, "false").Assemble(listing); after != nil || !mentions(diagnostics, codec.Error, "empty or cut short") {
			t.Errorf("%q gave\n%s", listing, show(diagnostics))
		}
	}
}

func TestASlimPDBHasTheProfileOfItsReflection(t *testing.T) {
	text := strings.Replace(moduleDocument(reflectionModule, ""), "Name: DXIL", "Name: STAT", 1) + "  - { Name: SRCI, Content: '' }\n"
	sameText(t, read(t, encode(t, text)).Profile(), "cs_6_2")
}

func TestAFileNameInCodeIsNotTakenForAComment(t *testing.T) {
	for _, code := range []string{"declare void @_GLOBAL__sub_I_mine.hlsl()", `declare void @"shaders/mine.hlsl"()`} {
		stripped, options := stripLeaks(moduleDocument(computeModule+code+" ; from other.hlsl", ""), codec.Options{})
		if !strings.Contains(stripped, code) || strings.Contains(stripped, "other.hlsl") {
			t.Errorf("stripping left\n%s", stripped)
		}
		if leaks := findLeaks(stripped, options); len(leaks) != 1 || !leaks[0].Stays {
			t.Errorf("%s: got %+v", code, leaks)
		}
	}
}
