package main

import (
	"bytes"
	"os"
	"os/exec"
	"testing"

	"example.com/dxplay/internal/testenv"
)

func TestExampleIsCurrent(t *testing.T) {
	if stored, err := os.ReadFile("../" + file); err != nil || string(stored) != document(shader().Bitcode()) {
		t.Errorf("%s is out of date; run go generate ./internal/examples", file)
	}
}

func TestLLVMReadsTheBitcode(t *testing.T) {
	dis := exec.Command(testenv.Tool(t, "llvm-dis-15"), "-o", "-")
	dis.Stdin = bytes.NewReader(shader().Bitcode())
	listing, err := dis.CombinedOutput()
	if err != nil || bytes.Count(listing, []byte("call ")) != 5 || !bytes.Contains(listing, []byte("@dx.op.threadId.i32(i32 93, i32 0)")) {
		t.Errorf("%v\n%s", err, listing)
	}
}
