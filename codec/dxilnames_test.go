package codec_test

import (
	"strings"
	"testing"

	"example.com/dxplay/codec"
)

func TestWarningsNameResourcesFromTheModule(t *testing.T) {
	const module = `%struct.RWByteAddressBuffer = type { i32 }
!dx.resources = !{!0}
!0 = !{null, !1, null, null}
!1 = !{!2}
!2 = !{i32 0, %struct.RWByteAddressBuffer* undef, !"results", i32 0, i32 3, i32 1, i32 11, i1 false, i1 false, i1 false, null}`
	text := `Parts:
  - Name: RTS0
    RootSignature: {}
  - Name: PSV0
    PSVInfo: {Version: 0, ShaderStage: Compute, Resources: [{Type: UAVRaw, LowerBound: 3, UpperBound: 3}]}
  - Name: DXIL
    Program: {ShaderKind: Compute}
  - Name: STAT
    Program:
      Assembly: |
        ` + strings.ReplaceAll(module, "\n", "\n        ") + "\n"
	if said := show(codec.Encode(text, codec.Options{}).Diagnostics); !strings.Contains(said, `"results" at u3`) {
		t.Errorf("got\n%s", said)
	}
}
