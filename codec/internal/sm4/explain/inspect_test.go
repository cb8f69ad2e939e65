package explain

import (
	"encoding/binary"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/dxplay/codec/internal/sm4"
)

func program(words ...uint32) (code []byte) {
	for _, word := range append([]uint32{0x50, uint32(len(words) + 2)}, words...) {
		code = binary.LittleEndian.AppendUint32(code, word)
	}
	return code
}

func TestInspect(t *testing.T) {
	mov := program(0x09002036, 0x00100052, 1, 0x86208556, 0x41, 2, 3, 0x0010000A, 4)
	sample := program(0x84000045, 0x8000FE01, 0x800000C2, 0x00155543)
	message := program(0x2035, 10, 0x200102, 1, 2, 1, 2, 0x0010000A, 0, 0x6425)
	for _, test := range []struct {
		code []byte
		word int
		want string // the name, and the fields that are used
	}{
		{mov, 0, "Version: ps_5_0; Minor version=0; Major version=5; Stage=ps (0)"},
		{mov, 1, "Length; Length=11"},
		{mov, 2, "Opcode: mov; Opcode=mov (54); Saturate=yes; Precise=none (0); Length=9; Extended=no"},
		{mov, 4, "Operand 1: r1.xz; Components=four (2); Selection=mask (0); Mask=xz (5); Type=r (0); Indices=1; " +
			"Form of index 1=number (0); Extended=no; Index 1=1"},
		{mov, 10, "Operand 2: -cb2[r4.x + 3].yyyy; Components=four (2); Selection=swizzle (1); " +
			"Swizzle x=y (1); Swizzle y=y (1); Swizzle z=y (1); Swizzle w=y (1); Type=cb (8); Indices=2; " +
			"Form of index 1=number (0); Form of index 2=number + register (3); Extended=yes; " +
			"Extension=modifiers (1); Modifier=negate (1); Precision=def32 (0); Non-uniform=no; Extended=no; Index 1=2; Index 2=3; " +
			"Index 2: Components=four (2); Index 2: Selection=one component (2); Index 2: Component=x (0); Index 2: Type=r (0); " +
			"Index 2: Indices=1; Index 2: Form of index 1=number (0); Index 2: Extended=no; Index 2: Index 1=4"},
		{sample, 4, "Opcode: sample; Opcode=sample (69); Saturate=no; Precise=none (0); Length=4; Extended=yes; " +
			"Extension=texel offsets (1); Offset u=-1; Offset v=7; Offset w=0; Extended=yes; " +
			"Extension=resource dimension (2); Dimension=texture2d (3); Stride=0; Extended=yes; Extension=return type (3); " +
			"Type of x=float (5); Type of y=float (5); Type of z=float (5); Type of w=float (5); Extended=no"},
		{program(0x03000006, 0x4001, 0xFFFFFFFE), 4, "Operand 1: l(-2); Components=one (1); Type=l (4); Indices=0; Extended=no; Value=-2"},
		{program(0x04000006, 0x5001, 0, 0x3FF80000), 4, "Operand 1: d(1.500000l); Components=one (1); Type=d (5); Indices=0; Extended=no; Value=1.5"},
		{program(0x04000067, 0x001020F2, 0, 1), 5, "Value of dcl_output_siv; System value=position (1)"},
		{program(0x0400009B, 8, 4, 1), 4, "Y of dcl_thread_group; Y=4"},
		{program(0x1835, 6, 0, 0x3F000000, 0, 0), 3, "Opcode: dcl_immediateConstantBuffer; Opcode=dcl_immediateConstantBuffer (53); Class=constants (3); Length=6"},
		{program(0x1835, 6, 0, 0x3F000000, 0, 0), 5, "icb[0].y of dcl_immediateConstantBuffer; Value=0.5"},
		{program(0x05000092, 0, 1, 0x00030001, 7), 5, "Counts of dcl_interface; Count of tables=1; Array length=3"},
		{program(0x05000092, 0, 1, 0x00030001, 7), 6, "Table of dcl_interface; Table=ft7"},
		{message, 6, "Characters of printf; Characters=2"},
		{message, 11, `Text of printf; Character="%" (37); Character="d" (100); Character="\x00" (0); Character="\x00" (0)`},
		{program(0x020007FF, 9), 2, "Opcode: .dword; Opcode=unknown (2047); Length=2; Extended=no"},
		{program(0x7F000036, 9), 3, "Word 2 of mov; Value=9"},
		{program(0x36, 9), 3, "A word after an instruction of length 0; Value=9"},
	} {
		token, _ := Inspect(test.code, 32*test.word+5)
		got := []string{token.Name}
		for _, f := range token.Fields {
			if f.Name != "Unused" {
				got = append(got, f.Name+"="+f.Value)
			}
		}
		if got := strings.Join(got, "; "); got != test.want {
			t.Errorf("word %d of %x:\n got %s\nwant %s", test.word, test.code, got, test.want)
		}
	}
}

// checkTiling checks that tokens cover the code, and fields each token, with no gap or overlap.
func checkTiling(t *testing.T, code []byte) {
	t.Helper()
	end := len(code) / 4 * 32
	for bit := 0; bit < end; {
		token, ok := Inspect(code, bit)
		last, _ := Inspect(code, token.Bits.End-1)
		if !ok || token.Bits.Start != bit || token.Bits.End > end || last.Bits != token.Bits {
			t.Fatalf("bit %d of %x is in %+v", bit, code, token)
		}
		for _, f := range token.Fields {
			if f.Bits.Start != bit || f.Bits.Len() <= 0 || f.Name == "" || f.Value == "" || f.Doc == "" {
				t.Fatalf("bit %d of %x is in %+v", bit, code, f)
			}
			bit = f.Bits.End
		}
		if bit != token.Bits.End {
			t.Fatalf("in %x, the fields of %+v end at %d", code, token, bit)
		}
	}
	for _, bit := range []int{-1, end} {
		if token, ok := Inspect(code, bit); ok {
			t.Fatalf("bit %d of %x is in %+v", bit, code, token)
		}
	}
}

func TestFieldsCoverEveryBit(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for opcode := range uint32(sm4.Opcodes + 1) {
		for length := range uint32(14) {
			words := []uint32{opcode | random.Uint32()&0x00FFF800 | length<<24 | uint32(random.IntN(8)/7)<<31}
			for len(words) < int(length) {
				words = append(words, []uint32{0x00100E46, 0x4001, 0xD000, random.Uint32()}[random.IntN(4)], random.Uint32N(5))
			}
			checkTiling(t, program(words...))
		}
	}
}

func FuzzInspect(f *testing.F) {
	f.Add(program(0x09002036, 0x00100052, 1, 0x86208556, 0x41, 2, 3, 0x0010000A, 4))
	f.Add(program(0x2035, 10, 0x200102, 1, 2, 1, 2, 0x0010000A, 0, 0x6425))
	f.Add(program(0x80000091, 5, 0, 1, 2, 0x35, 1, 0x35))
	f.Fuzz(func(t *testing.T, code []byte) { checkTiling(t, code[:min(len(code), 400)]) })
}

func BenchmarkInspectLastOf100000(b *testing.B) {
	code := program(slices.Repeat([]uint32{0x05000036, 0x001000F2, 0, 0x00100E46, 1}, 100_000)...)
	for b.Loop() {
		Inspect(code, 8*len(code)-1)
	}
}
