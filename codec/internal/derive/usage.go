package derive

import (
	"strconv"
	"strings"

	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/part"
)

// FlagRawBuffers is the shader flag for raw and structured buffers.
const FlagRawBuffers = 1 << 4

// The other shader flags that follow from the instructions in the same way for every validator.
const (
	flagDoubles          = 1 << 2
	flagDoubleExtensions = 1 << 6
	flagMsad             = 1 << 7
	flagWaves            = 1 << 19
	flagInt64            = 1 << 20
	flagResourceHeap     = 1 << 30
	flagSamplerHeap      = 1 << 31
)

// Usages names those flags.
var Usages = [...]struct {
	Flag uint64
	Name string
}{
	{flagDoubles, "doubles"}, {FlagRawBuffers, "raw or structured buffers"},
	{flagLowPrecision, "16-bit types"}, {flagDoubleExtensions, "division, fma or integer conversion of doubles"},
	{flagMsad, "msad"}, {flagWaves, "wave operations"}, {flagInt64, "64-bit integers"}, {flagViewID, "the view ID"},
	{flagResourceHeap, "the resource heap"}, {flagSamplerHeap, "the sampler heap"},
}

// ShaderFlags returns the flags that a module's first entry point states, and the same with Usages set from what it uses.
func ShaderFlags(m *ir.Module, stage part.Stage) (stated, needed uint64) {
	s := readShader(m, stage)
	stated, needed = s.flags, s.flags
	for _, usage := range Usages {
		needed &^= usage.Flag
	}
	for _, r := range s.resources() {
		if r.Kind == kindRawBuffer || r.Kind == kindStructuredBuffer {
			needed |= FlagRawBuffers
		}
	}
	for _, f := range m.Functions {
		for _, block := range f.Blocks {
			for _, v := range block.Instructions {
				// DXC 1.9 overlooks the types in vectors, so their flags may be stated or not.
				if needed |= flagsOf(v, false); stated&^needed != 0 {
					needed |= flagsOf(v, true) & stated
				}
			}
		}
	}
	return stated, needed
}

// Repeating names the parts that change when the shader flags do.
func Repeating(from, to uint64) (names []string) {
	if featuresOf(from) != featuresOf(to) {
		names = append(names, "SFI0")
	}
	if (from^to)&flagViewID != 0 {
		names = append(names, "PSV0")
	}
	return names
}

// WithFlags returns what to replace in the text that a module was parsed from, for it to state other shader flags.
func WithFlags(m *ir.Module, text, flags string) (span loc.Span, with string, ok bool) {
	s := readShader(m, part.Library)
	if s.fault != nil || !s.entry.present() {
		return span, "", false
	}
	holder, before, old, after := s.properties, "i32 0, i64 ", "!{", ", "
	_, stated := holder.tagged(tagFlags)
	switch {
	case !holder.present():
		holder, before, old, after = s.entry, "!{"+before, "null", "}"
	case stated:
		before, old, after = "i64 ", "i64 "+strconv.FormatUint(s.flags, 10), ""
	case holder.len() == 0:
		after = ""
		fallthrough
	default:
		before = old + before
	}
	written := text[holder.md.Text.Start:holder.md.Text.End]
	at := strings.Index(written, old)
	if !s.properties.present() { // they are the entry's last operand
		at = strings.LastIndex(written, old)
	}
	return loc.Span{Start: at, End: at + len(old)}.Shift(holder.md.Text.Start), before + flags + after, at >= 0
}

func flagsOf(v *ir.Instruction, inVectors bool) (flags uint64) {
	if v.Op == ir.ExtractElement || v.Op == ir.InsertElement || v.Op == ir.Call && !strings.HasPrefix(v.Callee().Name, "dx.op.") {
		return 0
	}
	flags = flagOfType(v.Type, inVectors)
	for _, operand := range v.Operands {
		flags |= flagOfType(operand.Type, inVectors)
	}
	extended := v.Op == ir.FDiv || ir.FPToUI <= v.Op && v.Op <= ir.SIToFP
	if v.Op == ir.Call {
		const fma, msad, viewID, handleFromHeap = 47, 50, 138, 218
		switch opcode, name := v.Operands[0].Int, v.Callee().Name; {
		case strings.HasPrefix(name, "dx.op.wave"), strings.HasPrefix(name, "dx.op.quad"), strings.HasPrefix(name, "dx.op.getGroupWave"):
			flags |= flagWaves
		case opcode == fma:
			extended = true
		case opcode == msad:
			flags |= flagMsad
		case opcode == viewID:
			flags |= flagViewID
		case opcode == handleFromHeap && len(v.Operands) > 2 && v.Operands[2].Int != 0:
			flags |= flagSamplerHeap
		case opcode == handleFromHeap:
			flags |= flagResourceHeap
		}
	}
	if extended && flags&flagDoubles != 0 {
		flags |= flagDoubleExtensions
	}
	return flags
}

func flagOfType(t *ir.Type, inVectors bool) uint64 {
	if inVectors {
		t = t.Scalar()
	}
	switch {
	case t.Kind == ir.Double:
		return flagDoubles
	case t.IsInt(64):
		return flagInt64
	case t.Bits == 16:
		return flagLowPrecision
	}
	return 0
}
