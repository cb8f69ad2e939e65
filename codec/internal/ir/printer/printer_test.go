package printer

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/dxplay/codec/internal/dxil"
	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/ir/parse"
	"example.com/dxplay/codec/internal/ir/read"
	"example.com/dxplay/codec/internal/listing"
	"example.com/dxplay/internal/testenv"
)

func TestSamplesPrintAsTheyAreWritten(t *testing.T) {
	for _, name := range []string{"instructions.ll", "debug.ll"} {
		t.Run(name, func(t *testing.T) {
			want, err := os.ReadFile(filepath.Join("testdata", name))
			if err != nil {
				t.Fatal(err)
			}
			m, faults := parse.Module(string(want), dxil.Declare, dxil.Fields)
			if len(faults) > 0 {
				t.Fatalf("%s, at %q", faults[0].Message, want[faults[0].Start:faults[0].End])
			}
			got, err := Module(m, nil)
			if err != nil {
				t.Fatal(err)
			}
			gotLines := strings.Split(got, "\n")
			for i, line := range strings.Split(string(want), "\n") {
				if gotLines[i] != line {
					t.Fatalf("line %d is\n%s\nwant\n%s", i+1, gotLines[i], line)
				}
			}
		})
	}
}

func TestStringsHoldNoMacro(t *testing.T) {
	for s, want := range map[string]string{
		"[[A=1]]": `"\5B[A=1]]"`, "[[[A=1]]]": `"[\5B[A=1]]]"`, "[[unroll]] a=1": `"[[unroll]] a=1"`,
		"ends [[A": `"ends \5B[A"`, "é\x7f": `"\C3\A9\7F"`,
	} {
		p := printer{limit: maxSize}
		if p.quoted("", s); string(p.out) != want {
			t.Errorf("%q is %s, want %s", s, p.out, want)
		}
	}
}

func TestLimits(t *testing.T) {
	variable := func(m *ir.Module, init *ir.Value) {
		g := ir.NewGlobal(m.NewValue(ir.KindForward, m.PointerType(init.Type, 0)), ir.KindVariable)
		g.Init, m.Variables = init, append(m.Variables, g)
	}
	for name, c := range map[string]struct {
		build func(m *ir.Module)
		limit int
		want  error
	}{
		"types that double": {func(m *ir.Module) {
			doubled := m.IntType(8)
			for range ir.MaxNesting - 2 {
				doubled = m.StructType([]*ir.Type{doubled, doubled}, false)
			}
			variable(m, m.Undef(doubled))
		}, 1 << 20, errTooLarge},
		"constants that double": {func(m *ir.Module) {
			v := m.Number(m.IntType(8), 1)
			for range ir.MaxNesting - 2 {
				v = m.Constant(&ir.Value{Kind: ir.KindExpr, Op: ir.Add, Type: v.Type, Operands: []*ir.Value{v, v}})
			}
			variable(m, v)
		}, 1 << 20, errTooLarge},
		"a string used often": {func(m *ir.Module) {
			node, long := m.NewMetadata(ir.MDTuple), m.MDString(strings.Repeat("x", 1<<19))
			for range 1 << 19 {
				node.Operands = append(node.Operands, long)
			}
			m.Named = []*ir.NamedMetadata{{Name: "n", Operands: []*ir.Metadata{node}}}
		}, 1 << 20, errTooLarge},
		"many lines": {func(m *ir.Module) { m.Asm = strings.Repeat("\n", listing.MaxLines) }, maxSize, errTooLong},
		"a wide integer": {func(m *ir.Module) {
			variable(m, m.Wide(m.IntType(ir.MaxIntBits), append(make([]uint64, 100_000), 1)))
		}, maxSize, errTooWide},
	} {
		m := &ir.Module{}
		c.build(m)
		if text, err := within(c.limit, "", m, nil); text != "" || !errors.Is(err, c.want) {
			t.Errorf("%s: got %d bytes and %v, want %v", name, len(text), err, c.want)
		}
	}
}

func BenchmarkLargestModule(b *testing.B) {
	largest := testenv.LargestBitcode(b)
	m, _, err := read.Module(largest)
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		text, _ := Module(m, dxil.Comment)
		b.SetBytes(int64(len(text)))
	}
}
