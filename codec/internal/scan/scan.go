// Package scan finds containers inside other files, such as DLLs, archives,
// caches and PDBs, without holding those in memory.
package scan

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/msf"
	"example.com/dxplay/codec/internal/order"
	"example.com/dxplay/internal/parallel"
)

// Found is the place of a container in a file. Only in a PDB can it be in several pieces.
type Found struct {
	Pieces msf.Stream
	InPDB  bool
}

// Read returns the container from the file that it was found in.
func (f Found) Read(r io.ReaderAt) ([]byte, error) {
	if f.Pieces.Size() > container.MaxSize {
		return nil, container.ErrTooLarge
	}
	return f.Pieces.Read(r)
}

// A DamageError is something that starts as a container does, or as a PDB, and then fails.
type DamageError struct {
	Offset  int64
	Message string
}

func (d *DamageError) Error() string { return d.Message }

// Containers yields a file's containers by offset, but none that is inside
// another. It goes on after a [*DamageError], and ends after any other error.
func Containers(r io.ReaderAt, size int64) iter.Seq2[Found, error] {
	return func(yield func(Found, error) bool) {
		switch found, err := inPDB(r, size); {
		case found.Pieces != nil:
			yield(found, nil)
		case err == nil || yield(Found{}, err) && isDamage(err):
			search(r, size, yield)
		}
	}
}

func isDamage(err error) bool {
	_, is := errors.AsType[*DamageError](err)
	return is
}

// stretchSize is the share of a file that one core searches at a time.
const stretchSize = 1 << 20

// mostTold is how many flawed headers get a warning each. One more counts the rest.
const mostTold = 20

func search(r io.ReaderAt, size int64, yield func(Found, error) bool) {
	starts := func(yield func(int64) bool) {
		for start := int64(0); start < size && yield(start); {
			start += stretchSize
		}
	}
	var outer nest
	var flawed int
	var lastTold int64
	for s := range parallel.Map(starts, func(start int64) stretch { return searchStretch(r, size, start) }) {
		for _, h := range s.headers {
			more := true
			switch {
			case h.flaw == sound:
				more = outer.meet(h.Extent, yield)
			case h.Offset >= outer.End():
				if flawed++; flawed <= mostTold {
					lastTold, more = h.Offset, yield(Found{}, h.damage())
				}
			}
			if !more {
				return
			}
		}
		if s.err != nil {
			yield(Found{}, s.err)
			return
		}
	}
	if flawed > mostTold {
		yield(Found{}, &DamageError{lastTold, fmt.Sprintf("%d more that start like a container were passed over after the one at %#x", flawed-mostTold, lastTold)})
	}
}

// An Overwrite is new bytes for a place in a file.
type Overwrite struct {
	Offset int64
	Data   []byte
}

// Replace returns what to write over the file, by offset, so that it holds
// another container in this one's place, with zeros after a smaller one.
func (f Found) Replace(with []byte) (overwrites []Overwrite, _ error) {
	room := f.Pieces.Size()
	if extra := int64(len(with)) - room; extra > 0 {
		return nil, fmt.Errorf("the new container has %d bytes, %d more than the one it replaces; the file around it cannot grow, "+
			"since it may hold offsets, so remove a part such as STAT to make room", len(with), extra)
	}
	if room > container.MaxSize {
		return nil, container.ErrTooLarge
	}
	padded := make([]byte, room)
	copy(padded, with)
	for _, piece := range f.Pieces {
		overwrites, padded = append(overwrites, Overwrite{piece.Offset, padded[:piece.Size]}), padded[piece.Size:]
	}
	order.Stable(overwrites, func(a, b Overwrite) int { return cmp.Compare(a.Offset, b.Offset) })
	return overwrites, nil
}
