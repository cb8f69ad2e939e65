package ir

import (
	"cmp"
	"sort"
	"strings"

	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/order"
)

// An Attribute is a word such as nounwind, a word with a number, or a pair of strings.
type Attribute struct {
	Kind       uint8  // see AttributeKinds; 0 for a pair of strings
	Int        uint64 // if HasInt
	Key, Value string
}

// The kinds of attributes that have a number, and those of DXIL's operations.
const (
	AttrAlign                 = 1
	AttrNoUnwind              = 18
	AttrReadNone              = 20
	AttrAlignStack            = 25
	AttrDereferenceable       = 41
	AttrDereferenceableOrNull = 42
)

// AttributeKinds names the attributes by their numbers in records, in the order in which LLVM sorts them.
var AttributeKinds = Names{list: `1=align alwaysinline 35=builtin 3=byval 38=inalloca 36=cold 43=convergent
	4=inlinehint inreg 40=jumptable 6=minsize naked nest noalias nobuiltin nocapture noduplicate noimplicitfloat
	noinline nonlazybind 39=nonnull 41=dereferenceable dereferenceable_or_null 16=noredzone noreturn nounwind
	optsize 37=optnone 20=readnone readonly 45=argmemonly 22=returned returns_twice signext alignstack ssp sspreq
	sspstrong 44=safestack 29=sret sanitize_address sanitize_thread sanitize_memory uwtable zeroext`}

// HasInt reports whether the attribute is of a kind that has a number.
func (a Attribute) HasInt() bool {
	return a.Kind == AttrAlign || a.Kind == AttrAlignStack || a.Kind == AttrDereferenceable || a.Kind == AttrDereferenceableOrNull
}

// rank puts words first, then words with numbers, then strings.
func (a Attribute) rank() int {
	if a.Kind == 0 {
		return 2 << 8
	}
	AttributeKinds.Words()
	return int(bit(a.HasInt()))<<8 | AttributeKinds.index[AttributeKinds.Name(uint64(a.Kind))]
}

// The slots that a Group can be for. Parameter i, from 0, has slot i+1.
const (
	ReturnSlot   uint32 = 0
	FunctionSlot uint32 = 1<<32 - 1
)

// A Group is the attributes of one slot. It is interned.
type Group struct {
	Slot uint32
	List []Attribute // in LLVM's order
	ID   int         // counted among those of values
	Text loc.Span    // of "attributes #N"
}

// Attributes are those of a function or call; nil is none. They are interned.
type Attributes = *AttributeSet

// An AttributeSet is what Attributes point to.
type AttributeSet struct {
	Groups []*Group // by rising slot, so the function's is last
	ID     int      // counted among those of values
}

// Group returns the group of one slot, or nil. The set may be nil.
func (s *AttributeSet) Group(slot uint32) *Group {
	if s == nil {
		return nil
	}
	i := sort.Search(len(s.Groups), func(i int) bool { return s.Groups[i].Slot >= slot })
	if i == len(s.Groups) || s.Groups[i].Slot != slot {
		return nil
	}
	return s.Groups[i]
}

// Group returns the group of these attributes, in any order, or nil if there
// are none. It does not keep the slice.
func (m *Module) Group(slot uint32, list ...Attribute) *Group {
	if len(list) == 0 {
		return nil
	}
	sorted := append([]Attribute(nil), list...)
	order.Stable(sorted, func(a, b Attribute) int {
		return cmp.Or(a.rank()-b.rank(), strings.Compare(a.Key, b.Key))
	})
	m.startKey(keyGroup, uint64(slot))
	kept := sorted[:0]
	for i, a := range sorted {
		if i+1 < len(sorted) && a.Kind == sorted[i+1].Kind && a.Key == sorted[i+1].Key {
			continue // the last of a kind holds
		}
		kept = append(kept, a)
		m.addKey(uint64(a.Kind))
		m.addKey(a.Int)
		m.addKeyString(a.Key)
		m.addKeyString(a.Value)
	}
	g, ok := m.known().(*Group)
	if !ok {
		g = &Group{Slot: slot, List: kept, ID: m.values}
		m.values++
		m.remember(g)
	}
	return g
}

// Attributes returns the set of these groups, which are for different slots.
// It skips those that are nil, and does not keep the slice.
func (m *Module) Attributes(groups ...*Group) Attributes {
	var kept []*Group
	for _, g := range groups {
		if g != nil {
			kept = append(kept, g)
		}
	}
	if len(kept) == 0 {
		return nil
	}
	if len(kept) > 1 {
		order.Stable(kept, func(a, b *Group) int { return cmp.Compare(a.Slot, b.Slot) })
	}
	m.startKey(keyAttributes)
	for _, g := range kept {
		m.addKey(uint64(g.ID))
	}
	s, ok := m.known().(*AttributeSet)
	if !ok {
		s = &AttributeSet{Groups: kept, ID: m.values}
		m.values++
		m.remember(s)
	}
	return s
}
