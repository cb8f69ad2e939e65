package testenv

import (
	"bytes"
	"encoding/binary"
	"slices"
	"testing"
)

// Bitcodes returns the bitcode of each DXIL, ILDB and STAT part among the corpus's compiled shaders,
// or under -short a [Sample] of them.
func Bitcodes(t testing.TB) (modules []File) {
	t.Helper()
	for _, file := range append(RealContainers(t), Corpus(t, "programs/*/*")...) {
		if !bytes.HasPrefix(file.Data, []byte("DXBC")) {
			continue
		}
		word := func(offset int) int { return int(binary.LittleEndian.Uint32(file.Data[offset:])) }
		for i := range word(28) {
			if at := word(32+4*i) + 8; word(at-4) >= 24 && string(file.Data[at+8:at+12]) == "DXIL" {
				name := file.Name + " " + string(file.Data[at-8:at-4])
				modules = append(modules, File{name, file.Path, file.Data[at+8+word(at+16):][:word(at+20)]})
			}
		}
	}
	if len(modules) == 0 {
		t.Fatal("the corpus has no DXIL")
	}
	return Sample(modules)
}

// LargestBitcode returns the longest of [Bitcodes].
func LargestBitcode(t testing.TB) []byte {
	t.Helper()
	return slices.MaxFunc(Bitcodes(t), func(a, b File) int { return len(a.Data) - len(b.Data) }).Data
}
