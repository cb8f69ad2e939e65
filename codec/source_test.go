package codec_test

import (
	"bytes"
	"crypto/md5"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/dxplay/codec"
	"example.com/dxplay/internal/testenv"
)

// debugBuilds visits the real shaders that have a part.
func debugBuilds(t *testing.T, part string, visit func(t *testing.T, file *codec.File, data []byte)) {
	visited := 0
	for _, shader := range testenv.RealContainers(t) {
		if !bytes.Contains(shader.Data, []byte(part)) {
			continue
		}
		file, err := codec.Read(shader.Data)
		if err != nil {
			t.Fatal(err)
		}
		if i := slices.IndexFunc(file.Parts(), func(p codec.Part) bool { return p.Name == part }); i >= 0 {
			visited++
			t.Run(shader.Name, func(t *testing.T) { visit(t, file, file.Parts()[i].Data) })
		}
	}
	if visited == 0 {
		t.Fatalf("no real shader has %s", part)
	}
}

func TestSourceLinesAgreeWithTheListing(t *testing.T) {
	debugBuilds(t, "ILDB", func(t *testing.T, file *codec.File, _ []byte) {
		lines, notes := file.SourceLines()
		if notes = append(notes, file.Sources().Notes...); notes != nil || lines == nil {
			t.Fatalf("%d lines, and the notes %q", len(lines), notes)
		}
		text, _ := codec.DecodeAssembly(file.Bytes())
		doc := codec.Encode(text, codec.Options{})
		for i := 0; i < len(lines); i += 1 + len(lines)/16 {
			token, _ := doc.TokenOf((lines[i].Bits.Start + 7) / 8)
			listed, _, _ := strings.Cut(text[token.Text.Start:], "\n")
			if strings.Contains(listed, "; line:") && !strings.Contains(listed, fmt.Sprintf("; line:%d ", lines[i].Line)) {
				t.Errorf("%q is given line %d", listed, lines[i].Line)
			}
		}
	})
}

func TestSPDBAgreesWithLLVM(t *testing.T) {
	pdbutil := testenv.Tool(t, "llvm-pdbutil-22")
	debugBuilds(t, "SPDB", func(t *testing.T, file *codec.File, data []byte) {
		path := filepath.Join(t.TempDir(), "a.pdb")
		if err := os.WriteFile(path, data, 0o600); err != nil {
			t.Fatal(err)
		}
		dump, err := exec.CommandContext(t.Context(), pdbutil, "dump", "-l", path).Output()
		if err != nil {
			t.Fatal(err)
		}
		sources := file.Sources()
		for _, source := range sources.Files {
			if want := fmt.Sprintf("%s (MD5: %X)", source.Name, md5.Sum([]byte(source.Text))); !bytes.Contains(dump, []byte(want)) {
				t.Errorf("LLVM does not list %s", want)
			}
		}
		var got, want []string
		for _, row := range regexp.MustCompile(`(\d+ [0-9A-F]{8}) !`).FindAllSubmatch(dump, -1) {
			want = append(want, string(row[1]))
		}
		program := file.Parts()[slices.IndexFunc(file.Parts(), func(p codec.Part) bool { return p.Name == "SHEX" })]
		lines, notes := file.SourceLines()
		for _, line := range lines {
			got = append(got, fmt.Sprintf("%d %08X", line.Line, line.Bits.Start/8-program.Bytes.Start-8))
		}
		if want == nil || !slices.Equal(got, want) || notes != nil || sources.Notes != nil {
			t.Errorf("got %q with the notes %q and %q; want %q", got, notes, sources.Notes, want)
		}
	})
}
