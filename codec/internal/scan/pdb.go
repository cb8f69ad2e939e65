package scan

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/msf"
)

// containerStream is where DXC puts the container in a shader's PDB.
const containerStream = 5

// inPDB returns the container of a shader's PDB, and nothing for any other file.
func inPDB(r io.ReaderAt, size int64) (Found, error) {
	pdb, err := msf.Open(r, size)
	if errors.Is(err, msf.ErrNotMSF) {
		return Found{}, nil
	}
	var stream msf.Stream
	if err == nil {
		stream, err = pdb.Stream(containerStream)
	}
	if errors.Is(err, msf.ErrDamaged) {
		return Found{}, &DamageError{0, err.Error()}
	} else if err != nil {
		return Found{}, err
	}
	head, err := stream.Head(headerSize).Read(r)
	if err != nil || len(head) < headerSize || !bytes.HasPrefix(head, []byte(container.Magic)) {
		return Found{}, err
	}
	// The stream bounds the container, so a damaged one is taken too.
	if claimed := int64(binary.LittleEndian.Uint32(head[fileSizeAt:])); claimed >= headerSize {
		stream = stream.Head(claimed)
	}
	return Found{Pieces: stream, InPDB: true}, nil
}
