package read

import (
	"math"

	"example.com/dxplay/codec/internal/bitstream/bc"
	"example.com/dxplay/codec/internal/ir"
)

// symbol reads a name, and adds its value to a table.
func (r *reader) symbol(table *[]*ir.Value) {
	var v *ir.Value
	switch r.Code {
	case bc.SymbolEntry:
		v = r.value(r.next(), nil)
	case bc.SymbolBlock:
		v = r.label()
	default:
		r.unknownRecord()
		return
	}
	local := v.Kind == ir.KindInstruction || v.Kind == ir.KindArgument || v.Kind == ir.KindBlock
	if v.Name != "" || !local && (r.f != nil || !v.IsGlobal()) {
		r.bad("names a value that has a name already, or can have none there")
	}
	if v.Name = r.text(); v.Name != "" {
		*table = append(*table, v)
	}
}

// symbolOrder returns each stored value's position among the named ones of all.
func (r *reader) symbolOrder(stored, all []*ir.Value) []uint32 {
	if len(stored) == 0 {
		return nil
	}
	positions := make(map[string]int, len(stored))
	for _, v := range all {
		if v.Name == "" {
			continue
		}
		if _, taken := positions[v.Name]; taken {
			r.Failf("two values are named %.40q", v.Name)
		}
		positions[v.Name] = len(positions)
	}
	order := make([]uint32, len(stored))
	for i, v := range stored {
		order[i] = uint32(positions[v.Name])
	}
	return order
}

func (r *reader) useList() {
	if r.Code != bc.UseListDefault && r.Code != bc.UseListBlock {
		r.unknownRecord()
	}
	u := ir.UseList{Block: r.Code == bc.UseListBlock}
	if r.f != nil {
		u.Function = r.bodies
	}
	for r.left() > 1 {
		u.Indexes = append(u.Indexes, uint32(r.upTo(math.MaxUint32, "index")))
	}
	u.Value = uint32(r.upTo(math.MaxUint32, "value"))
	if u.Block && r.f != nil && uint64(u.Value) < uint64(len(r.f.Blocks)) {
		r.f.Blocks[u.Value].UseOrder = u.Indexes
	}
	r.order.UseLists = append(r.order.UseLists, u)
}
