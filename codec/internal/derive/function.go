package derive

import (
	"math"
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/dxil/outline"
	"example.com/dxplay/codec/internal/dxilop"
	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/part"
)

// The tags of an entry point's properties in a library.
const (
	tagRayPayload    = 6
	tagRayAttributes = 7
	tagStage         = 8
)

// A body is what a function's own instructions use.
type body struct {
	rows, calls      []int // of resources, and of functions outside the module
	variables        []*ir.Global
	flags, inVectors uint64
	model            uint64 // the lowest that has its operations
	callsInside      bool   // another function of the module, whose needs validator 1.8 adds to its own
}

func (l *librarian) bodyOf(f *ir.Function) *body {
	b := &body{}
	var pending []*ir.Value
	for _, block := range f.Blocks {
		for _, v := range block.Instructions {
			pending = append(pending, v.Operands...)
			b.flags, b.inVectors = b.flags|flagsOf(v, false), b.inVectors|flagsOf(v, true)
			if v.Op == ir.Call && strings.HasPrefix(v.Callee().Name, dxilop.FunctionPrefix) {
				if op := dxilop.Find(uint32(v.Operands[0].Int)); op != nil {
					b.model = max(b.model, uint64(op.Linkable))
				}
			}
		}
	}
	seen := map[*ir.Value]bool{}
	for i := 0; i < len(pending); i++ {
		v := pending[i]
		if v == nil || !v.IsConstant() || seen[v] || !l.spend(len(v.Operands)+len(l.rows[v])+len(v.Name)/64) {
			continue
		}
		seen[v], pending = true, append(pending, v.Operands...)
		switch {
		case v.Kind == ir.KindVariable:
			b.rows, b.variables, pending = append(b.rows, l.rows[v]...), append(b.variables, v.Global), append(pending, v.Global.Init)
		case v.Kind != ir.KindFunction || strings.HasPrefix(v.Name, dxilop.FunctionPrefix) || strings.HasPrefix(v.Name, "llvm."):
		case len(v.Global.Blocks) > 0:
			b.callsInside = true
		default:
			b.calls = append(b.calls, l.places[v])
		}
	}
	slices.Sort(b.rows)
	slices.Sort(b.calls)
	return b
}

// functionRecord takes the properties of an entry point, which other functions lack.
func (l *librarian) functionRecord(f *ir.Function, properties node) Record {
	b, stage := l.bodyOf(f), uint32(part.Library)
	if properties.present() {
		stage = properties.option(tagStage, "stage", math.MaxUint8)
	}
	var calls []string
	for _, place := range b.calls {
		calls = append(calls, l.module.Functions[place].Name)
	}
	least, most := waveSizes(properties)
	const others = 0x1E // the flags of the graphics stages
	hasTable := l.since(9) && (stage < uint32(part.Library) || stage == uint32(part.Mesh) || stage == uint32(part.Amplification))
	r := Record(nil).with("MangledName", f.Name).with("Name", outline.PlainName(f.Name)).with("Resources", b.rows).with("Calls", calls).
		number("ShaderKind", stage).
		number("PayloadSize", properties.option(tagRayPayload, "payload size", math.MaxUint32)).
		number("AttributeSize", properties.option(tagRayAttributes, "attribute size", math.MaxUint32)).
		with("Features", l.features(b)).with("Stages", l.stages(stage)).with("MinTarget", l.target(stage, b.model)).
		number("MinWaveSize", least).number("MaxWaveSize", most).
		with("Flags", within(uint64(properties.option(tagProgramEntry, "entry flag", 1)), uint64(bit(hasTable)*others)))
	if stage == uint32(part.Node) {
		return r.picking("StageData", "Nodes", l.nodeRecord(properties, b))
	} else if !hasTable {
		return r.number("StageData", math.MaxUint32)
	}
	return r
}

// features settles those that follow from Usages. Of the others, a function can need only what the whole module does.
func (l *librarian) features(b *body) Mend {
	const unshared = 1<<20 | 1<<24 | math.MaxUint32<<32 // raytracing 1.1, derivatives, and those that SFI0 lacks
	native, allowed := l.flags&flagNative16Bit, l.flags
	if !b.callsInside {
		for _, usage := range Usages {
			allowed &^= usage.Flag
		}
	}
	return within(featuresOf(b.flags|native), featuresOf(allowed|b.inVectors)|unshared)
}

// judgesEntries reports whether the module's validator insists that each entry point suits its stage and the shader model.
func (l *librarian) judgesEntries() bool { return l.since(8) && l.validator != math.MaxUint32 }

// stages allows any for a function that is no entry point.
func (l *librarian) stages(stage uint32) Mend {
	if stage == uint32(part.Library) {
		return within(0, 1<<(part.Node+1)-1)
	}
	return within(uint64(bit(l.judgesEntries()))<<stage, 1<<stage)
}

// target keeps the shader model between what the operations and the stage need, and what the module has.
func (l *librarian) target(stage uint32, least uint64) Mend {
	most := l.model
	switch {
	case !l.judgesEntries() || stage == uint32(part.Library):
		most = 0x6F
	case stage < uint32(part.RayGeneration):
	case stage == uint32(part.Node):
		least = max(least, 0x68)
	case stage >= uint32(part.Mesh):
		least = max(least, 0x65)
	default:
		least = max(least, 0x63)
	}
	return func(stated uint64) uint64 { return uint64(stage)<<16 | max(min(stated&0xFF, most), least, 0x60) }
}
