package shader

import (
	"bytes"
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/bitstream"
	"example.com/dxplay/codec/internal/catalog"
	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/dxil/outline"
)

var debugParts = catalog.With(catalog.Debug)

// sourceMarks are found in the paths of shaders and their debug files, and at the start of a PDB.
var sourceMarks = []string{".pdb", ".PDB", ".hlsl", ".HLSL", `:\Users\`, "/home/", "/Users/", "Microsoft C/C++ MSF"}

// IsDebugPart reports whether a part exists to hold debug data. One that is
// unknown, or can hold anything, is judged by its data.
func IsDebugPart(name string, data []byte) bool {
	row := catalog.Of(name)
	return catalog.Of(strings.ToUpper(name)).Is(catalog.Debug) || (!row.Known() || row.Is(catalog.HoldsAnything)) && HoldsDebugData(data)
}

// HoldsDebugData reports whether bytes show signs of source or paths, however deeply nested.
func HoldsDebugData(data []byte) bool {
	if NamesSource(data) {
		return true
	}
	if _, nested, ok := bytes.Cut(data, []byte(container.Magic)); ok && containsAny(nested, debugParts) {
		return true
	}
	const mostModules = 64 // each may be read to the end of the data
	for range mostModules {
		start := bytes.Index(data, []byte(bitstream.Magic))
		if start < 0 {
			return false
		}
		if outline.Read(data[start:]).Debug {
			return true
		}
		data = data[start+len(bitstream.Magic):]
	}
	return true
}

// NamesSource reports whether bytes have what looks like the path of a shader or its debug file.
func NamesSource(data []byte) bool { return containsAny(data, sourceMarks) }

func containsAny(data []byte, marks []string) bool {
	return slices.ContainsFunc(marks, func(mark string) bool { return bytes.Contains(data, []byte(mark)) })
}
