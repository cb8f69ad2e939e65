package components

import (
	"errors"
	"hash/crc32"
	"io"
	"strconv"

	"example.com/dxplay/codec"
)

// A row is one container that a survey found.
type row struct {
	codec.Embedded
	codec.Identity
	inText  []byte // the container, if the file writes it as text; then Embedded is not set
	file    *File
	number  int    // in the survey
	index   int    // in the file, from 1
	sum     uint32 // of its bytes
	name    string // of the document that it opens as
	visited bool

	look rowLook
	html string // for that look
}

// offset is -1 for a container that is written as text.
func (r *row) offset() int64 {
	if r.inText != nil {
		return -1
	}
	return r.Offset()
}

func (r *row) size() int64 {
	if r.inText != nil {
		return int64(len(r.inText))
	}
	return r.Size()
}

func (r *row) read(outer io.ReaderAt) ([]byte, error) {
	if r.inText != nil {
		return r.inText, nil
	}
	return r.Read(outer)
}

func (r *row) isWholeFile() bool { return r.inText == nil && r.Size() == r.file.Size }

func (r *row) label() string {
	if r.isWholeFile() {
		return r.file.Name
	}
	return r.file.Name + "(" + strconv.Itoa(r.index) + ")"
}

func (r *row) identify(outer io.ReaderAt) error {
	data, err := r.read(outer)
	if err != nil {
		return err
	}
	file, err := codec.Read(data)
	if err == nil {
		r.Identity, r.sum = file.Identity(), crc32.ChecksumIEEE(data)
	}
	return err
}

var errChanged = errors.New("the file has changed or moved since it was searched; open it again")

// reread checks the bytes, since only some browsers refuse to read a file that has changed.
func (r *row) reread() ([]byte, error) {
	data, err := r.read(r.file)
	if err != nil || crc32.ChecksumIEEE(data) != r.sum {
		return nil, errChanged
	}
	return data, nil
}
