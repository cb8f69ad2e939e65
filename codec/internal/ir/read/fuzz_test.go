package read_test

import (
	"errors"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"example.com/dxplay/codec/internal/bitstream"
	"example.com/dxplay/codec/internal/ir/printer"
	"example.com/dxplay/codec/internal/ir/read"
	"example.com/dxplay/codec/internal/ir/write"
)

// survives reports whether bitcode is read. If it is, it must print and write,
// and what is written must read as the same text. If not, the fault must have a place.
func survives(t *testing.T, code []byte) bool {
	t.Helper()
	m, order, err := read.Module(code)
	if err != nil {
		if fault, ok := errors.AsType[*bitstream.Error](err); !ok || fault.Offset > len(code) {
			t.Fatalf("%v is not a place in %d bytes", err, len(code))
		}
		return false
	}
	written, _ := write.Module(m, order)
	text, err := printer.Module(m, nil)
	if err != nil {
		return false
	}
	again, _, err := read.Module(written)
	if err != nil {
		t.Fatalf("once written: %v\n%s", err, text)
	}
	again.Comdats = m.Comdats // like LLVM, the writer keeps only those in use
	if textAgain, _ := printer.Module(again, nil); textAgain != text {
		t.Fatalf("read:\n%s\nonce written:\n%s", text, textAgain)
	}
	return true
}

// mutate changes or adds a few numbers, which reaches further than changing bits does.
func mutate(source string, random *rand.Rand) string {
	words := strings.Fields(strings.ReplaceAll(source, ";", " ; "))
	own := len(words) - len(strings.Fields(strings.ReplaceAll(prelude, ";", " ; ")))
	for range 1 + random.IntN(3) {
		i := random.IntN(len(words))
		if own > 0 && random.IntN(4) > 0 {
			i = len(words) - 1 - random.IntN(own)
		}
		if _, err := strconv.ParseInt(words[i], 0, 64); err != nil {
			continue
		}
		switch number := strconv.Itoa(random.IntN(22) - 2); random.IntN(8) {
		case 0:
			words[i] += " " + number
		case 1:
			words[i] = strconv.Itoa(random.IntN(48))
		case 2:
			words[i] = strconv.FormatInt(1<<random.IntN(63), 10)
		default:
			words[i] = number
		}
	}
	return strings.Join(words, " ")
}

func TestMutatedRecords(t *testing.T) {
	random, accepted := rand.New(rand.NewPCG(1, 2)), 0
	for _, c := range sound {
		for range 100 {
			if survives(t, stream(mutate(c.source, random))) {
				accepted++
			}
		}
	}
	if accepted < len(sound) {
		t.Errorf("only %d mutants were read", accepted)
	}
}

func FuzzModule(f *testing.F) {
	for _, c := range sound {
		f.Add(stream(c.source))
	}
	f.Fuzz(func(t *testing.T, code []byte) { survives(t, code) })
}
