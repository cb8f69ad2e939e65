// Generate writes the gallery's example that has real bitcode. Run it with go generate.
package main

import (
	"fmt"
	"log"
	"os"
	"slices"
	"strings"

	"example.com/dxplay/internal/dxilgen"
)

const file = "gallery/12-dxil.yaml"

func main() {
	if err := os.WriteFile(file, []byte(document(shader().Bitcode())), 0o644); err != nil {
		log.Fatal(err)
	}
}

// shader stores, for each thread, the number of bits that are set in its ID.
func shader() *dxilgen.Module {
	const uavClass, rawBuffer = 1, 11
	i32 := func(n int) dxilgen.Value { return dxilgen.Int(dxilgen.I32, n) }
	unused, no := dxilgen.Undef(dxilgen.I32), dxilgen.Int(dxilgen.I1, 0)
	buffer, id, address, bits := dxilgen.Result(0), dxilgen.Result(1), dxilgen.Result(2), dxilgen.Result(3)
	call := func(opcode uint32, function string, result dxilgen.Type, arguments ...dxilgen.Value) dxilgen.Call {
		return dxilgen.Call{Opcode: opcode, Function: function, Result: result, Arguments: arguments}
	}
	uav := dxilgen.Node{0, nil, "counts", 0, 0, 1, rawBuffer, no, no, no, nil}
	return &dxilgen.Module{
		Stage: "cs", Validator: 8, Entry: "main", Compiler: "dxplay's teaching sample", Threads: [3]int{64, 1, 1},
		Resources: dxilgen.Node{nil, dxilgen.Node{uav}, nil, nil},
		Calls: []dxilgen.Call{
			call(57, "createHandle", dxilgen.Handle, dxilgen.Int(dxilgen.I8, uavClass), i32(0), i32(0), no),
			call(93, "threadId.i32", dxilgen.I32, i32(0)),
			call(49, "tertiary.i32", dxilgen.I32, id, i32(4), i32(0)),
			call(31, "unaryBits.i32", dxilgen.I32, id),
			call(69, "bufferStore.i32", dxilgen.Void, buffer, address, unused, bits, unused, unused, unused, dxilgen.Int(dxilgen.I8, 1)),
		},
	}
}

func document(bitcode []byte) string {
	var rows strings.Builder
	for row := range slices.Chunk(bitcode, 16) {
		fmt.Fprintf(&rows, "        % X\n", row)
	}
	return `# A whole DXIL shader: real bitcode that calls five operations.
#
# It is a teaching sample that a small generator made, and that llvm-dis reads.
# No GPU has run it, and no validator has passed it.
#
#   RWByteAddressBuffer counts : register(u0);
#   [numthreads(64, 1, 1)]
#   void main(uint id : SV_DispatchThreadID) {
#     counts.Store(id * 4, countbits(id));
#   }
#
# See the Operations tab. Then make ShaderKind Pixel, and see which call objects.
Parts:
  - Name: SFI0
  - Name: ISG1
  - Name: OSG1
  - Name: PSV0
    PSVInfo:
      ShaderStage: Compute
      NumThreadsX: 64
      Resources:
        - { Type: UAVRaw, LowerBound: 0 }
  - Name: RTS0
    RootSignature:
      Parameters:
        - ParameterType: UAV
  - Name: HASH
  - Name: DXIL
    Program:
      ShaderKind: Compute
      DXIL: |
` + rows.String()
}
