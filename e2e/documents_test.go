package e2e

import (
	"encoding/binary"
	"math/rand/v2"
	"testing"

	"example.com/dxplay/codec"
)

// rootCBV has a register whose bytes, 2a 00 00 00, occur nowhere else in it.
const rootCBV = `Parts:
  - Name: RTS0
    RootSignature:
      Parameters:
        - ParameterType: CBV
          Descriptor:
            ShaderRegister: 42
`

const registerPath = "Parts[0].RootSignature.Parameters[0].Descriptor.ShaderRegister"

func encode(t testing.TB, text string) *codec.File {
	t.Helper()
	doc := codec.Encode(text, codec.Options{})
	if doc.File == nil {
		t.Fatalf("the document gives no bytes: %v", doc.Diagnostics)
	}
	return doc.File
}

func offsetOf(t testing.TB, file *codec.File, path string) int {
	t.Helper()
	field, ok := file.Find(path)
	if !ok {
		t.Fatalf("no field %s", path)
	}
	return field.Bytes().Start
}

// largeShader returns a container of exactly size bytes: a DXIL part with noise for bitcode.
func largeShader(size int) []byte {
	const headerEnd, partData, bitcode = 36, 44, 68
	data := make([]byte, size)
	_, _ = rand.NewChaCha8([32]byte{}).Read(data[bitcode:])
	put := func(offset, value int) { binary.LittleEndian.PutUint32(data[offset:], uint32(value)) }

	copy(data, "DXBC")
	put(20, 1)    // version 1.0
	put(24, size) // file size
	put(28, 1)    // part count
	put(32, headerEnd)
	copy(data[headerEnd:], "DXIL")
	put(headerEnd+4, size-partData)
	put(partData, 0x60) // ps_6_0
	put(partData+4, (size-partData)/4)
	copy(data[partData+8:], "DXIL")
	put(partData+12, 0x100) // DXIL 1.0
	put(partData+16, 16)    // bitcode offset
	put(partData+20, size-bitcode)
	copy(data[bitcode:], "BC\xc0\xde")
	return data
}
