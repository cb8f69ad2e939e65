package summary

import (
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"hash/crc32"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/part/shaderhash"
)

// The places of the header's fields, and its size.
const (
	digestStart, digestEnd = 4, 20
	fileSizeAt             = 24
	headerSize             = 32
)

// Hashes returns the names by which tools know a container, in lower-case hex.
func Hashes(im *container.Image) (hashes []Fact) {
	data := im.Data
	if len(data) >= headerSize {
		hashes = append(hashes, Fact{"header", hex.EncodeToString(data[digestStart:digestEnd])})
		if size := binary.LittleEndian.Uint32(data[fileSizeAt:]); size >= headerSize && uint64(size) < uint64(len(data)) {
			data = data[:size] // what follows is not the container
		}
	}
	if hash, ok := container.BodyOf[*shaderhash.Hash](im.Container, "HASH"); ok {
		hashes = append(hashes, Fact{"shader", hex.EncodeToString(hash.Digest)})
	}
	const fnvBasis = 0xCBF29CE484222325
	vkd3d, migoto := fnv1(data, fnvBasis, 0)
	return append(hashes, Fact{"vkd3d", fmt.Sprintf("%016x", vkd3d)}, Fact{"3dmigoto", fmt.Sprintf("%016x", migoto)},
		Fact{"crc32", fmt.Sprintf("%08x", crc32.ChecksumIEEE(data))})
}

// fnv1 is the 64-bit FNV-1 hash from any basis, which hash/fnv does not offer. Two at once take the time of one.
func fnv1(data []byte, a, b uint64) (uint64, uint64) {
	const prime = 0x100000001B3
	for _, c := range data {
		a, b = a*prime^uint64(c), b*prime^uint64(c)
	}
	return a, b
}
