package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"time"
)

// A testProgram is what reduce runs on each candidate.
type testProgram struct {
	path     string
	fileName string
	timeout  time.Duration // 0 for none
}

// findTest returns the path of a program, or says what is wrong with its name.
func findTest(name string) (string, error) {
	path, err := exec.LookPath(name)
	switch {
	case err == nil:
		return path, nil
	case filepath.Base(name) == name && (regularFile(name) != nil || errors.Is(err, exec.ErrDot)):
		err = fmt.Errorf("a bare name is looked for on PATH; for the file in this folder, write .%c%s", filepath.Separator, name)
	case errors.Is(err, fs.ErrPermission) && regularFile(name) != nil:
		err = errors.New("it is not executable; chmod +x makes it so")
	case strings.Contains(name, " ") && regularFile(name) == nil:
		err = errors.New("there is no such program; --test takes no arguments, so put a longer command in a script")
	default:
		err = errors.Unwrap(err)
	}
	return "", fileError("start the test", name, err)
}

var errTimeout = errors.New("ran longer than --timeout allows")

// run returns how the test failed, if it did. An error means that there is no verdict.
func (t testProgram) run(ctx context.Context, data []byte, output io.Writer) (failure, err error) {
	// A folder for each run, so that nothing that a test leaves beside its file can sway the next.
	folder, err := os.MkdirTemp("", "dxplay-reduce-")
	if err != nil {
		return nil, fileError("make a folder in", os.TempDir(), err)
	}
	defer os.RemoveAll(folder)
	file := filepath.Join(folder, t.fileName)
	if err := os.WriteFile(file, data, 0o600); err != nil {
		return nil, fileError("write to", file, err)
	}

	limited := ctx
	if t.timeout > 0 {
		var cancel context.CancelFunc
		limited, cancel = context.WithTimeout(ctx, t.timeout)
		defer cancel()
	}
	cmd := exec.CommandContext(limited, t.path, file)
	cmd.Stdout, cmd.Stderr = output, output
	cmd.WaitDelay = time.Second // Something that it started may hold its output open.
	killAsGroup(cmd)
	switch err := cmd.Run(); {
	case cmd.ProcessState != nil && cmd.ProcessState.Success():
		return nil, nil
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case limited.Err() != nil:
		return fmt.Errorf("%w (%v)", errTimeout, t.timeout), nil
	case cmd.ProcessState == nil:
		return nil, t.startError(err)
	}
	return fmt.Errorf("ended with %v", cmd.ProcessState), nil
}

func (t testProgram) startError(err error) error {
	switch {
	case errors.Is(err, syscall.ENOEXEC):
		err = errors.New("it is no program for this system; a script needs a first line such as #!/bin/sh")
	case errors.Is(err, fs.ErrNotExist) && regularFile(t.path) != nil:
		err = errors.New("the interpreter in its #! line is missing, or that line ends in CRLF")
	}
	return fileError("start the test", t.path, err)
}

// lastOutput keeps the end of what is written to it.
type lastOutput struct {
	text []byte
	cut  bool
}

func (o *lastOutput) Write(data []byte) (int, error) {
	const most = 4096
	if o.text = append(o.text, data...); len(o.text) > most {
		o.text, o.cut = o.text[len(o.text)-most:], true
	}
	return len(data), nil
}

func (o *lastOutput) show(w io.Writer) {
	if o.cut {
		fmt.Fprintln(w, "  | ...")
	}
	for line := range strings.Lines(string(o.text)) {
		fmt.Fprintf(w, "  | %s\n", printable(strings.TrimRight(line, "\r\n")))
	}
}
