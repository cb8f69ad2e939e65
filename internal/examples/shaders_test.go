package examples

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/dxplay/codec"
	"example.com/dxplay/internal/testenv"
)

// eachProgram visits the examples, and the solved lessons, that have assembly after a certain line.
func eachProgram(t *testing.T, mark string, visit func(*testing.T, *codec.File)) {
	t.Helper()
	all := slices.Concat(Gallery(), Lessons())
	for _, lesson := range Lessons() {
		all = append(all, Example{Name: "solved " + lesson.Name, Text: testenv.Solve(t, lesson.Name, lesson.Text)})
	}
	all = slices.DeleteFunc(all, func(e Example) bool { return !strings.Contains(e.Text, mark) })
	if len(all) < 4 {
		t.Fatalf("only %d examples have %q", len(all), mark)
	}
	for _, example := range all {
		t.Run(example.Name, func(t *testing.T) { visit(t, encode(t, example.Text).File) })
	}
}

func TestVkd3dCompilesTheShaders(t *testing.T) {
	tool := testenv.Tool(t, "vkd3d-compiler")
	eachProgram(t, "\n    Assembly: |", func(t *testing.T, file *codec.File) {
		path := filepath.Join(t.TempDir(), "shader.dxbc")
		if err := os.WriteFile(path, file.Bytes(), 0o600); err != nil {
			t.Fatal(err)
		}
		output, err := exec.Command(tool, "-o", path+".spv", path).CombinedOutput()
		if spirv, _ := os.ReadFile(path + ".spv"); err != nil || len(spirv) == 0 {
			t.Errorf("%v: %s", err, output)
		}
	})
}

func TestLLVMVerifiesTheModules(t *testing.T) {
	tool := testenv.Tool(t, "opt-15")
	eachProgram(t, "\n      Assembly: |", func(t *testing.T, file *codec.File) {
		parts := file.Parts()
		part := parts[slices.IndexFunc(parts, func(p codec.Part) bool { return p.Name == "DXIL" })]
		module, _ := file.Find(part.Field.Path() + ".Program.Bitcode")
		cmd := exec.Command(tool, "-opaque-pointers=0", "-verify", "-S")
		cmd.Stdin = bytes.NewReader(file.Bytes()[module.Bytes().Start:module.Bytes().End])
		if output, err := cmd.CombinedOutput(); err != nil || !bytes.Contains(output, []byte("define void @main()")) {
			t.Errorf("%v: %s", err, output)
		}
	})
}

func TestVertexAndPixelShadersFit(t *testing.T) {
	for _, language := range []string{"model-5", "dxil"} {
		var members []codec.Member
		for _, name := range []string{language + "-vertex.yaml", language + "-pixel.yaml"} {
			members = append(members, codec.Member{Name: name, File: encode(t, named(t, name).Text).File})
		}
		if found := slices.Concat(codec.CheckTogether(members)...); len(found) > 0 {
			t.Errorf("%s: %+v", language, found)
		}
	}
}
