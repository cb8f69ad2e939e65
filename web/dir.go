package web

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
)

// A Dir is a Store that keeps each snippet in a file named ID.yaml. The first
// write makes the directory.
type Dir string

func (d Dir) path(id string) string { return filepath.Join(string(d), id+".yaml") }

// Get implements Store.
func (d Dir) Get(_ context.Context, id string) ([]byte, error) {
	return os.ReadFile(d.path(id))
}

// Put implements Store.
func (d Dir) Put(_ context.Context, id string, text []byte) error {
	return d.write(id, text, os.Link) // Unlike Rename, Link never replaces a file.
}

// Replace stores text durably in place of what id has.
func (d Dir) Replace(_ context.Context, id string, text []byte) error {
	return d.write(id, text, os.Rename)
}

// write gives the file its name only when it is whole and on disk.
func (d Dir) write(id string, text []byte, name func(from, to string) error) error {
	if err := makeDir(string(d)); err != nil {
		return err
	}
	draft, err := os.CreateTemp(string(d), "*.tmp")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	_, err = draft.Write(text)
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	// Sync even if the name is taken: whoever took it may not have done so yet.
	named := name(draft.Name(), d.path(id))
	if err := syncDir(string(d)); err != nil {
		return err
	}
	return named
}

// makeDir is os.MkdirAll, made to outlast a power cut.
func makeDir(dir string) error {
	parent := filepath.Dir(dir)
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) || parent == dir {
		return err
	}
	if err := makeDir(parent); err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	return syncDir(parent)
}

func syncDir(dir string) error {
	if runtime.GOOS == "windows" {
		return nil // It cannot sync a directory that is opened for reading.
	}
	f, err := os.Open(dir)
	if err != nil {
		return err
	}
	return errors.Join(f.Sync(), f.Close())
}
