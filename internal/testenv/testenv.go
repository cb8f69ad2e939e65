// Package testenv finds what some tests need from outside the repository.
// A test skips when the thing is absent, and fails instead under CI.
package testenv

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
)

// Missing ends a test that cannot run for want of what.
func Missing(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatalf("CI needs %s", what)
	}
	t.Skipf("skipped: needs %s", what)
}

// Tool returns the path of a program on PATH.
func Tool(t testing.TB, name string) string {
	t.Helper()
	if runtime.GOARCH == "wasm" {
		t.Skipf("skipped: WebAssembly cannot start %s, so this test runs only natively", name)
	}
	path, err := exec.LookPath(name)
	if err != nil {
		Missing(t, name+" on PATH")
	}
	return path
}

// Root returns the top directory of the repository.
func Root(t testing.TB) string {
	t.Helper()
	dir, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
	}
	t.Fatal("no go.mod above the working directory")
	return ""
}

// A File is one file of the corpus.
type File struct {
	Name string // relative to the corpus, with slashes
	Path string
	Data []byte
}

// Corpus reads the files that match a glob, such as "llvm-yaml/*/*.yaml". The
// corpus is the directory in DXPLAY_CORPUS, or else ../shared/corpus.
func Corpus(t testing.TB, pattern string) []File {
	t.Helper()
	dir := os.Getenv("DXPLAY_CORPUS")
	if dir == "" {
		dir = filepath.Join(Root(t), "..", "shared", "corpus")
	}
	paths, _ := filepath.Glob(filepath.Join(dir, pattern))
	if len(paths) == 0 {
		Missing(t, "the corpus ("+pattern+"); set DXPLAY_CORPUS")
	}
	files := make([]File, len(paths))
	for i, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		name, _ := filepath.Rel(dir, path)
		files[i] = File{Name: filepath.ToSlash(name), Path: path, Data: data}
	}
	return files
}

// Stride is how far a sweep over many cases steps. The tests run short as WebAssembly, which is slow,
// and in full natively. The short step is odd, so that it meets each byte of a word and each bit of a byte.
func Stride() int {
	if testing.Short() {
		return 7
	}
	return 1
}

// Sample returns the cases that a sweep meets; see [Stride].
func Sample[T any](cases []T) []T {
	var some []T
	for i := 0; i < len(cases); i += Stride() {
		some = append(some, cases[i])
	}
	return some
}

// Rounds is to a count of random cases what [Sample] is to a list: a tenth under -short.
func Rounds[N int | uint64](n N) N {
	if testing.Short() {
		return n / 10
	}
	return n
}

// RealContainers reads the corpus's containers that DXC and fxc made.
func RealContainers(t testing.TB) []File {
	t.Helper()
	var containers []File
	for _, file := range Corpus(t, "real/*/*") {
		if bytes.HasPrefix(file.Data, []byte("DXBC")) {
			containers = append(containers, file)
		}
	}
	return containers
}
