package reduce

import (
	"slices"

	"example.com/dxplay/codec/internal/ir"
)

func terminator(b *ir.Block) *ir.Instruction { return b.Instructions[len(b.Instructions)-1] }

// targets returns where a block can go next, once for each edge.
func targets(b *ir.Block) (blocks []*ir.Block) {
	for _, v := range terminator(b).Operands {
		if v.Kind == ir.KindBlock {
			blocks = append(blocks, v.Block)
		}
	}
	return blocks
}

// sources returns where each block can be entered from, once for each edge.
func sources(f *ir.Function) map[*ir.Block][]*ir.Block {
	from := map[*ir.Block][]*ir.Block{}
	for _, b := range f.Blocks {
		for _, target := range targets(b) {
			from[target] = append(from[target], b)
		}
	}
	return from
}

// flood returns the blocks that some steps lead to from those at the start.
func flood(start []*ir.Block, step func(*ir.Block) []*ir.Block) map[*ir.Block]bool {
	reached := map[*ir.Block]bool{}
	for queue := slices.Clone(start); len(queue) > 0; queue = queue[1:] {
		if b := queue[0]; !reached[b] {
			reached[b] = true
			queue = append(queue, step(b)...)
		}
	}
	return reached
}

func live(f *ir.Function) map[*ir.Block]bool { return flood(f.Blocks[:min(1, len(f.Blocks))], targets) }

// canEnd reports whether a way leads out of the function from each of its blocks.
func canEnd(f *ir.Function) bool {
	from := sources(f)
	exits := slices.DeleteFunc(slices.Clone(f.Blocks), func(b *ir.Block) bool { return len(targets(b)) > 0 })
	return len(flood(exits, func(b *ir.Block) []*ir.Block { return from[b] })) == len(f.Blocks)
}

// cutEdges lets cut take edges out of each function, and removes the blocks that
// this leaves dead. Fewer edges never cost a definition its dominance over a use.
func (m *module) cutEdges(cut func(*ir.Function) (changed bool)) {
	gone := standIns{}
	for _, f := range m.Functions {
		couldEnd := canEnd(f)
		if !cut(f) {
			continue
		}
		isLive := live(f)
		f.Blocks = slices.DeleteFunc(f.Blocks, func(b *ir.Block) bool {
			for _, inst := range b.Instructions {
				if !isLive[b] { // debug records may still name it
					gone[inst] = undef(m, inst)
				}
			}
			return !isLive[b]
		})
		mendPhis(f)
		m.spoilt = m.spoilt || couldEnd && !canEnd(f) // a loop with no exit would hang a GPU
	}
	m.remove(gone)
}

// mendPhis leaves each phi one value for each edge that is left.
func mendPhis(f *ir.Function) {
	from := sources(f)
	for _, b := range f.Blocks {
		for _, phi := range phis(b) {
			edges := slices.Clone(from[b])
			var kept []*ir.Value
			for pair := range slices.Chunk(phi.Operands, 2) {
				if i := slices.Index(edges, pair[1].Block); i >= 0 {
					edges, kept = slices.Delete(edges, i, i+1), append(kept, pair...)
				}
			}
			phi.Operands = kept
		}
	}
}

func phis(b *ir.Block) []*ir.Instruction {
	return b.Instructions[:slices.IndexFunc(b.Instructions, func(inst *ir.Instruction) bool { return inst.Op != ir.Phi })]
}

func firstTarget(blocks []*ir.Block) *ir.Block { return blocks[0] }
func lastTarget(blocks []*ir.Block) *ir.Block  { return blocks[len(blocks)-1] }

// foldBranches makes branches and switches always go one way.
func foldBranches(choose func([]*ir.Block) *ir.Block) func(*module, picker) {
	return func(m *module, pick picker) {
		m.cutEdges(func(f *ir.Function) (changed bool) {
			for _, b := range f.Blocks {
				if t := terminator(b); (t.Op == ir.Br || t.Op == ir.Switch) && len(t.Operands) > 1 && pick() {
					t.Op, t.Operands, t.Attachments, changed = ir.Br, []*ir.Value{choose(targets(b)).Value}, nil, true
				}
			}
			return changed
		})
	}
}

func dropCases(m *module, pick picker) {
	m.cutEdges(func(f *ir.Function) (changed bool) {
		for _, b := range f.Blocks {
			t := terminator(b)
			if t.Op != ir.Switch {
				continue
			}
			kept := slices.Clone(t.Operands[:2])
			for pair := range slices.Chunk(t.Operands[2:], 2) {
				if pick() {
					changed = true
				} else {
					kept = append(kept, pair...)
				}
			}
			t.Operands = kept
		}
		return changed
	})
}

// dropDeadBlocks removes the blocks that the input already had no way to reach.
func dropDeadBlocks(m *module, pick picker) {
	m.cutEdges(func(f *ir.Function) bool { return len(live(f)) < len(f.Blocks) && pick() })
}

// mergeBlocks appends blocks to the only one that leads to them, if that leads nowhere else.
func mergeBlocks(m *module, pick picker) {
	gone := standIns{}
	for _, f := range m.Functions {
		from, isLive := sources(f), live(f)
		merged := map[*ir.Block]bool{}
		for _, b := range f.Blocks {
			if isLive[b] && len(from[b]) == 1 && len(terminator(from[b][0]).Operands) == 1 && pick() {
				merged[b] = true
			}
		}
		f.Blocks = slices.DeleteFunc(f.Blocks, func(b *ir.Block) bool { return merged[b] })
		for _, b := range f.Blocks {
			for next := targets(b); len(next) == 1 && merged[next[0]]; next = targets(b) {
				for _, phi := range phis(next[0]) {
					gone[phi] = phi.Operands[0]
				}
				b.Instructions = slices.Concat(b.Instructions[:len(b.Instructions)-1], next[0].Instructions)
				gone[next[0].Value] = b.Value // for the phis further on
			}
		}
	}
	m.remove(gone)
}
