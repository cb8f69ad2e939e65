package resource

import "example.com/dxplay/codec/internal/ir"

// A node is the operands of some metadata. What it lacks reads as nothing.
type node []*ir.Metadata

var nothing ir.Metadata

func (n node) at(i int) *ir.Metadata {
	if i < len(n) && n[i] != nil {
		return n[i]
	}
	return &nothing
}

func (n node) child(i int) node { return n.at(i).Operands }

func (n node) number(i int) uint32 {
	if v := n.at(i).Value; v != nil {
		return uint32(v.Int)
	}
	return 0
}

// tagged returns the value that follows a tag in a list of pairs, as a node of one, or nil.
func (n node) tagged(tag uint32) node {
	const mostTags = 16 // more than DXIL has, and a bound on a list that many share
	for i := 0; i+1 < min(len(n), 2*mostTags); i += 2 {
		if n.number(i) == tag {
			return n[i+1 : i+2]
		}
	}
	return nil
}
