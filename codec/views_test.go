package codec_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/dxplay/codec"
)

const moduleWithViews = `target triple = "dxil-ms-dx"
%struct.Light = type { float, i32, float }
%sun = type { %struct.Light }
%Frame = type { %struct.Light }
!dx.resources = !{!0}
!dx.typeAnnotations = !{!10}
!0 = !{!1, null, !2, null}
!1 = !{!3}
!2 = !{!4, !5, !6}
!3 = !{i32 0, %sun* undef, !"sun", i32 0, i32 0, i32 1, i32 15, i32 0, null}
!4 = !{i32 0, %sun* undef, !"sun", i32 0, i32 0, i32 1, i32 12, null}
!5 = !{i32 1, %Frame* undef, !"Frame", i32 0, i32 1, i32 1, i32 12, null}
!6 = !{i32 2, [4 x %Frame]* undef, !"", i32 0, i32 2, i32 4, i32 12, null}
!10 = !{i32 0, %sun undef, !11, %Frame undef, !11, %struct.Light undef, !13}
!11 = !{i32 12, !12}
!12 = !{i32 6, !"sun", i32 3, i32 0}
!13 = !{i32 12, !14, !15, !16}
!14 = !{i32 6, !"before", i32 3, i32 0, i32 7, i32 9}
!15 = !{i32 3, i32 4, i32 7, i32 5, i32 11, !17}
!16 = !{i32 6, !"after", i32 3, i32 8, i32 7, i32 9}
!17 = !{!18, !19, !20}
!18 = !{i32 6, !"on", i32 3, i32 0, i32 7, i32 5, i32 12, i32 1}
!19 = !{i32 3, i32 1, i32 7, i32 5, i32 12, i32 7}
!20 = !{i32 6, !"bias", i32 3, i32 8, i32 7, i32 4, i32 12, i32 4}
`

const reflectionWithViews = `Parts:
  - Name: RDEF
    Reflection:
      Bindings:
        - { Name: sun, Type: CBuffer }
        - { Name: Frame, Type: CBuffer, Register: 1 }
        - { Name: suns, Type: CBuffer, Register: 2, Count: 4 }
        - { Name: moon, Type: TBuffer }
      Buffers:
        - { Name: sun, Variables: [ { Name: sun, Type: { Name: Light, Class: Struct } } ] }
        - { Name: Frame, Variables: [ { Name: sun, Type: { Name: Light, Class: Struct } } ] }
        - { Name: suns, Variables: [ { Name: suns, Type: { Name: Light, Class: Struct, Elements: 1 } } ] }
        - { Name: moon, Type: TBuffer, Variables: [ { Name: moon, Type: { Name: Light, Class: Struct } } ] }
`

func fileWithViews(t *testing.T) *codec.File {
	t.Helper()
	return mustEncode(t, "Parts:\n  - Name: DXIL\n    Program:\n      Assembly: |\n        "+strings.ReplaceAll(moduleWithViews, "\n", "\n        ")).File
}

func TestViewsOfStructsHaveTheirTypes(t *testing.T) {
	want := []string{"cbuffer ConstantBuffer<Light>", "cbuffer cbuffer", "cbuffer ConstantBuffer<Light>", "tbuffer TextureBuffer<Light>"}
	for _, file := range []*codec.File{fileWithViews(t), mustEncode(t, reflectionWithViews).File} {
		var got []string
		for _, r := range file.Summary().Resources {
			got = append(got, r.Kind+" "+r.Type)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %q", file.Parts()[0].Name, got)
		}
	}
}

func TestBitFields(t *testing.T) {
	file := fileWithViews(t)
	buffer := file.Summary().Buffers[0]
	sameText(t, fmt.Sprint(buffer.Members[0].Members),
		"[{before float 0 4 []} {on uint, bit 0 4 4 []} {bias int, bits 8 to 11 4 4 []} {after float 8 4 []}]")
	if cells, _ := buffer.Cells(9); len(cells) != 3 || cells[1].Name != "on, bias" || cells[1].Member != 1 {
		t.Errorf("drawn as %v", cells)
	}
	if text, _ := file.CPPStructs(); !strings.Contains(text, "std::uint32_t on_bias; // on: uint, bit 0; bias: int, bits 8 to 11\n  float after;") ||
		!strings.Contains(text, "offsetof(sun, after) == 8") {
		t.Errorf("exported as\n%s", text)
	}
}
