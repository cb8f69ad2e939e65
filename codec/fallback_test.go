package codec_test

import (
	"bytes"
	"regexp"
	"slices"
	"testing"

	"example.com/dxplay/codec"
	"example.com/dxplay/codec/internal/catalog"
	"example.com/dxplay/internal/testenv"
)

// expectedFallbacks says how many of the corpus's parts of a name have a body,
// and yet are decoded as Content. For a name that is not here, none is.
var expectedFallbacks = map[string]int{}

// expectedHex is the same for programs that are not written as assembly.
var expectedHex = map[string]int{
	"DXIL": 1, // the largest module, which Mesa wrote
}

// expectedUnreadable is the same for readable bodies, when decoding with assembly.
var expectedUnreadable = map[string]int{}

var rawPart = regexp.MustCompile(`(?m)^  - Name: +(\w+)\n(?:    Size:.*\n)?    Content:`)

// fallbacks returns the parts that a decoded text gives as Content, although they have a body.
func fallbacks(decoded string) (names []string) {
	for _, match := range rawPart.FindAllStringSubmatch(decoded, -1) {
		if catalog.Of(match[1]).Body != nil {
			names = append(names, match[1])
		}
	}
	return names
}

// A fallback gives the right bytes, and so hides a broken reader from every round trip.
func TestFallbacksToContentAreCounted(t *testing.T) {
	t.Parallel()
	stayedHex := map[string]int{}
	counts, unreadable := map[string]int{}, map[string]int{}
	for _, file := range testenv.Sample(slices.Concat(testenv.RealContainers(t), testenv.Corpus(t, "programs/*/*"))) {
		if !codec.IsContainer(file.Data) {
			continue
		}
		decoded, diagnostics := codec.Decode(file.Data)
		if decoded == "" {
			t.Errorf("%s was not decoded: %v", file.Name, diagnostics)
		}
		listed, _ := codec.DecodeAssembly(file.Data)
		doc := mustEncode(t, listed)
		sameBytes(t, doc.File.Bytes(), file.Data)
		for i, p := range doc.File.Parts() {
			if doc.ProgramForm(i) == codec.AsHex {
				stayedHex[p.Name]++
				t.Logf("%s: %s is hex", file.Name, p.Name)
			}
		}
		for _, match := range rawPart.FindAllStringSubmatch(listed, -1) {
			if catalog.Of(match[1]).Readable != nil {
				unreadable[match[1]]++
				t.Logf("%s: %s is Content beside assembly", file.Name, match[1])
			}
		}
		for _, name := range fallbacks(decoded) {
			counts[name]++
			t.Logf("%s: %s is Content", file.Name, name)
		}
	}
	// A sample may miss the files that are expected.
	unexpected := func(got, want int) bool { return got > want || got < want && !testing.Short() }
	for row := range catalog.Rows() {
		if got, want := counts[row.Name], expectedFallbacks[row.Name]; unexpected(got, want) {
			t.Errorf("%d %s parts were decoded as Content, want %d", got, row.Name, want)
		}
		if got, want := unreadable[row.Name], expectedUnreadable[row.Name]; unexpected(got, want) {
			t.Errorf("%d %s parts were not given their readable body, want %d", got, row.Name, want)
		}
		if got, want := stayedHex[row.Name], expectedHex[row.Name]; unexpected(got, want) {
			t.Errorf("%d %s programs stayed hex, want %d", got, row.Name, want)
		}
	}
}

func TestEveryBodyFallsBackWhenItsBytesAreWrong(t *testing.T) {
	for row := range catalog.Rows() {
		data := codec.Part{Name: row.Name, Data: bytes.Repeat([]byte{0xFF}, 3)}.Container()
		decoded, _ := codec.Decode(data)
		if got := fallbacks(decoded); slices.Equal(got, []string{row.Name}) != (row.Body != nil) {
			t.Errorf("%s: the fallbacks are %q in\n%s", row.Name, got, decoded)
		}
	}
}
