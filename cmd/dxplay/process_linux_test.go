package main

import (
	"bufio"
	"encoding/binary"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"example.com/dxplay/codec"
)

// BenchmarkProcess runs the real program, and reports its peak resident memory.
// Linux counts a parent's peak towards its child's, so this process stays small.
func BenchmarkProcess(b *testing.B) {
	dir := b.TempDir()
	program := buildProgram(b, dir)

	for _, size := range []struct {
		name  string
		bytes int
	}{{"2KiB", 2 << 10}, {"32MiB", codec.MaxContainerSize}} {
		container := filepath.Join(dir, size.name)
		text := container + ".yaml"
		writeShader(b, container, size.bytes)
		mustRun(b, exec.Command(program, "decode", container, "-o", text))

		for _, job := range [][2]string{{"decode", container}, {"encode", text}} {
			command, path := job[0], job[1]
			b.Run(command+"/"+size.name+"/file", func(b *testing.B) {
				measure(b, func() *exec.Cmd { return exec.Command(program, command, path) })
			})
			b.Run(command+"/"+size.name+"/pipe", func(b *testing.B) {
				measure(b, func() *exec.Cmd { return piped(b, path, exec.Command(program, command)) })
			})
		}
	}
}

func buildProgram(b *testing.B, dir string) string {
	program := filepath.Join(dir, "dxplay")
	build := exec.Command("go", "build", "-o", program, ".")
	build.Env = append(os.Environ(), "CGO_ENABLED=0") // as build.sh does
	mustRun(b, build)
	return program
}

func measure(b *testing.B, command func() *exec.Cmd) {
	var peakKiB int64
	for b.Loop() {
		cmd := command()
		mustRun(b, cmd)
		peakKiB = max(peakKiB, cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)
	}
	b.ReportMetric(float64(peakKiB)/1024, "peak-MiB")
}

func piped(b *testing.B, path string, cmd *exec.Cmd) *exec.Cmd {
	file, err := os.Open(path)
	must(b, err)
	b.Cleanup(func() { must(b, file.Close()) })
	cmd.Stdin = bufio.NewReader(file) // An *os.File would be handed over as it is.
	return cmd
}

func mustRun(b *testing.B, cmd *exec.Cmd) {
	b.Helper()
	if err := cmd.Run(); err != nil {
		b.Fatalf("%v: %v", cmd, err)
	}
}

// writeShader writes a container of one DXIL part with random bitcode.
func writeShader(b *testing.B, path string, size int) {
	const headers = 68 // of the container, the part and the program
	bitcode := uint32(size - headers)
	file, err := os.Create(path)
	must(b, err)
	for _, piece := range []any{
		[]byte("DXBC"), [16]byte{}, []uint32{1, uint32(size), 1, 36},
		[]byte("DXIL"), []uint32{24 + bitcode, 0x50060, (24 + bitcode) / 4},
		[]byte("DXIL"), []uint32{0x100, 16, bitcode},
	} {
		must(b, binary.Write(file, binary.LittleEndian, piece))
	}
	_, err = io.CopyN(file, rand.NewChaCha8([32]byte{}), int64(bitcode))
	must(b, err)
	must(b, file.Close())
}
