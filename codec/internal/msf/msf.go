// Package msf reads the multi-stream files that PDBs are. Such a file is a heap
// of equal blocks, and a directory that says which blocks make up each stream.
package msf

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math/bits"
)

// Magic starts every file.
const Magic = "Microsoft C/C++ MSF 7.00\r\n\x1aDS\x00\x00\x00"

// The words of the header after the magic.
const (
	blockSizeAt     = len(Magic)
	directorySizeAt = blockSizeAt + 12
	blockMapAt      = blockSizeAt + 20 // the block that lists the directory's blocks
	headerSize      = blockMapAt + 4
)

const (
	minBlockSize, maxBlockSize = 512, 1 << 16
	maxDirectorySize           = 16 << 20 // enough for 16 GiB in blocks of 4 KiB
	deletedStream              = 0xFFFFFFFF
)

// ErrNotMSF is the error for a file that does not start with [Magic].
var ErrNotMSF = errors.New("it is not a PDB")

// ErrDamaged is wrapped by each error that says how a file is wrong.
var ErrDamaged = errors.New("the PDB is damaged")

var errDirectoryShort = fmt.Errorf("%w: its directory of streams is cut short", ErrDamaged)

// A File is the directory of a file's streams.
type File struct {
	blockSize, size int64
	sizes, blocks   []byte // a word for each stream; then the blocks of each in turn
}

// Open reads the directory of a file of a size.
func Open(r io.ReaderAt, size int64) (*File, error) {
	header, err := Stream{{0, min(size, int64(headerSize))}}.Read(r)
	if err != nil {
		return nil, err
	}
	if len(header) < headerSize || string(header[:len(Magic)]) != Magic {
		return nil, ErrNotMSF
	}
	f := &File{blockSize: word(header[blockSizeAt:]), size: size}
	if bits.OnesCount64(uint64(f.blockSize)) != 1 || f.blockSize < minBlockSize || f.blockSize > maxBlockSize {
		return nil, fmt.Errorf("%w: its blocks have %d bytes, which is no power of two from %d to %d", ErrDamaged, f.blockSize, minBlockSize, maxBlockSize)
	}
	directory, err := f.readDirectory(r, word(header[blockMapAt:])*f.blockSize, word(header[directorySizeAt:]))
	if err != nil {
		return nil, err
	}
	if len(directory) < 4 || word(directory) >= int64(len(directory)/4) {
		return nil, errDirectoryShort
	}
	end := 4 + 4*word(directory)
	f.sizes, f.blocks = directory[4:end], directory[end:]
	return f, nil
}

func (f *File) readDirectory(r io.ReaderAt, mapAt, size int64) ([]byte, error) {
	blockMap := Extent{mapAt, 4 * f.blocksFor(size)}
	if size > maxDirectorySize || blockMap.End() > f.size {
		return nil, fmt.Errorf("%w: its directory of streams does not fit in it", ErrDamaged)
	}
	blocks, err := Stream{blockMap}.Read(r)
	if err != nil {
		return nil, err
	}
	directory, err := f.locate(blocks, size)
	if err != nil {
		return nil, fmt.Errorf("%w: its directory of streams %w", ErrDamaged, err)
	}
	return directory.Read(r)
}

// Streams returns the number of streams.
func (f *File) Streams() int { return len(f.sizes) / 4 }

// Stream locates a stream. One that the file does not have is empty.
func (f *File) Stream(number int) (Stream, error) {
	if number < 0 || number >= f.Streams() {
		return nil, nil
	}
	var first int64
	for earlier := range number {
		first += f.blocksFor(f.sizeOf(earlier))
	}
	if 4*(first+f.blocksFor(f.sizeOf(number))) > int64(len(f.blocks)) {
		return nil, errDirectoryShort
	}
	stream, err := f.locate(f.blocks[4*first:], f.sizeOf(number))
	if err != nil {
		return nil, fmt.Errorf("%w: its stream %d %w", ErrDamaged, number, err)
	}
	return stream, nil
}

func (f *File) sizeOf(number int) int64 {
	if size := word(f.sizes[4*number:]); size != deletedStream {
		return size
	}
	return 0
}

func (f *File) blocksFor(size int64) int64 { return (size + f.blockSize - 1) / f.blockSize }

// locate follows a list of blocks. Since none may come twice, no stream is larger than its file.
func (f *File) locate(blocks []byte, size int64) (stream Stream, _ error) {
	seen := map[int64]bool{}
	for ; size > 0; blocks, size = blocks[4:], size-f.blockSize {
		block := word(blocks)
		extent := Extent{block * f.blockSize, min(size, f.blockSize)}
		switch last := len(stream) - 1; {
		case extent.End() > f.size:
			return nil, fmt.Errorf("has block %d, which is past the end of the file", block)
		case seen[block]:
			return nil, fmt.Errorf("has block %d twice", block)
		case last >= 0 && stream[last].End() == extent.Offset:
			stream[last].Size += extent.Size
		default:
			stream = append(stream, extent)
		}
		seen[block] = true
	}
	return stream, nil
}

func word(data []byte) int64 { return int64(binary.LittleEndian.Uint32(data)) }
