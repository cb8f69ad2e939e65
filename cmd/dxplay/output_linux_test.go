package main

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"syscall"
	"testing"

	"example.com/dxplay/internal/testenv"
)

func encodeTo(t *testing.T, path string) {
	t.Helper()
	if got := run(t, strings.NewReader(rootSignature), "encode", "-o", path); got != (result{}) {
		t.Fatalf("-o %s gives %+v", path, got)
	}
}

func modeOf(t *testing.T, path string) fs.FileMode {
	t.Helper()
	info, err := os.Lstat(path)
	must(t, err)
	return info.Mode()
}

func TestOutputPermissions(t *testing.T) {
	inDirectory(t, map[string]string{"old": ""})
	must(t, os.Chmod("old", 0o604))
	defer syscall.Umask(syscall.Umask(0o027))
	for path, want := range map[string]fs.FileMode{"old": 0o604, "new": 0o640} {
		if encodeTo(t, path); modeOf(t, path) != want {
			t.Errorf("%s has mode %v, want %v", path, modeOf(t, path), want)
		}
	}
}

func TestOutputThroughLinks(t *testing.T) {
	inDirectory(t, map[string]string{"old": "old"})
	must(t, os.MkdirAll("a/b", 0o700))
	for link, target := range map[string]string{"first": "second", "second": "old", "b": "a/b", "a/b/dangling": "../new"} {
		must(t, os.Symlink(target, link))
	}
	for link, target := range map[string]string{"first": "old", "b/dangling": "a/new"} {
		encodeTo(t, link)
		wantFile(t, target, containerOf(t, rootSignature))
		if modeOf(t, link).Type() != fs.ModeSymlink {
			t.Errorf("%s is no longer a link", link)
		}
	}
}

func TestOutputIntoANamedPipe(t *testing.T) {
	inDirectory(t, nil)
	must(t, syscall.Mkfifo("pipe", 0o600))
	pipe, err := os.OpenFile("pipe", os.O_RDONLY|syscall.O_NONBLOCK, 0)
	must(t, err)
	defer pipe.Close()
	encodeTo(t, "pipe")
	if got, err := io.ReadAll(pipe); err != nil || string(got) != containerOf(t, rootSignature) {
		t.Errorf("the pipe gives %q, %v", got, err)
	}
}

func TestOutputNamingStandardOutputAppends(t *testing.T) {
	inDirectory(t, map[string]string{"log": "before"})
	log, err := os.OpenFile("log", os.O_WRONLY|os.O_APPEND, 0)
	must(t, err)
	defer log.Close()
	c := cli{stdin: strings.NewReader(rootSignature), stdout: log, stderr: t.Output()}
	c.run(t.Context(), []string{"encode", "-o", fmt.Sprintf("/dev/fd/%d", log.Fd())})
	wantFile(t, "log", "before"+containerOf(t, rootSignature))
}

func TestOnlyTextGoesToATerminal(t *testing.T) {
	terminal, err := os.OpenFile("/dev/ptmx", os.O_RDWR|syscall.O_NOCTTY, 0)
	if err != nil {
		testenv.Missing(t, "a pseudo-terminal")
	}
	defer terminal.Close()
	for command, want := range map[string]int{"encode": exitRefused, "explain": exitDone} {
		var stderr strings.Builder
		c := cli{stdin: strings.NewReader("Parts: []"), stdout: terminal, stderr: &stderr}
		got := c.run(t.Context(), []string{command})
		if got != want || strings.Contains(stderr.String(), "terminal") != (want == exitRefused) {
			t.Errorf("%s gives %d and %q, want %d", command, got, &stderr, want)
		}
	}
}
