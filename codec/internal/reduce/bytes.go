package reduce

import (
	"encoding/binary"
	"iter"
	"slices"

	"example.com/dxplay/codec/internal/catalog"
)

// mostPieces bounds the tests that a long part costs when none of it can go. As the part shrinks, so do its pieces.
const mostPieces = 64

// bytePasses returns the pass that cuts words out of a part that has no structure to keep.
func bytePasses(_ shader, at int) []pass {
	return []pass{func(s shader, pick picker) iter.Seq[shader] {
		if !s.isMereBytes(at) { // A cut may have taken the damage with it.
			return noCandidates
		}
		contents, wrap := unwrap(s.parts[at].Name, s.parts[at].Data)
		words := (len(contents) + 3) / 4
		pieces := min(words, mostPieces)
		var kept []byte
		for i := range pieces {
			if !pick() {
				kept = append(kept, contents[words*i/pieces*4:min(words*(i+1)/pieces*4, len(contents))]...)
			}
		}
		return only(s.with(at, wrap(kept)))
	}}
}

// isMereBytes reports whether a part has no known format, or is damaged already. Cutting any other would spoil it.
func (s shader) isMereBytes(at int) bool {
	row := catalog.Of(s.parts[at].Name)
	if isFreeform(row) {
		return true
	}
	if row.Assembly != nil {
		_, err := passesOfProgram(s, at)
		return err != nil
	}
	image := s.alone(at)
	if image == nil {
		return false
	}
	p := &image.Parts[0]
	return p.Fault != nil || image.ReadOnlyFaults()[p] != nil
}

// isFreeform reports whether a part's format is up to whoever wrote it.
func isFreeform(row *catalog.Row) bool { return !row.Known() || row.Name == "PRIV" }

// isOpaque reports whether a part has a format, but one that no pass knows.
func isOpaque(row *catalog.Row) bool {
	return !isFreeform(row) && row.Body == nil && row.Readable == nil && row.Assembly == nil
}

// unwrap returns what follows a program's header if that is sound, or else all the
// data. Wrap puts the header before other contents, with their size in it.
func unwrap(name string, data []byte) (contents []byte, wrap func([]byte) []byte) {
	const versionSize, headerSize = 4, 8 // of Shader Model 4 and 5
	switch row := catalog.Of(name); {
	case row.Is(catalog.Bitcode):
		if p, err := readProgram(data); err == nil {
			return p.Bitcode, func(code []byte) []byte { return encodeProgram(p, code) }
		}
	case row.Is(catalog.Program) && len(data) >= headerSize && 4*int64(binary.LittleEndian.Uint32(data[versionSize:])) == int64(len(data)):
		return data[headerSize:], func(code []byte) []byte {
			length := binary.LittleEndian.AppendUint32(nil, uint32(headerSize+len(code))/4)
			return slices.Concat(data[:versionSize], length, code)
		}
	}
	return data, func(kept []byte) []byte { return kept }
}
