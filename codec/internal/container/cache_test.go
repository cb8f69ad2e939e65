package container_test

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/decode"
	"example.com/dxplay/codec/internal/dxil/outline"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/rules"
	"example.com/dxplay/codec/internal/shader"
	"example.com/dxplay/codec/internal/wire"
	"example.com/dxplay/codec/internal/yamlio"
	"example.com/dxplay/internal/testenv"
)

// generated returns parts of the kinds whose labels are cached, so that the tests need no corpus.
func generated(t testing.TB) (texts []string) {
	paths, _ := filepath.Glob(filepath.Join(testenv.Root(t), "internal/examples/gallery/1[23]-*.yaml"))
	if len(paths) != 2 {
		t.Fatalf("the examples with bitcode and bytecode are %q", paths)
	}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts = append(texts, decoded(t, build(t, string(text), nil).Data))
	}
	return texts
}

func decoded(t testing.TB, data []byte) string {
	im, err := container.Read(data)
	if err != nil {
		t.Fatal(err)
	}
	text, err := decode.Text(im, &problem.List{})
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func parse(t testing.TB, text string) *yamlio.Node {
	documents, _ := yamlio.Documents(text)
	root, _, fault := yamlio.Parse(text, documents[0].Span)
	if fault != nil {
		t.Fatalf("%s in\n%.2000s", fault.Message, text)
	}
	return root
}

func build(t testing.TB, text string, cache *container.Cache) *container.Image {
	return container.Build(parse(t, text), &problem.List{}, cache)
}

// account spells all that can be asked of an image.
func account(im *container.Image) []string {
	if im.Data == nil {
		return nil
	}
	lines := []string{fmt.Sprintf("%x %s", sha256.Sum256(im.Data), im.DigestMode())}
	for _, f := range im.Map() {
		owner, end := im.Owner(f.Bytes.Start)
		lines = append(lines, fmt.Sprint(f.Path(), f.Bytes, f.Value.Type(), f.Traits, f.Doc, owner.Bytes, end, f.Written().Span))
	}
	reread, err := im.Reread()
	if err != nil {
		return lines
	}
	var problems problem.List
	rules.Check(reread, &problems)
	for _, p := range problems.Items {
		if f := reread.Tree.Lookup(p.Subject); f != nil {
			lines = append(lines, fmt.Sprint(f.Path(), f.Extent()))
		}
		lines = append(lines, fmt.Sprint(p.Rule, p.Message, p.Bytes))
	}
	bindings, known := shader.Of(reread).Bindings()
	for _, b := range bindings {
		lines = append(lines, fmt.Sprint(b.Describe(), b.RecordBytes))
	}
	return append(lines, fmt.Sprint(known, shader.Of(reread).Facts()))
}

func sameAccount(t *testing.T, cached, fresh *container.Image) {
	t.Helper()
	got, want := account(cached), account(fresh)
	for i := range min(len(got), len(want)) {
		if got[i] != want[i] {
			t.Fatalf("with a cache: %s\nwithout: %s", got[i], want[i])
		}
	}
	if len(got) != len(want) {
		t.Fatalf("with a cache there are %d lines, and without it %d", len(got), len(want))
	}
}

var hexRow = regexp.MustCompile(`(?m)^ +([0-9A-F]{2} ){15}[0-9A-F]{2}$`)

// edited changes a text in one of the ways that could make a cache stale.
func edited(random *rand.Rand, text string) string {
	before := func(mark, added string) string { return strings.Replace(text, mark, added+mark, 1) }
	switch rows := hexRow.FindAllStringIndex(text, 1<<random.IntN(10)); random.IntN(8) {
	case 0: // moves every part
		return before("  - Name:", fmt.Sprintf("  - { Name: PAD0, Size: %d }\n", random.IntN(9)))
	case 1: // the same bytes under another name
		return strings.NewReplacer("SHEX", "RDEF", "RDEF", "STAT", "STAT", "SHEX", "SHDR", "RDAT", "RDAT", "SHDR").Replace(text)
	case 2:
		return before("\n...", fmt.Sprintf("\nPatches: [ { Truncate: %d } ]", random.IntN(len(text)/4)))
	case 3:
		return before("\n...", fmt.Sprintf("\nPatches: [ { Offset: %d, Bytes: [ 7 ] } ]", random.IntN(len(text)/4)))
	case 4:
		return before("  - Name:", "  - { Nmae: SFI0 }\n")
	default:
		if len(rows) == 0 {
			return text
		}
		at := rows[random.IntN(len(rows))][1] - 1 - 3*random.IntN(16)
		return text[:at] + strconv.Itoa(random.IntN(10)) + text[at+1:]
	}
}

func checkEdits(t *testing.T, texts []string, edits int) {
	random := rand.New(rand.NewPCG(10, 3))
	var cache container.Cache
	for _, original := range texts {
		text, earlier, earlierText := original, build(t, original, &cache), original
		for range edits {
			if random.IntN(2) == 0 {
				text = original
			}
			text = edited(random, text)
			latest := build(t, text, &cache)
			if random.IntN(2) == 0 {
				latest.Map()
			}
			sameAccount(t, earlier, build(t, earlierText, nil)) // an image outlives the builds that follow it
			earlier, earlierText = latest, text
		}
	}
}

func TestCachedBuildsEqualFreshOnes(t *testing.T) { checkEdits(t, generated(t), testenv.Rounds(150)) }

func TestCachedBuildsOfRealShadersEqualFreshOnes(t *testing.T) {
	var texts []string
	for i, file := range testenv.RealContainers(t) {
		if len(file.Data) < 12_000 && (i%4 == 0 || bytes.Contains(file.Data, []byte("RDAT"))) {
			texts = append(texts, decoded(t, file.Data))
		}
	}
	checkEdits(t, testenv.Sample(texts), 8)
}

func TestCachedLabelsAreChargedToTheBudget(t *testing.T) {
	program := func(name string, instructions int) string {
		return "  - { Name: " + name + ", Content: '50000500 00000000" + strings.Repeat("3E000001", instructions) + "' }\n"
	}
	alone := "Parts:\n" + program("SHEX", 2000)
	crowded := "Parts:\n" + program("SHDR", wire.Budget-1000) + program("SHEX", 2000)
	var cache container.Cache
	for _, text := range []string{alone, crowded, alone} {
		cached := build(t, text, &cache)
		if got, want := len(cached.Map()), len(build(t, text, nil).Map()); got != want || got > wire.Budget+20 || got < 2000 {
			t.Errorf("there are %d fields with a cache, and %d without", got, want)
		}
	}
}

func TestCacheKeepsWhatRecentBuildsUsed(t *testing.T) {
	var cache container.Cache
	module := func(text string) *outline.Module {
		reread, err := build(t, text, &cache).Reread()
		if err != nil {
			t.Fatal(err)
		}
		dxil, _ := shader.Of(reread).Program()
		return shader.Of(reread).Module(dxil)
	}
	text := generated(t)[0]
	first := module(text)
	for range 5 {
		build(t, "Prats: []", &cache)
	}
	if module(strings.Replace(text, "Parts:\n", "Parts:\n  - Name: PAD0\n", 1)) != first {
		t.Error("unchanged bitcode was read again")
	}
	build(t, "Parts: []", &cache)
	if module(text) == first {
		t.Error("bitcode was kept although a build did without it")
	}
}

// BenchmarkKey times the steps of a key outside the program of a 111 KB shader, with the text already parsed.
func BenchmarkKey(b *testing.B) {
	ballast := make([]byte, 32<<20) // as the page has, so that collections are as rare
	defer runtime.KeepAlive(ballast)
	for _, name := range []string{"realsigned_complex.blob", "BC6HEncode_EncodeBlockCS.dxbc"} {
		text := decoded(b, testenv.Corpus(b, "real/*/"+name)[0].Data)
		var roots []*yamlio.Node // enough that the cache never has the file's checksum
		for minor := range 3 {
			roots = append(roots, parse(b, strings.Replace(text, "Minor:           0", fmt.Sprint("Minor: ", minor), 1)))
		}
		for _, cache := range []*container.Cache{nil, {}} {
			b.Run(fmt.Sprintf("%s/cached=%t", name, cache != nil), func(b *testing.B) {
				var im *container.Image
				steps := []struct {
					name  string
					run   func(root *yamlio.Node)
					times []time.Duration
				}{
					{name: "bind", run: func(root *yamlio.Node) { container.Bind(root, &problem.List{}) }}, // a share of build
					{name: "build", run: func(root *yamlio.Node) { im = container.Build(root, &problem.List{}, cache) }},
					{name: "map", run: func(*yamlio.Node) { im.Map() }},
					{name: "check", run: func(*yamlio.Node) {
						reread, _ := im.Reread()
						rules.Check(reread, &problem.List{})
					}},
				}
				for key := 0; b.Loop(); key++ {
					for i := range steps {
						start := time.Now()
						steps[i].run(roots[key%len(roots)])
						steps[i].times = append(steps[i].times, time.Since(start))
					}
				}
				b.ReportMetric(float64(len(im.Map())), "fields")
				for _, step := range steps {
					slices.Sort(step.times)
					b.ReportMetric(step.times[len(step.times)/2].Seconds()*1000, step.name+"-ms")
				}
			})
		}
	}
}
