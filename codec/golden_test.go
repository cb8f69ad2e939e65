package codec_test

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"example.com/dxplay/codec"
)

var update = flag.Bool("update", false, "rewrite the golden files")

// TestGolden pins each sample's diagnostics, bytes, fields and decoded text.
func TestGolden(t *testing.T) {
	for _, sample := range samples(t) {
		t.Run(sample.name, func(t *testing.T) {
			doc := mustEncode(t, sample.text)
			checkDocument(t, sample.text, doc)
			checkFields(t, doc.File)
			data := doc.File.Bytes()
			got := fmt.Sprintf("# Diagnostics\n%s\n# Fields\n%s\n# Decoded\n%s",
				show(doc.Diagnostics), listFields(read(t, data)), checkContainer(t, data))

			path := "testdata/" + sample.name + ".golden"
			if *update {
				if err := os.WriteFile(path, []byte(got), 0o666); err != nil {
					t.Fatal(err)
				}
			}
			want, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			sameText(t, got, string(want))
		})
	}
}

func listFields(file *codec.File) string {
	var b strings.Builder
	for _, field := range file.Fields() {
		span := field.Bytes()
		fmt.Fprintf(&b, "%04x  %-8x  %s = %s\n", span.Start, file.Bytes()[span.Start:span.End], field.Path(), field.Value())
	}
	return b.String()
}
