package write_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/dxplay/codec/internal/bitstream"
	"example.com/dxplay/codec/internal/dxil"
	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/ir/parse"
	"example.com/dxplay/codec/internal/ir/printer"
	"example.com/dxplay/codec/internal/ir/read"
	"example.com/dxplay/codec/internal/ir/write"
	"example.com/dxplay/internal/testenv"
)

type sample struct {
	name string
	code []byte
}

// corpus returns the bitcode of each DXIL, ILDB and STAT part, once.
func corpus(t testing.TB) (samples []sample) {
	t.Helper()
	seen := map[string]bool{}
	for _, file := range testenv.Bitcodes(t) {
		if !seen[string(file.Data)] {
			seen[string(file.Data)] = true
			samples = append(samples, sample{file.Name, file.Data})
		}
	}
	return samples
}

// entries describes each block, abbreviation and record on a line.
func entries(code []byte) (lines []string) {
	for r := bitstream.NewReader(code); r.Next() != bitstream.Done; {
		switch r.Kind {
		case bitstream.Record:
			lines = append(lines, fmt.Sprintf("block %d: record %d %v with abbreviation %d", r.Block, r.Code, r.Ops, r.AbbrevID))
		case bitstream.Define:
			lines = append(lines, fmt.Sprintf("block %d: abbreviation %v", r.Block, r.Abbrev))
		default:
			lines = append(lines, fmt.Sprintf("block %d: its start or end", r.Block))
		}
	}
	return lines
}

func wantSameBits(t *testing.T, name string, got, want []byte) {
	t.Helper()
	if bytes.Equal(got, want) {
		return
	}
	a, b := append(entries(got), "nothing"), append(entries(want), "nothing")
	i := 0
	for i < min(len(a), len(b))-1 && a[i] == b[i] {
		i++
	}
	t.Errorf("%s: %d bytes, want %d; entry %d is\n%.300s, want\n%.300s", name, len(got), len(want), i, a[i], b[i])
}

func readModule(t testing.TB, s sample) (*ir.Module, ir.Order) {
	t.Helper()
	m, order, err := read.Module(s.code)
	if err != nil {
		t.Fatalf("%s: %v", s.name, err)
	}
	order, _ = write.Fit(m, order, s.code)
	return m, order
}

func printed(t testing.TB, m *ir.Module) string {
	t.Helper()
	text, err := printer.Module(m, dxil.Comment)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func parsed(t testing.TB, text string) *ir.Module {
	t.Helper()
	m, faults := parse.Module(text, dxil.Declare, dxil.Fields)
	if len(faults) > 0 {
		t.Fatalf("%.600s", fmt.Sprint(faults))
	}
	return m
}

// madeByDXC tells Mesa's modules by the name that they give their compiler.
func madeByDXC(m *ir.Module) bool {
	return !slices.ContainsFunc(m.Metadata, func(md *ir.Metadata) bool { return strings.HasPrefix(md.String, "Mesa") })
}

func TestCorpusGivesTheSameBits(t *testing.T) {
	for _, s := range corpus(t) {
		m, order := readModule(t, s)
		if !madeByDXC(m) {
			continue
		}
		code, _ := write.Module(m, order)
		wantSameBits(t, s.name, code, s.code)
		code, _ = write.Module(parsed(t, printed(t, m)), order)
		wantSameBits(t, s.name+" by way of its text", code, s.code)
	}
}

func BenchmarkLargestModule(b *testing.B) {
	m, order := readModule(b, sample{"largest", testenv.LargestBitcode(b)})
	b.ReportAllocs()
	for b.Loop() {
		write.Module(m, order)
	}
}
