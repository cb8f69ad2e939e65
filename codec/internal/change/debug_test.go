package change

import (
	"bytes"
	"testing"

	"example.com/dxplay/codec/internal/document"
)

func TestScrubbingACutHeaderGivesASoundEmptyContainer(t *testing.T) {
	cut := document.Encode("Parts: [ { Name: PRIV, Content: 01020304 } ]\nPatches: [ { Truncate: 9 } ]", document.Options{})
	if got, want := Scrubbed(cut), document.Encode("Parts: []", document.Options{}).File.Bytes(); !bytes.Equal(got, want) {
		t.Errorf("got %x, want %x", got, want)
	}
}
