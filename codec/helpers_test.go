package codec_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"example.com/dxplay/codec"
)

// A sample is a document in testdata. LLVM 22 can read all that those in
// testdata/llvm encode to; those in testdata/beyond go further.
type sample struct{ name, text string }

func samples(t testing.TB) []sample {
	t.Helper()
	paths, err := filepath.Glob("testdata/*/*.yaml")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no samples in testdata: %v", err)
	}
	all := make([]sample, len(paths))
	for i, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		all[i] = sample{strings.TrimSuffix(strings.TrimPrefix(filepath.ToSlash(path), "testdata/"), ".yaml"), string(text)}
	}
	return all
}

func mustEncode(t testing.TB, text string) *codec.Document {
	t.Helper()
	doc := codec.Encode(text, codec.Options{})
	if doc.File == nil {
		t.Fatalf("cannot encode:\n%s%.3000s", show(doc.Diagnostics), text)
	}
	return doc
}

func encode(t testing.TB, text string) []byte {
	t.Helper()
	return mustEncode(t, text).File.Bytes()
}

func read(t testing.TB, data []byte) *codec.File {
	t.Helper()
	file, err := codec.Read(data)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// part makes a document of one part from the inside of its flow mapping.
func part(keys string) string { return "Parts:\n  - { " + keys + " }\n" }

// words spells 32-bit words as bytes.
func words(values ...uint32) string {
	var data []byte
	for _, value := range values {
		data = binary.LittleEndian.AppendUint32(data, value)
	}
	return string(data)
}

func show(diagnostics []codec.Diagnostic) string {
	var b strings.Builder
	for _, d := range diagnostics {
		if d.Line > 0 {
			fmt.Fprintf(&b, "%d:%d: %s: %s\n", d.Line, d.Column, d.Level, d.Message)
		} else {
			fmt.Fprintf(&b, "%#x: %s: %s\n", d.Bytes.Start, d.Level, d.Message)
		}
	}
	return b.String()
}

// mentions reports whether one diagnostic of the level has all the words.
func mentions(diagnostics []codec.Diagnostic, level codec.Level, words ...string) bool {
	return slices.ContainsFunc(diagnostics, func(d codec.Diagnostic) bool {
		return d.Level == level && !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(d.Message, word) })
	})
}

func sameBytes(t testing.TB, got, want []byte) {
	t.Helper()
	if bytes.Equal(got, want) {
		return
	}
	at := 0
	for at < min(len(got), len(want)) && got[at] == want[at] {
		at++
	}
	t.Errorf("got %d bytes, want %d; from %#x:\n got % .32x\nwant % .32x", len(got), len(want), at, got[at:], want[at:])
}

func sameText(t testing.TB, got, want string) {
	t.Helper()
	gotLines, wantLines := strings.Split(got+"\n(end)", "\n"), strings.Split(want+"\n(end)", "\n")
	for i := range min(len(gotLines), len(wantLines)) {
		if gotLines[i] != wantLines[i] {
			t.Errorf("line %d:\n got %q\nwant %q", i+1, gotLines[i], wantLines[i])
			return
		}
	}
}

// checkContainer checks all that is promised of any input that starts with
// DXBC, and returns its decoded text.
func checkContainer(t testing.TB, data []byte) string {
	t.Helper()
	original := bytes.Clone(data)
	text, diagnostics := codec.Decode(data)
	if mentions(diagnostics, codec.Error) {
		t.Fatalf("cannot decode:\n%s", show(diagnostics))
	}
	sameBytes(t, encode(t, text), original)

	_, lossy := codec.DecodeLLVM(data)
	file := read(t, data)
	for _, d := range slices.Concat(diagnostics, lossy, file.Check()) {
		if !within(d.Bytes, len(data)) || d.Line != 0 || d.Message == "" || !printable(d.Message) {
			t.Errorf("bad diagnostic for %d bytes: %#v", len(data), d)
		}
	}
	checkFields(t, file)
	sameBytes(t, data, original)
	return text
}

// checkFields checks that every byte belongs to a named and documented field.
func checkFields(t testing.TB, file *codec.File) {
	t.Helper()
	size, start, covered := len(file.Bytes()), 0, 0
	for _, field := range file.Fields() {
		span, path := field.Bytes(), field.Path()
		if !within(span, size) || span.Start < start || span.Start > covered {
			t.Fatalf("%s at %v follows a field at %d, with %d of %d bytes covered", path, span, start, covered, size)
		}
		start, covered = span.Start, max(covered, span.End)
		if path == "" || field.Doc() == "" || field.Type() == "" || !printable(path+field.Value()) {
			t.Fatalf("field at %v has path %q, doc %q, type %q and value %q", span, path, field.Doc(), field.Type(), field.Value())
		}
		if found, ok := file.Find(path); !ok || found != field {
			t.Fatalf("Find(%q) does not give the field at %v", path, span)
		}
	}
	if covered != size {
		t.Fatalf("fields cover %d of %d bytes", covered, size)
	}

	owners := file.Owners(codec.Span{End: min(size, 4096)})
	if len(owners) != min(size, 4096) {
		t.Fatalf("%d owners for %d bytes", len(owners), size)
	}
	for offset, owner := range owners {
		if span := owner.Bytes(); offset < span.Start || offset >= span.End {
			t.Fatalf("byte %d is owned by %s at %v", offset, owner.Path(), span)
		}
	}
}

// checkDocument checks all that is promised of encoding any text.
func checkDocument(t testing.TB, text string, doc *codec.Document) {
	t.Helper()
	if refused := mentions(doc.Diagnostics, codec.Error); refused != (doc.File == nil) {
		t.Errorf("File is %v with these diagnostics:\n%s", doc.File, show(doc.Diagnostics))
	}
	line := 1
	for _, d := range doc.Diagnostics {
		// Spans count in UTF-8, which is not how UTF-16 input came.
		outside := utf8.ValidString(text) && !within(d.Text, len(text))
		if d.Line < line || d.Column < 1 || outside || d.Message == "" || !printable(d.Message) {
			t.Errorf("bad diagnostic after line %d: %#v", line, d)
		}
		line = d.Line
	}
}

func within(span codec.Span, size int) bool {
	return 0 <= span.Start && span.Start <= span.End && span.End <= size
}

func printable(s string) bool {
	return utf8.ValidString(s) && !strings.ContainsFunc(s, unicode.IsControl)
}
