package source

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/document"
	"example.com/dxplay/codec/internal/part/program"
	"example.com/dxplay/internal/testenv"
)

var (
	twoFiles = []File{{"main.hlsl", "\xEF\xBB\xBFone\r\ntwo\r\n// \xFF"}, {"Lib/Util.hlsli", "a\nb\n"}}
	options  = []string{"E", "main", "Zi", "", "D", "A=1"}
	settings = []string{"hlslFlags", "0xC801", "hlslEntry", "main", "hlslDefines", ` /DA=1 /DB="x y"`}

	debugBuild = testenv.DebugBuild(1, "lib/util.hlsli", "u\n", "main.hlsl", "1\n2\n3\n")
	twoReturns = "  - Name: SHEX\n    Assembly: |\n      ps_5_0\n      nop\n      ret\n"
)

func imageOf(t testing.TB, text string) *container.Image {
	t.Helper()
	d := document.Encode(text, document.Options{})
	if d.File == nil {
		t.Fatalf("cannot encode: %v", d.Diagnostics)
	}
	return d.File.AsRead()
}

func holding(name string, data []byte) string {
	return fmt.Sprintf("Parts:\n  - Name: %s\n    Content: '% x'\n", name, data)
}

func TestSources(t *testing.T) {
	inModule := []File{{"main.hlsl", "1\n2\n3\n"}, {"lib/util.hlsli", "u\n"}}
	const ofModule = "-E main -DFAST -D TAPS=4 main.hlsl"
	const fromFields = `Parts:
  - Name: SRCI
    SourceInfo:
      Names: { Entries: [ { FileName: a.hlsl } ] }
      Contents: { Entries: [ { FileContent: text } ] }
      Args: { Args: [ { Arg: T, Value: ps_6_0 }, { Value: a.hlsl } ] }
`
	stripped := strings.TrimPrefix(testenv.DebugBuild(1, "", ""), "Parts:\n")
	ildb := imageOf(t, debugBuild).Find("ILDB").Data
	srci := makeSRCI(twoFiles, options...)
	tests := []struct {
		name, text      string
		files           []File
		arguments, note string
	}{
		{"ILDB", debugBuild, inModule, ofModule, ""},
		{"older names", strings.ReplaceAll(debugBuild, "dx.source.", "llvm.dbg."), inModule, ofModule, ""},
		{"DXIL", holding("DXIL", ildb), inModule, ofModule, ""},
		{"ILDB without its end", holding("ILDB", ildb[:len(ildb)-16]), inModule, ofModule, ""},
		{"ILDB without its metadata", holding("ILDB", ildb[:program.HeaderSize+40]), nil, "", "ILDB has bitcode that cannot be read"},
		{"SRCI", holding("SRCI", srci) + stripped, twoFiles, "-E main -Zi -D A=1 main.hlsl", ""},
		{"SRCI from its fields", fromFields, []File{{"a.hlsl", "text"}}, "-T ps_6_0 a.hlsl", ""},
		{"SRCI without its end", holding("SRCI", srci[:len(srci)-8]), twoFiles, "-E main -Zi main.hlsl", "list of arguments cannot be read"},
		{"PDBI", holding("PDBI", makePDBI(makeTables(twoFiles, 1, options...))), twoFiles, "-E main -Zi -D A=1 main.hlsl", ""},
		{"SPDB", holding("SPDB", makeSPDB(twoFiles, settings...)), twoFiles, `/Zi /Ges /O2 /E main /D A=1 /D B="x y" main.hlsl`, ""},
		{"SPDB without arguments", holding("SPDB", makeSPDB(twoFiles)), twoFiles, "", "arguments are not stored"},
		{"SPDB that is none", holding("SPDB", srci), nil, "", "SPDB cannot be read"},
		{"SDBG", holding("SDBG", srci), nil, "", "SDBG, the older debug data of fxc, is not read"},
		{"stripped ILDB", "Parts:\n" + stripped, nil, ofModule, "ILDB has no source files"},
		{"ILDN", "Parts: [ { Name: ILDN, DebugName: { DebugName: ab.pdb } } ]", nil, "", `"ab.pdb"`},
		{"nothing", "Parts: []", nil, "", "no debug data"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			got := Of(imageOf(t, test.text))
			if !slices.Equal(got.Files, test.files) || strings.Join(got.Arguments, " ") != test.arguments {
				t.Errorf("got %q and %q", got.Files, got.Arguments)
			}
			expectNote(t, got.Notes, test.note)
		})
	}
}

func expectNote(t *testing.T, notes []string, want string) {
	t.Helper()
	if !strings.Contains(strings.Join(notes, "\n"), want) || want == "" && notes != nil {
		t.Errorf("the notes are %q; want %q", notes, want)
	}
}

func TestLines(t *testing.T) {
	const twice = "0:2 1:1 1:1 0:3 0:2 1:1 1:1 0:3"
	joined := "#line 1\n\n  # line 1 \"lib\\\\util.hlsli\" // included\r\nu\n#line 2 \"main.hlsl\"\n2\n3"
	spdb := holding("SPDB", makeSPDB(twoFiles, settings...))
	tests := []struct{ name, text, lines, note string }{
		{"DXIL borrows from ILDB", debugBuild, twice, ""},
		{"DXIL is edited", strings.Replace(debugBuild, "mul", "shl", 1), "0:2 1:1 1:1 0:3", "other instructions than ILDB"},
		{"#line", testenv.DebugBuild(1, "main.hlsl", joined), "0:6 0:4 0:4 0:7 0:6 0:4 0:4 0:7", ""},
		{"#line that the compiler ignored", testenv.DebugBuild(2, "main.hlsl", "#line 2\n2\n3\n", "lib/util.hlsli", "#line 9 \"x\"\nu\n"), "0:2 1:2 1:2 0:3 0:2 1:2 1:2 0:3", ""},
		{"#line that fits as well as none", testenv.DebugBuild(1, "main.hlsl", "#line 1\n1\n2\n3\n", "lib/util.hlsli", "u\n"), twice, ""},
		{"#line that alone leads to code", testenv.DebugBuild(1, "main.hlsl", "#line 1\n\n2\n3\n", "lib/util.hlsli", "u\n"), "0:3 1:1 1:1 0:4 0:3 1:1 1:1 0:4", ""},
		{"a file is missing", testenv.DebugBuild(1, "main.hlsl", "1\n2\n3\n"), "0:2 0:3 0:2 0:3", "the lines of 4 instructions are not stored"},
		{"no program", holding("SRCI", makeSRCI(twoFiles)), "", "no instruction has"},
		{"SPDB", spdb + twoReturns, "1:2 0:2", ""},
		{"SHEX is longer", spdb + twoReturns + "      ret\n", "1:2 0:2", "may lead to the wrong line"},
		{"SHEX is other", spdb + strings.Replace(twoReturns, "nop", "dcl_temps 1", 1), "", "does not fit SHEX"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			im := imageOf(t, test.text)
			lines, notes := Lines(im, Of(im))
			var got []string
			for _, l := range lines {
				got = append(got, fmt.Sprint(l.File, ":", l.Line))
			}
			if strings.Join(got, " ") != test.lines {
				t.Errorf("got %v; want %s", got, test.lines)
			}
			expectNote(t, notes, test.note)
		})
	}
}

func TestLimits(t *testing.T) {
	zeros := deflated(make([]byte, 1<<20))
	tests := []struct {
		name  string
		data  []byte
		files int
		note  string
	}{
		{"a shared text", makePDBI(makeTables([]File{{"", strings.Repeat("x", 1<<20)}}, 4000)), 64, "more than 64 MiB"},
		{"a shared row", makePDBI(makeTables(twoFiles, maxFiles)), maxFiles, "more than 5000 files"},
		{"a vast size", pack(uint16(0), uint16(1), len(zeros), 1<<30, zeros), 0, "more than 64 MiB"},
		{"a false size", pack(uint16(0), uint16(1), len(zeros), 100, zeros), 0, "does not inflate to the 100 bytes"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			var h haul
			if readPDBI(&h, test.data); len(h.files) != test.files {
				t.Errorf("got %d files; want %d", len(h.files), test.files)
			}
			expectNote(t, h.notes, test.note)
		})
	}
}

// fuzz holds a reader to its limits, and to saying so whenever a cut costs a file.
func fuzz(f *testing.F, read func(*haul, []byte), seeds ...[]byte) {
	for _, seed := range seeds {
		f.Add(seed)
		for size := 4; size < len(seed); size += 4 {
			var h haul
			if read(&h, seed[:size]); len(h.files) < 2 && h.notes == nil {
				f.Errorf("cut to %d bytes, a seed loses a file in silence", size)
			}
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var h haul
		before, size := bytes.Clone(data), 0
		read(&h, data)
		for _, file := range h.files {
			size += len(file.Text)
		}
		if size > maxSize || len(h.files) > maxFiles || len(h.arguments) > maxArguments || !bytes.Equal(data, before) {
			t.Errorf("got %d bytes in %d files and %d arguments, or changed the data", size, len(h.files), len(h.arguments))
		}
	})
}

func FuzzSRCI(f *testing.F) { fuzz(f, readSRCI, makeSRCI(twoFiles, options...)) }
func FuzzSPDB(f *testing.F) { fuzz(f, readSPDB, makeSPDB(twoFiles, settings...)) }

func FuzzPDBI(f *testing.F) {
	tables := makeTables(twoFiles, 1, options...)
	fuzz(f, readPDBI, makePDBI(tables), pack(0, len(tables), len(tables), tables))
}

func FuzzModule(f *testing.F) {
	fuzz(f, func(h *haul, data []byte) {
		readModule(h, data)
		readInstructions(data[min(program.HeaderSize, len(data)):])
	}, imageOf(f, debugBuild).Find("ILDB").Data)
}
