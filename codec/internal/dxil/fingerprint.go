package dxil

import (
	"strings"

	"example.com/dxplay/codec/internal/ir"
)

// A Fingerprint is the same for the copies that DXC makes of one module: the
// program, the one with debug information, and the one kept for reflection.
type Fingerprint struct {
	Code      uint64 // of the instructions, which the last of those lacks
	Interface uint64 // of the numbers in the metadata of entry points and resources
}

// mix is one step of FNV-1a, on a whole number.
func mix(sum *uint64, n uint64) { *sum = (*sum ^ n) * 0x100000001B3 }

// FingerprintOf leaves out names and debug information, which differ between the copies.
func FingerprintOf(m *ir.Module) (f Fingerprint) {
	numbers := make([]uint64, m.NumValues())
	for _, function := range m.Functions {
		f.Code += codeOf(function, numbers) // the order of functions means nothing
	}
	sum := numberSum{budget: 1 << 16}
	for _, name := range []string{"dx.shaderModel", "dx.entryPoints"} {
		for _, node := range m.NamedMetadata(name) {
			sum.add(node, nil)
		}
	}
	f.Interface = sum.value
	return f
}

func isDebugCall(v *ir.Instruction) bool {
	return v.Op == ir.Call && strings.HasPrefix(v.Callee().Name, "llvm.dbg.")
}

func codeOf(function *ir.Function, numbers []uint64) (sum uint64) {
	var code []*ir.Instruction
	for _, block := range function.Blocks {
		numbers[block.ID] = uint64(len(code))
		for _, v := range block.Instructions {
			if !isDebugCall(v) {
				code = append(code, v)
				numbers[v.ID] = uint64(len(code))
			}
		}
	}
	for _, v := range code {
		mix(&sum, uint64(v.Op)<<40|uint64(v.Predicate)<<32|uint64(v.Flags))
		for _, index := range v.Words {
			mix(&sum, index)
		}
		for _, operand := range v.Operands {
			mix(&sum, uint64(operand.Kind))
			mix(&sum, operand.Int+numbers[operand.ID])
		}
	}
	return sum
}

type numberSum struct {
	value  uint64
	budget int // since nodes may be shared, or form cycles
}

// add takes in the numbers under a node. The path has the operands that lead to it from an entry point.
func (s *numberSum) add(md *ir.Metadata, path []int) {
	const deepest = 16
	if s.budget--; md == nil || len(path) > deepest || s.budget < 0 {
		return
	}
	if n, ok := numberIn(md); ok {
		mix(&s.value, n+1)
	}
	for i := 0; i < len(md.Operands); i++ {
		if tag, ok := numberIn(md.Operands[i]); ok && i%2 == 0 && isOnlyForReflection(path, tag) {
			i++
		} else {
			s.add(md.Operands[i], append(path, i))
		}
	}
}

// isOnlyForReflection reports whether a tag is one that DXC may keep in STAT alone:
// the root signature of a library's entry point, or, before validator 1.5, an element's used components.
func isOnlyForReflection(path []int, tag uint64) bool {
	const signatures, properties, elementTags, rootSignatureTag, usageTag = 2, 4, 10, 12, 3
	return len(path) == 1 && path[0] == properties && tag == rootSignatureTag ||
		len(path) == 4 && path[0] == signatures && path[3] == elementTags && tag == usageTag
}

func numberIn(md *ir.Metadata) (n uint64, ok bool) {
	if md == nil || md.Kind != ir.MDValue {
		return 0, false
	}
	return md.Value.Uint()
}
