package read_test

import (
	"bytes"
	"encoding/binary"
	"testing"

	"example.com/dxplay/codec/internal/ir/read"
	"example.com/dxplay/internal/testenv"
)

type sample struct {
	name string
	code []byte
}

// corpus returns the bitcode of every program in the corpus, by its header.
func corpus(t testing.TB) (samples []sample) {
	t.Helper()
	u32 := binary.LittleEndian.Uint32
	for _, f := range append(testenv.RealContainers(t), testenv.Corpus(t, "programs/*/*")...) {
		if !bytes.HasPrefix(f.Data, []byte("DXBC")) {
			continue
		}
		for i := range u32(f.Data[28:]) {
			part := f.Data[u32(f.Data[32+4*i:]):]
			if len(part) > 32 && string(part[16:20]) == "DXIL" {
				samples = append(samples, sample{f.Name + " " + string(part[:4]), part[16+u32(part[24:]):][:u32(part[28:])]})
			}
		}
	}
	if len(samples) == 0 {
		t.Fatal("the corpus has no DXIL")
	}
	return samples
}

func TestCorpus(t *testing.T) {
	samples := corpus(t)
	t.Log(len(samples), "modules")
	for _, s := range samples {
		if !survives(t, s.code) {
			_, _, err := read.Module(s.code)
			t.Errorf("%s is not read and printed: %v", s.name, err)
		}
	}
}

func BenchmarkLargest(b *testing.B) {
	var largest []byte
	for _, s := range corpus(b) {
		if len(s.code) > len(largest) {
			largest = s.code
		}
	}
	b.SetBytes(int64(len(largest)))
	b.ReportAllocs()
	for b.Loop() {
		if _, _, err := read.Module(largest); err != nil {
			b.Fatal(err)
		}
	}
}
