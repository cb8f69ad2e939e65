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
	budget := 1 << 16 // since nodes may be shared, or form cycles
	for _, name := range []string{"dx.shaderModel", "dx.entryPoints"} {
		for _, node := range m.NamedMetadata(name) {
			mixNumbers(&f.Interface, node, 0, &budget)
		}
	}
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

func mixNumbers(sum *uint64, md *ir.Metadata, depth int, budget *int) {
	const deepest = 16
	if *budget--; md == nil || depth > deepest || *budget < 0 {
		return
	}
	if md.Kind == ir.MDValue {
		if n, ok := md.Value.Uint(); ok {
			mix(sum, n+1)
		}
	}
	for _, operand := range md.Operands {
		mixNumbers(sum, operand, depth+1, budget)
	}
}
