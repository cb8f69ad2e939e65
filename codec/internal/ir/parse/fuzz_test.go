package parse_test

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/dxplay/codec/internal/dxil"
	"example.com/dxplay/codec/internal/ir/parse"
	"example.com/dxplay/internal/testenv"
)

// checkText demands located faults, or else a module that survives being written, read and printed.
func checkText(t *testing.T, text string) {
	t.Helper()
	m, faults := parse.Module(text, dxil.Declare, dxil.Fields)
	if (m == nil) != (len(faults) > 0) {
		t.Fatalf("module %p with faults %v", m, faults)
	}
	for _, f := range faults {
		if f.Start < 0 || f.End < f.Start || f.End > len(text) || strings.ContainsAny(f.Message, "\x00\x1b\n") {
			t.Fatalf("%+v in %d bytes", f, len(text))
		}
	}
	if m != nil {
		printed := throughBitcode(t, text)
		sameLines(t, throughBitcode(t, printed), printed)
	}
}

func FuzzModule(f *testing.F) {
	f.Add(everything)
	f.Add(debugRecords)
	for _, c := range faultCases {
		f.Add(unmarked(c.text))
	}
	f.Fuzz(checkText)
}

// Whole words moved about get much further into the grammar than changed bytes do.
func TestMisplacedWords(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, sample := range []string{everything, debugRecords} {
		words := regexp.MustCompile(`[-\w.%@!$#+]+ ?|"[^"]*"|\s+|.`).FindAllString(sample, -1)
		for range testenv.Rounds(1000) {
			changed := slices.Clone(words)
			i, other := random.IntN(len(words)), words[random.IntN(len(words))]
			changed[i] = []string{"", other, other, other + words[i]}[random.IntN(4)]
			func() {
				defer func() {
					if t.Failed() {
						t.Logf("near %q", strings.Join(changed[max(i-8, 0):min(i+8, len(words))], ""))
					}
				}()
				checkText(t, strings.Join(changed, ""))
			}()
		}
	}
}
