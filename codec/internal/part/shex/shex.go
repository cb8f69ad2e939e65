// Package shex names the insides of SHEX and SHDR, which hold fxc's programs,
// and gathers what they declare.
package shex

import (
	"strings"

	"example.com/dxplay/codec/internal/label"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/sm4"
	"example.com/dxplay/codec/internal/wire"
)

const (
	// HeaderSize is the bytes before the first instruction.
	HeaderSize = 8
	// Key is the field that a part has its labels under.
	Key = "Bytecode"
)

var version = schema.Stored(16).Hex()

var programTypes = schema.Stored(16).Named(
	schema.Sequence(0, part.Stages.Words()[:part.Library]...).Then(0xFFF0, "LibraryFunction"))

// Label names the header and each instruction.
func Label(r *label.Reader) {
	size, value := len(r.Peek()), &instruction{label.Bytes, versionOf(r.Peek())}
	r.Need(HeaderSize, "its header")
	r.Field("Version", version, 2, "The shader model, a hex digit for each half: 0x51 is 5.1.", 0)
	r.Field("ProgramType", programTypes, 2, "The stage that the program is for.", 0)
	if length := r.Derived("Length", "The length of the program in words, with this header."); length != size/4 {
		r.Failf("Length", "is %d, but it counts words and the part has %d", uint32(length), size/4)
	}
	const doc = "An instruction or a declaration. Its first word has the opcode in bits 0 to 10, and the length in words in bits 24 to 30."
	r.List("Instructions", doc, 0, func() { r.Field("", value, sizeOf(r.Peek()), doc, 0) })
	rest := r.Peek()
	if r.Rest(); len(rest) >= 4 {
		r.Failf("Rest", "starts with an instruction (%s) whose length is %s, but must be 1 to %d",
			nameOf(rest), problem.Count(lengthOf(rest), "word"), len(rest)/4)
	}
}

// Split returns where a program's instructions lie, and where the last whole one ends.
func Split(program []byte) (instructions []loc.Span, end int) {
	end = min(HeaderSize, len(program))
	for size := sizeOf(program[end:]); size > 0; size = sizeOf(program[end:]) {
		instructions, end = append(instructions, loc.Span{Start: end, End: end + size}), end+size
	}
	return instructions, end
}

// Text spells one instruction of a program, on one line.
func Text(program, code []byte) string { return spell(code, versionOf(program)) }

func spell(code []byte, v sm4.Version) string {
	words := make([]uint32, len(code)/4)
	for i := range words {
		words[i] = wordAt(code, i)
	}
	in := sm4.ReadInstruction(words, 0, v)
	lines := strings.Split(in.Text(v), "\n") // an immediate constant buffer has several
	for i := range lines {
		lines[i] = strings.TrimSpace(lines[i])
	}
	return strings.Join(lines, " ")
}

func wordAt(code []byte, i int) uint32 { return uint32(wire.Load(code[4*i : 4*i+4])) }

func versionOf(program []byte) sm4.Version {
	return sm4.Version(wire.Load(program[:min(4, len(program))]))
}

func nameOf(code []byte) string {
	if opcode := wordAt(code, 0) & 0x7FF; opcode < sm4.Opcodes && sm4.Ops()[opcode] != sm4.Raw {
		return sm4.Ops()[opcode].Name
	}
	return "of an unknown opcode"
}

// sizeOf returns the bytes in the first instruction, or 0 if it is not all there.
func sizeOf(code []byte) int {
	if len(code) < 4 {
		return 0
	}
	if length := lengthOf(code); uint64(length) <= uint64(len(code)/4) {
		return 4 * int(length)
	}
	return 0
}

// lengthOf returns the words that the first instruction says it has.
func lengthOf(code []byte) uint32 {
	if len(code) < 8 {
		return sm4.Length([]uint32{wordAt(code, 0)})
	}
	return sm4.Length([]uint32{wordAt(code, 0), wordAt(code, 1)})
}

// An instruction is bytes that are shown as assembly.
type instruction struct {
	schema.Leaf
	version sm4.Version
}

func (*instruction) Type() string { return "instruction" }

func (i *instruction) Format(data []byte, _ uint8) string {
	if len(data) < 4 || len(data)%4 != 0 { // a patch cut it short
		return i.Leaf.Format(data, 0)
	}
	return spell(data, i.version)
}
