package main

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"
	"sync/atomic"

	"example.com/dxplay/codec"
	"example.com/dxplay/internal/limit"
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

// A find is one container of a survey, or else something to say in its turn.
type find struct {
	member
	codec.Identity
	file  string
	index int // from 1

	judged, keep bool
	remark       func()
}

// finds yields the containers that the filter keeps, in order, and reports the trouble with others.
func (s *survey) finds(paths []string) iter.Seq[find] {
	return func(yield func(find) bool) {
		defer s.showProgress(s.status)()
		all := func(yield func(find) bool) {
			for o := range operands(paths) {
				if !s.search(o, yield) {
					return
				}
			}
		}
		for f := range parallel.Map(all, s.judge) {
			if f.remark != nil {
				f.remark()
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

func (s *survey) judge(f find) find {
	if f.judged || f.remark != nil {
		return f
	}
	file, err := codec.Read(f.data)
	if err == nil {
		f.keep, err = s.filter.Keeps(file)
	}
	if err != nil {
		return find{remark: func() { s.say(codec.Warning, "%s(%d): %v", f.file, f.index, err) }}
	}
	if f.judged = true; f.keep {
		f.Identity = file.Identity()
	}
	return f
}

// mostQueued keeps a survey within 128 MiB of memory: a larger container is judged before the next is read.
const mostQueued = 1 << 20

// search yields the containers of one file, with their bytes. It runs beside the
// caller of finds, so it leaves all that it has to say to remarks.
func (s *survey) search(o operand, yield func(find) bool) (more bool) {
	if o.isSpecial {
		return yield(find{remark: func() { s.noteSpecial(o.path) }})
	}
	s.files.Add(1)
	if !o.inFolder && codec.IsLink(o.path) {
		o.err = errors.New("a link is no file to search; 'dxplay summary' gives its container's hashes")
	}
	if o.err != nil {
		return yield(s.failure(o.err))
	}
	name, outer, done, err := s.openOuter(o.path)
	if err != nil {
		return yield(s.failure(err))
	}
	defer done()
	index := 0
	take := func(m member) (more bool) {
		index++
		s.containers.Add(1)
		f := find{member: m, file: name, index: index}
		if f.data, err = m.read(); err != nil {
			f = s.failure(fileError("read", fmt.Sprintf("%s(%d)", name, index), err))
		} else if len(f.data) > mostQueued {
			f = s.judge(f)
		}
		return yield(f)
	}
	var damage passedOver
	for m, err := range membersIn(io.NewSectionReader(counted{outer, &s.bytes}, 0, outer.Size())) {
		if damage.takes(err) {
			continue
		}
		if err != nil {
			return yield(s.failure(fileError("read", name, err)))
		}
		if m.outer = outer; !take(m) {
			return false
		}
	}
	if damage != nil {
		return yield(find{remark: func() { _ = s.report(name, damage...) }}) // Warnings are no refusal.
	}
	if index > 0 || o.inFolder {
		return true
	}
	found, err := containersInText(outer)
	if err != nil {
		return yield(find{remark: func() { s.refusal = fmt.Errorf("%s: %w", name, err) }})
	}
	for m := range rosterOf(found...).from(0) {
		if !take(m) {
			return false
		}
	}
	return true
}

// containersInText is for a file that was named and holds no binary container. An error says why it holds none as text.
func containersInText(file *io.SectionReader) ([]codec.Found, error) {
	if file.Size() > limit.SearchedText {
		return nil, fmt.Errorf("%w; nor is text, in a file of more than %d MiB", errNoContainer, limit.SearchedText>>20)
	}
	var text strings.Builder
	if err := fill(&text, file, file.Size(), limit.SearchedText); err != nil {
		return nil, err
	}
	switch in, err := identify(text.String()); {
	case strings.HasPrefix(text.String(), "DXBC"):
		return nil, errors.New("it starts with DXBC, but the rest of a container's header does not follow")
	case codec.IsListing(text.String()) || strings.Contains(in.Text, "Parts:") || holdsLink(text.String()):
		return nil, errors.New("this text describes a container, but holds none; 'dxplay summary' gives its hashes")
	default:
		return in.Containers, err
	}
}

func (s *survey) failure(err error) find {
	return find{remark: func() {
		s.printError(err)
		s.incomplete = true
	}}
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
