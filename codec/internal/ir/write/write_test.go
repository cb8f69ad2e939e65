package write_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/dxplay/codec/internal/dxil"
	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/ir/parse"
	"example.com/dxplay/codec/internal/ir/write"
	"example.com/dxplay/internal/testenv"
)

// The values are @main 0, the operation 1, %x 2, %c 3, two constants, and then %b 6.
const shader = `
define float @main(float %x, i1 %c) {
entry:
  %b = call float @dx.op.tertiary.f32(i32 46, float %x, float %x, float 2.0)
  %a = fadd fast float %b, %b
  br i1 %c, label %then, label %end, !hint !0
then:
  %d = fmul fast float %a, %b
  br label %end
end:
  %e = phi float [ %a, %entry ], [ %d, %then ]
  ret float %e
}
declare float @dx.op.tertiary.f32(i32, float, float, float)
!0 = !{!"flatten"}
`

// allHints departs from the default in every way.
var allHints = ir.Order{
	Symbols:       [][]uint32{{0, 1}, {8, 7, 6, 5, 4, 3, 2, 1, 0}},
	MetadataKinds: []string{"dbg", "hint", "unused"},
	UseLists: []ir.UseList{
		{Function: 1, Value: 6, Indexes: []uint32{1, 2, 0}},
		{Function: 1, Block: true, Value: 2, Indexes: []uint32{1, 0}},
	},
	UnsortedConstants: true,
	FastExceptions:    []uint32{0, 1},
}

func written(t testing.TB, text string, hints ir.Order) []byte {
	t.Helper()
	code, _ := write.Module(parsed(t, text), hints)
	return code
}

// samples are the texts that the packages around this one test with.
func samples(t testing.TB) map[string]string {
	t.Helper()
	paths, _ := filepath.Glob("../*/testdata/*.ll")
	if len(paths) == 0 {
		t.Fatal("no samples")
	}
	texts := map[string]string{"shader": shader}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts[path] = string(text)
	}
	return texts
}

func disassembled(t *testing.T, code []byte, flags ...string) string {
	t.Helper()
	cmd := exec.Command(testenv.Tool(t, "llvm-dis-15"), append(flags, "-opaque-pointers=0")...)
	cmd.Stdin = bytes.NewReader(code)
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("LLVM refuses the bitcode: %v\n%.600s", err, out)
	}
	return string(out)
}

func TestSamplesReadBack(t *testing.T) {
	for name, text := range samples(t) {
		t.Run(name, func(t *testing.T) {
			code := written(t, text, ir.Order{})
			m, hints := readModule(t, sample{name, code})
			if got, want := printed(t, m), printed(t, parsed(t, text)); got != want {
				t.Errorf("read back as\n%s\nwant\n%s", got, want)
			}
			if !reflect.DeepEqual(hints, ir.Order{}) {
				t.Errorf("the defaults are read as the hints %+v", hints)
			}
			again, _ := write.Module(m, hints)
			wantSameBits(t, "read and written", again, code)
			disassembled(t, code)
		})
	}
}

func TestRecords(t *testing.T) {
	for _, test := range []struct {
		name, text string
		hints      ir.Order
		want       []string // consecutive, as entries has them from "record" on
	}{
		{
			name: "the most used constant comes first",
			text: "define void @f() {\n %1 = add i32 1, 2\n %2 = add i32 2, 2\n ret void\n}",
			want: []string{"4 [4] with abbreviation 5", "4 [2] with abbreviation 5"},
		},
		{
			name:  "unless constants are unsorted",
			text:  "define void @f() {\n %1 = add i32 1, 2\n %2 = add i32 2, 2\n ret void\n}",
			hints: ir.Order{UnsortedConstants: true},
			want:  []string{"4 [2] with abbreviation 5", "4 [4] with abbreviation 5"},
		},
		{
			name: "integers swap their way to the front",
			text: "!n = !{!0}\n!0 = !{half 0xH0001, half 0xH0002, i8 1, i8 2}",
			want: []string{"4 [4] with abbreviation 5", "4 [2] with abbreviation 5", "1 [1] with abbreviation 4", "6 [2] with abbreviation 3"},
		},
		{
			name: "a pointer comes before the struct that holds it",
			text: "%n = type { %n* }\n@g = external global %n",
			want: []string{"8 [1 0] with abbreviation 4", "19 [110] with abbreviation 7", "20 [0 0] with abbreviation 8"},
		},
		{
			name: "a node on a cycle refers ahead",
			text: "!n = !{!0}\n!0 = distinct !{!1}\n!1 = !{!0, null}",
			want: []string{"3 [2 0] with abbreviation 3", "5 [1] with abbreviation 3"},
		},
		{
			name: "a string takes the narrowest abbreviation",
			text: `@a = global [2 x i8] c"a\00"` + "\n" + `@b = global [2 x i8] c" \00"` + "\n" + `@c = global [2 x i8] c"\FF\00"` + "\n" + `@d = global [2 x i8] c"\00a"`,
			want: []string{"9 [97] with abbreviation 11", "9 [32] with abbreviation 10", "9 [255] with abbreviation 3", "8 [0 97] with abbreviation 9"},
		},
		{
			name: "a value that is still to come has its type",
			text: "define void @f() {\n %a = add nsw i8 %b, 1\n %b = add i8 %a, 1\n ret void\n}",
			want: []string{"2 [4294967295 4 1 0 2] with abbreviation 3", "2 [1 2 0] with abbreviation 5"},
		},
		{
			name: "symbols are sorted",
			text: "declare void @b()\ndeclare void @\"a-\"()",
			want: []string{"1 [1 97 45] with abbreviation 5", "1 [0 98] with abbreviation 6"},
		},
		{name: "an addition to a mad may have NaNs", text: shader, want: []string{"2 [1 1 0 29] with abbreviation 6"}},
		{name: "but for an exception", text: shader, hints: allHints, want: []string{"2 [1 1 0 31] with abbreviation 6"}},
	} {
		var records []string
		for _, line := range entries(written(t, test.text, test.hints)) {
			if _, record, ok := strings.Cut(line, "record "); ok {
				records = append(records, record)
			}
		}
		if got, want := strings.Join(records, "\n"), strings.Join(test.want, "\n"); !strings.Contains("\n"+got, "\n"+want) {
			t.Errorf("%s: want\n%s\namong\n%s", test.name, want, got)
		}
	}
}

func TestHintsAreReadBack(t *testing.T) {
	// The constants must be ones that sorting would move.
	text := shader + "!n = !{!1}\n!1 = !{half 0xH0001, i8 1}"
	want := allHints
	want.UseLists = slices.Clone(want.UseLists)
	want.UseLists[0].Value += 2
	m, got := readModule(t, sample{"shader", written(t, text, want)})
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
	if text := printed(t, m); !strings.Contains(text, "preds = %entry, %then") {
		t.Errorf("the predecessors do not follow their use list:\n%s", text)
	}
}

func TestLLVMFollowsUseLists(t *testing.T) {
	text := disassembled(t, written(t, shader, allHints), "-preserve-ll-uselistorder")
	for _, want := range []string{"uselistorder float %b, { 1, 2, 0 }", "preds = %entry, %then"} {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in\n%s", want, text)
		}
	}
}

func TestHintsApplyAsFarAsTheyCan(t *testing.T) {
	// One use fewer, one name fewer, and a new kind of attachment.
	edited := strings.NewReplacer("%a, %b", "%a, %x", "%d", "%0", "!hint", "!other").Replace(shader)
	_, got := readModule(t, sample{"edited", written(t, edited, allHints)})
	want := ir.Order{
		Symbols:        [][]uint32{{0, 1}, {7, 6, 5, 4, 3, 2, 1, 0}},
		MetadataKinds:  []string{"dbg", "hint", "unused", "other"},
		UseLists:       allHints.UseLists[1:],
		FastExceptions: allHints.FastExceptions,
	}
	if got.UnsortedConstants = false; !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
}

func TestAnyHintsKeepTheMeaning(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	number := func() uint32 { return []uint32{random.Uint32N(3), random.Uint32N(10), 1<<32 - 1}[random.IntN(3)] }
	numbers := func() (list []uint32) {
		for range random.IntN(4) {
			list = append(list, number())
		}
		return list
	}
	want := written(t, shader, ir.Order{})
	for i := range testenv.Rounds(300) {
		hints := ir.Order{
			Symbols:           [][]uint32{numbers(), numbers(), numbers()},
			MetadataKinds:     []string{"", "é", "é", "hint", "dbg"}[random.IntN(6):],
			UnsortedConstants: i%2 == 0, FastExceptions: numbers(),
		}
		for range 40 {
			hints.UseLists = append(hints.UseLists, ir.UseList{Function: random.IntN(4) - 1, Block: number() == 0, Value: number(), Indexes: numbers()})
		}
		code := written(t, shader, hints)
		m, _ := readModule(t, sample{fmt.Sprint(hints), code})
		got, _ := write.Module(m, ir.Order{})
		if wantSameBits(t, fmt.Sprint(hints), got, want); i%100 == 0 {
			t.Run("LLVM", func(t *testing.T) { disassembled(t, code) })
		}
	}
}

func TestPlaces(t *testing.T) {
	code, places := write.Module(parsed(t, shader), ir.Order{})
	placed, end := map[int]bool{}, 0
	for _, p := range places {
		if p.Bits.Start < end || p.Bits.Len() <= 0 || p.Bits.End > 8*len(code) {
			t.Errorf("the bits %v follow bit %d", p.Bits, end)
		}
		placed[strings.Count(shader[:p.Text.Start], "\n")], end = true, p.Bits.End
	}
	for i, line := range strings.Split(shader, "\n") {
		if want := strings.Contains(line, " "); placed[i] != want {
			t.Errorf("%q has a place: %v", line, placed[i])
		}
	}
}

// Neither kind of chain is nesting, so neither has a limit.
func TestLongChains(t *testing.T) {
	const links = 100_000
	m := &ir.Module{}
	last, node := m.IntType(8), m.MDString("end")
	for range links {
		s, tuple := m.NewStruct(""), m.NewMetadata(ir.MDTuple)
		s.Fields, s.Opaque, tuple.Operands = []*ir.Type{last}, false, []*ir.Metadata{node, m.MDValue(m.Undef(s))}
		last, node = s, tuple
	}
	m.Variables = []*ir.Global{ir.NewGlobal(m.NewValue(ir.KindVariable, m.PointerType(last, 0)), ir.KindVariable)}
	m.Named = []*ir.NamedMetadata{{Name: "chain", Operands: []*ir.Metadata{node}}}
	code, _ := write.Module(m, ir.Order{})
	if back, _ := readModule(t, sample{"chains", code}); len(back.Metadata) != len(m.Metadata) {
		t.Errorf("%d pieces of metadata were read back, want %d", len(back.Metadata), len(m.Metadata))
	}
}

// FuzzText checks that whatever parses is written, and in a form that can be read.
func FuzzText(f *testing.F) {
	for _, text := range samples(f) {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if m, faults := parse.Module(text, dxil.Declare, dxil.Fields); len(faults) == 0 {
			code, _ := write.Module(m, allHints)
			back, hints := readModule(t, sample{"written", code})
			again, _ := write.Module(back, hints)
			wantSameBits(t, "read and written", again, code)
		}
	})
}
