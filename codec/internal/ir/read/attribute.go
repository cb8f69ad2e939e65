package read

import (
	"math"
	"slices"

	"example.com/dxplay/codec/internal/bitstream/bc"
	"example.com/dxplay/codec/internal/ir"
)

func (r *reader) group() {
	if r.Code != bc.AttributeGroupEntry {
		r.unknownRecord()
	}
	id, slot := r.next(), uint32(r.upTo(math.MaxUint32, "slot"))
	var list []ir.Attribute
	for r.more() {
		list = append(list, r.attribute())
	}
	r.groups[id] = r.m.Group(slot, list...)
}

func (r *reader) attribute() (a ir.Attribute) {
	const word, wordAndNumber, key, keyAndValue = 0, 1, 3, 4
	switch form := r.next(); form {
	case word, wordAndNumber:
		a.Kind = r.word(&ir.AttributeKinds, "attribute")
		if a.HasInt() != (form == wordAndNumber) {
			r.bad("has the attribute %s in the wrong form", ir.AttributeKinds.Name(uint64(a.Kind)))
		}
		if a.HasInt() {
			a.Int = r.next()
		}
	case key:
		a.Key = r.terminated()
	case keyAndValue:
		a.Key, a.Value = r.terminated(), r.terminated()
	default:
		r.bad("has an attribute of the unknown form %d", form)
	}
	return a
}

// terminated reads a string and the zero after it.
func (r *reader) terminated() string {
	n := slices.Index(r.Ops[r.at:], 0)
	if n < 0 {
		r.bad("has a string with no end")
		return ""
	}
	s := r.chars(uint64(n))
	r.next()
	return s
}

func (r *reader) attributeSet() {
	if r.Code != bc.AttributesEntry {
		r.unknownRecord()
	}
	var groups []*ir.Group
	slots := map[uint32]bool{}
	for r.more() {
		id := r.next()
		switch g, ok := r.groups[id]; {
		case !ok:
			r.has(0, id, "attribute group")
		case g == nil: // empty
		case slots[g.Slot]:
			r.bad("has two groups for one slot")
		default:
			groups, slots[g.Slot] = append(groups, g), true
		}
	}
	r.sets = append(r.sets, r.m.Attributes(groups...))
}

func (r *reader) attributes() ir.Attributes {
	if i := r.ordinal(len(r.sets), "attribute list"); i >= 0 {
		return r.sets[i]
	}
	return nil
}
