package codec_test

import (
	"bytes"
	"crypto/md5"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/dxplay/codec"
	"example.com/dxplay/codec/internal/dxil/asm"
	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/internal/testenv"
)

const computeModule = `target triple = "dxil-ms-dx"

define void @main() {
  %1 = add i32 1, 2
  ret void
}

!dx.version = !{!0}
!dx.shaderModel = !{!1}

!0 = !{i32 1, i32 2}
!1 = !{!"cs", i32 6, i32 2}
`

var (
	debugModule      = computeModule + "!dx.source.args = !{!0}\n"
	reflectionModule = regexp.MustCompile(`(?s)define (.*?) {.*?}`).ReplaceAllString(computeModule, "declare $1")
)

// debugBuild returns a container with all three modules, whose header for DXIL has a version that the module does not state.
func debugBuild(t *testing.T, includesSource string) *codec.File {
	t.Helper()
	part := func(name, module string) string {
		return "  - Name: " + name + "\n    Program:\n      DXILMinorVersion: 7\n      Assembly: |\n        " + strings.ReplaceAll(module, "\n", "\n        ") + "\n"
	}
	text := "Parts:\n  - Name: HASH\n    Hash: {IncludesSource: " + includesSource + ", Digest: auto}\n" +
		part("STAT", reflectionModule) + part("ILDB", debugModule) + part("DXIL", computeModule)
	doc := codec.Encode(text, codec.Options{})
	if doc.File == nil {
		t.Fatal(show(doc.Diagnostics))
	}
	return doc.File
}

const programHeaderSize = 24

func TestAssembleIntoPicksTheModule(t *testing.T) {
	edit := strings.NewReplacer("i32 1, 2", "i32 1, 3").Replace
	for _, c := range []struct{ name, includesSource, listing, changes, says string }{
		{"unchanged", "false", computeModule, "", ""},
		{"unchanged debug module", "true", debugModule, "", ""},
		{"program", "false", edit(computeModule), "HASH DXIL", "ILDB, which no longer matches"},
		{"program, with the other hashed", "true", edit(computeModule), "DXIL", "ILDB, which no longer matches"},
		{"debug module", "false", edit(debugModule), "ILDB", "DXIL, which is what runs, no longer matches"},
		{"debug module, hashed", "true", edit(debugModule), "HASH ILDB", "DXIL, which is what runs, no longer matches"},
		{"reflection", "false", reflectionModule + "!more = !{!0}\n", "STAT", "replaces the reflection"},
	} {
		t.Run(c.name, func(t *testing.T) {
			before := debugBuild(t, c.includesSource)
			after, diagnostics := before.Assemble(c.listing)
			if said := show(diagnostics); after == nil || !strings.Contains(said, c.says) || c.says == "" && strings.Contains(said, "no longer") {
				t.Fatalf("got\n%s\nwant %q", said, c.says)
			}
			var changed []string
			for _, p := range after.Parts() {
				if !bytes.Equal(p.Data, dataOfPart(before, p.Name)) {
					changed = append(changed, p.Name)
				}
				if p.Name != "HASH" && p.Data[12] != 7 {
					t.Errorf("%s has lost its header's version", p.Name)
				}
			}
			sameText(t, strings.Join(changed, " "), c.changes)
			hashed := map[string]string{"false": "DXIL", "true": "ILDB"}[c.includesSource]
			if want := md5.Sum(dataOfPart(after, hashed)[programHeaderSize:]); !bytes.Equal(dataOfPart(after, "HASH")[4:], want[:]) {
				t.Error("HASH is stale")
			}
		})
	}
}

func TestTheHeaderFollowsANewShaderModel(t *testing.T) {
	file, diagnostics := debugBuild(t, "false").Assemble(strings.Replace(computeModule, "i32 6, i32 2", "i32 6, i32 5", 1))
	if file == nil || dataOfPart(file, "DXIL")[0] != 0x65 {
		t.Errorf("the header is not that of 6.5:\n%s", show(diagnostics))
	}
}

func TestDisassembleShowsTheDebugModule(t *testing.T) {
	file := debugBuild(t, "true")
	for part, want := range map[string]string{"": "!dx.source.args", "DXIL": computeModule, "STAT": reflectionModule} {
		if text, diagnostics := file.Disassemble(part); !strings.Contains(text, want) || !strings.Contains(text, "(includes source)") || diagnostics != nil {
			t.Errorf("%q gives\n%s%s", part, text, show(diagnostics))
		}
	}
}

func TestModulesAsPeopleSaveThem(t *testing.T) {
	listing := computeModule + "!source = !{!2}\n!2 = !{!\"#endif [[vk::x(a=1)]] {\"}\n"
	want := assembled(t, listing)
	for name, text := range map[string]string{
		"plain":        listing,
		"from Windows": "\ufeff" + strings.ReplaceAll(";\n;\n; Input signature:\n"+listing, "\n", "\r\n"),
		"indented":     "\n   " + strings.ReplaceAll(listing, "\n", "\n\t"),
		"from /Fh":     "#if 0\n" + listing + "#endif\n",
	} {
		if !codec.IsListing(text) || !bytes.Equal(assembled(t, text).Bytes(), want.Bytes()) {
			t.Errorf("%s: is not taken for the same listing", name)
		}
		if doc := codec.Encode(codec.DecodeListing(text), codec.Options{}); doc.File == nil || !bytes.Equal(doc.File.Bytes(), want.Bytes()) {
			t.Errorf("%s: its YAML gives other bytes:\n%s", name, show(doc.Diagnostics))
		}
	}
	if bitcode := string(dataOfPart(want, "DXIL")[programHeaderSize:]); !bytes.Equal(assembled(t, bitcode).Bytes(), want.Bytes()) {
		t.Error("bare bitcode gives another container")
	}
	for _, text := range []string{"%YAML 1.2\n---\n", "!dxcontainer\nParts: []\n", "target: x\n", "define the word", "; only\n", "@echo off\n"} {
		if codec.IsListing(text) {
			t.Errorf("%q is taken for a listing", text)
		}
	}
}

func TestWhatCannotBeAssembledAsDXIL(t *testing.T) {
	const fxc = "ps_5_0\nret\n"
	for _, c := range []struct {
		assemble   func(string) (*codec.File, []codec.Diagnostic)
		text, says string
		line       int
	}{
		{codec.Assemble, strings.Replace(computeModule, "i32 1, 2", "i32 %lost, 2", 1), "%lost", 4},
		{codec.Assemble, "\ntraget" + computeModule[len("target"):], "traget", 2},
		{codec.Assemble, "BC\xc0\xde\x21\x0c", "the bitcode cannot be read", 1},
		{assembled(t, fxc).Assemble, computeModule, "so one of DXIL cannot replace it", 0},
		{assembled(t, computeModule).Assemble, fxc, "the container's program is DXIL", 0},
	} {
		if file, found := c.assemble(c.text); file != nil || !strings.Contains(found[0].Message, c.says) || found[0].Line != c.line {
			t.Errorf("got\n%s\nwant %q on line %d", show(found), c.says, c.line)
		}
	}
}

// dxcSections returns a listing's module, and those of its comments that Disassemble has too.
func dxcSections(listing string) string {
	listing = regexp.MustCompile(`[ \r]+\n`).ReplaceAllString(listing, "\n")
	comments, module, _ := strings.Cut(listing, "\ntarget datalayout")
	tables := regexp.MustCompile(`(?m)^; (Note: |Name .* (Used|Count)$).*\n(; .*\n)*|^; shader .*\n`).FindAllString(comments+"\n", -1)
	return strings.Join(tables, "") + strings.TrimSpace(module)
}

func TestListingsAreThoseOfDXC(t *testing.T) {
	for _, file := range testenv.Corpus(t, "programs/*/*.dxil") {
		if want, err := os.ReadFile(strings.TrimSuffix(file.Path, "dxil") + "asm"); err == nil {
			t.Run(file.Name, func(t *testing.T) {
				got, _ := read(t, file.Data).Disassemble("")
				sameText(t, dxcSections(got), dxcSections(string(want)))
			})
		}
	}
}

func TestUnchangedModulesGiveTheSameFile(t *testing.T) {
	for _, found := range testenv.Sample(testenv.Corpus(t, "programs/*/*.dxil")) {
		file := read(t, found.Data)
		for _, p := range file.Parts() {
			if !slices.Contains([]string{"DXIL", "ILDB", "STAT"}, p.Name) || len(p.Data) > 20_000 {
				continue
			}
			text, diagnostics := file.Disassemble(p.Name)
			again, _ := file.Assemble(text)
			if announced := strings.Contains(show(diagnostics), "other bits"); again == nil || bytes.Equal(again.Bytes(), file.Bytes()) == announced {
				t.Errorf("%s: %s is not put back as announced:\n%s", found.Name, p.Name, show(diagnostics))
			}
		}
	}
}

func TestListingOfADamagedModuleSaysWhatItLoses(t *testing.T) {
	sound, _ := codec.Assemble(computeModule)
	start, said := bytes.Index(sound.Bytes(), []byte("BC\xC0\xDE")), map[codec.Level]int{}
	for bit := 8 * start; bit < 8*len(sound.Bytes()); bit += testenv.Stride() {
		data := slices.Clone(sound.Bytes())
		data[bit/8] ^= 1 << (bit % 8)
		damaged, _ := codec.Read(data)
		listing, found := damaged.Disassemble("")
		if len(found) > 0 {
			said[found[0].Level]++
		} else if again, _ := damaged.Assemble(listing); again == nil || !bytes.Equal(again.Bytes()[start:], data[start:]) {
			t.Errorf("bit %d is lost in silence", bit)
		}
	}
	if said[codec.Error] == 0 || said[codec.Note] == 0 {
		t.Errorf("the levels are %v", said)
	}
}

func TestListingNotesAForeignEncoding(t *testing.T) {
	sound, _ := codec.Assemble(computeModule)
	code, _ := sound.Parts()[len(sound.Parts())-1].Bitcode()
	for padding, want := range map[string]int{"": 0, "\x00\x00\x00\x00": 1} {
		file, _ := codec.Assemble(string(code) + padding)
		if _, found := file.Disassemble(""); len(found) != want {
			t.Errorf("%d bytes of padding give %s", len(padding), show(found))
		}
	}
}

func TestUnsortedConstantsOfAFunctionAreKept(t *testing.T) {
	// With no constant outside the function, only its body shows the order.
	const text = "define float @main(float %x, i32 %i) {\n%a = fadd float %x, 1.0\n%b = add i32 %i, 2\nret float %a\n}\n"
	unsorted := asm.Assemble(text, ir.Order{UnsortedConstants: true}).Code()
	if bytes.Equal(unsorted, asm.Assemble(text, ir.Order{}).Code()) {
		t.Fatal("sorting changes nothing")
	}
	file, _ := codec.Assemble(string(unsorted))
	if again, found := file.Assemble(text); again == nil || !bytes.Equal(again.Bytes(), file.Bytes()) {
		t.Errorf("its own listing changes the container:\n%s", show(found))
	}
}
