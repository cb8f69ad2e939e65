package read_test

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"example.com/dxplay/codec/internal/bitstream"
	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/ir/printer"
	"example.com/dxplay/codec/internal/ir/read"
)

// sound has streams, each with something that its text must have.
var sound = []struct{ source, want string }{
	{instructions(""), "%S = type { i32, %S* }"},
	{instructions(""), "@g = internal constant [2 x i32] [i32 1, i32 2], align 4"},
	{instructions(""), "define i32 @f(i32 %a, float %x, i32* noalias dereferenceable(4) %p, <2 x i32> %v, %S %s) #0"},
	{instructions(""), `attributes #0 = { nounwind readnone "key"="value" }`},
	{
		prelude + `5 'data; 12 3 1 'c; 7 1 14 5 17 0 1 1 3 1 1 0 1; {12 1 1; 15;} }`,
		`weak_odr hidden thread_local(initialexec) unnamed_addr addrspace(3) externally_initialized global i32 1, section "data", comdat($c)`,
	},
	{prelude + `9 16 0 3; {12 1 1; 15;} }`, "@0 = internal alias [2 x i32]* @g"},
	{`{8 {17 1 3; 19 'T; 20 0; 19 'T; 6 0; 18 1 0 1;} 7 2 2 0 0 0 0;}`, "global <{ %T, %T.0 }>"},
	{`{8 {10 3 1 0xFFFFFFFF 3 0xC3 0xA9 0;} {9 2 1;} {17 1 2; 19 -61 -87; 6 0; 21 0 0;} 8 1 0 1 0 1 0 0 0;}`, `%"\C3\A9" = type opaque`},

	{instructions("2 5 7 0 3;"), "%1 = add nuw nsw i32 %a, 1"},
	{instructions("2 5 5 9 1;"), "%1 = ashr exact i32 %a, %a"},
	{instructions("2 4 4 4 1;"), "%1 = fdiv fast float %x, %x"},
	{instructions("2 -1 1 5 1; 2 6 6 2;"), "%1 = sub i32 %2, %a\n  %2 = mul i32 %a, %a"},
	{instructions("3 5 2 6;"), "%1 = sitofp i32 %a to float"},
	{instructions("28 4 4 4 6;"), "%1 = fcmp nnan ninf olt float %x, %x"},
	{instructions("28 5 7 40; 29 6 8 1;"), "%1 = icmp slt i32 %a, 1\n  %2 = select i1 %1, i32 %a, i32 1"},
	{instructions("16 1 0 0 10 0;"), "%1 = phi i32 [ %1, %0 ], [ %a, %0 ]"},
	{instructions("26 1 1;"), "%1 = extractvalue %S %s, 1"},
	{instructions("27 1 5 0;"), "%1 = insertvalue %S %s, i32 %a, 0"},
	{instructions("6 2 7;"), "%1 = extractelement <2 x i32> %v, i32 1"},
	{instructions("7 2 5 8;"), "%1 = insertelement <2 x i32> %v, i32 %a, i32 0"},
	{instructions("{11 1 5; 2;} 8 3 3 1;"), "%1 = shufflevector <2 x i32> %v, <2 x i32> %v, <2 x i32> zeroinitializer"},
	{instructions("23 4 3 2;"), "%1 = va_arg i32* %p, float"},
	{instructions("47 7 1 2 0 11 1 6;"), "cleanup\n          catch [2 x i32]* @g\n          filter [2 x i32] [i32 1, i32 2]"},
	{instructions("19 2 1 4 67;"), "%1 = alloca float, align 4"},
	{instructions("19 4 1 6 0;"), "%1 = alloca i32, i32 %a"},
	{instructions("43 1 8 11 8 5;"), "%1 = getelementptr inbounds [2 x i32], [2 x i32]* @g, i32 0, i32 %a"},
	{instructions("4 3 5;"), "%1 = getelementptr i32, i32* %p, i32 %a"},
	{instructions("20 3 1 3 1;"), "%1 = load volatile i32, i32* %p, align 4"},
	{instructions("41 3 1 3 0 3 0;"), "%1 = load atomic i32, i32* %p singlethread acquire, align 4"},
	{instructions("44 3 5 3 0;"), "store i32 %a, i32* %p, align 4"},
	{instructions("42 3 5 3 0 4 1;"), "store atomic i32 %a, i32* %p release, align 4"},
	{instructions("46 3 5 7 1 6 1 2 1;"), "%1 = cmpxchg weak volatile i32* %p, i32 %a, i32 1 seq_cst monotonic"},
	{instructions("37 3 5 7 0 5 1; 2 1 1 0;"), "acq_rel acquire\n  %2 = extractvalue { i32, i1 } %1, 0\n  %3 = add i32 %2, %2"},
	{instructions("38 3 5 9 0 6 1;"), "%1 = atomicrmw umax i32* %p, i32 %a seq_cst"},
	{instructions("36 6 1;"), "fence seq_cst"},
	{instructions("34 0 0x8011 11 10 5 4 3 2 1;"), "%1 = tail call fastcc i32 @f(i32 %a, float %x, i32* %p, <2 x i32> %v, %S %s)"},
	{instructions("{15 2 1 11;} 2 5 5 0; 34 0 0 10 9;"), "call void @note(metadata i32 %1)"},
	{instructions("{11 1 18; 23 1 3 'nop 1 'r;} 34 0 0 1 12;"), `call void asm sideeffect "nop", "r"(metadata !"text")`},
	{module("", "1 1; 36 6 1; 35 7 8 3 0; 15; 33; {16 11 1 1 2;}"), "fence seq_cst, !dbg !0 ; line:7 col:8\n  unreachable, !dbg !0, !precise !1"},
	{module("", "1 1; 10 5; {14 2 0 'entry;}"), "entry:\n  ret i32 %a"},
	{module("", "1 2; 28 5 5 32; 11 1 0 1; 11 0;"), "br i1 %1, label %2, label %0"},
	{module("", "1 2; 12 1 5 1 4 0; 39 1;"), "switch i32 %a, label %1 [\n    i32 1, label %0\n  ]"},
	{module("", "1 2; {11 1 13; 21 17 1 1;} 31 13 1 1; 15;"), "indirectbr i8* blockaddress(@f, %1), [label %1]"},
	{module("", "1 2; 13 0 0x2000 1 0 10 9 9; 15;"), "invoke void @note(metadata !0)\n          to label %1 unwind label %0"},

	{constant("1", "4 11;"), "!{i32 -5}"},
	{constant("15", "5 0 2;"), "!{i128 18446744073709551616}"},
	{constant("2", "6 0x3FC00000;"), "!{float 1.500000e+00}"},
	{constant("14", "9 'hi;"), `!{[3 x i8] c"hi\00"}`},
	{constant("8", "7 3 3;"), "!{[2 x i32] zeroinitializer}"},
	{constant("7", "7 4 7; 1 6; 3;"), "!{%S { i32 1, %S* undef }}"},
	{constant("4", "20 8 16 0 1 3 1 4;"), "getelementptr inbounds ([2 x i32], [2 x i32]* @g, i32 0, i32 1)"},
	{constant("1", "10 0 7 4 2; 11 9 16 0;"), "add nsw (i32 ptrtoint ([2 x i32]* @g to i32), i32 1)"},
	{constant("1", "13 7 3 4; 1 3; 17 16 0 0 33;"), "select (i1 icmp ne ([2 x i32]* @g, [2 x i32]* @g), i32 0, i32 1)"},
	{constant("1", "14 5 7 1 4; 1 5; 15 8 4 1 3; 16 9 9 9; 3;"), "extractelement (<2 x i32> insertelement (<2 x i32> shufflevector ("},
	{constant("13", "21 17 1 1;"), "!{i8* blockaddress(@f, %"},

	{node("5 4 5 0; 1 'later;"), `!0 = distinct !{!0, !"later", null}`},
	{node("3 3 5; 3 1 2;"), "!0 = !{!1, !1}"},
	{node("7 1 3 4 2 0;"), "!0 = distinct !DILocation(line: 3, column: 4, scope: !1)"},
	{node("12 0 3 0 1 3 0;"), `!GenericDINode(tag: DW_TAG_entry_point, header: "text", operands: {!1, null})`},
	{node("13 0 4 5;"), "!DISubrange(count: 4, lowerBound: -3)"},
	{node("17 0 13 1 0 2 3 0 32 8 64 3 0;"), `name: "text", scope: !1, line: 2, baseType: null, size: 32, align: 8, offset: 64, flags: DIFlagPublic)`},
	{node("28 0 0x101 3 1 0 9 0 0 0;"), `!DILocalVariable(tag: DW_TAG_arg_variable, name: "text", arg: 0, scope: !1, line: 9)`},
	{node("29 0 0x9d 0 32;"), "!DIExpression(DW_OP_bit_piece, 0, 32)"},
}

func TestSoundStreams(t *testing.T) {
	for _, c := range sound {
		m, _, err := read.Module(stream(c.source))
		if err != nil {
			t.Errorf("for %s: %v", c.want, err)
			continue
		}
		if text, err := printer.Module(m, nil); !strings.Contains(text, c.want) {
			t.Errorf("want %s, got %v in:\n%s", c.want, err, text)
		}
		survives(t, stream(c.source))
	}
}

func TestOrder(t *testing.T) {
	_, got, err := read.Module(stream(module("{18 1 1 0 4;}", "1 1; 15; {18 2 2 0 1 0;}")))
	want := ir.Order{
		Symbols:       [][]uint32{{2, 0, 1}, {1, 0, 2, 3, 4}},
		MetadataKinds: []string{"dbg", "precise"},
		UseLists: []ir.UseList{
			{Value: 4, Indexes: []uint32{1, 0}},
			{Function: 1, Block: true, Indexes: []uint32{2, 0, 1}},
		},
	}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v; want %+v", got, err, want)
	}
}

// repeat formats a record for each number from first, with that number.
func repeat(format string, first, count int) string {
	var b strings.Builder
	for i := range count {
		fmt.Fprintf(&b, format, first+i)
	}
	return b.String()
}

func TestFaults(t *testing.T) {
	for _, c := range []struct{ source, want string }{
		{"", "no module"},
		{"{13 } {8 }", "block 13 (Identification) is not one"},
		{"{8 1 2;}", "gives version 2"},
		{"{8 99;}", "record 99 of the Module block is not one"},
		{"{8 2 300;}", "300 for a character"},
		{"{8 {10 3 1 0 0 77;} }", "unknown attribute 77"},
		{"{8 {17 1 2; 2;} }", "announces 2, but has 1"},
		{"{8 {17 1 1; 8 0 0;} }", "only a named struct"},
		{"{8 {17 1 2; 2; 11 4 0;} }", "for the type of a value"},
		{"{8 {17 1 257; 3;" + repeat("8 %d 0;", 0, 256) + "} }", "nests types more than 256"},
		{prelude + "}", "after 0 of its 1 function bodies"},
		{prelude + "7 1 2 6 0 0 0; {12 1 1; 15;} }", "(GLOBALVAR) of the Module block has types that do not match"},
		{instructions("99;"), "record 99 of the Function block"},
		{instructions("2 5;"), "(BINOP) of the Function block has too few operands"},
		{instructions("36 6 1 0;"), "more operands than"},
		{instructions("2 5 4 0;"), "types that do not match"},
		{instructions("2 4 4 10;"), "operation 10"},
		{instructions("2 5 -5 0;"), "never defines"},
		{instructions("2 5 -1 0; 2 5 5 0;"), "used with another type"},
		{instructions("26 1 2;"), "index that does not fit"},
		{instructions("20 5 1 0 0;"), "needs a pointer"},
		{instructions("11 1;"), "block 1, which is not defined"},
		{instructions("47 7 0 1 0 3;"), "clause that is not a constant"},
		{instructions("15;"), "in no block"},
		{instructions("36 6 1; 33;"), "follows no location"},
		{instructions("{15 2 1 6; 3 4;}"), "own value in a node"},
		{module("", "1 2; 15;"), "before its block 1 has a terminator"},
		{module("", "1 4000000000;"), "number of blocks"},
		{module("", "1 1; 15; {14 2 0 'a;}"), `two values are named "a"`},
		{constant("1", "10 0 6 6;"), "part of itself"},
		{constant("1", repeat("10 0 4 %d;", 7, 257)+"2;"), "more than 256 deep"},
		{constant("1", "2;"+repeat("10 0 4 %d;", 6, 257)), "more than 256 deep"},
		{constant("8", "22 1;"), "has 1 members, but its type has 2"},
		{constant("13", "21 17 1 2;"), "too few blocks"},
		{node("3 9;"), "metadata 8, which is not defined"},
		{node("16 0 3 0;"), "needs a string"},
		{node("1 'text;"), "needs a node"},
	} {
		_, _, err := read.Module(stream(c.source))
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("want %q, got %v", c.want, err)
		}
	}
}

// Constants and metadata are checked after their block has ended.
func TestLateFaultIsAtItsRecord(t *testing.T) {
	for _, c := range []struct{ start, record string }{{"{11 2;", "10 0 4 99;"}, {"{15 3;", "3 99;"}} {
		before := len(stream(prelude + c.start))
		_, _, err := read.Module(stream(prelude + c.start + c.record + "3; 3; 3; 3; 3; 3; 3; 3; } }"))
		if fault, ok := errors.AsType[*bitstream.Error](err); !ok || fault.Offset < before-1 || fault.Offset > before+4 {
			t.Errorf("%s: got %v, want a fault near byte %d", c.record, err, before)
		}
	}
}

func TestLongChainsAreNotNesting(t *testing.T) {
	if !survives(t, stream(node(repeat("3 %d;", 5, 5000)+"3;"))) {
		t.Error("a chain of 5,000 nodes is refused")
	}
}

// Each of these doubles its text with every record.
func TestTextThatExplodes(t *testing.T) {
	for _, source := range []string{
		constant("1", repeat("10 0 %[1]d %[1]d;", 7, 100)+"2;"),
		"{8 {17 1 101; 3;" + repeat("18 0 %[1]d %[1]d;", 0, 100) + "} 7 100 2 0 0 0 0;}",
	} {
		if _, _, err := read.Module(stream(source)); err == nil || !strings.Contains(err.Error(), "too long") {
			t.Errorf("got %v", err)
		}
	}
}
