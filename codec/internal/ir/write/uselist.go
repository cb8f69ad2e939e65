package write

import (
	"example.com/dxplay/codec/internal/bitstream/bc"
	"example.com/dxplay/codec/internal/ir"
)

// useLists holds the hints on the order of uses, and what they must fit.
type useLists struct {
	byFunction map[int][]ir.UseList
	uses       []int // in the whole module, by a value's ID
}

func fileUseLists(m *ir.Module, hints []ir.UseList) (u useLists) {
	if len(hints) == 0 {
		return u
	}
	u = useLists{map[int][]ir.UseList{}, make([]int, m.NumValues())}
	for _, list := range hints {
		u.byFunction[list.Function] = append(u.byFunction[list.Function], list)
	}
	for _, g := range allGlobals(m) {
		u.count(g.Init)
		u.count(g.Personality)
		for _, b := range g.Blocks {
			for _, inst := range b.Instructions {
				for _, v := range inst.Operands {
					if inst.Op != ir.Phi || v.Kind != ir.KindBlock { // a phi's blocks are not uses
						u.count(v)
					}
				}
			}
		}
	}
	return u
}

// count counts a use of a value, which may be nil. However often a constant is
// used, it uses its own operands once. Metadata uses nothing.
func (u *useLists) count(v *ir.Value) {
	if v == nil {
		return
	}
	if u.uses[v.ID]++; u.uses[v.ID] == 1 && v.IsConstant() {
		for _, o := range v.Operands {
			u.count(o)
		}
	}
}

// useListBlock writes the hints that still fit, for the module or its nth defined function.
func (w *writer) useListBlock(nth int, blocks []*ir.Block) {
	entered := false
	for _, list := range w.useLists.byFunction[nth] {
		var v *ir.Value
		code := uint32(bc.UseListDefault)
		switch {
		case list.Block && uint64(list.Value) < uint64(len(blocks)):
			v, code = blocks[list.Value].Value, bc.UseListBlock
		case !list.Block && uint64(list.Value) < uint64(len(w.values)):
			v = w.values[list.Value]
		}
		if v == nil || len(list.Indexes) != w.useLists.uses[v.ID] || !isShuffle(list.Indexes) {
			continue
		}
		if !entered {
			w.out.Enter(bc.UseListsBlock, 3)
			entered = true
		}
		for _, i := range list.Indexes {
			w.add(uint64(i))
		}
		w.add(uint64(list.Value))
		w.emit(plain, code)
	}
	if entered {
		w.out.End()
	}
}

// isShuffle reports whether indexes are a permutation of two things or more.
func isShuffle(indexes []uint32) bool {
	seen := make([]bool, len(indexes))
	for _, i := range indexes {
		if uint64(i) >= uint64(len(seen)) || seen[i] {
			return false
		}
		seen[i] = true
	}
	return len(indexes) >= 2
}
