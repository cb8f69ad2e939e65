package main

import (
	"iter"
	"os"
	"path/filepath"
	"runtime"

	"example.com/dxplay/codec"
)

// An operand is a file that a command was given, by name or in a folder.
type operand struct {
	path     string
	inFolder bool
	err      error // it could not be reached
}

// operands yields the files that paths name, those in and below a folder in the order of their names.
func (c *cli) operands(paths []string) iter.Seq[operand] {
	if len(paths) == 0 {
		paths = []string{"-"}
	} else if runtime.GOOS == "windows" {
		paths = expandWildcards(paths)
	}
	return func(yield func(operand) bool) {
		for _, path := range paths {
			var more bool
			if info, err := os.Stat(path); path != "-" && err == nil && info.IsDir() {
				more = c.walk(path, yield)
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
func (c *cli) walk(folder string, yield func(operand) bool) (more bool) {
	entries, err := os.ReadDir(folder)
	if err != nil && !yield(operand{path: folder, err: fileError("read", folder, err)}) {
		return false
	}
	for _, entry := range entries {
		o := operand{path: filepath.Join(folder, entry.Name()), inFolder: true}
		switch {
		case entry.IsDir():
			more = c.walk(o.path, yield)
		case entry.Type().IsRegular() || isFileOrBroken(o.path):
			more = yield(o)
		default:
			more = true
			c.say(codec.Note, "%s was passed over, as links to folders, pipes and devices are", o.path)
		}
		if !more {
			return false
		}
	}
	return true
}

// isFileOrBroken leaves it to whoever opens a broken link to report it.
func isFileOrBroken(path string) bool {
	info, err := os.Stat(path)
	return err != nil || info.Mode().IsRegular()
}
