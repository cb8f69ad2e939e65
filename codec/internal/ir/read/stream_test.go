package read_test

import (
	"strconv"
	"strings"

	"example.com/dxplay/codec/internal/bitstream"
)

// stream assembles bitcode from "{ID" and "}" around blocks, and records that
// end in a semicolon: a code, then numbers and 'strings.
func stream(source string) []byte {
	w := bitstream.NewWriter(0)
	var record []uint64
	for word := range strings.FieldsSeq(strings.NewReplacer(";", " ; ", "}", " } ").Replace(source)) {
		n, _ := strconv.ParseInt(strings.TrimPrefix(word, "{"), 0, 64)
		switch word[0] {
		case '{':
			w.Enter(uint32(n), 4)
		case '}':
			w.End()
		case ';':
			w.Record(0, uint32(record[0]), record[1:])
			record = nil
		case '\'':
			for _, c := range []byte(word[1:]) {
				record = append(record, uint64(c))
			}
		case '-':
			record = append(record, uint64(uint32(n)))
		default:
			record = append(record, uint64(n))
		}
	}
	return w.Bytes()
}

// prelude starts a module.
//
// Types: 0 void, 1 i32, 2 float, 3 i1, 4 i32*, 5 <2 x i32>, 6 %S*, 7 %S, 8 [2 x i32],
// 9 metadata, 10 @note's, 11 @f's, 12 i8, 13 i8*, 14 [3 x i8], 15 i128, 16 [2 x i32]*, 17 @f's pointer, 18 @note's.
// Values: 0 @g, 1 @f, 2 @note, 3 i32 0, 4 i32 1, 5 @g's initializer.
// Metadata: 0 !"text", 1 i32 1, 2 a tuple of those.
const prelude = `{8 1 1;
	{10 3 1 0xFFFFFFFF 0 20 0 18 4 'key 0 'value 0; 3 2 3 1 41 4 0 9;} {9 2 1 2;}
	{17 1 19; 2; 7 32; 3; 7 1; 8 1 0; 12 2 1; 8 7 0; 19 'S; 20 0 1 6; 11 2 1; 16; 21 0 0 9; 21 0 1 1 2 4 5 7;
		7 8; 8 12 0; 11 3 12; 7 128; 8 8 0; 8 11 0; 8 10 0;}
	7 8 3 6 3 3 0; 8 11 0 0 0 1 0 0 0; 8 10 0 1 0 0 0 0 0;
	{11 1 1; 2; 4 2; 1 8; 22 1 2;}
	{15 1 'text; 2 1 4; 3 1 2; 6 0 'dbg; 6 1 'precise;}
	{14 1 2 'note; 1 0 'g; 1 1 'f;}`

// module gives @f a body, in which values 6 to 10 are i32 %a, float %x, i32* %p, <2 x i32> %v and %S %s.
func module(globals, body string) string {
	return prelude + globals + ` {12 ` + body + ` {14 1 7 'x; 1 6 'a; 1 8 'p; 1 9 'v; 1 10 's;} } }`
}

// In the first instruction, %a is 5 back, %x 4, %p 3, %v 2 and %s 1.
func instructions(records string) string { return module("", "1 1; "+records+" 15;") }

// constant adds constants from value 6 on, and shows the first of them, of type t, as metadata.
func constant(t, records string) string {
	return prelude + ` {11 1 ` + t + `; ` + records + `} {15 2 ` + t + ` 6; 3 4; 4 'c; 10 4;} {12 1 2; 15; 15;} }`
}

// node adds metadata from 3 on, and names the first.
func node(records string) string { return module(`{15 `+records+` 4 'n; 10 3;}`, "1 1; 15;") }
