package main

import (
	"errors"
	"io"
	"os"
	"strings"
	"testing"
)

func wantFile(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", path, got, err, want)
	}
}

func TestOutputReplacesAFile(t *testing.T) {
	inDirectory(t, map[string]string{"in": rootSignature, "out": "old"})
	if got := run(t, nil, "encode", "in", "-o", "out"); got != (result{}) {
		t.Errorf("got %+v", got)
	}
	wantFile(t, "out", containerOf(t, rootSignature))
}

func TestFailedOutputLeavesTheOldFile(t *testing.T) {
	inDirectory(t, map[string]string{"out": "old"})
	for _, command := range []string{"encode", "decode", "explain"} {
		for _, output := range []string{"out", "new"} {
			if got := run(t, strings.NewReader("Parts: ["), command, "-o", output); got.status != exitRefused {
				t.Errorf("%s gives %+v", command, got)
			}
		}
	}

	full := errors.New("the disk is full")
	err := writeFile("out", func(w io.Writer) error {
		_, err := io.WriteString(w, "half")
		return errors.Join(err, full)
	})
	if !errors.Is(err, full) {
		t.Errorf("got %v, want %v", err, full)
	}

	wantFile(t, "out", "old")
	if entries, err := os.ReadDir("."); err != nil || len(entries) != 1 {
		t.Errorf("the directory holds %v (%v), want only the old file", entries, err)
	}
}
