package main

import (
	"bytes"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"example.com/dxplay/internal/testenv"
)

// BenchmarkAgainstLLVM runs whole processes in turns, so that both sides meet
// the same machine, and reports how many times as long the second takes.
func BenchmarkAgainstLLVM(b *testing.B) {
	yaml2obj, obj2yaml := testenv.Tool(b, "yaml2obj-22"), testenv.Tool(b, "obj2yaml-22")
	dir := b.TempDir()
	program := buildProgram(b, dir)
	sample := func(name string, size int) (container, text string) {
		container = filepath.Join(dir, name)
		writeShader(b, container, size)
		mustRun(b, exec.Command(obj2yaml, container, "-o", container+".yaml"))
		return container, container + ".yaml"
	}
	_, small := sample("small", 2<<10)
	container, large := sample("large", 1<<20)
	_, huge := sample("huge", 10<<20)
	shader, bitcode, listing := filepath.Join(dir, "shader"), filepath.Join(dir, "shader.bc"), filepath.Join(dir, "shader.ll")
	must(b, os.WriteFile(bitcode, testenv.LargestBitcode(b), 0o600))
	mustRun(b, exec.Command(program, "assemble", bitcode, "-o", shader))
	mustRun(b, exec.Command(program, "disassemble", shader, "-o", listing))
	pack := filepath.Join(dir, "pack")
	writePack(b, pack)

	for _, race := range []struct {
		name          string
		first, second []string
	}{
		{"encode-2KiB", []string{program, "encode", small}, []string{yaml2obj, small}},
		{"encode-1MiB", []string{program, "encode", large}, []string{yaml2obj, large}},
		{"decode-1MiB", []string{program, "decode", "--llvm", container}, []string{obj2yaml, container}},
		{"disassemble", []string{program, "disassemble", shader}, []string{testenv.Tool(b, "llvm-dis-15"), "-o", "-", bitcode}},
		{"assemble", []string{program, "assemble", listing, "--into", shader}, []string{testenv.Tool(b, "llvm-as-15"), "-opaque-pointers=0", "-o", "-", listing}},
		// Into /dev/null, grep would stop at its first match.
		{"list-512MiB", []string{program, "list", pack}, []string{"sh", "-c", `LC_ALL=C grep -aoF DXBC "$0" | wc -l`, pack}},
		{"1MiB-against-10MiB", []string{program, "encode", large}, []string{program, "encode", huge}},
	} {
		b.Run(race.name, func(b *testing.B) {
			var firsts, ratios []float64
			for b.Loop() {
				first := milliseconds(b, race.first)
				firsts, ratios = append(firsts, first), append(ratios, milliseconds(b, race.second)/first)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(median(firsts), "ms")
			b.ReportMetric(median(ratios), "times")
		})
	}
}

func milliseconds(b *testing.B, command []string) float64 {
	start := time.Now()
	mustRun(b, exec.Command(command[0], command[1:]...))
	return time.Since(start).Seconds() * 1000
}

func median(values []float64) float64 {
	slices.Sort(values)
	return values[len(values)/2]
}

// writePack writes 512 small containers, each after 1 MiB of random bytes.
func writePack(b *testing.B, path string) {
	writeShader(b, path, 2<<10)
	shader, err := os.ReadFile(path)
	must(b, err)
	file, err := os.Create(path)
	must(b, err)
	random := rand.NewChaCha8([32]byte{})
	for range 512 {
		_, err := io.Copy(file, io.MultiReader(io.LimitReader(random, 1<<20), bytes.NewReader(shader)))
		must(b, err)
	}
	must(b, file.Close())
}
