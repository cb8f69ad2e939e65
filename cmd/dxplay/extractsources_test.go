package main

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/dxplay/internal/testenv"
)

// filesHere returns the regular files under the working directory.
func filesHere(t *testing.T) map[string]string {
	t.Helper()
	files := map[string]string{}
	must(t, filepath.WalkDir(".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() {
			return err
		}
		text, err := os.ReadFile(path)
		files[filepath.ToSlash(path)] = string(text)
		return err
	}))
	return files
}

func TestExtractSourcesStaysInItsFolder(t *testing.T) {
	names := [][2]string{ // as stored, and as written
		{"main.hlsl", "main.hlsl"},
		{"MAIN.hlsl", "MAIN.2.hlsl"},
		{`.\lib\a.h`, "lib/a.h"},
		{"LIB/b.h", "lib/b.h"},
		{"lib", "lib.2"},
		{"main.hlsl/c.h", "main.3.hlsl/c.h"},
		{"../../up.h", "__/__/up.h"},
		{"/etc/root.h", "etc/root.h"},
		{`C:\game\d.h`, "C/game/d.h"},
		{`\\?\C:\e.h`, "C/e.h"},
		{`\\server\share\f.h`, "server/share/f.h"},
		{"nul.txt", "_nul.txt"},
		{"COM1 .h/aux", "_COM1 .h/_aux"},
		{"a\x00b\x1b\xff:c. ", "a_b___c_"},
		{".git/config", "_git/config"},
		{"", "_"},
		{strings.Repeat("é", 200) + "x.h", strings.Repeat("é", 58) + "x.h"},
		{"Compiler-Arguments.txt", "Compiler-Arguments.2.txt"},
		{"linked/g.h", "linked.2/g.h"},
		{"dangling.h", "dangling.2.h"},
		{"mine.h", "mine.2.h"},
	}
	want := map[string]string{"out/mine.h": "edited", "out/compiler-arguments.txt": "-E\nmain\n-DFAST\n-D\nTAPS=4\nmain.hlsl\n"}
	var files []string
	for _, name := range names {
		want["out/"+name[1]] = name[0] + "\r\n\x00\xff"
		files = append(files, name[0], want["out/"+name[1]])
	}
	shader := containerOf(t, testenv.DebugBuild(1, files...))
	inDirectory(t, nil)
	must(t, os.Mkdir("out", 0o700))
	must(t, os.WriteFile("out/mine.h", []byte("edited"), 0o600))
	must(t, os.Symlink("..", "out/linked"))
	must(t, os.Symlink("../made.h", "out/dangling.h"))
	for range 2 { // the second time, all are there already
		got := run(t, strings.NewReader(shader), "extract", "--sources", "-o", "out")
		if got.status != 0 || strings.Count(got.stdout, "\n") != len(names)+1 || !strings.Contains(got.stderr, `"nul.txt" is written as`) {
			t.Errorf("got %+v", got)
		}
		if got := filesHere(t); !maps.Equal(got, want) {
			t.Errorf("got %q\nwant %q", got, want)
		}
	}
}

func TestExtractSourcesRefuses(t *testing.T) {
	inDirectory(t, nil)
	for args, want := range map[string]string{
		"extract --sources -o out":             "no debug data",
		"extract --sources":                    "needs -o FOLDER",
		"extract --sources --part DXIL -o out": "part sources",
	} {
		if got := run(t, strings.NewReader(rootSignature), strings.Fields(args)...); got.status == 0 || !strings.Contains(got.stderr, want) {
			t.Errorf("%s: got %+v", args, got)
		}
	}
	if _, err := os.Stat("out"); err == nil {
		t.Error("a refusal left a folder")
	}
}

func TestExtractSourcesOfFxcPDB(t *testing.T) {
	shader := testenv.Corpus(t, "real/*/VertexShader1.cso")[0]
	pdb := run(t, strings.NewReader(string(shader.Data)), "extract", "--part", "SPDB").stdout
	inDirectory(t, nil)
	for _, command := range []string{"summary", "check", "list"} {
		if got := run(t, strings.NewReader(pdb), command); got.status != 1 || !strings.Contains(got.stderr, "'dxplay extract --sources' saves them") {
			t.Errorf("%s: got %+v", command, got)
		}
	}
	got := run(t, strings.NewReader(pdb), "extract", "--sources", "-o", ".")
	if arguments := filesHere(t)[argumentsFile]; !strings.HasSuffix(got.stdout, "VertexShader1.hlsl\n") || !strings.HasPrefix(arguments, "/Zi\n/Od\n/T\nvs_5_1\n/E\nmain\n") {
		t.Errorf("got %+v and the arguments %q", got, arguments)
	}
}
