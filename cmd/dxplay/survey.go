package main

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"sync/atomic"

	"example.com/dxplay/codec"
	"example.com/dxplay/internal/parallel"
)

// A survey goes through all the containers of some files and folders.
type survey struct {
	*cli
	filter codec.Filter

	files, bytes, containers atomic.Int64 // so far
	kept                     int
	incomplete               bool  // something could not be read
	refusal                  error // why the last file that was named holds no container
}

// A find is one container of a survey.
type find struct {
	member
	codec.Identity
	file  string
	index int // from 1
	keep  bool
	err   error
}

// finds yields the containers that the filter keeps, in order, and reports the trouble with others.
func (s *survey) finds(paths []string) iter.Seq[find] {
	return func(yield func(find) bool) {
		defer s.showProgress(s.status)()
		all := func(yield func(find) bool) {
			for o := range s.operands(paths) {
				if !s.search(o, yield) {
					return
				}
			}
		}
		for f := range parallel.Map(all, s.identify) {
			if f.err != nil {
				s.say(codec.Warning, "%s(%d): %v", f.file, f.index, f.err)
			} else if f.keep {
				if s.kept++; !yield(f) {
					return
				}
			}
		}
	}
}

func (s *survey) status() string {
	return fmt.Sprintf("searching file %d: %d MiB read, %d containers", s.files.Load(), s.bytes.Load()>>20, s.containers.Load())
}

func (s *survey) identify(f find) find {
	file, err := codec.Read(f.data)
	if err == nil {
		f.keep, err = s.filter.Keeps(file)
	}
	if f.err = err; f.keep {
		f.Identity = file.Identity()
	}
	return f
}

// search yields the containers of one file, with their bytes.
func (s *survey) search(o operand, yield func(find) bool) (more bool) {
	s.files.Add(1)
	if o.err != nil {
		return s.failed(o.err)
	}
	name, outer, done, err := s.openOuter(o.path)
	if err != nil {
		return s.failed(err)
	}
	defer done()
	index := 0
	for m, err := range s.members(name, outer, o.inFolder) {
		if err != nil {
			return s.failed(err)
		}
		index++
		s.containers.Add(1)
		if m.data, err = m.read(); err != nil {
			s.failed(fileError("read", fmt.Sprintf("%s(%d)", name, index), err))
		} else if !yield(find{member: m, file: name, index: index}) {
			return false
		}
	}
	return true
}

// members yields a file's binary containers. Failing those, a file that was named may hold some as text.
func (s *survey) members(name string, outer *io.SectionReader, inFolder bool) iter.Seq2[member, error] {
	return func(yield func(member, error) bool) {
		found := false
		var damage passedOver
		defer func() { _ = s.report(name, damage.diagnostics()...) }() // Warnings are no refusal.
		for m, err := range membersIn(io.NewSectionReader(counted{outer, &s.bytes}, 0, outer.Size())) {
			if damage.takes(err) {
				continue
			}
			if m.outer, found = outer, true; err != nil {
				err = fileError("read", name, err)
			}
			if !yield(m, err) {
				return
			}
		}
		if found || inFolder || damage.count > 0 {
			return
		}
		for _, m := range s.textMembers(name, outer) {
			if !yield(m, nil) {
				return
			}
		}
	}
}

func (s *survey) textMembers(name string, outer *io.SectionReader) []member {
	if outer.Size() > mostSurveyedText {
		return nil
	}
	in, err := read(name, outer, nil)
	if refusal, ok := errors.AsType[*codec.InputError](err); ok {
		s.refusal = fmt.Errorf("%s: %w", name, refusal)
	} else if err != nil {
		s.failed(err)
	}
	return in.members
}

// mostSurveyedText keeps a survey within 128 MiB of memory.
const mostSurveyedText = 16 << 20

func (s *survey) failed(err error) (more bool) {
	s.printError(err)
	s.incomplete = true
	return true
}

// outcome refuses a survey that missed a file or kept nothing.
func (s *survey) outcome() error {
	switch containers := s.containers.Load(); {
	case s.incomplete:
		return errReported
	case s.kept > 0:
		return nil
	case containers > 0:
		return fmt.Errorf("none of the containers matches; there are %d, and compressed data is not searched", containers)
	case s.files.Load() == 1 && s.refusal != nil:
		return s.refusal
	}
	return errNoContainer
}

var errNoContainer = errors.New("no container was found; compressed data is not searched, so unpack any archive first")

// counted adds up the bytes that are read.
type counted struct {
	io.ReaderAt
	total *atomic.Int64
}

func (c counted) ReadAt(data []byte, offset int64) (int, error) {
	n, err := c.ReaderAt.ReadAt(data, offset)
	c.total.Add(int64(n))
	return n, err
}
