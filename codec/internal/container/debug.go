package container

import (
	"bytes"
	"slices"

	"example.com/dxplay/codec/internal/bitcode"
)

// DebugParts are those that can hold a shader's source or its author's paths.
var DebugParts = []string{"ILDB", "ILDN", "SRCI", "PDBI", "SPDB", "SDBG", "PRIV"}

// sourceMarks are found in the paths of shaders and their debug files, and at the start of a PDB.
var sourceMarks = []string{".pdb", ".PDB", ".hlsl", ".HLSL", `:\Users\`, "/home/", "/Users/", "Microsoft C/C++ MSF"}

// IsDebugPart reports whether a part exists to hold debug data. One that is
// unknown, or is a library's function, is judged by its data.
func IsDebugPart(name string, data []byte) bool {
	if name == "LIBF" || Purpose(name) == "" {
		return HoldsDebugData(data)
	}
	return slices.Contains(DebugParts, name)
}

// HoldsDebugData reports whether bytes show signs of source or paths, however deeply nested.
func HoldsDebugData(data []byte) bool {
	if NamesSource(data) {
		return true
	}
	if _, nested, ok := bytes.Cut(data, []byte(Magic)); ok && containsAny(nested, DebugParts) {
		return true
	}
	const mostModules = 64 // each may be read to the end of the data
	for range mostModules {
		start := bytes.Index(data, []byte(bitcode.Magic))
		if start < 0 {
			return false
		}
		if bitcode.Read(data[start:]).Debug {
			return true
		}
		data = data[start+len(bitcode.Magic):]
	}
	return true
}

// NamesSource reports whether bytes have what looks like the path of a shader or its debug file.
func NamesSource(data []byte) bool { return containsAny(data, sourceMarks) }

func containsAny(data []byte, marks []string) bool {
	return slices.ContainsFunc(marks, func(mark string) bool { return bytes.Contains(data, []byte(mark)) })
}

// NameWithin returns the first name of a known part in some bytes, or "".
func NameWithin(data []byte) (name string) {
	for _, known := range knownParts {
		if at := bytes.Index(data, []byte(known.Name)); at >= 0 {
			name, data = known.Name, data[:at]
		}
	}
	return name
}
