package components

import (
	"fmt"
	"regexp"
	"slices"
	"testing"

	"example.com/dxplay/codec"
)

func TestABufferIsDrawnInRowsWithItsPadding(t *testing.T) {
	doc := codec.Encode(`Parts:
  - Name: RDEF
    Reflection:
      Buffers:
        - Variables:
            - { Name: a, Type: { BaseType: Float } }
            - { Name: b, Start: 8, Type: { BaseType: Double } }
            - { Name: over, Start: 12, Type: { BaseType: Int } }
            - { Name: far, Start: 68, Type: { BaseType: Int } }
            - { Name: list, Type: { BaseType: Int, Elements: 9 } }
`, codec.Options{})
	var got []string
	cell := regexp.MustCompile(`grid-area:(\d+/\d+)/auto/span (\d+)" title="([^"]*)"`)
	for _, m := range cell.FindAllStringSubmatch(fmt.Sprint(bufferGrid(doc.File.Summary().Buffers[0])), -1) {
		got = append(got, m[1]+"+"+m[2]+" "+m[3])
	}
	want := []string{
		"1/2+4 float a: 4 bytes at 0", "1/6+4 Padding: 4 bytes at 4", "1/10+8 double b: 8 bytes at 8",
		"2/14+4 int over: 4 bytes at 12",
		"3/2+16 Padding: 48 bytes at 16",
		"4/2+4 Padding: 4 bytes at 64", "4/6+4 int far: 4 bytes at 68", "4/10+8 Padding: 8 bytes at 72",
		"5/2+4 int list[0]: 4 bytes at 80", "5/6+12 Padding: 12 bytes at 84",
		"6/2+16 int list[1] to [7]: 112 bytes at 96",
		"7/2+4 int list[8]: 4 bytes at 208", "7/6+12 Padding: 12 bytes at 212",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
