package inspect

import (
	"math"
	"slices"
	"strings"
	"testing"

	"example.com/dxplay/codec/internal/bitstream"
	"example.com/dxplay/codec/internal/bitstream/bc"
	"example.com/dxplay/codec/internal/listing"
	"example.com/dxplay/internal/testenv"
)

// holding returns a module with one record in an inner block, and the bit at which that starts.
func holding(block, code uint32, abbrev bitstream.Abbrev, ops ...uint64) (data []byte, bit int) {
	w, id := bitstream.NewWriter(0), 0
	w.Enter(bc.ModuleBlock, 3)
	w.Record(0, bc.ModuleVersion, []uint64{1})
	w.Enter(bc.TypesBlock, 4)
	w.End()
	w.Enter(block, 4)
	if abbrev != nil {
		id = w.Define(abbrev)
	}
	bit = w.Pos()
	w.Record(id, code, ops)
	w.End()
	w.End()
	return w.Bytes(), bit
}

func show(name string, fields []listing.BitField) string {
	for _, f := range fields {
		name += "; " + f.Name + " " + f.Value
	}
	return name
}

func TestOperandsSayWhatTheyAre(t *testing.T) {
	for _, c := range []struct {
		block, code uint32
		ops         []uint64
		want        string
	}{
		{bc.FunctionBlock, bc.FuncCall, []uint64{2, bc.CallHasType, 7, 30, 1},
			"Function record CALL; Attributes 2 (number 1); Convention 32768 (ccc); Function type 7; Callee 30 (30 values back); Argument 1 1 (1 value back)"},
		{bc.FunctionBlock, bc.FuncBinop, []uint64{math.MaxUint32 - 1, 5, 3, 2},
			"Function record BINOP; Left 4294967294 (2 values ahead); Its type 5; Right 3 (3 values back); Operator 2 (mul or fmul)"},
		{bc.FunctionBlock, bc.FuncPhi, []uint64{1, 4, 0, 7, 2},
			"Function record PHI; Type 1; Value 1 4 (2 values back); From block 1 0; Value 2 7 (3 values ahead); From block 2 2"},
		{bc.FunctionBlock, bc.FuncStore, []uint64{1, 2, 3, 0, 9},
			"Function record STORE; Pointer 1 (1 value back); Value 2 (2 values back); Alignment 3 (4 bytes); Volatile 0 (no); Extra operand 1 9"},
		{bc.ConstantsBlock, bc.ConstInteger, []uint64{11}, "Constants record INTEGER; Value 11 (-5)"},
		{bc.MetadataBlock, bc.MetaFile, []uint64{0, 3, 0}, "Metadata record FILE; distinct 0 (no); filename 3 (number 2); directory 0 (none)"},
		{bc.AttachmentsBlock, bc.MetaAttachment, []uint64{4, 1, 9}, "Attachments record ATTACHMENT; Instruction 4; Kind 1 1; Node 1 9"},
		{bc.SymbolsBlock, bc.SymbolEntry, []uint64{3, 'a', 27}, `Symbols record ENTRY: "a\x1b"; Value 3; Character 1 97 ("a"); Character 2 27 ("\x1b")`},
		{99, 77, []uint64{5}, "Unknown record 77; Operand 1 5"},
	} {
		token, _ := Token(holding(c.block, c.code, nil, c.ops...))
		if got := show(token.Name, token.Fields[3:]); got != c.want {
			t.Errorf("got  %s\nwant %s", got, c.want)
		}
	}
}

func abbreviated() ([]byte, int) {
	abbrev := bitstream.Abbrev{{Value: bc.MetaName}, {Encoding: bitstream.Array}, {Encoding: bitstream.Char6}}
	return holding(bc.MetadataBlock, bc.MetaName, abbrev, 'x')
}

func TestEveryKindOfEntry(t *testing.T) {
	data, record := abbreviated()
	for bit, want := range map[int]string{
		32:              "Start of block Module; Abbreviation 1 (start of block); Block 8 (Module); Abbreviation width 3; Padding 0; Length 9",
		record - 1:      "Abbreviation defined in Metadata; Abbreviation 2 (definition); Steps 3; Step literal 4; Step array; Step char6",
		record:          `Metadata record NAME: "x"; Abbreviation 4 (literal 4, array, char6); Code 4 (NAME); Length 1; Character 1 120 ("x")`,
		8*len(data) - 1: "End of block Module; Abbreviation 0 (end of block); Padding 0",
		-1:              "",
		31:              "",
		8 * len(data):   "",
	} {
		if token, ok := Token(data, bit); show(token.Name, token.Fields) != want || ok != (want != "") {
			t.Errorf("at bit %d\ngot  %s\nwant %s", bit, show(token.Name, token.Fields), want)
		}
	}
}

// checkToken checks that the fields of the token at a bit cover its bits, in order.
func checkToken(t *testing.T, data []byte, bit int) listing.Token {
	token, ok := Token(data, bit)
	pos := token.Bits.Start
	for _, f := range token.Fields {
		if f.Bits.Start != pos || f.Bits.End < pos || f.Name == "" || f.Value == "" {
			t.Fatalf("at bit %d, %s has %+v after bit %d", bit, token.Name, f, pos)
		}
		pos = f.Bits.End
	}
	if ok && (pos != token.Bits.End || !token.Bits.Contains(bit) || len(token.Fields) > mostFields+2) {
		t.Fatalf("at bit %d, %s has bits %v, and %d fields up to bit %d", bit, token.Name, token.Bits, len(token.Fields), pos)
	}
	return token
}

func TestALongRecordShowsTheStretchThatHoldsTheBit(t *testing.T) {
	data, start := holding(bc.ConstantsBlock, bc.ConstData, nil, make([]uint64, 57_870)...)
	token := checkToken(t, data, start+6*1000)
	got := show("", slices.Concat(token.Fields[:2], token.Fields[mostFields+1:]))
	if want := "; Not shown 960 earlier fields; Element 958 0; Not shown 56433 more fields"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheCorpusHasNoOperandTooMany(t *testing.T) {
	type shape struct {
		block, code uint32
		length      int
	}
	seen := map[shape]bool{}
	for _, file := range testenv.Bitcodes(t) {
		for r := bitstream.NewReader(file.Data); r.Next() != bitstream.Done; {
			if s := (shape{r.Block, r.Code, min(r.Length, 20)}); !seen[s] {
				seen[s] = true
				token := checkToken(t, file.Data, r.Bits.End-1)
				if got := show(token.Name, token.Fields); token.Bits != r.Bits || strings.Contains(got, "Extra") {
					t.Errorf("%s, bits %v: got %v, %s", file.Name, r.Bits, token.Bits, got)
				}
			}
		}
	}
}

func FuzzToken(f *testing.F) {
	data, bit := abbreviated()
	f.Add(data, bit)
	data, bit = holding(bc.FunctionBlock, bc.FuncCall, bitstream.Abbrev{{Encoding: bitstream.VBR, Value: 6}, {Encoding: bitstream.Blob}}, 1, 2, 0, 4)
	f.Add(data, bit)
	f.Fuzz(func(t *testing.T, data []byte, bit int) { checkToken(t, data, bit) })
}
