package main

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"slices"

	"example.com/dxplay/codec"
)

// A member is one of the containers that an input holds. Those of a binary file
// are read only when they are wanted, since it may be larger than memory.
type member struct {
	name  string // of its C array, if it has one
	data  []byte // unless it is in an outer file
	outer io.ReaderAt
	place codec.Embedded
}

func (m member) read() ([]byte, error) {
	if m.outer == nil {
		return m.data, nil
	}
	return m.place.Read(m.outer)
}

func membersOf(found []codec.Found) (members []member) {
	for _, f := range found {
		members = append(members, member{name: f.Name, data: f.Data})
	}
	return members
}

// membersIn yields the containers of a binary file, and errors as [codec.Scan] does.
func membersIn(outer *io.SectionReader) iter.Seq2[member, error] {
	return func(yield func(member, error) bool) {
		for place, err := range codec.Scan(outer, outer.Size()) {
			if !yield(member{outer: outer, place: place}, err) {
				return
			}
		}
	}
}

// search notes the containers of a binary file, and what it passed over.
func (in *input) search(outer *io.SectionReader) error {
	for m, err := range membersIn(outer) {
		if in.damage.takes(err) {
			continue
		}
		if err != nil {
			return fileError("read", in.name, err)
		}
		in.members = append(in.members, m)
	}
	return nil
}

// passedOver collects what only starts like a container. A file may have millions.
type passedOver struct {
	first []codec.Diagnostic
	count int
}

// takes reports whether an error from a search is such a warning, and keeps it.
func (p *passedOver) takes(err error) bool {
	const most = 20
	damage, ok := errors.AsType[*codec.InputError](err)
	if ok {
		if p.count++; p.count <= most {
			p.first = append(p.first, damage.Diagnostic)
		}
	}
	return ok
}

func (p *passedOver) diagnostics() []codec.Diagnostic {
	if more := p.count - len(p.first); more > 0 {
		last := p.first[len(p.first)-1]
		last.Message = fmt.Sprintf("so were %d more after this one", more)
		return append(slices.Clip(p.first), last)
	}
	return p.first
}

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
	size, err := io.Copy(spool, source)
	if err != nil {
		done()
		return name, nil, nil, fileError("read", name, err)
	}
	return name, io.NewSectionReader(spool, 0, size), done, nil
}
