package printer

import (
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/ir"
)

// predsColumn is where a label's comment starts.
const predsColumn = 50

func (p *printer) body(f *ir.Function) {
	preds := predecessors(f)
	p.text(" {")
	for i, b := range f.Blocks {
		from, isReferredTo := preds[b.ID]
		lineStart := len(p.out)
		switch {
		case b.Name != "":
			p.name("\n", b.Name)
			p.text(":")
			lineStart++
		case len(from) > 0 || isReferredTo && i > 0: // DXC has no label for a block that only a phi names
			p.uint("\n; <label>:", uint64(p.valueNumbers[b.ID]))
			lineStart++
		}
		if i > 0 {
			p.text(strings.Repeat(" ", max(predsColumn-max(len(p.out)-lineStart, 0), 1)))
			p.predsComment(inUseOrder(from, b.UseOrder))
		}
		p.text("\n")
		for _, in := range b.Instructions {
			p.instruction(in, f)
		}
	}
	p.text("}")
}

// predecessors has an entry for the ID of each block that is an operand, with
// the blocks that lead to it: last first, and once for each edge.
func predecessors(f *ir.Function) map[int][]*ir.Value {
	preds := make(map[int][]*ir.Value, len(f.Blocks))
	for _, b := range slices.Backward(f.Blocks) {
		for _, in := range b.Instructions {
			for _, o := range in.Operands {
				if o.Kind != ir.KindBlock {
					continue
				}
				from := preds[o.ID]
				if in.Op.IsTerminator() {
					from = append(from, b.Value)
				}
				preds[o.ID] = from
			}
		}
	}
	return preds
}

// inUseOrder moves each predecessor to the place that a use list gives it, if that fits.
func inUseOrder(preds []*ir.Value, places []uint32) []*ir.Value {
	if len(places) != len(preds) {
		return preds
	}
	moved := make([]*ir.Value, len(preds))
	for i, place := range places {
		if uint64(place) >= uint64(len(moved)) || moved[place] != nil {
			return preds
		}
		moved[place] = preds[i]
	}
	return moved
}

func (p *printer) predsComment(preds []*ir.Value) {
	p.textIf(len(preds) == 0, "; No predecessors!")
	before := "; preds = "
	for _, b := range preds {
		p.value(before, b)
		before = ", "
	}
}
