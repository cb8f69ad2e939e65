package main

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"
	"golang.org/x/term"
)

func addOutputFlag(cmd *cobra.Command, path *string) {
	cmd.Flags().StringVarP(path, "output", "o", "", "write to `FILE` instead of standard output")
}

var errBinaryToTerminal = errors.New("it is a terminal and the output is binary; give -o FILE, or use a pipe")

// writeBinary writes data to the output at path, unless that is a terminal.
func (c *cli) writeBinary(path string, data []byte) error {
	return c.writeOutput(path, func(w io.Writer) error {
		if isTerminal(w) {
			return errBinaryToTerminal
		}
		_, err := w.Write(data)
		return err
	})
}

func (c *cli) writeText(path, text string) error {
	return c.writeOutput(path, func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	})
}

func writeJSON(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// writeOutput lets write fill the file at path, or standard output for "" and "-".
func (c *cli) writeOutput(path string, write func(io.Writer) error) error {
	var err error
	if path == "" || path == "-" || isFileAt(c.stdout, path) {
		path, err = "standard output", write(c.stdout)
	} else if err = c.protectInputs(path); err == nil {
		err = writeFile(path, write)
	}
	if err != nil {
		return fileError("write to", path, err)
	}
	return nil
}

// writeFile replaces a regular file whole or not at all. It writes straight
// into a device or a named pipe.
func writeFile(path string, write func(io.Writer) error) error {
	// Opening the old file honours its permissions, which renaming would not.
	old, err := os.OpenFile(path, os.O_WRONLY, 0)
	if errors.Is(err, fs.ErrNotExist) {
		return replaceFile(followLinks(path), nil, write)
	}
	if err != nil {
		return err
	}
	info, err := old.Stat()
	if err == nil && !info.Mode().IsRegular() {
		return errors.Join(write(old), old.Close())
	}
	if err := errors.Join(err, old.Close()); err != nil {
		return err
	}
	return replaceFile(followLinks(path), info, write)
}

// replaceFile writes a file beside path and renames it over the old one, if any.
func replaceFile(path string, old fs.FileInfo, write func(io.Writer) error) error {
	interrupted, release := holdInterrupts()
	defer release()
	dir, _ := filepath.Split(path)
	// os.CreateTemp would make a new file private, whatever the umask says.
	temp, err := os.OpenFile(dir+".dxplay-"+rand.Text(), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if old != nil {
		err = temp.Chmod(old.Mode().Perm())
	}
	if err == nil {
		written := make(chan error, 1)
		go func() { written <- write(temp) }()
		select {
		case err = <-written:
		case s := <-interrupted:
			_, _ = temp.Close(), os.Remove(temp.Name()) // There is no time left to report a failure.
			dieOf(s)
		}
	}
	if err = errors.Join(err, temp.Close()); err == nil {
		err = os.Rename(temp.Name(), path)
	}
	if err != nil {
		_ = os.Remove(temp.Name()) // The first failure is the one to report.
	}
	return err
}

// followLinks returns where a chain of symbolic links ends. Unlike with
// filepath.EvalSymlinks, nothing has to exist there yet.
func followLinks(path string) string {
	const maxLinks = 255
	for range maxLinks {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(target) {
			// Not filepath.Join: ".." after a linked directory must not be cleaned away.
			dir, _ := filepath.Split(path)
			target = dir + target
		}
		path = target
	}
	return path
}

// isFileAt reports whether w is open on the file at path, as standard output is
// on /dev/stdout. Replacing that file would cut it off from the shell.
func isFileAt(w io.Writer, path string) bool {
	file, ok := w.(*os.File)
	if !ok {
		return false
	}
	open, openErr := file.Stat()
	named, namedErr := os.Stat(path)
	return openErr == nil && namedErr == nil && os.SameFile(open, named)
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
