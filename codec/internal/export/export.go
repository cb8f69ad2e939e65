// Package export writes a container for other tools: as a C array, a test for
// lit, a root signature in HLSL, or constant buffers in C++.
package export

import (
	"bytes"
	"cmp"
	"crypto/md5"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/dxplay/codec/internal/decode"
	"example.com/dxplay/codec/internal/document"
	"example.com/dxplay/codec/internal/problem"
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

// LitTest returns a test for LLVM's lit that builds the container with yaml2obj 22.
func LitTest(f *document.File) (text string, diagnostics []document.Diagnostic) {
	var losses problem.List
	image, yaml, err := decode.ForYAML2Obj(f.Bytes(), &losses)
	if err != nil {
		return "", document.Refusal(err)
	}
	if len(losses.Items) == 0 {
		if again := document.Encode(yaml, document.Options{}).File; again == nil || !bytes.Equal(again.Bytes(), f.Bytes()) {
			losses.Warnf(nil, "yaml2obj does not give these bytes for any text that obj2yaml's keys allow")
		}
	}
	diagnostics = document.DiagnoseBytes(image, &losses)
	var out strings.Builder
	out.WriteString("# RUN: yaml2obj %s -o %t\n")
	if len(diagnostics) == 0 {
		fmt.Fprintf(&out, "# RUN: md5sum < %%t | FileCheck %%s\n# CHECK: %x\n", md5.Sum(f.Bytes()))
	} else {
		out.WriteString("\n## LLVM 22 cannot express all of this container, so its bytes will differ:\n")
	}
	for _, d := range diagnostics {
		out.WriteString("## - " + inert.Replace(strings.ReplaceAll(d.Message, ":", ";")) + "\n")
	}
	out.WriteByte('\n')
	for line := range strings.Lines(yaml) {
		out.WriteString(inertLine(line))
	}
	return out.String(), diagnostics
}

// inert escapes what lit, FileCheck or yaml2obj would act on. They look for it
// anywhere in a line, and every directive but END. and CHECK-COUNT has a colon.
var inert = strings.NewReplacer(":", `\x3A`, "END.", `END\x2E`, "CHECK", `CHEC\x4B`, "%", `\x25`, "[[", `\x5B\x5B`, "{{", `\x7B\x7B`)

// inertLine writes the string on a line of YAML with escapes, if it needs any.
func inertLine(line string) string {
	_, value, _ := strings.Cut(strings.TrimSuffix(line, "\n"), ": ")
	if value = strings.TrimLeft(value, " "); inert.Replace(value) == value {
		return line
	}
	key := strings.TrimSuffix(line, value+"\n")
	switch value[0] {
	case '"':
	case '\'':
		value = strconv.Quote(strings.ReplaceAll(value[1:len(value)-1], "''", "'")) // only ASCII gets single quotes
	default:
		value = `"` + value + `"`
	}
	return key + inert.Replace(value) + "\n"
}
