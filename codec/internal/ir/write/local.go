package write

import "example.com/dxplay/codec/internal/ir"

// locals says where a function's own things start in a numbering.
type locals struct{ arguments, constants, instructions, metadata int }

// enter numbers a function's arguments, the constants that the module lacks,
// the results of its instructions, and the metadata that wraps any of those.
func (n *numbering) enter(f *ir.Function) (first locals) {
	first.arguments, first.metadata = len(n.values), len(n.metadata)
	for _, arg := range f.Args {
		n.useValue(arg)
	}
	first.constants = len(n.values)
	for _, b := range f.Blocks {
		for _, inst := range b.Instructions {
			for _, v := range inst.Operands {
				switch {
				case v.Kind >= ir.KindInlineAsm:
					n.useValue(v)
				case v.Kind == ir.KindMetadata && n.metadataNotes[v.Metadata.ID] == 0:
					n.metadata = append(n.metadata, v.Metadata)
					n.metadataNotes[v.Metadata.ID] = uint32(len(n.metadata))
				}
			}
		}
	}
	n.sortConstants(first.constants)
	first.instructions = len(n.values)
	for _, b := range f.Blocks {
		for _, inst := range b.Instructions {
			if inst.Type.Kind != ir.Void {
				n.values = append(n.values, inst)
				n.valueNotes[inst.ID].place = uint32(len(n.values))
			}
		}
	}
	return first
}

// leave forgets what enter numbered.
func (n *numbering) leave(first locals) {
	for _, v := range n.values[first.arguments:] {
		n.valueNotes[v.ID] = valueNote{}
	}
	for _, md := range n.metadata[first.metadata:] {
		n.metadataNotes[md.ID] = 0
	}
	n.values, n.metadata = n.values[:first.arguments], n.metadata[:first.metadata]
}
