package read_test

import (
	"testing"

	"example.com/dxplay/codec/internal/ir/read"
	"example.com/dxplay/internal/testenv"
)

func TestCorpus(t *testing.T) {
	samples := testenv.Bitcodes(t)
	t.Log(len(samples), "modules")
	for _, s := range samples {
		if !survives(t, s.Data) {
			_, _, err := read.Module(s.Data)
			t.Errorf("%s is not read and printed: %v", s.Name, err)
		}
	}
}

func BenchmarkLargest(b *testing.B) {
	largest := testenv.LargestBitcode(b)
	b.SetBytes(int64(len(largest)))
	b.ReportAllocs()
	for b.Loop() {
		if _, _, err := read.Module(largest); err != nil {
			b.Fatal(err)
		}
	}
}
