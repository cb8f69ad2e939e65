package codec

import (
	"bytes"
	"crypto/md5"
	"fmt"
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/problem"
)

// CHeader returns the container as a C array. The array is named after a file,
// whose directory and extension are left out.
func (f *File) CHeader(fileName string) string {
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
	words := strings.FieldsFunc(name, func(r rune) bool {
		return (r < '0' || r > '9') && (r < 'a' || r > 'z') && (r < 'A' || r > 'Z')
	})
	if len(words) == 0 {
		return "container"
	}
	return strings.Join(words, "_")
}

// LitTest returns a test for LLVM's lit that builds the container with yaml2obj 22.
// If that cannot give exactly these bytes, the warnings say what it loses, and
// so do comments in the test. With an [Error] there is no test.
func (f *File) LitTest() (text string, diagnostics []Diagnostic) {
	var losses problem.List
	image, document, err := container.DecodeForYAML2Obj(f.Bytes(), &losses)
	if err != nil {
		return "", refusal(err)
	}
	if len(losses.Items) == 0 {
		if again := Encode(document, Options{}).File; again == nil || !bytes.Equal(again.Bytes(), f.Bytes()) {
			losses.Warnf(nil, "yaml2obj does not give these bytes for any text that obj2yaml's keys allow")
		}
	}
	diagnostics = diagnoseBytes(image, &losses)
	var out strings.Builder
	out.WriteString("# RUN: yaml2obj %s -o %t\n")
	if len(diagnostics) == 0 {
		fmt.Fprintf(&out, "# RUN: md5sum < %%t | FileCheck %%s\n# CHECK: %x\n", md5.Sum(f.Bytes()))
	} else {
		out.WriteString("\n## LLVM 22 cannot express all of this container, so its bytes will differ:\n")
	}
	for _, d := range diagnostics {
		out.WriteString("## - " + strings.ReplaceAll(d.Message, ":", ";") + "\n") // a colon could make a directive of a name
	}
	return out.String() + "\n" + document, diagnostics
}
