package codec_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"example.com/dxplay/codec"
	"example.com/dxplay/internal/testenv"
)

// typed is what editing puts in, the likelier kinds more often.
var typed = []string{
	"", "", "0", "1", "1", "7", "F", " ", "\n", "#", ": ", "- ", "é", "00 ", "[[M=1]]", "\n---\n", "\uFEFF",
	"\n  - Name: SFI0", "\nPatches: [ { Offset: 40, Bytes: 01 } ]\n",
}

// randomEdit favours digits, since changing one leaves a text that still gives bytes.
func randomEdit(random *rand.Rand, text string) string {
	start := random.IntN(len(text) + 1)
	if digit := strings.IndexAny(text[start:], "0123456789"); digit >= 0 && random.IntN(2) == 0 {
		return text[:start+digit] + fmt.Sprint(random.IntN(10)) + text[start+digit+1:]
	}
	end := min(start+[]int{0, 0, 1, 3, 30}[random.IntN(5)], len(text))
	return text[:start] + typed[random.IntN(len(typed))] + text[end:]
}

// everything spells all that a caller can learn of a document.
func everything(doc *codec.Document) (all []any) {
	all = append(all, doc.Diagnostics, doc.Documents, doc.Macros)
	if doc.File == nil {
		return all
	}
	all = append(all, doc.File.Bytes(), doc.File.Profile(), doc.File.Digest(), doc.File.Summary())
	fields := doc.File.Fields()
	for i, f := range fields {
		all = append(all, f.Path(), f.Bytes())
		if i%(len(fields)/20+1) == 0 {
			all = append(all, f.Value(), doc.Locate(f, -1))
		}
	}
	return all
}

func checkLiveEdits(t *testing.T, text string, seed uint64, edits int) {
	t.Helper()
	random := rand.New(rand.NewPCG(seed, 3))
	var live codec.Live
	first, firstText := live.Encode(text, codec.Options{}), text
	for range edits {
		edited := randomEdit(random, text)
		got := live.Encode(edited, codec.Options{})
		if random.IntN(4) > 0 { // else a newer key came first
			got.Finish()
			if want := codec.Encode(edited, codec.Options{}); !reflect.DeepEqual(everything(got), everything(want)) {
				t.Fatalf("seed %d: from\n%.3000s\nto\n%.3000s\ngot:\n%s\nwant:\n%s", seed, text, edited, show(got.Diagnostics), show(want.Diagnostics))
			}
		}
		if got.File != nil {
			text = edited
		}
	}
	if first.Finish(); !reflect.DeepEqual(everything(first), everything(codec.Encode(firstText, codec.Options{}))) {
		t.Fatalf("seed %d: later edits changed the first document", seed)
	}
}

func TestLiveEqualsEncodeAfterAnyEdits(t *testing.T) {
	edits := 30
	if testing.Short() {
		edits = 6
	}
	for i, sample := range samples(t) {
		checkLiveEdits(t, sample.text, uint64(i), edits)
	}
}

func TestLiveEqualsEncodeOnRealShaders(t *testing.T) {
	for i, file := range testenv.RealContainers(t) {
		if i%12 == 0 && len(file.Data) < 20_000 && !testing.Short() {
			text, _ := codec.Decode(file.Data)
			checkLiveEdits(t, text, uint64(i), 20)
		}
	}
}

// BenchmarkLiveKey changes one field outside the program, in the largest shader from each compiler.
func BenchmarkLiveKey(b *testing.B) {
	for name, file := range map[string]string{"DXC": "realsigned_complex.blob", "fxc": "BC6HEncode_EncodeBlockCS.dxbc"} {
		text, _ := codec.Decode(testenv.Corpus(b, "real/*/"+file)[0].Data)
		texts := [2]string{text, strings.Replace(text, "Minor: ", "Minor: 7 #", 1)}
		for _, step := range []string{"bytes", "finished"} {
			b.Run(name+"/"+step, func(b *testing.B) {
				var live codec.Live
				for i := 0; b.Loop(); i++ {
					doc := live.Encode(texts[i%2], codec.Options{})
					if doc.File.Owners(codec.Span{End: 512}); step == "finished" {
						doc.Finish()
					}
				}
			})
		}
	}
}
