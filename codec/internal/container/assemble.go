package container

import (
	"errors"

	"example.com/dxplay/codec/internal/problem"
)

// A RawPart is a name and its data.
type RawPart struct {
	Name string
	Data []byte
}

// Assemble lays parts out after a header's version and digest. With a mode,
// the digest is made afresh. A tail follows the container, and is no part of it.
func Assemble(from Header, mode string, parts []RawPart, tail ...byte) ([]byte, error) {
	c := &Container{Header: Header{Magic: Magic, Hash: Digest(nil, DigestZero), Major: from.Major, Minor: from.Minor, HashMode: mode}}
	copy(c.Header.Hash, from.Hash) // A new header has none, and a cut one too little.
	c.Parts = make([]Part, len(parts))
	for i, raw := range parts {
		c.Parts[i] = Part{Name: raw.Name, Content: raw.Data}
	}
	var problems problem.List
	size := c.place(&problems)
	if problems.Errors() > 0 || size+len(tail) > MaxSize {
		return nil, errors.New("the container would be larger than the limit of 32 MiB")
	}
	data := make([]byte, size, size+len(tail))
	c.write(data)
	return append(Seal(data, mode), tail...), nil
}

// Seal gives a file the digest of a mode, in place. Without a mode it does nothing.
func Seal(data []byte, mode string) []byte {
	if mode != "" && len(data) > digestStart {
		copy(data[digestStart:], Digest(data, mode))
	}
	return data
}
