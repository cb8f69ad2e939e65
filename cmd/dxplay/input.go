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
	name   string
	text   string      // the YAML, unless there are members
	source string      // the text as it was read, even if it was refused
	link   *codec.Link // nil unless the text came from one

	members *roster
	damage  passedOver
	whole   []byte // all of a file that starts with a container, however damaged, unless it is too large
	leading int64  // the size of a file that starts with a container

	isListing bool // or bare bitcode; then there is only the source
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
	return codec.Encode(in.text, in.withOptions(flags))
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
	return c.loadFile(path)
}

func (c *cli) loadFile(path string) (input, error) {
	name, source, err := c.openPath(path)
	if err != nil {
		return input{name: name}, err
	}
	if path == "-" { // It stays open, since members are read later.
		at, _ := source.(io.ReaderAt)
		return read(name, source, asOuter(source, at))
	}
	defer source.Close()
	return read(name, source, asOuter(source, reopened(path)))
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

// read says what a source holds. If that is a regular file, outer is the same
// bytes, and is searched first: a file that holds containers has no limit.
func read(name string, source io.Reader, outer *io.SectionReader) (input, error) {
	in, size := input{name: name}, sizeOf(source)
	if outer != nil {
		if err := in.search(outer); err != nil {
			return in, err
		}
	}
	r := bufio.NewReader(source)
	magic, err := r.Peek(len("DXBC"))
	isContainer := codec.IsContainer(magic)
	if isContainer {
		in.leading = size
	}
	switch {
	case err != nil && !errors.Is(err, io.EOF):
		return in, fileError("read", name, err)
	case in.members != nil && (!isContainer || size > codec.MaxContainerSize):
		return in, nil
	case isContainer:
		err = in.readWhole(r, size, outer == nil)
		return in, err
	}
	if err = in.readText(r, size, outer == nil); err == nil && holdsLink(in.source) {
		return readLink(in.source)
	}
	return in, err
}

var containerTooLarge = codec.Diagnostic{Level: codec.Error, Message: fmt.Sprintf("the container is larger than the limit of %d MiB", codec.MaxContainerSize>>20)}

func (in *input) readWhole(r io.Reader, size int64, search bool) error {
	var file bytes.Buffer
	if err := fill(&file, r, size, codec.MaxContainerSize); err != nil {
		return in.failure(err, containerTooLarge)
	}
	in.whole, in.leading = file.Bytes(), int64(file.Len())
	if search {
		if err := in.search(io.NewSectionReader(bytes.NewReader(in.whole), 0, int64(file.Len()))); err != nil {
			return err
		}
	}
	if in.members == nil {
		in.members, in.damage = rosterOf(codec.Found{Data: in.whole}), nil
	}
	return nil
}

// readText fills a string, which the codec takes, because converting would copy up to 128 MiB.
func (in *input) readText(r io.Reader, size int64, search bool) error {
	var text strings.Builder
	if err := fill(&text, r, size, codec.MaxTextSize); err != nil {
		return in.failure(err, textTooLarge)
	}
	if search {
		if err := in.search(io.NewSectionReader(strings.NewReader(text.String()), 0, int64(text.Len()))); err != nil || in.members != nil {
			return err
		}
	}
	if in.source = text.String(); holdsLink(in.source) {
		return nil
	}
	found, err := identify(in.source)
	if err != nil && (codec.IsListing(in.source) || codec.IsBitcode(in.source)) {
		in.isListing, err = true, nil
	}
	in.text, in.members = found.Text, rosterOf(found.Containers...)
	return err
}

// identify adds to a refusal the command that takes the file, which the codec may not name.
func identify(data string) (codec.Input, error) {
	in, err := codec.Identify(data)
	if refusal, ok := errors.AsType[*codec.InputError](err); ok && codec.WrapPDB(data) != nil {
		refusal.Message += "; 'dxplay extract --sources' saves them"
	}
	return in, err
}

func (in *input) failure(err error, tooLarge codec.Diagnostic) error {
	if errors.Is(err, errTooLarge) {
		return &codec.InputError{Diagnostic: tooLarge}
	}
	return fileError("read", in.name, err)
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
