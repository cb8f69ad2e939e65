// Package codec converts between DXContainers, the files that hold Direct3D
// shaders, and a YAML description of them.
//
// The YAML is the dialect of LLVM's yaml2obj, widened so that nothing has to be
// counted by hand and every byte can be said. [Encode] turns it into a [File],
// and [Decode] turns any file back into text that gives the same bytes.
//
// The package only computes: it opens no files and prints nothing. A [Document]
// or [File] fills caches as it is asked, so it is not safe for concurrent use.
package codec

import (
	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/document"
	"example.com/dxplay/codec/internal/yamlio"
)

// The largest inputs, in bytes.
const (
	MaxContainerSize = container.MaxSize
	MaxTextSize      = yamlio.MaxSize
)

// IsContainer reports whether data starts as a container does.
func IsContainer(data []byte) bool { return container.HasMagic(data) }

// Read makes out the fields of a container. It fails only if data is not a
// container, or is too large: damage is for [File.Check] to describe. The File
// keeps data.
func Read(data []byte) (*File, error) {
	file, err := document.Read(data)
	return toFile(file), err
}

// Decode returns YAML that encodes to exactly the bytes of a container, damaged
// or not. The diagnostics say what is wrong with the file, and why any part is
// written as raw Content. With an [Error] among them, there is no text.
func Decode(data []byte) (text string, diagnostics []Diagnostic) {
	return withDiagnostics(document.Decode(data))
}

// DecodeLLVM returns the text that LLVM 22's obj2yaml prints for a container,
// with a warning for each thing that this text loses.
func DecodeLLVM(data []byte) (text string, diagnostics []Diagnostic) {
	return withDiagnostics(document.DecodeLLVM(data))
}
