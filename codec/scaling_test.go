package codec_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/dxplay/codec"
)

// shapes are the ways for a document to be large. Ten times n is within the limits.
var shapes = []struct {
	name string
	n    int
	text func(n int) string
}{
	{"parts", 1500, func(n int) string {
		return "Parts:\n" + strings.Repeat("  - Name: PRIV\n    Content: 01 02 03 04\n", n)
	}},
	{"resources", 800, func(n int) string {
		return psv("Version: 2, Resources: [\n" + numbered(n, "    { Type: CBV, Space: %d },\n") + " ]")
	}},
	{"offset patches", 1500, func(n int) string {
		return part(fmt.Sprint("Name: PRIV, Size: ", n)) + "Patches:\n" + numbered(n, "  - Offset: 1%05d\n    Bytes: FF\n")
	}},
	{"field patches", 800, func(n int) string {
		return "Parts:\n" + strings.Repeat("  - Name: PRIV\n", n) + "Patches:\n" + numbered(n, "  - Field: Parts[%d].Size\n    Value: 3\n")
	}},
	{"hex run", 1 << 20, func(n int) string {
		return "Parts:\n  - Name: PRIV\n    Content: |\n" + strings.Repeat("      "+strings.Repeat("A7 ", 16)+"\n", n/16)
	}},
	{"list run", 1 << 20, func(n int) string {
		return part("Name: PRIV, Content: [ " + strings.Repeat("0xA7, ", n) + "]")
	}},
}

func numbered(n int, format string) string {
	var b strings.Builder
	for i := range n {
		fmt.Fprintf(&b, format, i)
	}
	return b.String()
}

// atScales times what prepare returns for n and for ten times n. The second
// should take about ten times the time and memory of the first.
func atScales(b *testing.B, name string, n int, prepare func(n int) func()) {
	for _, scale := range []int{1, 10} {
		b.Run(fmt.Sprintf("%s/%dx", name, scale), func(b *testing.B) {
			run := prepare(n * scale)
			b.ReportAllocs()
			for b.Loop() {
				run()
			}
		})
	}
}

func BenchmarkScalingEncode(b *testing.B) {
	for _, shape := range shapes {
		atScales(b, shape.name, shape.n, func(n int) func() {
			text := shape.text(n)
			return func() { mustEncode(b, text) }
		})
	}
}

func BenchmarkScalingDecode(b *testing.B) {
	for _, shape := range shapes {
		atScales(b, shape.name, shape.n, func(n int) func() {
			data := encode(b, shape.text(n))
			return func() { codec.Decode(data) }
		})
	}
}

func BenchmarkScalingIdentify(b *testing.B) {
	for _, form := range []string{"dxc", "hex", "xxd", "base64"} {
		atScales(b, form, 100_000, func(n int) func() {
			text := textForms[form](encode(b, part(fmt.Sprint("Name: PRIV, Size: ", n))))
			return func() {
				if in, err := codec.Identify(text); len(in.Containers) != 1 {
					b.Fatal("no container: ", err)
				}
			}
		})
	}
}
