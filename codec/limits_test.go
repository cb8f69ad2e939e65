package codec_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/dxplay/codec"
)

func TestTextPastALimit(t *testing.T) {
	var keys strings.Builder
	for i := range 1001 {
		fmt.Fprintf(&keys, "k%d: 1\n", i)
	}
	tests := []struct{ name, text, figure string }{
		{"brackets", "Parts: " + strings.Repeat("[", 100_000), "64"},
		{"dashes", "Parts:\n" + strings.Repeat("- ", 100_000) + "x", "64"},
		{"keys", keys.String(), "1,000"},
		{"keys of nested mappings", "Parts: {" + numbered(600, "a%d: 1, ") + "b: {" + numbered(600, "c%d: 1, ") + "}}", "1,000"},
		{"tokens", "Parts:\n" + strings.Repeat("- { Name: PRIV }\n", 60_000), "250,000"},
		{"tokens on one line", "Parts: [" + strings.Repeat("x, ", 130_000) + "]", "250,000"},
		{"macros", "Parts: [] # " + strings.Repeat("[[A=]]", 250_001), "250,000"},
		{"documents", strings.Repeat("---\n", 250_001), "250,000"},
		{"text", strings.Repeat(" ", codec.MaxTextSize+1), "128 MiB"},
		{"part", part("Name: PRIV, Size: 4000000000"), "32 MiB"},
		{"one byte too many", part(fmt.Sprint("Name: PRIV, Size: ", codec.MaxContainerSize-43)), "32 MiB"},
		{"part offset", "Header: { PartOffsets: [ 4000000000 ] }\n" + part("Name: PRIV"), "32 MiB"},
		{"bitcode offset", part("Name: DXIL, Program: { DXILOffset: 4000000000, DXIL: 4243c0de }"), "32 MiB"},
		{"patch", "Parts: []\nPatches: [ { Offset: 4000000000, Bytes: FF } ]", "32 MiB"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			doc := codec.Encode(test.text, codec.Options{})
			checkDocument(t, test.text, doc)
			if !mentions(doc.Diagnostics, codec.Error, test.figure) {
				t.Errorf("want an error with %q, got:\n%.1000s", test.figure, show(doc.Diagnostics))
			}
		})
	}
}

func TestIdentifyPastALimit(t *testing.T) {
	const size = codec.MaxContainerSize
	tests := []struct {
		name, start, unit string
		count             int
		figure            string
	}{
		{"binary", "DXBC", "\x00", size - 3, "32 MiB"},
		{"array", "{0x43425844", ",0", size / 4, "32 MiB"},
		{"hex", "44584243", "00", size - 3, "32 MiB"},
		{"base64", "RFhCQwAA", "AAAA", size / 3, "32 MiB"},
		{"text", "", " ", codec.MaxTextSize + 1, "128 MiB"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			_, err := codec.Identify(test.start + strings.Repeat(test.unit, test.count))
			if err == nil || !strings.Contains(err.Error(), test.figure) {
				t.Errorf("got %v, want %q in it", err, test.figure)
			}
		})
	}
}

func TestBytesThatAreRefused(t *testing.T) {
	tooLarge := make([]byte, codec.MaxContainerSize+1)
	copy(tooLarge, "DXBC")
	tests := []struct {
		data []byte
		word string
	}{{nil, "DXBC"}, {[]byte("DXB"), "DXBC"}, {[]byte("Parts: []"), "DXBC"}, {tooLarge, "32 MiB"}}
	for _, test := range tests {
		if _, err := codec.Read(test.data); err == nil || !strings.Contains(err.Error(), test.word) {
			t.Errorf("Read(%.9q) gives %v, want %q in it", test.data, err, test.word)
		}
		for _, decode := range []func([]byte) (string, []codec.Diagnostic){codec.Decode, codec.DecodeLLVM} {
			if text, diagnostics := decode(test.data); text != "" || !mentions(diagnostics, codec.Error, test.word) {
				t.Errorf("decoding %.9q gives %.20q and:\n%s", test.data, text, show(diagnostics))
			}
		}
	}
}

// TestContainersOfTooManyFields has small files describe more than the limits
// on YAML allow, so that decoding must fall back to bytes.
func TestContainersOfTooManyFields(t *testing.T) {
	header := "DXBC" + words(0, 0, 0, 0, 1, 0)
	only := func(name, data string) string { return header + words(1, 36) + name + words(uint32(len(data))) + data }
	const n = 30_000
	tests := map[string]string{
		"four billion parts":  header + strings.Repeat("\xff", 4000),
		"parts at one offset": header + words(n) + strings.Repeat(words(32+4*n), n) + "PRIV" + words(4, 7),
		"resources":           only("PSV0", words(24, 0, 0, 0, 0, 0, 0, n, 16)+strings.Repeat(words(2, 0, 1, 1), n)),
		"tables that share their ranges": only("RTS0", words(1, 2000, 24, 0, 0, 0)+strings.Repeat(words(0, 0, 24024), 2000)+
			words(2000, 24032)+strings.Repeat(words(0, 1, 0, 0, 0), 2000)),
		"records that share a long name": only("ISG1", words(2000, 8)+strings.Repeat(words(0, 64008, 0, 0, 0, 0, 0, 0), 2000)+
			strings.Repeat("A", 100_000)+"\x00"),
	}
	for name, data := range tests {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			checkContainer(t, []byte(data))
		})
	}
}
