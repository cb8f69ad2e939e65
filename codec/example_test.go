package codec_test

import (
	"bytes"
	"fmt"

	"example.com/dxplay/codec"
)

func ExampleEncode() {
	doc := codec.Encode(`
Parts:
  - Name: RTS0
    RootSignature:
      Parameters:
        - ParameterType: CBV
          Descriptor: { ShaderRegister: 0 }
`, codec.Options{})
	fmt.Println(len(doc.File.Bytes()), "bytes,", doc.File.Profile()+", digest", doc.File.Digest())
	// Output: 92 bytes, rootsig_1_1, digest correct
}

func ExampleEncode_diagnostics() {
	doc := codec.Encode("Parts:\n  - Name: SFI0\n    Flags: { WaveOp: true }\n", codec.Options{})
	for _, d := range doc.Diagnostics {
		fmt.Printf("%d:%d: %s: %s\n", d.Line, d.Column, d.Level, d.Message)
	}
	// Output: 3:14: error: Parts[0].Flags has no key "WaveOp"; did you mean WaveOps?
}

func ExampleDecode() {
	whole := codec.Encode("Parts: [ { Name: PRIV, Content: 01 02 03 04 } ]", codec.Options{}).File.Bytes()
	damaged := whole[:46]

	text, _ := codec.Decode(damaged)
	again := codec.Encode(text, codec.Options{}).File.Bytes()
	fmt.Println(bytes.Equal(again, damaged))
	// Output: true
}

func ExampleRead() {
	file, err := codec.Read(codec.Encode("Parts: []", codec.Options{}).File.Bytes())
	if err != nil {
		fmt.Println(err)
		return
	}
	for _, field := range file.Fields()[2:] {
		fmt.Println(field.Bytes().Start, field.Path(), field.Value())
	}
	// Output:
	// 20 Header.Version.Major 1
	// 22 Header.Version.Minor 0
	// 24 Header.FileSize 32
	// 28 Header.PartCount 0
}

func ExampleDiff() {
	old, _ := codec.CompileHLSL("CBV(b0), SRV(t0)", codec.HLSLOptions{})
	changed, _ := codec.CompileHLSL("CBV(b0), SRV(t0, space=1)", codec.HLSLOptions{})
	for _, d := range codec.Diff(old, changed) {
		fmt.Println(d.New.Path, d.Old.Value, "to", d.New.Value)
	}
	// Output: Parts[0].RootSignature.Parameters[1].Descriptor.RegisterSpace 0 to 1
}
