package textform

import (
	"encoding/binary"
	"fmt"
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/bitstream"
	"example.com/dxplay/codec/internal/catalog"
	"example.com/dxplay/codec/internal/part/program"
)

// The kinds of file that callers tell apart.
const (
	PDB           = "a PDB"
	UnknownBinary = "a binary file"
)

const (
	unpack             = "compressed data is not searched, so unpack it and use what is inside"
	noneInside         = "none was found inside it, though compressed data is not searched"
	cutOut             = noneInside + "; use the shader files that it was built from"
	pickShader         = "choose a compiled shader, such as a .cso, .dxil or .dxbc file"
	compileForDirect3D = "compile the shader for Direct3D instead of Vulkan"
	compileAnew        = "only shader model 4 and later use containers, so compile its HLSL for one of those"
)

// lookalikes are the files that people have at hand when they want a container.
var lookalikes = []struct {
	magics       []string
	name, advice string
}{
	{[]string{"Microsoft C/C++ MSF 7.00"}, PDB, "a shader PDB from DXC holds one as its stream 5, but this has none"},
	{[]string{"\x03\x02\x23\x07", "\x07\x23\x02\x03"}, "SPIR-V", compileForDirect3D + ", or read this one with spirv-dis"},
	{[]string{bitstream.Magic, "\xde\xc0\x17\x0b"}, "bare LLVM bitcode", "make it the DXIL part of a container, which gives it a program header"},
	{[]string{"\x01\x09\xff\xfe"}, "a Direct3D 9 effect (fx_2_0)", compileAnew},
	{[]string{"\x01\x10\xff\xfe", "\x11\x10\xff\xfe"}, "the body of a Direct3D 10 effect (fx_4)", cutOut},
	{[]string{"\x01\x20\xff\xfe"}, "a Direct3D 11 effect (fx_5_0)", cutOut},
	{[]string{"MTLB\x01"}, "a Metal library", pickShader},
	{[]string{"MZ"}, "a Windows DLL or program", cutOut},
	{[]string{"\x7fELF"}, "an ELF library or program", cutOut},
	{[]string{"\xcf\xfa\xed\xfe"}, "a macOS library or program", cutOut},
	{[]string{"!<arch>\n"}, "a library archive", cutOut},
	{[]string{"UnityFS\x00"}, "a Unity asset bundle", unpack},
	{[]string{"RDOC\x00"}, "a RenderDoc capture", "save the shader from RenderDoc's pipeline view"},
	{[]string{"PK\x03\x04", "PK\x05\x06", "\x1f\x8b", "7z\xbc\xaf", "\xfd7zXZ", "\x28\xb5\x2f\xfd", "Rar!\x1a", "BZh91AY", "MSCF\x00", "\x04\x22\x4d\x18"},
		"a compressed archive", unpack},
	{[]string{"\x89PNG"}, "a PNG image", pickShader},
	{[]string{"\xff\xd8\xff"}, "a JPEG image", pickShader},
	{[]string{"GIF87a", "GIF89a"}, "a GIF image", pickShader},
	{[]string{"DDS \x7c\x00"}, "a DDS texture", pickShader},
	{[]string{"\xabKTX"}, "a KTX texture", pickShader},
	{[]string{"%PDF-"}, "a PDF document", pickShader},
}

// Lookalike names a file of another format by how it starts, and says what to do instead.
func Lookalike(data string) (name, advice string) {
	for _, l := range lookalikes {
		if slices.ContainsFunc(l.magics, func(magic string) bool { return strings.HasPrefix(data, magic) }) {
			return l.name, l.advice
		}
	}
	const tarMagicAt = 257
	if at := data[min(len(data), tarMagicAt):]; strings.HasPrefix(at, "ustar\x00") || strings.HasPrefix(at, "ustar  \x00") {
		return "a tar archive", noneInside
	}
	version := wordAt(data, 0)
	stage := map[uint32]string{0xFFFE: "vs", 0xFFFF: "ps"}[version>>16]
	if major, minor := version>>8&0xFF, version&0xFF; stage != "" && 1 <= major && major <= 3 {
		return fmt.Sprintf("a Direct3D 9 shader (%s_%d_%d)", stage, major, minor), compileAnew
	}
	return "", ""
}

// wordAt returns the 32-bit word of an index, or all ones past the end.
func wordAt(data string, index int) uint32 {
	if len(data) < 4*index+4 {
		return 1<<32 - 1
	}
	return binary.LittleEndian.Uint32([]byte(data[4*index:][:4]))
}

// barePart names the data of one part, by the words that its kind starts with.
func barePart(data string) (name, advice string) {
	word := func(index int) uint32 { return wordAt(data, index) }
	size := uint32(len(data))
	if head := data[:min(len(data), 4)]; catalog.Of(head).Known() && word(1) <= size {
		return "a lone " + head + " part with its 8-byte header", "use the whole file that it was cut from"
	}
	var part, holds string
	switch first := word(0); {
	case strings.HasPrefix(data[min(len(data), program.MagicOffset):], program.Magic):
		part, holds = "DXIL", "a program header and bitcode"
	case 1 <= first && first <= 3 && size >= 24 && word(2) == 24 && word(1) <= size/12:
		part, holds = "RTS0", "a root signature"
	case first>>16 <= 5 && first&0xFFFE == 0x50 && word(1) == size/4:
		part, holds = "SHEX", "a shader model 5 program"
	case first>>16 <= 5 && first&0xFFFE == 0x40 && word(1) == size/4:
		part, holds = "SHDR", "a shader model 4 program"
	case first == 0x10 && word(1) < size/4 && word(2) == 8+4*word(1):
		part, holds = "RDAT", "a library's reflection"
	case word(1) == 8 && first <= size/24:
		part, holds = "signature", "a stage's inputs or outputs"
	case slices.Contains([]uint32{24, 36, 48, 52, 56}, first) && size >= first+8:
		part, holds = "PSV0", "pipeline state validation"
	case size >= 28 && (word(3) == 28 || word(3) == 60) && word(6) < size:
		part, holds = "RDEF", "resource definitions"
	default:
		return "", ""
	}
	return fmt.Sprintf("a bare %s part (%s)", part, holds), "put it into a container as that part, or use the whole file that it came from"
}
