package dxil

import (
	"strings"
	"testing"

	"example.com/dxplay/codec/internal/ir/parse"
)

func TestARefusedCallSaysWhy(t *testing.T) {
	for call, want := range map[string]string{
		"float @dx.op.binary.f32(i32 35, float 1.0)": "with (i32 opcode, float a, float b) for a result of float;",
		"i8 @dx.op.unary.i8(i32 13, i8 1)":           "no such overload",
		"float @dx.op.unray.f32(i32 13, float 1.0)":  "is not defined",
	} {
		text := "define void @main() {\ncall " + call + "\nret void\n}"
		_, faults := parse.Module(text, Declare, Fields)
		if Reword(text, faults); len(faults) != 1 || !strings.Contains(faults[0].Message, want) {
			t.Errorf("%s: got %+v, want %q", call, faults, want)
		}
	}
}
