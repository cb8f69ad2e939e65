package parse_test

import (
	"bytes"
	"strings"
	"testing"

	"example.com/dxplay/codec/internal/dxil"
	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/ir/parse"
	"example.com/dxplay/codec/internal/ir/printer"
	"example.com/dxplay/codec/internal/ir/read"
	"example.com/dxplay/codec/internal/ir/write"
	"example.com/dxplay/internal/testenv"
)

func mustParse(t testing.TB, text string) *ir.Module {
	t.Helper()
	m, faults := parse.Module(text, dxil.Declare, dxil.Fields)
	for _, f := range faults {
		t.Errorf("at %q: %s", text[f.Start:min(f.End+20, len(text))], f.Message)
	}
	if m == nil {
		t.FailNow()
	}
	return m
}

func mustPrint(t testing.TB, m *ir.Module) string {
	t.Helper()
	text, err := printer.Module(m, dxil.Comment)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func sameLines(t testing.TB, got, want string) {
	t.Helper()
	gotLines, wantLines := strings.Split(got+"\nthe end", "\n"), strings.Split(want+"\nthe end", "\n")
	for i := range min(len(gotLines), len(wantLines)) {
		if gotLines[i] != wantLines[i] {
			t.Fatalf("line %d is\n%s\nwant\n%s", i+1, gotLines[i], wantLines[i])
		}
	}
}

func TestDXCListings(t *testing.T) {
	found := 0
	for _, file := range testenv.Sample(testenv.Corpus(t, "programs/*/*.asm")) {
		text := string(file.Data)
		if start := strings.Index(text, "target datalayout"); start >= 0 {
			found++
			t.Run(file.Name, func(t *testing.T) {
				want := strings.ReplaceAll(strings.TrimRight(text[start:], "\x00\r\n"), "\r", "")
				sameLines(t, strings.TrimSpace(mustPrint(t, mustParse(t, text))), want)
			})
		}
	}
	if found == 0 {
		t.Error("no listing is of DXIL")
	}
}

func TestTextOfEveryModuleGivesItBack(t *testing.T) {
	for _, file := range testenv.Bitcodes(t) {
		t.Run(file.Name, func(t *testing.T) {
			original, order, err := read.Module(file.Data)
			if err != nil {
				t.Fatal(err)
			}
			text := mustPrint(t, original)
			parsed := mustParse(t, text)
			sameLines(t, mustPrint(t, parsed), text)
			got, _ := write.Module(parsed, order)
			if want, _ := write.Module(original, order); !bytes.Equal(got, want) {
				t.Error("the text gives other bits than the module that it came from")
			}
		})
	}
}

func BenchmarkLargestModule(b *testing.B) {
	largest := testenv.LargestBitcode(b)
	m, _, err := read.Module(largest)
	if err != nil {
		b.Fatal(err)
	}
	text := mustPrint(b, m)
	b.SetBytes(int64(len(text)))
	b.ReportAllocs()
	for b.Loop() {
		mustParse(b, text)
	}
}
