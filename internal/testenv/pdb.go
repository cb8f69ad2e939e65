package testenv

import (
	"encoding/binary"
	"slices"
)

// PDBBlockSize is that of the files that [PDB] makes.
const PDBBlockSize = 512

// PDB returns an MSF file of some streams. Their blocks are stored last first, so that none lies in one piece.
func PDB(streams ...[]byte) []byte {
	file := make([]byte, 3*PDBBlockSize) // the header, and two maps of free blocks
	words := func(values ...int) (data []byte) {
		for _, value := range values {
			data = binary.LittleEndian.AppendUint32(data, uint32(value))
		}
		return data
	}
	store := func(data []byte) (blocks []byte) {
		for _, block := range slices.Backward(slices.Collect(slices.Chunk(data, PDBBlockSize))) {
			blocks = append(words(len(file)/PDBBlockSize), blocks...)
			file = slices.Concat(file, block, make([]byte, PDBBlockSize-len(block)))
		}
		return blocks
	}
	directory, blocks := words(len(streams)), []byte{}
	for _, stream := range streams {
		directory, blocks = append(directory, words(len(stream))...), append(blocks, store(stream)...)
	}
	directory = append(directory, blocks...)
	blockMap := store(store(directory))
	copy(file, slices.Concat([]byte("Microsoft C/C++ MSF 7.00\r\n\x1aDS\x00\x00\x00"),
		words(PDBBlockSize, 1, len(file)/PDBBlockSize, len(directory), 0), blockMap))
	return file
}

// ShaderPDB returns a PDB with a container as its stream 5, as DXC writes one.
func ShaderPDB(container []byte) []byte { return PDB(nil, nil, nil, nil, nil, container) }
