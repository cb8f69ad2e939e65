package codec_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/dxplay/codec"
)

type workload struct {
	name string
	data []byte
}

func workloads(b *testing.B) []workload {
	shader := func(size int) []byte {
		bitcode := make([]byte, size)
		_, _ = rand.NewChaCha8([32]byte{}).Read(bitcode) // It never fails.
		return encode(b, part(fmt.Sprintf("Name: DXIL, Program: { ShaderKind: 5, DXIL: %x }", bitcode)))
	}
	resources := func(n int) []byte {
		return encode(b, psv("Version: 2, Resources: ["+strings.Repeat(" { Type: CBV },", n)+" ]"))
	}
	return []workload{
		{"24 resources", resources(24)}, // about 200 lines
		{"2400 resources", resources(2400)},
		{"1 MiB", shader(1 << 20)},
		{"10 MiB", shader(10 << 20)},
	}
}

// benchmark times what prepare returns for each workload, in container bytes a second.
func benchmark(b *testing.B, prepare func(data []byte) func()) {
	for _, workload := range workloads(b) {
		b.Run(workload.name, func(b *testing.B) {
			run := prepare(workload.data)
			b.SetBytes(int64(len(workload.data)))
			b.ReportAllocs()
			for b.Loop() {
				run()
			}
		})
	}
}

func BenchmarkEncode(b *testing.B) {
	benchmark(b, func(data []byte) func() {
		text, _ := codec.Decode(data)
		return func() { mustEncode(b, text) }
	})
}

func BenchmarkEncodeLLVM(b *testing.B) {
	benchmark(b, func(data []byte) func() {
		text, _ := codec.DecodeLLVM(data)
		return func() { mustEncode(b, text) }
	})
}

func BenchmarkDecode(b *testing.B) {
	benchmark(b, func(data []byte) func() { return func() { codec.Decode(data) } })
}

func BenchmarkDecodeLLVM(b *testing.B) {
	benchmark(b, func(data []byte) func() { return func() { codec.DecodeLLVM(data) } })
}

func BenchmarkFields(b *testing.B) {
	benchmark(b, func(data []byte) func() { return func() { read(b, data).Fields() } })
}
