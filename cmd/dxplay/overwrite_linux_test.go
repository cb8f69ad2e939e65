package main

import (
	"bufio"
	"errors"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"strings"
	"syscall"
	"testing"
)

func TestOutputNeverReplacesAnInput(t *testing.T) {
	root := containerOf(t, rootSignature)
	files := map[string]string{
		"a.yaml": rootSignature, "a.bin": root, "b.bin": root, "a.h": cArray("a", root) + cArray("b", root), "a.hlsl": "CBV(b0)",
	}
	inDirectory(t, files)
	must(t, os.Symlink("a.yaml", "soft"))
	must(t, os.Link("a.yaml", "hard"))
	for _, args := range []string{
		"encode a.yaml -o ./a.yaml", "encode a.yaml -o soft", "encode soft -o hard", "encode -o a.yaml", "encode - -o soft",
		"extract --part RTS0 --container a.bin -o a.bin", "export --as c a.bin -o a.bin", "explain a.bin -o a.bin",
		"summary a.bin -o a.bin", "ops a.bin -o a.bin", "rootsig a.hlsl -o a.hlsl",
		"decode --llvm a.bin -o a.bin", "decode --hlsl a.bin -o a.bin", "decode a.h -o a.h",
		"edit a.yaml -o a.yaml", "edit a.h -o a.h", "edit a.bin --set RTS0=b.bin -o b.bin",
	} {
		stdin, err := os.Open("a.yaml")
		must(t, err)
		if got := run(t, stdin, strings.Fields(args)...); got.status != exitRefused || !strings.Contains(got.stderr, "also the input") {
			t.Errorf("%s gives %+v", args, got)
		}
		_ = stdin.Close() // The command may have done so.
	}
	for name, content := range files {
		wantFile(t, name, content)
	}

	runSteps(t, []step{
		{args: "edit a.bin --remove RTS0 -o a.bin"},
		{args: "decode b.bin -o b.bin"},
		{args: "encode b.bin", stdout: root},
	})
	wantFile(t, "a.bin", containerOf(t, "Parts: []"))
}

func TestAnInterruptLeavesNoFile(t *testing.T) {
	const child = "DXPLAY_TEST_STALLED_OUTPUT"
	if path := os.Getenv(child); path != "" {
		t.Fatal(writeFile(path, func(io.Writer) error {
			_, written := os.Stdout.WriteString("writing\n")
			_, read := io.ReadAll(os.Stdin)
			return errors.Join(written, read)
		}))
	}
	for _, s := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM} {
		if signal.Ignored(s) { // as in a background job, and then the child ignores it too
			continue
		}
		dir := t.TempDir()
		cmd := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		cmd.Env = append(os.Environ(), child+"="+dir+"/out")
		_, err := cmd.StdinPipe()
		must(t, err)
		stdout, err := cmd.StdoutPipe()
		must(t, err)
		must(t, cmd.Start())
		_, err = bufio.NewReader(stdout).ReadString('\n')
		must(t, err)
		must(t, cmd.Process.Signal(s))
		if err := cmd.Wait(); cmd.ProcessState.Sys().(syscall.WaitStatus).Signal() != s {
			t.Errorf("%v ended it with %v", s, err)
		}
		if left, err := os.ReadDir(dir); err != nil || len(left) > 0 {
			t.Errorf("%v left %v (%v)", s, left, err)
		}
	}
}
