package fxc

import (
	"bytes"
	"testing"

	"example.com/dxplay/codec/internal/sm4"
)

func TestOlderSpellingsMeanTheSame(t *testing.T) {
	const (
		declared = "ps_4_0\ndcl_input_ps_sgv constant v1.x, is_front_face\n"
		bare     = "ps_4_0\ndcl_input_ps_sgv v1.x, is_front_face\n"
		operands = "(0,1,0) r0.x, v0.xyxx, t0.xyzw, s0\n"
		newest   = declared + "sample_aoffimmi" + operands
	)
	for version, want := range map[string]string{
		"10.1":            newest,
		"9.30.9200.20499": bare + "sample_aoffimmi" + operands,
		"9.29.952.3111":   bare + "sample" + operands,
	} {
		got := asPrintedBy("Microsoft (R) HLSL Shader Compiler "+version, newest)
		if code := sm4.Assemble(got, nil).Code(); got != want || code == nil || !bytes.Equal(code, sm4.Assemble(newest, nil).Code()) {
			t.Errorf("%s prints\n%s", version, got)
		}
	}
}
