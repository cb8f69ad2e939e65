package container

import (
	"bytes"
	"crypto/md5"
	"encoding"
	"encoding/binary"

	"example.com/dxplay/codec/internal/memo"
	"example.com/dxplay/codec/internal/schema"
)

// The ways to get a header digest.
const (
	DigestAuto          = "auto"
	DigestDebug         = "debug"
	DigestZero          = "zero"
	DigestBypass        = "bypass"
	DigestPreviewBypass = "preview-bypass"
)

// DigestModes describes them. The value of a sentinel is its every byte.
var DigestModes = &schema.Enum{Names: []schema.Name{
	{Name: DigestAuto, Doc: "Computed, as compilers do."},
	{Name: DigestDebug, Doc: "Computed in the debug variant."},
	{Name: DigestZero, Value: 0, Doc: "All zeros: not validated. Runtimes normally refuse it."},
	{Name: DigestBypass, Value: 1, Doc: "All 01: runtimes from Agility SDK 1.615 skip the check."},
	{Name: DigestPreviewBypass, Value: 2, Doc: "All 02: a preview shader model, which needs developer mode."},
}}

const (
	digestStart    = 4
	digestEnd      = digestStart + md5.Size
	fileSizeOffset = 24
)

func isComputed(mode string) bool { return mode == DigestAuto || mode == DigestDebug }

// Digest returns the header digest that a mode gives a file.
func Digest(data []byte, mode string) []byte { return digest(&Cache{}, data, mode) }

// Digest returns the header digest that a mode gives the image's bytes.
func (im *Image) Digest(mode string) []byte { return digest(im.Cache, im.Data, mode) }

func digest(cache *Cache, data []byte, mode string) []byte {
	if !isComputed(mode) {
		filler, _ := DigestModes.ValueOf(mode)
		return bytes.Repeat([]byte{byte(filler)}, md5.Size)
	}
	end := len(data)
	if end >= fileSizeOffset+4 {
		end = int(min(uint32(end), binary.LittleEndian.Uint32(data[fileSizeOffset:])))
	}
	return checksum(cache, data[min(digestEnd, end):end], mode == DigestDebug)
}

// DigestMode returns the mode that gives the file its digest, or "" if none does.
func (im *Image) DigestMode() string {
	if len(im.Data) < digestEnd {
		return ""
	}
	for _, mode := range []string{DigestZero, DigestBypass, DigestPreviewBypass, DigestAuto, DigestDebug} {
		if bytes.Equal(im.Data[digestStart:digestEnd], im.Digest(mode)) {
			return mode
		}
	}
	return ""
}

// checksum is MD5 with another ending: the length goes before the last bytes
// and a second word after them, and the state is the result as it stands.
func checksum(cache *Cache, message []byte, debug bool) []byte {
	n := uint32(len(message))
	first, last := n<<3, n<<1|1
	if debug {
		first, last = n<<4|0xF, n<<2|0x10000000
	}
	whole := len(message) &^ (md5.BlockSize - 1)
	tail := message[whole:]
	ending := make([]byte, md5.BlockSize, 2*md5.BlockSize)
	if len(tail) < md5.BlockSize-8 {
		ending[4+copy(ending[4:], tail)] = 0x80
	} else {
		ending[copy(ending, tail)] = 0x80
		ending = ending[:2*md5.BlockSize]
	}
	binary.LittleEndian.PutUint32(ending[len(ending)-md5.BlockSize:], first)
	binary.LittleEndian.PutUint32(ending[len(ending)-4:], last)

	// The variants differ only in their endings, so one pass over the rest serves both.
	blocks := memo.Get(cache, "checksum", message[:whole], func(blocks []byte) []byte { return advance(nil, blocks) })
	state := advance(blocks, ending)
	sum := make([]byte, 0, md5.Size)
	for i := 4; i < 4+md5.Size; i += 4 {
		sum = binary.LittleEndian.AppendUint32(sum, binary.BigEndian.Uint32(state[i:]))
	}
	return sum
}

// advance returns the state of an MD5 after further blocks: a magic, then four
// big-endian words. A nil state is that of the start.
func advance(state, blocks []byte) []byte {
	hash := md5.New()
	if state != nil {
		_ = hash.(encoding.BinaryUnmarshaler).UnmarshalBinary(state) // it made the state, so it never fails
	}
	hash.Write(blocks)
	state, _ = hash.(encoding.BinaryMarshaler).MarshalBinary() // never fails
	return state
}
