package main

import (
	"context"
	"io"
	"os"
	"strings"
	"syscall"
	"testing"
)

const (
	keptPart  = "{ Name: PRIV, Content: '6B 65 65 70' }"
	sparePart = "{ Name: SFI0 }"
)

// withScripts moves the test into a folder with a container and some programs, and checks that no temporary file outlives it.
func withScripts(t *testing.T, scripts map[string]string) (input, smallest string) {
	input, smallest = containerOf(t, "Parts: [ "+keptPart+", "+sparePart+", "+sparePart+" ]"), containerOf(t, "Parts: [ "+keptPart+" ]")
	inDirectory(t, map[string]string{"in.dxil": input, "two.h": cArray("a", containerOf(t, rootSignature)) + cArray("b", input), "plain": "#!/bin/sh\n"})
	for name, text := range scripts {
		must(t, os.WriteFile(name, []byte(text), 0o700))
	}
	temporary := t.TempDir()
	t.Setenv("TMPDIR", temporary)
	t.Cleanup(func() {
		if left, _ := os.ReadDir(temporary); len(left) > 0 {
			t.Errorf("left behind: %v", left)
		}
	})
	return input, smallest
}

func TestReduce(t *testing.T) {
	input, smallest := withScripts(t, map[string]string{
		"keeps":   "#!/bin/sh\necho noise; touch \"$1.out\"; grep -q keep \"$1\"\n",
		"by-name": "#!/bin/sh\ncase $1 in *.dxil) grep -q keep \"$1\";; *) exit 1;; esac\n",
		"same":    "#!/bin/sh\ncmp \"$1\" in.dxil\n",
		"fails":   "#!/bin/sh\necho no such bug >&2; exit 3\n",
		"bare":    "exit 0\n",
		"crlf":    "#!/bin/sh\r\nexit 0\r\n",
	})
	for _, c := range []struct {
		args string
		want result // stderr is a piece of it; "" means that it is empty
	}{
		{"--test ./keeps in.dxil", result{0, smallest, ""}},
		{"--test ./keeps --timeout 0", result{0, smallest, ""}},
		{"--test ./keeps two.h --index 2", result{0, smallest, ""}},
		{"--test ./by-name in.dxil", result{0, smallest, ""}},
		{"--test ./same in.dxil", result{0, input, "nothing smaller"}},
		{"--test true in.dxil", result{0, containerOf(t, "Parts: []"), "warning: even a container with no parts"}},
		{"--test ./fails in.dxil", result{1, "", "in.dxil itself fails the test, which must exit 0 for it: ./fails ended with exit status 3\n  | no such bug\n"}},
		{"--test keeps in.dxil", result{1, "", "write ./keeps"}},
		{"--test ./plain in.dxil", result{1, "", "chmod +x"}},
		{"--test ./bare in.dxil", result{1, "", "#!/bin/sh"}},
		{"--test ./crlf in.dxil", result{1, "", "CRLF"}},
		{"--test ./absent in.dxil", result{1, "", "cannot start the test ./absent: no such file"}},
		{"--test ./fails in.dxil -o in.dxil", result{1, "", "it is also the input"}},
		{"--test ./fails in.dxil -o fails", result{1, "", "it is also the input"}},
		{"--test ./fails in.dxil -o absent/out", result{1, "", "cannot write to absent/out"}},
		{"in.dxil", result{2, "", "give --test"}},
		{"--test ./keeps --timeout -1s", result{2, "", "negative"}},
	} {
		got := run(t, strings.NewReader(input), strings.Fields("reduce "+c.args)...)
		if got.status != c.want.status || got.stdout != c.want.stdout || !strings.Contains(got.stderr, c.want.stderr) || c.want.stderr == "" && got.stderr != "" {
			t.Errorf("%s: got %#v, want %#v", c.args, got, c.want)
		}
	}
}

// A search that ends kills the test as a timeout does, and needs no clock to do so.
func TestEndedReductionKillsTheTestsChildrenAndKeepsItsBest(t *testing.T) {
	withScripts(t, map[string]string{"hangs": `#!/bin/sh
grep -q keep "$1" || exit 1
grep -q SFI0 "$1" && exit 0
sleep 600 > pipe &
wait
`})
	must(t, syscall.Mkfifo("pipe", 0o600))
	ctx, cancel := context.WithCancel(t.Context())
	childGone := make(chan error)
	go func() {
		pipe, err := os.Open("pipe") // waits for the child to start
		if cancel(); err == nil {
			_, err = io.ReadAll(pipe) // and for it to end
			pipe.Close()
		}
		childGone <- err
	}()
	var stdout, stderr strings.Builder
	status := (&cli{stdout: &stdout, stderr: &stderr}).run(ctx, strings.Fields("reduce --test ./hangs in.dxil"))
	must(t, <-childGone)
	if got := stdout.String(); status != exitRefused || !strings.Contains(got, "keep") || !strings.Contains(stderr.String(), "stopped early") {
		t.Errorf("got status %d, %q and %q", status, got, stderr.String())
	}
}

func TestReduceTimesOut(t *testing.T) {
	withScripts(t, map[string]string{"hangs": "#!/bin/sh\nsleep 600\n"})
	if got := run(t, nil, strings.Fields("reduce --test ./hangs --timeout 20ms in.dxil")...); got.status != exitRefused || !strings.Contains(got.stderr, "ran longer than --timeout") {
		t.Errorf("got %#v", got)
	}
}
