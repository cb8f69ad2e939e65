package main

import (
	"io"
	"os"
)

// An outer file is one that is searched for containers.

// A reopened file is opened anew for each read, so that nobody has to close it.
type reopened string

func (path reopened) ReadAt(data []byte, offset int64) (int, error) {
	file, err := os.Open(string(path))
	if err != nil {
		return 0, err
	}
	defer file.Close()
	return file.ReadAt(data, offset)
}

// asOuter returns what is left of a regular file, and nil for a pipe or a device.
func asOuter(source io.Reader, at io.ReaderAt) *io.SectionReader {
	file, ok := source.(*os.File)
	size := sizeOf(source)
	if !ok || size == 0 {
		return nil
	}
	start, err := file.Seek(0, io.SeekCurrent)
	if err != nil {
		return nil
	}
	return io.NewSectionReader(at, start, size-start)
}

// openOuter opens a file of any size for searching. A pipe is first copied to a temporary file.
func (c *cli) openOuter(path string) (name string, _ *io.SectionReader, done func(), _ error) {
	name, source, err := c.openPath(path)
	if err != nil {
		return name, nil, nil, err
	}
	if file, ok := source.(*os.File); ok {
		if outer := asOuter(file, file); outer != nil {
			return name, outer, func() { _ = file.Close() }, nil
		}
	}
	defer source.Close()
	spool, err := os.CreateTemp("", "dxplay-")
	if err != nil {
		return name, nil, nil, err
	}
	_ = os.Remove(spool.Name()) // Where that works at once, not even an interrupt leaves it behind.
	done = func() { _, _ = spool.Close(), os.Remove(spool.Name()) }
	size, err := io.Copy(struct{ io.Writer }{spool}, source) // so that an error names no system call
	if err != nil {
		done()
		return name, nil, nil, fileError("read", name, err)
	}
	return name, io.NewSectionReader(spool, 0, size), done, nil
}
