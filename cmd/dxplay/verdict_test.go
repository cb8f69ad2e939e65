package main

import (
	"fmt"
	"io"
	"runtime"
	"strings"
	"testing"

	"example.com/dxplay/codec"
)

func TestDenyAndAllow(t *testing.T) {
	inDirectory(t, map[string]string{"unsigned": "Header: { Hash: zero }\n" + rootSignature, "long": "Header: { FileSize: 999 }\n" + rootSignature})
	for args, want := range map[string]result{
		"unsigned":                        {0, "", "note: Header.Hash is zero and not a checksum; only some runtimes accept that, and auto"},
		"unsigned --deny digest-unsigned": {1, "", "warning: Header.Hash"},
		"unsigned long --allow digest-unsigned,file-size": {0, "", ""},
		"unsigned long --allow digest-unsigned":           {1, "", "long:1:"},
		"long --deny digest-unsinged":                     {2, "", "did you mean digest-unsigned?"},
		"long --allow=":                                   {2, "", "the rules are binding-constants, binding-denied, "},
		"long --allow file-size --deny file-size":         {2, "", "both"},
	} {
		got := run(t, nil, strings.Fields("check "+args)...)
		if got.status != want.status || !strings.Contains(got.stderr, want.stderr) || want.stderr == "" && got.stderr != "" {
			t.Errorf("%s: got %+v, want %+v", args, got, want)
		}
	}
}

func TestCheckTakesEveryDocument(t *testing.T) {
	const pixel = "Parts: [ { Name: SFI0 }, { Name: PSV0, PSVInfo: { ShaderStage: 0, Resources: [ { Type: CBV } ] } }, { Name: DXIL, Program: { ShaderKind: 0 } } ]\n"
	inDirectory(t, map[string]string{"a": "Parts: []\n---\n---\nParts: [ { Name: TOOLONG } ]\n", "pair": rootSignature + "---\n" + pixel})
	for args, want := range map[string]result{
		"a":               {1, "", "a:4:18: error"},
		"a --docnum 1":    {0, "", ""},
		"a --json":        {1, `"document": 3`, ""},
		"pair":            {0, "", ""},
		"pair --together": {1, "", `root signature in "pair(1)"`},
	} {
		got := run(t, nil, strings.Fields("check "+args)...)
		if got.status != want.status || !strings.Contains(got.stdout, want.stdout) || !strings.Contains(got.stderr, want.stderr) {
			t.Errorf("%s: got %+v, want %+v", args, got, want)
		}
	}
}

func TestNamesStayOnOneLine(t *testing.T) {
	t.Chdir(t.TempDir())
	const name = "a\nb\r\x1b\u2028"
	for _, args := range [][]string{{"check", name}, {"decode", name}, {"diff", name, "-"}, {"rootsig", name}, {"encode", "-o", name + "/x"}} {
		got := run(t, strings.NewReader("Parts: []"), args...)
		if strings.Count(got.stderr, "\n") != 1 || !strings.Contains(got.stderr, "a\ufffdb\ufffd\ufffd\ufffd") {
			t.Errorf("%q says %q", args, got.stderr)
		}
	}
}

// overlapping is a root signature that binds one register again so many times.
func overlapping(t testing.TB, times int) string {
	text := "Parts: [ { Name: RTS0, RootSignature: { Samplers: [ " + strings.Repeat("{}, ", times+1) + "] } } ]"
	doc := codec.Encode(text, codec.Options{})
	if doc.File == nil {
		t.Fatal(doc.Diagnostics)
	}
	return cArray("a", string(doc.File.Bytes()))
}

func TestRepeatsAreCounted(t *testing.T) {
	const containers, overlaps = 12, 600
	got := run(t, strings.NewReader(strings.Repeat(overlapping(t, overlaps), containers)), "check")
	const shown = linesPerRun + containers - linesPerRun/linesPerContainer
	if lines := strings.Count(got.stderr, "\n"); got.status != exitRefused || lines != shown+1 {
		t.Errorf("got status %d and %d lines, want %d", got.status, lines, shown+1)
	}
	for _, want := range []string{"(and 580 more of rootsig-overlap)", "<stdin>(12):", "(and 599 more of", fmt.Sprint(containers*overlaps-shown, " in all")} {
		if !strings.Contains(got.stderr, want) {
			t.Errorf("%q is missing", want)
		}
	}
}

// heapWatcher notes the objects that are live each time that it is written to.
type heapWatcher struct{ objects []uint64 }

func (w *heapWatcher) Write(p []byte) (int, error) {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	w.objects = append(w.objects, stats.HeapObjects)
	return len(p), nil
}

func TestCheckHoldsOneContainerAtATime(t *testing.T) {
	live := func(containers int) uint64 {
		var w heapWatcher
		(&cli{stdin: strings.NewReader(strings.Repeat(overlapping(t, 500), containers)), stderr: &w}).run(t.Context(), []string{"check"})
		return w.objects[0]
	}
	if few, many := live(1), live(10); many > 2*few {
		t.Errorf("%d objects are live for 1 container, and %d for 10", few, many)
	}
}

func BenchmarkCheckHeavyContainers(b *testing.B) {
	heavy := overlapping(b, 6000)
	for _, count := range []int{4, 40} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			text := strings.Repeat(heavy, count)
			for b.Loop() {
				(&cli{stdin: strings.NewReader(text), stderr: io.Discard}).run(b.Context(), []string{"check"})
			}
		})
	}
}
