package psv

import (
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
)

// Masks says what each output depends on. In each mask, component c of
// register r is bit 4r + c.
type Masks struct {
	OutputsByViewID     [streams][]uint32
	PatchOrPrimByViewID []uint32
	InputToOutput       [streams][]uint32
	InputToPatch        []uint32
	PatchToOutput       []uint32
}

func (p *Info) describeMasks(v *schema.Visitor) {
	mask := func(words *[]uint32) schema.Value { return schema.Words(words, schema.Stored(32).Hex()) }
	v.When(p.UsesViewID != 0, "UsesViewID 1", func() {
		v.Field("OutputVectorMasks", schema.Array(p.OutputsByViewID[:], mask),
			"For each stream, the output components that depend on SV_ViewID.")
		inStages(v, p.Stage, []part.Stage{part.Hull, part.Mesh}, func() {
			var trait schema.Trait
			if p.Stage == part.Mesh {
				trait = schema.Extension
			}
			v.Field("PatchOrPrimMasks", mask(&p.PatchOrPrimByViewID),
				"The patch constant or per-primitive components that depend on SV_ViewID.", trait)
		})
	})
	v.Field("InputOutputMap", schema.Array(p.InputToOutput[:], mask),
		"For each stream, and each input component in turn, a mask of the outputs that it affects.")
	inStages(v, p.Stage, []part.Stage{part.Hull}, func() {
		v.Field("InputPatchMap", mask(&p.InputToPatch), "For each input component, a mask of the patch constants that it affects.")
	})
	inStages(v, p.Stage, []part.Stage{part.Domain}, func() {
		v.Field("PatchOutputMap", mask(&p.PatchToOutput), "For each patch constant component, a mask of the outputs that it affects.")
	})
}

// A MaskTable is one of the masks, and the length that readers expect of it.
type MaskTable struct {
	Words  *[]uint32
	Length int
}

// MaskTables lists the masks in byte order. Their lengths are not stored, but
// follow from the numbers of vectors.
func (p *Info) MaskTables() []MaskTable {
	return p.maskTables(p.Stage, int(p.PatchOrPrimVectors.Value))
}

func (p *Info) maskTables(stage part.Stage, patch int) []MaskTable {
	words := func(vectors int) int { return (vectors + 7) / 8 }
	outputs := func(stream int) int {
		if stream >= len(p.OutputVectors.Values) {
			return 0
		}
		return int(p.OutputVectors.Values[stream])
	}
	inputs := int(p.InputVectors.Value)
	// LLVM has a mesh shader's two tables the other way round from DXC.
	dxcMesh := stage == part.Mesh && !p.context.Peers.AsLLVM()

	var all []MaskTable
	add := func(table *[]uint32, present bool, length int) {
		if !present {
			length = 0
		}
		all = append(all, MaskTable{table, length})
	}
	for s := range streams {
		add(&p.OutputsByViewID[s], p.UsesViewID != 0, words(outputs(s)))
	}
	add(&p.PatchOrPrimByViewID, p.UsesViewID != 0 && (stage == part.Hull || dxcMesh), words(patch))
	for s := range streams {
		add(&p.InputToOutput[s], !dxcMesh, 4*inputs*words(outputs(s)))
	}
	add(&p.InputToPatch, stage == part.Hull, 4*inputs*words(patch))
	add(&p.PatchToOutput, stage == part.Domain, 4*patch*words(outputs(0)))
	return all
}

func (p *Info) layoutMasks(w *wire.Walker) {
	own := p.MaskTables()
	walked := own
	if w.Reading() && p.context.Peers.AsLLVM() {
		// obj2yaml goes by the program's stage, and takes byte 26 for a count in any.
		if stage, ok := p.context.Peers.Stage(); ok {
			walked = p.maskTables(stage, int(p.byte26))
		}
	}
	for i, table := range walked {
		if w.Reading() && own[i].Length == 0 { // this stage has no key for it
			w.Seek(w.Pos() + min(4*table.Length, w.Remaining()))
			continue
		}
		wire.Table(w, table.Words, table.Length, 4)
	}
}
