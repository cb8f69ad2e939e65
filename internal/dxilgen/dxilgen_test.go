package dxilgen

import (
	"bytes"
	"os/exec"
	"strings"
	"testing"

	"example.com/dxplay/internal/testenv"
)

func TestLLVMReadsItBack(t *testing.T) {
	zero, one := Int(I32, 0), Float(1)
	no := Int(I1, 0)
	// ID, symbol, name, space, register, count, kind (a typed buffer), three flags, and the element type (float).
	buffer := Node{0, Undef(bytePointer), "out", 0, 0, 1, 10, no, no, no, Node{0, 9}}
	module := Module{Stage: "cs", Validator: 8, Entry: "fill", Compiler: "by hand", Threads: [3]int{64, 1, 1},
		Resources: Node{nil, Node{buffer}, nil, nil},
		Calls: []Call{
			{57, "createHandle", Handle, []Value{Int(I8, 1), zero, zero, no}},
			{93, "threadId.i32", I32, []Value{zero}},
			{69, "bufferStore.f32", Void, []Value{Result(0), Result(1), Undef(I32), one, one, one, one, Int(I8, 15)}},
			{1 << 31, "nop", Void, nil},
		}}
	cmd := exec.Command(testenv.Tool(t, "llvm-dis-15"), "-o", "-")
	cmd.Stdin = bytes.NewReader(module.Bitcode())
	listing, err := cmd.CombinedOutput()
	for _, want := range []string{
		`target triple = "dxil-ms-dx"`,
		"%1 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 0, i32 0, i1 false)",
		"call void @dx.op.bufferStore.f32(i32 69, %dx.types.Handle %1, i32 %2, i32 undef, float 1.0",
		"@dx.op.nop(i32 -2147483648)",
		`@fill, !"fill", null, !`, `!{!"cs", i32 6, i32 0}`, "!{i32 64, i32 1, i32 1}", "!dx.resources",
	} {
		if err != nil || !strings.Contains(string(listing), want) {
			t.Fatalf("got %v and\n%s\nwant %s", err, listing, want)
		}
	}
}
