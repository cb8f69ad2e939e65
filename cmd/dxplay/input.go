package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/dxplay/codec"
)

// An input is what a path or standard input holds.
type input struct {
	name string
	codec.Input
	source string      // the text as it was read, even if it was refused
	link   *codec.Link // nil unless the text came from one

	isListing bool // then there is only the source
}

// withOptions adds the flags' choices to those that a link carries.
func (in input) withOptions(flags codec.Options) codec.Options {
	if in.link == nil {
		return flags
	}
	options := codec.Options{Document: in.link.Options.Document, Macros: map[string]string{}}
	if flags.Document > 1 {
		options.Document = flags.Document
	}
	maps.Copy(options.Macros, in.link.Options.Macros)
	maps.Copy(options.Macros, flags.Macros)
	return options
}

func (in input) encode(flags codec.Options) *codec.Document {
	return codec.Encode(in.Text, in.withOptions(flags))
}

// readInput reads the path in a command's arguments, or else standard input,
// and reports content that is of no use.
func (c *cli) readInput(args []string) (input, error) {
	in, err := c.load(firstPath(args))
	if refusal, ok := errors.AsType[*codec.InputError](err); ok {
		err = c.report(in.name, refusal.Diagnostic)
	}
	return in, err
}

// load reads a path, a link, or standard input for "-". The input has its name even on failure.
func (c *cli) load(path string) (input, error) {
	if codec.IsLink(path) {
		return readLink(path)
	}
	name, source, err := c.openPath(path)
	if err != nil {
		return input{name: name}, err
	}
	defer source.Close()
	return read(name, source)
}

func firstPath(args []string) string {
	if len(args) == 0 {
		return "-"
	}
	return args[0]
}

func readsStdinOnce(_ *cobra.Command, args []string) error {
	if i := slices.Index(args, "-"); i >= 0 && slices.Contains(args[i+1:], "-") {
		return errors.New("standard input can be read only once")
	}
	return nil
}

func (c *cli) openPath(path string) (name string, _ io.ReadCloser, _ error) {
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return path, nil, fileError("read", path, err)
		}
		return path, file, nil
	}
	if isTerminal(c.stdin) {
		fmt.Fprintln(c.stderr, "dxplay: reading standard input; give a path to read a file")
	}
	if file, ok := c.stdin.(*os.File); ok { // as a file, it can tell its size
		return "<stdin>", file, nil
	}
	return "<stdin>", io.NopCloser(c.stdin), nil
}

var textTooLarge = codec.Diagnostic{Level: codec.Error, Line: 1, Column: 1, Message: "the text is larger than the limit of 128 MiB"}

// read fills the type that the codec takes, because converting would copy up to 128 MiB.
func read(name string, source io.Reader) (input, error) {
	in, size := input{name: name}, sizeOf(source)
	r := bufio.NewReader(source)
	magic, err := r.Peek(len("DXBC"))
	if err != nil && !errors.Is(err, io.EOF) {
		return in, fileError("read", name, err)
	}

	var text strings.Builder
	tooLarge := codec.Diagnostic{Level: codec.Error}
	if codec.IsContainer(magic) {
		var container bytes.Buffer
		err = fill(&container, r, size, codec.MaxContainerSize)
		in.Containers = []codec.Found{{Data: container.Bytes()}}
		tooLarge.Message = fmt.Sprintf("the container is larger than the limit of %d MiB", codec.MaxContainerSize>>20)
	} else {
		err = fill(&text, r, size, codec.MaxTextSize)
		tooLarge = textTooLarge
	}
	switch {
	case errors.Is(err, errTooLarge):
		err = &codec.InputError{Diagnostic: tooLarge}
	case err != nil:
		err = fileError("read", name, err)
	case holdsLink(text.String()):
		return readLink(text.String())
	case in.Containers == nil:
		in.source = text.String()
		in.Input, err = codec.Identify(in.source)
		if err != nil && codec.IsListing(in.source) {
			in.isListing, err = true, nil
		}
	}
	return in, err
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

// fileError names a file as the user did, not as the system call that failed.
func fileError(verb, name string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("cannot %s %s: %w", verb, name, err)
}
