package codec_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/dxplay/codec"
)

// TestExamplesInDocs encodes each document of each YAML block. Only one with
// Patches is meant to be broken, and so may have warnings.
func TestExamplesInDocs(t *testing.T) {
	pages, err := filepath.Glob("../docs/*.md")
	if err != nil {
		t.Fatal(err)
	}
	examples := 0
	for _, page := range append(pages, "../README.md") {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		for i, block := range strings.Split(string(text), "```yaml")[1:] {
			examples++
			example, _, _ := strings.Cut(block, "```")
			t.Run(fmt.Sprintf("%s/%d", filepath.Base(page), i+1), func(t *testing.T) { checkExample(t, example) })
		}
	}
	if examples == 0 {
		t.Error("found no examples")
	}
}

func checkExample(t *testing.T, example string) {
	for i := range max(strings.Count(example, "\n---"), 1) {
		doc := codec.Encode(example, codec.Options{Document: i + 1})
		if doc.File == nil || mentions(doc.Diagnostics, codec.Warning) && !strings.Contains(example, "Patches:") {
			t.Errorf("document %d:\n%s%s", i+1, show(doc.Diagnostics), example)
		}
	}
}
