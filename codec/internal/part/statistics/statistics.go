// Package statistics names the insides of fxc's STAT part.
package statistics

import (
	"strings"

	"example.com/dxplay/codec/internal/label"
)

// keys names the words in order. Shader model 4 has the first 29.
const keys = `Instructions TempRegisters Defines Declarations
FloatInstructions IntInstructions UintInstructions
StaticFlowInstructions DynamicFlowInstructions MacroInstructions
TempArrayRegisters ArrayInstructions CutInstructions EmitInstructions
SampleInstructions LoadInstructions CompareInstructions BiasInstructions GradientInstructions
MovInstructions MovcInstructions ConversionInstructions Unknown
InputPrimitive OutputTopology MaxOutputVertices GatherInstructions LODInstructions RunsPerSample
GeometryInstances ControlPoints TessellatorOutputPrimitive TessellatorPartitioning TessellatorDomain
BarrierInstructions AtomicInstructions StoreInstructions`

// docs explains the words that are not plain counts.
var docs = [...]string{
	22: "A word whose meaning is not known.",
	23: "The D3D_PRIMITIVE that a geometry or hull shader takes.",
	24: "The D3D_PRIMITIVE_TOPOLOGY that a geometry shader writes.",
	25: "The most vertices that a geometry shader writes.",
	28: "Probably 1 if a pixel shader runs for each sample.",
	29: "Probably the number of a geometry shader's instances.",
	30: "The number of control points in a patch.",
	31: "A D3D_TESSELLATOR_OUTPUT_PRIMITIVE.",
	32: "A D3D_TESSELLATOR_PARTITIONING.",
	33: "A D3D_TESSELLATOR_DOMAIN.",
}

func docOf(word int) string {
	if word < len(docs) && docs[word] != "" {
		return docs[word]
	}
	return "How many of these the compiler counted in the program."
}

// Label names as many words as there are. It leaves alone DXC's part of the
// same name, which is a program.
func Label(r *label.Reader) {
	if data := r.Peek(); len(data) >= 12 && string(data[8:12]) == "DXIL" {
		return
	}
	for i, key := range strings.Fields(keys) {
		r.Word(key, label.U32, docOf(i))
	}
	r.Rest()
}
