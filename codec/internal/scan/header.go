package scan

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"sync"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/msf"
)

// The places of the header's fields, its size, and that of a part's own header.
const (
	versionAt, fileSizeAt, partCountAt = 20, 24, 28
	headerSize                         = container.HeaderSize
	partHeaderSize                     = container.PartHeaderSize
)

// A header is the magic followed by version 1.0. Without that, "DXBC" is just a word.
type header struct {
	msf.Extent // as large as it says

	// Why it is no container after all. A file may have millions, so few are put into words.
	flaw   flaw
	number int64 // that is at fault
}

type flaw uint8

const (
	sound flaw = iota
	pastTheEnd
	tooManyParts
	partOutside
)

func (h header) damage() error {
	var why string
	switch h.flaw {
	case pastTheEnd:
		why = fmt.Sprintf("it claims %d bytes and only %d are left", h.Size, h.number)
	case tooManyParts:
		why = fmt.Sprintf("it claims %d parts in %d bytes", h.number, h.Size)
	default:
		why = fmt.Sprintf("its Parts[%d] does not lie inside it", h.number)
	}
	return &DamageError{h.Offset, fmt.Sprintf("what starts like a container at %#x was passed over, since %s", h.Offset, why)}
}

// A stretch is the headers that start in one share of a file.
type stretch struct {
	headers []header
	err     error
}

// windowSize is small enough to stay in a core's cache between reading and searching.
const windowSize = 128 << 10

var buffers = sync.Pool{New: func() any { return new([windowSize + headerSize - 1]byte) }}

func searchStretch(r io.ReaderAt, size, start int64) (s stretch) {
	buffer := buffers.Get().(*[windowSize + headerSize - 1]byte)
	defer buffers.Put(buffer)
	w := window{file: r, size: size}
	for w.start = start; w.start < min(start+stretchSize, size) && w.err == nil; w.start += windowSize {
		// Windows overlap, so a header that starts in one is whole in it.
		w.data = buffer[:min(int64(len(buffer)), size-w.start)]
		if w.fill(w.data, w.start); w.err == nil {
			s.headers = w.appendHeaders(s.headers)
		}
	}
	s.err = w.err
	return s
}

// A window is some of a file's bytes, and the means to read others.
type window struct {
	file        io.ReaderAt
	size, start int64
	data        []byte
	err         error // the first
}

func (w *window) fill(data []byte, offset int64) {
	if n, err := w.file.ReadAt(data, offset); n < len(data) && w.err == nil {
		w.err = err
	}
}

// word returns the 32 bits at an offset of the file.
func (w *window) word(offset int64) int64 {
	if at := offset - w.start; at >= 0 && at+4 <= int64(len(w.data)) {
		return int64(binary.LittleEndian.Uint32(w.data[at:]))
	}
	data := make([]byte, 4)
	w.fill(data, offset)
	return int64(binary.LittleEndian.Uint32(data))
}

func (w *window) appendHeaders(headers []header) []header {
	for at := 0; ; at += len(container.Magic) {
		skipped := bytes.Index(w.data[at:], []byte(container.Magic))
		if at += skipped; skipped < 0 || at+headerSize > len(w.data) {
			return headers
		}
		if offset := w.start + int64(at); w.word(offset+versionAt) == 1 {
			h := w.header(offset)
			if w.err != nil {
				return headers
			}
			headers = append(headers, h)
		}
	}
}

func (w *window) header(offset int64) header {
	h := header{Extent: msf.Extent{Offset: offset, Size: w.word(offset + fileSizeAt)}}
	parts := w.word(offset + partCountAt)
	tableEnd := headerSize + 4*parts
	switch {
	case h.End() > w.size:
		h.flaw, h.number = pastTheEnd, w.size-offset
	case tableEnd > h.Size || parts > container.MaxParts:
		h.flaw, h.number = tooManyParts, parts
	}
	for i := int64(0); i < parts && h.flaw == sound; i++ {
		at := w.word(offset + headerSize + 4*i)
		if at < tableEnd || at+partHeaderSize > h.Size || at+partHeaderSize+w.word(offset+at+4) > h.Size {
			h.flaw, h.number = partOutside, i
		}
	}
	return h
}
