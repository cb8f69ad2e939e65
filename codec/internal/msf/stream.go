package msf

import "io"

// An Extent is a run of a file's bytes.
type Extent struct{ Offset, Size int64 }

// End returns the offset after the last byte.
func (e Extent) End() int64 { return e.Offset + e.Size }

// A Stream is data that lies in pieces in a file.
type Stream []Extent

// Size returns the number of bytes.
func (s Stream) Size() (size int64) {
	for _, e := range s {
		size += e.Size
	}
	return size
}

// Head returns the stream's first bytes, or all if it has no more.
func (s Stream) Head(size int64) (head Stream) {
	for _, e := range s {
		if size <= 0 {
			break
		}
		head = append(head, Extent{e.Offset, min(e.Size, size)})
		size -= e.Size
	}
	return head
}

// Read joins the pieces.
func (s Stream) Read(r io.ReaderAt) ([]byte, error) {
	data := make([]byte, s.Size())
	rest := data
	for _, e := range s {
		if _, err := io.ReadFull(io.NewSectionReader(r, e.Offset, e.Size), rest[:e.Size]); err != nil {
			return nil, err
		}
		rest = rest[e.Size:]
	}
	return data, nil
}
