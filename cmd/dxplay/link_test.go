package main

import (
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/dxplay/codec"
)

func TestLinkWarnsOfWhatItHolds(t *testing.T) {
	noise := make([]byte, 800_000)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	for _, c := range []struct{ args, stdin, says string }{
		{"link", rootSignature + "# DebugName: a.pdb\n", "comments that hold"},
		{"link --strip-debug", rootSignature + "# DebugName: a.pdb\n", ""},
		{"link", containerOf(t, rootSignature) + "a.pdb", "outside every part"},
		{"link --strip-debug", string(codec.Part{Name: "Aon9", Data: []byte("a.hlsl")}.Container()), "cannot remove"},
		{"link", string(codec.Part{Name: "SHEX", Data: noise}.Container()), "Firefox"},
		{"edit --strip-debug", containerOf(t, rootSignature) + "a.pdb", "drops 5 bytes"},
	} {
		got := run(t, strings.NewReader(c.stdin), strings.Fields(c.args)...)
		if got.status != exitDone || !strings.Contains(got.stderr, c.says) || (got.stderr == "") != (c.says == "") {
			t.Errorf("%s gives %d and %q, want %q", c.args, got.status, got.stderr, c.says)
		}
	}
}
