// Package export writes a container for other tools: as a C array, a test for
// lit, a root signature in HLSL, or constant buffers in C++.
package export

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/document"
)

// CHeader returns the container as a C array.
func CHeader(f *document.File, fileName string) string {
	const perLine, digits = 12, "0123456789abcdef"
	data := f.Bytes()
	var out strings.Builder
	out.Grow(len(data)*len(" 0x00,") + len(data)/perLine*2 + 200)
	fmt.Fprintf(&out, "/* A DXContainer of %d bytes. */\nstatic const unsigned char g_%s[] = {\n", len(data), identifier(fileName))
	for line := range slices.Chunk(data, perLine) {
		out.WriteByte(' ')
		for _, b := range line {
			out.Write([]byte{' ', '0', 'x', digits[b>>4], digits[b&15], ','})
		}
		out.WriteByte('\n')
	}
	out.WriteString("};\n")
	return out.String()
}

func identifier(fileName string) string {
	name, _, _ := strings.Cut(fileName[strings.LastIndexAny(fileName, `/\`)+1:], ".")
	return cmp.Or(words(name), "container")
}
