package codec_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"example.com/dxplay/codec"
)

func compressedSource(header, text string) string {
	return part("Name: SRCI, SourceInfo: { Names: { Entries: [ { FileName: a } ] }, " +
		"Contents: { Header: { Type: Zlib, " + header + " }, Entries: [ { FileContent: " + text + " } ] } }")
}

func TestEditingCompressedSource(t *testing.T) {
	sample, err := os.ReadFile("testdata/beyond/source-info-zlib.yaml")
	if err != nil {
		t.Fatal(err)
	}
	text, _ := codec.Decode(encode(t, string(sample)))
	doc := mustEncode(t, strings.Replace(text, "return 1;", "return float4(1, 0, 0, 1);", 1))
	if len(doc.Diagnostics) != 1 || !mentions(doc.Diagnostics, codec.Warning, "Compressed", "afresh") {
		t.Errorf("got:\n%s", show(doc.Diagnostics))
	}
	if again := checkContainer(t, doc.File.Bytes()); !strings.Contains(again, "float4(1, 0, 0, 1)") {
		t.Errorf("the edit is lost:\n%s", again)
	}
}

func TestFreshStreams(t *testing.T) {
	for name, c := range map[string]struct {
		text           string
		endsEmptyBlock bool
	}{
		"one block":   {"float4 main() { return 1; }", false},
		"many blocks": {numbered(50_000, "%d "), true},
	} {
		file := mustEncode(t, compressedSource("", "'"+c.text+"'")).File
		field, _ := file.Find("Parts[0].SourceInfo.Contents.Compressed")
		beforeChecksum := string(file.Bytes()[:field.Bytes().End-4])
		if strings.HasSuffix(beforeChecksum, "\x00\x00\xFF\xFF") != c.endsEmptyBlock {
			t.Errorf("%s: the stream ends with % x", name, beforeChecksum[len(beforeChecksum)-5:])
		}
		if !strings.Contains(checkContainer(t, file.Bytes()), c.text) {
			t.Errorf("%s: the text does not come back", name)
		}
	}
}

func TestTroubleInNewerParts(t *testing.T) {
	patched := func(field string, value int) string {
		return compressedSource("", "x") + fmt.Sprintf("Patches: [ { Field: 'Parts[0].SourceInfo.%s', Value: %d } ]", field, value)
	}
	tests := []struct {
		text  string
		level codec.Level
		want  string
	}{
		{compressedSource("EntriesSizeInBytes: 1, AlignedSizeInBytes: 24", "x"), codec.Warning, "this compressor's stream has another size"},
		{compressedSource("", strings.Repeat("x", 7<<20)), codec.Warning, "100,000 fields"},
		{part("Name: SRCI, SourceInfo: { Header: { SectionCount: 2 } }"), codec.Warning, "SectionCount is 2, but the data makes it 3"},
		{part("Name: SRCI, SourceInfo: { Names: { Entries: [ {} ] } }"), codec.Warning, "Names has 1 file, but Contents has 0"},
		{part("Name: SRCI, SourceInfo: { Args: { SectionHeader: { Type: 7, AlignedSizeInBytes: 4 } } }"), codec.Warning, "is 7, but compilers put Args"},
		{patched("Contents.Header.Type", 2), codec.Warning, "only None (0) and Zlib (1)"},
		{patched("Contents.Header.EntriesSizeInBytes", 5), codec.Warning, "not a whole zlib stream"},
		{patched("Contents.Header.UncompressedEntriesSizeInBytes", 4), codec.Warning, "inflates to another size"},
		{patched("Contents.Header.Count", 2), codec.Warning, "does not hold that many"},
		{patched("Names.Header.Count", 1<<30), codec.Warning, "remain"},
		{part("Name: PRIV, PrivateData: [ 1 ], Content: [ 2 ]"), codec.Error, "cannot have Content"},
		{part("Name: STAT, PrivateData: [ 1 ]"), codec.Error, "needs Name PRIV"},
	}
	for _, test := range tests {
		t.Run(test.want, func(t *testing.T) {
			doc := codec.Encode(test.text, codec.Options{})
			if !mentions(doc.Diagnostics, test.level, test.want) {
				t.Errorf("got:\n%s", show(doc.Diagnostics))
			}
			if doc.File != nil {
				checkContainer(t, doc.File.Bytes())
			}
		})
	}
}
