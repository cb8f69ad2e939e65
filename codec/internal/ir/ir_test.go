package ir

import (
	"slices"
	"testing"
)

func TestNamesGoBothWays(t *testing.T) {
	for _, names := range []*Names{
		&Ops, &FlagNames, &SimpleTypes, &Linkages, &CallConvs, &IntPredicates, &AttributeKinds,
		&DwarfTags, &DwarfEncodings, &DwarfLanguages, &DebugFlags,
	} {
		for _, word := range names.Words() {
			if n, ok := names.Number(word); !ok || names.Name(n) != word {
				t.Errorf("%s is %d, which is %s", word, n, names.Name(n))
			}
		}
	}
}

// A word too many or too few in a table shifts those after it, so these are the last of their runs.
func TestNamesHaveTheirNumbers(t *testing.T) {
	for _, c := range []struct {
		names  *Names
		number uint64
		want   string
	}{
		{&Ops, uint64(LandingPad), "landingpad"},
		{&FlagNames, 15, "cleanup"},
		{&AttributeKinds, 15, "nonlazybind"},
		{&AttributeKinds, AttrNoUnwind, "nounwind"},
		{&AttributeKinds, 28, "sspstrong"},
		{&AttributeKinds, 34, "zeroext"},
		{&CallConvs, 80, "x86_vectorcallcc"},
		{&DwarfTags, 0x3d, "DW_TAG_imported_unit"},
		{&DwarfTags, 0x3e, ""},
		{&DwarfLanguages, 0x23, "DW_LANG_Fortran08"},
		{&DwarfEncodings, 0x10, "DW_ATE_UTF"},
		{&Orderings, 0, ""},
	} {
		if got := c.names.Name(c.number); got != c.want {
			t.Errorf("%d is %q, want %q", c.number, got, c.want)
		}
	}
}

func TestLayoutsUseEachSlotOnce(t *testing.T) {
	for kind := range MDLast + 1 {
		l := kind.Layout()
		if l == nil {
			continue
		}
		used := make([]bool, l.Operands)
		for _, f := range l.Record {
			if f.IsOperand() {
				used[f.Slot] = true
			}
			if !slices.Contains(l.Print, f) {
				t.Errorf("%s does not print %s", l.Name, f.Name)
			}
		}
		if slices.Contains(used, false) || len(l.Print) != len(l.Record) || LayoutNamed(l.Name) != l {
			t.Errorf("%s has a slot, field or name twice", l.Name)
		}
	}
}

func TestEqualThingsAreOnePointer(t *testing.T) {
	var m Module
	i8, half := m.IntType(8), m.Simple(Half)
	pair, one, zero, undef := m.ArrayType(2, i8), m.Number(i8, 1), m.Null(i8), m.Undef(i8)
	nounwind, readnone := Attribute{Kind: AttrNoUnwind}, Attribute{Kind: AttrReadNone}
	for name, holds := range map[string]bool{
		"types":            m.StructType([]*Type{pair}, false) == m.StructType([]*Type{m.ArrayType(2, i8)}, false),
		"packed differs":   m.StructType(nil, true) != m.StructType(nil, false),
		"spaces differ":    m.PointerType(i8, 3) != m.PointerType(i8, 0),
		"cut to its width": m.Number(i8, 0x101) == one && m.Number(i8, 0x100) == zero,
		"signed":           m.Number(i8, 0xFF).Signed() == -1,
		"minus zero":       m.Number(half, 0x8000) != m.Null(half),
		"wide":             m.Wide(m.IntType(65), []uint64{1, 2}) == m.Number(m.IntType(65), 1),
		"all zero":         m.Aggregate(pair, []*Value{zero, zero}) == m.Null(pair),
		"all undef":        m.Aggregate(pair, []*Value{undef, undef}) == m.Undef(pair),
		"all numbers":      m.Aggregate(pair, []*Value{zero, one}) == m.Data(pair, []uint64{0, 1}),
		"mixed":            m.Aggregate(pair, []*Value{undef, one}).Kind == KindAggregate,
		"halves":           m.Aggregate(m.ArrayType(1, half), []*Value{m.Number(half, 1)}).Kind == KindAggregate,
		"groups":           m.Group(FunctionSlot, readnone, nounwind, readnone) == m.Group(FunctionSlot, nounwind, readnone),
		"no attributes":    m.Attributes(m.Group(ReturnSlot)) == nil,
	} {
		if !holds {
			t.Error(name)
		}
	}
}
