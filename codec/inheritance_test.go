package codec_test

import (
	"strings"
	"testing"

	"example.com/dxplay/codec"
)

// This is "interface I; class A : I {}; class B : A, I { float x; }; B b;".
const inheritingClass = `Parts:
  - Name: RDEF
    Reflection:
      Creator: fxc
      Buffers:
        - Name: Cbf
          Variables:
            - Name: b
              Type:
                Name: B
                Class: Struct
                Interfaces: [ { Type: { Name: I, Class: InterfaceClass } } ]
                Members:
                  - Name: $super
                    Type: { Name: A, Class: Struct, Interfaces: [ { Type: { Name: I, Class: InterfaceClass } } ] }
                  - { Name: x, Type: { Name: float, BaseType: Float } }
`

func TestClassesAreLaidOutAsFxcDoes(t *testing.T) {
	const none, empty, face, list, parent = 0xFFFFFFFF, 136, 136, 172, 180
	want := words(1, 60, 0, 60, 0xFFFF0500, 0, 328) + "RD11" + words(60, 24, 32, 40, 36, 12, 0) +
		words(84, 1, 88, 16, 0, 0) + "Cbf\x00" + words(128, 0, 4, 0, 292, 0, none, 0, none, 0) + "b\x00B\x00I\x00\xAB\xAB" +
		words(6, 0x10001, 0, empty, 0, 0, 0, 0, 132) + words(face) +
		"A\x00\xAB\xAB" + words(5, 0x10001, 0, empty, 0, 0, 1, list, 176) +
		"$super\x00x\x00float\x00\xAB" + words(0x30000, 0x10001, 0, 0, 0, 0, 0, 0, 225) +
		words(216, parent, 0, 223, 232, 0) + words(5, 0x10001, 0x20000, 268, 0, parent, 1, list, 130) + "fxc\x00"
	file := mustEncode(t, inheritingClass).File
	sameBytes(t, file.Parts()[0].Data, []byte(want))
	checkLabelsAgree(t, inheritingClass)
	text, _ := codec.DecodeAssembly(file.Bytes())
	if sameBytes(t, encode(t, text), file.Bytes()); strings.Count(text, "Interfaces:") != 2 || strings.Contains(text, "Offset") {
		t.Errorf("decodes as\n%s", text)
	}
}
