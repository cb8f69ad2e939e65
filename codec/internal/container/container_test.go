package container

import (
	"encoding/hex"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/dxplay/codec/internal/catalog"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/yamlio"
)

func TestChecksum(t *testing.T) {
	for message, want := range map[string]string{
		"":                      "140d60f6b775e2ba4e4abed401b2e9a1",
		"abc":                   "fbf0ffb01d1f9d12864dff8830d1b4a3",
		strings.Repeat("a", 56): "7d6225a164b12eea0af60115a6279783",
		strings.Repeat("a", 64): "05ff5ba08392b825f860a7ae74f148a9",
	} {
		if got := hex.EncodeToString(checksum(&Cache{}, []byte(message), false)); got != want {
			t.Errorf("%d bytes: got %s, want %s", len(message), got, want)
		}
	}
}

// A claim without a path means that a layout and a description have drifted apart.
func TestEveryClaimHasAPath(t *testing.T) {
	paths, _ := filepath.Glob("../../testdata/*/*.yaml")
	built := 0
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		documents, _ := yamlio.Documents(string(text))
		root, _, _ := yamlio.Parse(string(text), documents[0].Span)
		written := Build(root, &problem.List{}, nil)
		read, err := written.Reread()
		if err != nil {
			continue
		}
		built++
		for _, im := range []*Image{written, read} {
			im.Map()
			for _, claim := range im.orphans {
				t.Errorf("%s: the %T at %v has no path", path, claim.Address, claim.Bytes)
			}
		}
	}
	if built < len(catalog.Forms) {
		t.Errorf("only %d documents were built", built)
	}
}

func TestEveryFieldIsDocumented(t *testing.T) {
	for f := range schema.Survey((&Container{}).Describe()).Root.All() {
		for _, key := range f.Keys() {
			if !strings.HasSuffix(key.Doc, ".") {
				t.Errorf("%s needs a sentence that describes it, and has %q", key.Path(), key.Doc)
			}
		}
	}
}
