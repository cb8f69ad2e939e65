package codec_test

import (
	"errors"
	"strings"
	"testing"

	"example.com/dxplay/codec"
)

func TestFieldIsEqualHoweverItIsReached(t *testing.T) {
	const text = "Parts: [ { Name: ABCD, Content: '01' } ]"
	doc := codec.Encode(text, codec.Options{})
	found, _ := doc.File.Find("Parts[0].Content")
	written, _, _ := doc.FieldAt(strings.Index(text, "01"))
	parent, _ := found.Parent()
	if written != found || doc.File.Owners(found.Bytes())[0] != found || parent != doc.File.Parts()[0].Field {
		t.Error("two ways to one field give unequal Fields")
	}
	if other, _ := codec.Encode(text, codec.Options{}).File.Find("Parts[0].Content"); other == found {
		t.Error("the fields of two files are equal")
	}
}

func TestChangeWrapsAnInputError(t *testing.T) {
	file := codec.Encode("Parts: []", codec.Options{}).File
	_, err := file.Change(codec.Change{Set: []codec.Replacement{{Name: "SFI0", Data: []byte("Parts: []\nNonsense: 1\n")}}})
	refused, ok := errors.AsType[*codec.InputError](err)
	if !ok || refused.Line != 2 || err.Error() != "in the file for SFI0, "+refused.Error() {
		t.Errorf("got %v, want an InputError on line 2, after the part's name", err)
	}
}

func TestRootCost(t *testing.T) {
	file, found := codec.CompileHLSL("CBV(b0), RootConstants(num32BitConstants=3, b1), StaticSampler(s0)", codec.HLSLOptions{})
	if file == nil {
		t.Fatal(found)
	}
	summary := file.Summary()
	if cost, limit := summary.RootCost(); cost != 5 || limit != 64 {
		t.Errorf("the cost is %d of %d, want 5 of 64", cost, limit)
	}
	for i, slot := range summary.Root {
		if slot.IsStaticSampler() != (i == 2) {
			t.Errorf("slot %d, a %s: IsStaticSampler is %t", i, slot.Kind, slot.IsStaticSampler())
		}
	}
}

func TestHintShortensADigest(t *testing.T) {
	const text = "Header: { Hash: auto }\nParts: []\n"
	doc := codec.Encode(text, codec.Options{})
	digest, _ := doc.File.Find("Header.Hash")
	want := digest.Value()[:len("00 11 22 33")] + " ..."
	if hints := doc.Hints(codec.Span{End: len(text)}); len(hints) == 0 || !strings.Contains(hints[0].Text, want) {
		t.Errorf("got %v, want %q in the first", hints, want)
	}
}
