package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/dxplay/codec"
	"example.com/dxplay/internal/testenv"
)

// game is a folder such as people start from.
type game struct{ root, pixel, small, dll string }

func inGame(t *testing.T) game {
	t.Helper()
	shader := func(code string) string {
		return containerOf(t, "Parts: [ { Name: SHEX, Assembly: \"ps_5_0\\n"+code+"ret\" } ]")
	}
	g := game{root: containerOf(t, rootSignature), pixel: shader(strings.Repeat(`nop\n`, 200)), small: shader("")}
	g.dll = "MZ\x00" + g.root + "DXBC" + g.pixel + g.root + "end"
	inDirectory(t, map[string]string{
		"joined": g.root + g.pixel, "small.cso": g.small, "root.bin": g.root, "two.h": cArray("a", g.root) + cArray("b", g.pixel),
		"cut": "\x00" + g.pixel[:60], "a.zip": "PK\x03\x04\x00",
	})
	must(t, os.MkdirAll("game/bin", 0o777))
	must(t, os.Mkdir("empty", 0o777))
	for name, content := range map[string]string{
		"bin/game.dll": g.dll, "pixel.pdb": string(testenv.ShaderPDB([]byte(g.pixel))), "notes.txt": "Parts", "ci.yml": "on: push",
		"wrong.yaml": "Parts: [ { Name: TOOLONG } ]",
	} {
		must(t, os.WriteFile(filepath.Join("game", name), []byte(content), 0o600))
	}
	return g
}

func TestList(t *testing.T) {
	g := inGame(t)
	file, err := codec.Read([]byte(g.pixel))
	must(t, err)
	crc := file.Identity().Hashes[3].Value
	for _, test := range []struct {
		args, stdin  string
		status       int
		rows, stderr string
	}{
		{"game", "", 0, "game.dll(1) game.dll(2) game.dll(3) pixel.pdb(1)", ""},
		{"--hash " + crc + " game joined two.h", "", 0, "game.dll(2) pixel.pdb(1) joined(2) two.h(2)", ""},
		{"--stage rootsig", g.dll, 0, "<stdin>(1) <stdin>(3)", ""},
		{"--op nop small.cso joined", "", 0, "joined(2)", ""},
		{"absent small.cso", "", 1, "small.cso(1)", "cannot read absent"},
		{"--stage cs game", "", 1, "", "none of the containers matches; there are 4"},
		{"cut", "", 1, "", "cut:0x1: warning: what starts like a container at 0x1 was passed over"},
		{"a.zip", "", 1, "", "a.zip: this is a compressed archive"},
		{"empty", "", 1, "", "compressed data is not searched"},
	} {
		got := run(t, strings.NewReader(test.stdin), strings.Fields("list --json "+test.args)...)
		var listed struct{ Containers []containerJSON }
		must(t, json.Unmarshal([]byte(got.stdout), &listed))
		var rows []string
		for _, row := range listed.Containers {
			rows = append(rows, input{name: filepath.Base(row.File)}.label(row.Index-1))
		}
		if got.status != test.status || strings.Join(rows, " ") != test.rows || !strings.Contains(got.stderr, test.stderr) || test.stderr == "" && got.stderr != "" {
			t.Errorf("%s: status %d, rows %v, and %q", test.args, got.status, rows, got.stderr)
		}
	}
	got := run(t, nil, "list", "--hash", crc[:4], "joined")
	want := "Hash Profile Size Offset Index File crc32 " + crc + " ps_5_0 856 0x5c 2 joined"
	if got := strings.Join(strings.Fields(got.stdout), " "); got != want {
		t.Errorf("the table is %q, want %q", got, want)
	}
}

func TestCommandsOnOuterFiles(t *testing.T) {
	g := inGame(t)
	decoded := func(container string) string {
		text, _ := codec.Decode([]byte(container))
		return text
	}
	replaced := strings.Replace(g.dll, g.pixel, g.small+strings.Repeat("\x00", len(g.pixel)-len(g.small)), 1)
	for _, test := range []struct {
		args, stdin string
		want        result // stderr has this in it
	}{
		{"decode game/bin/game.dll --index 2", "", result{0, decoded(g.pixel), ""}},
		{"decode --index 2", g.dll, result{0, decoded(g.pixel), ""}},
		{"decode game/bin/game.dll", "", result{0, decoded(g.root), "taking the first container"}},
		{"decode game/bin/game.dll --index 4", "", result{1, "", "there is no container 4"}},
		{"decode game/pixel.pdb", "", result{0, decoded(g.pixel), ""}},
		{"decode joined", "", result{0, decoded(g.root + g.pixel), "with all that follows it"}},
		{"decode joined --index 1", "", result{0, decoded(g.root), ""}},
		{"decode cut", "", result{1, "", "it claims 856 bytes and only 60 are left"}},
		{"decode joined --index 1 -o joined", "", result{1, "", "it is also the input"}},
		{"edit joined --index 2 --digest zero -o joined", "", result{1, "", "it is also the input"}},
		{"diff joined game/bin/game.dll --index 1,3", "", result{0, "", ""}},
		{"diff joined game/bin/game.dll --index 2", "", result{0, "", ""}},

		{"check game", "", result{1, "", "wrong.yaml:1:18: error"}},
		{"check game", "", result{1, "", "were passed over: 2"}},
		{"check game/bin/game.dll --index 3", "", result{0, "", ""}},
		{"check game/bin/game.dll --index 4", "", result{1, "", "there is no container 4"}},
		{"check empty", "", result{1, "", "no container was found"}},

		{"replace game/bin/game.dll --index 2 --with small.cso", "", result{0, replaced, ""}},
		{"replace - --index 2 --with small.cso", g.dll, result{0, replaced, ""}},
		{"replace game/bin/game.dll --index 1 --with game/pixel.pdb", "", result{1, "", "764 more than the one it replaces"}},
		{"replace game/bin/game.dll --with small.cso", "", result{1, "", "--index picks one"}},
		{"replace small.cso --with game/bin/game.dll", "", result{1, "", "--with takes one"}},
		{"replace two.h --index 1 --with small.cso", "", result{1, "", "holds no binary container"}},
		{"replace joined --index 2 --with small.cso -o small.cso", "", result{1, "", "it is also the input"}},
		{"replace joined --index 2 --with root.bin -o other", "", result{0, "", "is for rootsig_1_1, and the one it replaces for ps_5_0"}},
		{"replace game/pixel.pdb --with small.cso -o game/pixel.pdb", "", result{0, "", ""}},
		{"decode game/pixel.pdb", "", result{0, decoded(g.small), ""}},

		{"extract --all joined", "", result{2, "", "needs -o"}},
		{"extract --part RTS0 --stage ps joined", "", result{2, "", "go with --all"}},
	} {
		got := run(t, strings.NewReader(test.stdin), strings.Fields(test.args)...)
		if got.status != test.want.status || got.stdout != test.want.stdout || !strings.Contains(got.stderr, test.want.stderr) {
			t.Errorf("%s: status %d, %.60q and %q", test.args, got.status, got.stdout, got.stderr)
		}
	}
}

func TestFilesInAFolderAreTakenForWhatTheyHold(t *testing.T) {
	root := containerOf(t, rootSignature)
	inDirectory(t, map[string]string{
		"-": root, "a#v1=b": root, "notes.txt": "DXBC is the word that starts a container's header",
		"binary.yaml": "a\x00b\x01", "shader.yml": "float4 main() : SV_Target { return 0; }",
	})
	if got := run(t, strings.NewReader(""), "list", "."); got.status != 0 || strings.Count(got.stdout, "rootsig") != 2 {
		t.Errorf("list: %+v", got)
	}
	if got := run(t, strings.NewReader(""), "check", "."); got.status != 0 || !strings.HasSuffix(got.stderr, "passed over: 3\n") {
		t.Errorf("check: %+v", got)
	}
}

func TestJSONRowsLeaveNoLineOpen(t *testing.T) {
	var screen strings.Builder
	rows := &jsonRows{}
	for range 3 {
		if must(t, rows.write(&screen, find{})); !strings.HasSuffix(screen.String(), "\n") {
			t.Fatalf("a message would land after %q", screen.String())
		}
	}
}

func TestExtractAllKeepsEditedFiles(t *testing.T) {
	g := inGame(t)
	extracted := func() (contents []string) {
		if got := run(t, nil, "extract", "--all", "game", "-o", "out"); got.status != 0 {
			t.Fatal(got)
		}
		paths, _ := filepath.Glob("out/*")
		for _, path := range paths {
			data, err := os.ReadFile(path)
			must(t, err)
			contents = append(contents, string(data))
		}
		return slices.Sorted(slices.Values(contents))
	}
	if got := extracted(); !slices.Equal(got, slices.Sorted(slices.Values([]string{g.root, g.pixel}))) {
		t.Fatalf("there are %d files", len(got))
	}
	paths, _ := filepath.Glob("out/*.ps_5_0.dxbc")
	must(t, os.WriteFile(paths[0], []byte("edited"), 0o600))
	if got := extracted(); !slices.Equal(got, slices.Sorted(slices.Values([]string{g.root, g.pixel, "edited"}))) {
		t.Errorf("after an edit there are %d files", len(got))
	}
}

func TestProgressStepsAside(t *testing.T) {
	var screen strings.Builder
	p := &progress{terminal: &screen}
	p.draw("50%")
	_, err := p.around(&screen).Write([]byte("row\n"))
	must(t, err)
	p.draw("")
	if got, want := screen.String(), "50%\r   \rrow\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
