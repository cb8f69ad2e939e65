package codec_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/dxplay/codec"
)

// callsAfter returns a shader whose calls start at another bit of a byte for each number of additions before them.
func callsAfter(additions int) string {
	lines := []string{`target triple = "dxil-ms-dx"`, "define void @main() {"}
	for i := range additions {
		lines = append(lines, fmt.Sprintf("%%sum%d = add i32 1, 2", i))
	}
	lines = append(lines,
		"%x = call i32 @dx.op.threadId.i32(i32 93, i32 0)",
		"call void @dx.op.future(i32 9999)",
		"%y = call i32 @dx.op.threadId.i32(i32 93, i32 1)",
		"ret void", "}",
		"declare i32 @dx.op.threadId.i32(i32, i32)", "declare void @dx.op.future(i32)")
	return "Parts:\n  - Name: DXIL\n    Program:\n      ShaderKind: Compute\n      Assembly: |\n        " + strings.Join(lines, "\n        ") + "\n"
}

func TestEachCallLeadsToItsOwnLine(t *testing.T) {
	startingBits := map[int]bool{}
	for additions := range 8 {
		text := callsAfter(additions)
		lineAt := func(span codec.Span) string {
			line, _, _ := strings.Cut(text[strings.LastIndexByte(text[:span.Start], '\n')+1:], "\n")
			return strings.TrimSpace(line)
		}
		doc := mustEncode(t, text)
		calls, _ := doc.File.Calls()
		var got strings.Builder
		for _, call := range calls {
			for _, offset := range doc.File.CallOffsets(call) {
				token, _ := doc.TokenOf(offset)
				startingBits[token.Bits.Start%8] = true
				line := lineAt(doc.Locate(doc.File.Owners(codec.Span{Start: offset, End: offset + 1})[0], offset))
				if token.Name != "Function record CALL" || lineAt(token.Text) != line {
					t.Errorf("the call on %q has the token %s on %q", line, token.Name, lineAt(token.Text))
				}
				got.WriteString(line[:4] + ";")
			}
		}
		for _, d := range doc.Diagnostics {
			if d.Rule == "op-unknown" {
				got.WriteString(lineAt(d.Text))
			}
		}
		if want := "%x =;%y =;call;call void @dx.op.future(i32 9999)"; got.String() != want {
			t.Errorf("after %d additions, got %q, want %q", additions, &got, want)
		}
		if offsets := doc.File.CallOffsets(codec.Call{Opcode: 93}); offsets != nil {
			t.Errorf("a call that is not the file's is at %v", offsets)
		}
	}
	if len(startingBits) < 4 {
		t.Errorf("the calls start only at the bits %v", startingBits)
	}
}
