package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"example.com/dxplay/codec"
)

// extractAll writes each distinct container to a file of its own.
func (c *cli) extractAll(paths []string, folder string, filter codec.Filter) error {
	s := &survey{cli: c, filter: filter}
	written := 0
	for f := range s.finds(paths) {
		if err := os.MkdirAll(folder, 0o777); err != nil {
			return fileError("write to", folder, err)
		}
		path, exists, err := placeFor(filepath.Join(folder, f.FileName), f.data)
		if err == nil && !exists {
			written++
			err = writeFile(path, func(w io.Writer) error {
				_, err := w.Write(f.data)
				return err
			})
		}
		if err != nil {
			return fileError("write to", path, err)
		}
	}
	if s.kept > 0 {
		c.say(codec.Note, "containers written to %s: %d; repeated or there already: %d", folder, written, s.kept-written)
	}
	return s.outcome()
}

// placeFor returns a path that is free or has the data already. It never takes
// another file's, which may be an earlier copy that someone has edited.
func placeFor(wanted string, data []byte) (path string, exists bool, _ error) {
	extension := filepath.Ext(wanted)
	for n, path := 2, wanted; ; n, path = n+1, fmt.Sprintf("%s.%d%s", strings.TrimSuffix(wanted, extension), n, extension) {
		info, err := os.Lstat(path)
		if errors.Is(err, fs.ErrNotExist) {
			return path, false, nil
		} else if err != nil {
			return path, false, err
		}
		if info.Mode().IsRegular() && info.Size() == int64(len(data)) {
			if held, err := os.ReadFile(path); err != nil || bytes.Equal(held, data) {
				return path, true, err
			}
		}
	}
}
