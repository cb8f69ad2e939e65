// Package shex names the insides of SHEX and SHDR: fxc's programs, as far as
// where each instruction lies and which it is.
package shex

import (
	"fmt"

	"example.com/dxplay/codec/internal/label"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
)

const headerSize = 8

var version = schema.Stored(16).Hex()

var programTypes = schema.Stored(16).Named(
	schema.Sequence(0, part.Stages.Words()[:part.Library]...).Then(0xFFF0, "LibraryFunction"))

// Label names the header and each instruction.
func Label(r *label.Reader) {
	size := len(r.Peek())
	r.Need(headerSize, "its header")
	r.Field("Version", version, 2, "The shader model, a hex digit for each half: 0x51 is 5.1.", 0)
	r.Field("ProgramType", programTypes, 2, "The stage that the program is for.", 0)
	if length := r.Derived("Length", "The length of the program in words, with this header."); length != size/4 {
		r.Failf("Length", "is %d, but it counts words and the part has %d", uint32(length), size/4)
	}
	const doc = "An instruction or a declaration. Its first word has the opcode in bits 0 to 10, and the length in words in bits 24 to 30."
	r.List("Instructions", doc, 0, func() { r.Field("", anInstruction, sizeOf(r.Peek()), doc, 0) })
	rest := r.Peek()
	if r.Rest(); len(rest) >= 4 {
		r.Failf("Rest", "starts with an instruction (%s) whose length is %s, but must be 1 to %d",
			nameOf(opcodeOf(rest)), problem.Count(lengthOf(rest), "word"), len(rest)/4)
	}
}

// ThreadGroup spells the size that a program declares for its thread groups, or returns "".
func ThreadGroup(program []byte) string {
	code := program[min(headerSize, len(program)):]
	for size := sizeOf(code); size > 0; size = sizeOf(code) {
		if opcodeOf(code) == dclThreadGroup && size >= 16 {
			return fmt.Sprintf("%d x %d x %d", wire.Load(code[4:8]), wire.Load(code[8:12]), wire.Load(code[12:16]))
		}
		code = code[size:]
	}
	return ""
}

func opcodeOf(code []byte) int { return int(wire.Load(code[:2]) & 0x7FF) }

// sizeOf returns the bytes in the first instruction, or 0 if it is not all there.
func sizeOf(code []byte) int {
	if len(code) < 4 || lengthOf(code) > uint64(len(code)/4) {
		return 0
	}
	return 4 * int(lengthOf(code))
}

// lengthOf returns the words that the first instruction says it has.
func lengthOf(code []byte) uint64 {
	// What can be longer than 127 words has its length in its second word.
	opcode, extended := opcodeOf(code), code[3]&0x80 != 0
	if len(code) >= 8 && (opcode == customData || extended && dclFunctionBody <= opcode && opcode <= dclInterface) {
		return wire.Load(code[4:8])
	}
	return uint64(code[3] & 0x7F)
}

// An instruction is bytes that are shown as an opcode's name and the words after it.
type instruction struct{ schema.Leaf }

var anInstruction = &instruction{label.Bytes}

var operands = schema.Words(nil, label.Hex)

func (*instruction) Type() string { return "instruction" }

func (i *instruction) Format(data []byte, _ uint8) string {
	if len(data) < 4 { // a patch cut it short
		return i.Leaf.Format(data, 0)
	}
	name := nameOf(opcodeOf(data))
	if wire.Load(data[:4]) == immediateConstants {
		name = "dcl_immediateConstantBuffer"
	}
	if len(data) == 4 {
		return name
	}
	return name + " " + operands.Format(data[4:], 0)
}
