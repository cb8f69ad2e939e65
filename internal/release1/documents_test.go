package release1

import (
	"bytes"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"reflect"
	"strings"
	"testing"

	"example.com/dxplay/codec"
)

func encode(t *testing.T, text string) *codec.Document {
	t.Helper()
	doc := codec.Encode(text, codec.Options{})
	if doc.File == nil {
		t.Fatalf("cannot encode: %v", doc.Diagnostics)
	}
	return doc
}

func TestTextsGiveTheSameBytes(t *testing.T) {
	EachDocument(t, func(t *testing.T, d Document) {
		for name, text := range map[string]string{"text": d.Text, "decoded text": d.Decoded} {
			if got := encode(t, text).File.Bytes(); !bytes.Equal(got, d.Bytes) {
				t.Errorf("the %s gives\n%x, want\n%x", name, got, d.Bytes)
			}
		}
	})
}

func TestDecodeGivesTheSameText(t *testing.T) {
	EachDocument(t, func(t *testing.T, d Document) {
		if got, _ := codec.Decode(d.Bytes); got != d.Decoded {
			t.Errorf("got\n%s\nwant\n%s", got, d.Decoded)
		}
	})
}

// Links and lessons find their field in a file that was encoded, and explain in one that was read.
func TestPathsLeadToTheSameBytes(t *testing.T) {
	EachDocument(t, func(t *testing.T, d Document) {
		read, err := codec.Read(d.Bytes)
		if err != nil {
			t.Fatal(err)
		}
		files := map[string]*codec.File{"read": read}
		if !strings.Contains(d.Text, "\nPatches:") { // Patches change what a reader finds.
			files["encoded"] = encode(t, d.Decoded).File
		}
		for line := range strings.Lines(d.fields) {
			var path string
			var offset, size int
			if _, err := fmt.Sscan(line, &path, &offset, &size); err != nil {
				t.Fatal(err)
			}
			for how, file := range files {
				if field, ok := file.Find(path); !ok {
					t.Errorf("the %s file has no %s", how, path)
				} else if want := (codec.Span{Start: offset, End: offset + size}); field.Bytes() != want {
					t.Errorf("the %s file has %s at %v, want %v", how, path, field.Bytes(), want)
				}
			}
		}
	})
}

func TestPatchesWriteTheSameBytes(t *testing.T) {
	EachDocument(t, func(t *testing.T, d Document) {
		for line := range strings.Lines(d.patches) {
			var path, value string
			var want uint32
			if _, err := fmt.Sscanf(line, "%s %s %x", &path, &value, &want); err != nil {
				t.Fatal(err)
			}
			patch := fmt.Sprintf("Patches: [ { Field: %q, Value: %s } ]\n", path, value)
			if got := crc32.ChecksumIEEE(encode(t, d.Text+patch).File.Bytes()); got != want {
				t.Errorf("%sgives bytes with the CRC %08x, want %08x", patch, got, want)
			}
		}
	})
}

func TestLessonsReadTheSame(t *testing.T) {
	// What release 1 had of codec.Lesson, which may grow.
	type lesson struct {
		Title, Task string
		Steps       []struct{ Field, Text string }
		Goals       []struct {
			Text string
			Met  bool
		}
	}
	parse := func(text []byte) (l lesson) { return *must(&l, json.Unmarshal(text, &l)) }
	EachDocument(t, func(t *testing.T, d Document) {
		found, ok := encode(t, d.Text).Lesson()
		if ok != (d.lesson != "") {
			t.Fatalf("found a lesson: %t", ok)
		}
		if !ok {
			return
		}
		if got, want := parse(must(json.Marshal(found))), parse([]byte(d.lesson)); !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v\nwant %+v", got, want)
		}
	})
}
