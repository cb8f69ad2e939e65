package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"example.com/dxplay/codec"
)

// An input is a container or else text. Each is held in the type that the codec
// takes, because converting would copy up to 128 MiB.
type input struct {
	name      string
	container []byte // nil for text
	text      string
}

// readInput reads the path in a command's arguments, or else standard input.
func (c *cli) readInput(args []string) (input, error) {
	if len(args) == 0 || args[0] == "-" {
		if isTerminal(c.stdin) {
			fmt.Fprintln(c.stderr, "dxplay: reading standard input; give a path to read a file")
		}
		return c.read("<stdin>", c.stdin)
	}
	file, err := os.Open(args[0])
	if err != nil {
		return input{}, fileError("read", args[0], err)
	}
	defer file.Close()
	return c.read(args[0], file)
}

func (c *cli) read(name string, source io.Reader) (input, error) {
	in, size := input{name: name}, sizeOf(source)
	r := bufio.NewReader(source)
	magic, err := r.Peek(len("DXBC"))
	if err != nil && !errors.Is(err, io.EOF) {
		return input{}, fileError("read", name, err)
	}

	tooLarge := codec.Diagnostic{Level: codec.Error}
	if codec.IsContainer(magic) {
		var container bytes.Buffer
		err = fill(&container, r, size, codec.MaxContainerSize)
		in.container = container.Bytes()
		tooLarge.Message = fmt.Sprintf("The container is larger than the limit of %d MiB.", codec.MaxContainerSize>>20)
	} else {
		var text strings.Builder
		err = fill(&text, r, size, codec.MaxTextSize)
		in.text = text.String()
		tooLarge.Message = fmt.Sprintf("The text is larger than the limit of %d MiB.", codec.MaxTextSize>>20)
		tooLarge.Line, tooLarge.Column = 1, 1
	}
	switch {
	case errors.Is(err, errTooLarge):
		return input{}, c.report(name, tooLarge)
	case err != nil:
		return input{}, fileError("read", name, err)
	}
	return in, nil
}

// sizeOf returns the size of a regular file, and 0 for anything else.
func sizeOf(r io.Reader) int64 {
	if file, ok := r.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			return info.Size()
		}
	}
	return 0
}

var errTooLarge = errors.New("too large")

type buffer interface {
	io.Writer
	Grow(n int)
}

// fill copies all of r, which is expected to hold size bytes, into buf.
func fill(buf buffer, r io.Reader, size, limit int64) error {
	if size > limit {
		return errTooLarge
	}
	buf.Grow(int(size) + bytes.MinRead)
	n, err := io.CopyN(buf, r, max(size, 1<<20)+1)
	if err == nil {
		// A long pipe gets room for the limit at once. Pages that stay untouched
		// cost nothing, while growing by steps would leave a trail of copies.
		buf.Grow(int(limit-n) + bytes.MinRead)
		_, err = io.CopyN(buf, r, limit+1-n)
	}
	switch {
	case err == nil:
		return errTooLarge
	case errors.Is(err, io.EOF):
		return nil
	}
	return err
}

// readFile reads YAML or a container alike, and reports its diagnostics.
func (c *cli) readFile(args []string) (name string, file *codec.File, err error) {
	in, err := c.readInput(args)
	if err != nil {
		return "", nil, err
	}
	if in.container == nil {
		doc := codec.Encode(in.text, codec.Options{})
		return in.name, doc.File, c.report(in.name, doc.Diagnostics...)
	}
	if file, err = codec.Read(in.container); err != nil {
		return "", nil, fileError("read", in.name, err)
	}
	return in.name, file, c.report(in.name, file.Check()...)
}

// fileError names a file as the user did, not as the system call that failed.
func fileError(verb, name string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("cannot %s %s: %w", verb, name, err)
}
