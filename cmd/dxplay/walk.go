package main

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"iter"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"example.com/dxplay/codec"
)

// An operand is a file that a command was given, by name or in a folder.
type operand struct {
	path      string
	inFolder  bool
	isSpecial bool  // it is in a folder, and is no file to read
	err       error // it could not be reached
}

// operands yields the files that paths name, those in and below a folder in the order of their names.
func operands(paths []string) iter.Seq[operand] {
	if len(paths) == 0 {
		paths = []string{"-"}
	} else if runtime.GOOS == "windows" {
		paths = expandWildcards(paths)
	}
	return func(yield func(operand) bool) {
		for _, path := range paths {
			var more bool
			if info, err := os.Stat(path); path != "-" && err == nil && info.IsDir() {
				more = walk(path, yield)
			} else {
				more = yield(operand{path: path})
			}
			if !more {
				return
			}
		}
	}
}

// walk follows a link to a file, but not one to a folder, which could lead in a circle.
func walk(folder string, yield func(operand) bool) (more bool) {
	entries, err := os.ReadDir(folder)
	if err != nil && !yield(operand{path: folder, err: fileError("read", folder, err)}) {
		return false
	}
	for _, entry := range entries {
		o := operand{path: filepath.Join(folder, entry.Name()), inFolder: true}
		if o.path == "-" { // which would be standard input
			o.path = "." + string(filepath.Separator) + o.path
		}
		if entry.IsDir() {
			more = walk(o.path, yield)
		} else {
			o.isSpecial = !entry.Type().IsRegular() && !isFileOrBroken(o.path)
			more = yield(o)
		}
		if !more {
			return false
		}
	}
	return true
}

func (c *cli) noteSpecial(path string) {
	c.say(codec.Note, "%s was passed over, as links to folders, pipes and devices are", path)
}

// isFileOrBroken leaves it to whoever opens a broken link to report it.
func isFileOrBroken(path string) bool {
	info, err := os.Stat(path)
	return err != nil || info.Mode().IsRegular()
}

var errNotOurs = errors.New("it is no container's YAML, and holds no binary container")

// loadFromFolder is load for a file that nobody named, which is most likely something else.
func (c *cli) loadFromFolder(path string) (input, error) {
	in := input{name: path}
	if extension := strings.ToLower(filepath.Ext(path)); extension == ".yaml" || extension == ".yml" {
		in, err := c.loadFile(path)
		wasRead := err == nil || in.source != "" // though it may have been refused, as HLSL is
		if wasRead && in.members == nil && in.damage == nil && !strings.Contains(cmp.Or(in.text, in.source), "Parts") {
			err = errNotOurs
		}
		return in, err
	}
	if startsAsContainer(path) {
		return c.loadFile(path)
	}
	info, err := os.Stat(path)
	if err != nil {
		return in, fileError("read", path, err)
	}
	if err = in.search(io.NewSectionReader(reopened(path), 0, info.Size())); err == nil && in.members == nil && in.damage == nil {
		err = errNotOurs
	}
	return in, err
}

// startsAsContainer tells a container from prose about DXBC by the zeros that even a damaged header has.
func startsAsContainer(path string) bool {
	const headerSize = 32
	header := make([]byte, headerSize)
	_, _ = reopened(path).ReadAt(header, 0) // What a short or unreadable file lacks stays zero.
	return codec.IsContainer(header) && bytes.Contains(header, []byte{0})
}
