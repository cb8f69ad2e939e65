//go:build !js

package codec_test

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"example.com/dxplay/codec"
	"example.com/dxplay/internal/testenv"
)

func TestLitTestGivesOurBytesOrSaysWhyNot(t *testing.T) {
	if testing.Short() {
		t.Skip("skipped: runs yaml2obj")
	}
	files := map[string][]byte{"a name like a command": encode(t, part("Name: ISG1, Signature: { Parameters: [ { Name: 'RUN: rm' } ] }"))}
	for _, s := range samples(t) {
		files[s.name] = encode(t, s.text)
	}
	for _, real := range testenv.RealContainers(t) {
		if len(real.Data) < 3000 {
			files[real.Name] = real.Data
		}
	}
	exact := 0
	for name, data := range files {
		text, losses := read(t, data).LitTest()
		if len(losses) > 0 {
			if losses[0].Level == codec.Warning && !strings.Contains(text, "cannot express") {
				t.Errorf("%s: the test does not tell of %s", name, show(losses))
			}
			continue
		}
		if exact++; !bytes.Equal(mustLLVM(t, "yaml2obj", []byte(text)), data) || strings.Count(text, "RUN:") != 2 {
			t.Errorf("%s: yaml2obj gives other bytes for\n%s", name, text)
		}
	}
	if exact < 10 {
		t.Errorf("only %d tests are exact", exact)
	}
}

func TestCHeaderCompiles(t *testing.T) {
	if testing.Short() {
		t.Skip("skipped: runs a C compiler")
	}
	data := encode(t, samples(t)[0].text)
	source := read(t, data).CHeader(`C:\my shaders\2d blur-é.ps.cso`) +
		"#include <stdio.h>\nint main(void) { return !fwrite(g_2d_blur, sizeof g_2d_blur, 1, stdout); }\n"
	path := filepath.Join(t.TempDir(), "main")
	if err := os.WriteFile(path+".c", []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	if output, err := exec.Command(testenv.Tool(t, "cc"), "-std=c89", "-Wall", "-Werror", "-o", path, path+".c").CombinedOutput(); err != nil {
		t.Fatal(fmt.Errorf("%w: %s", err, output))
	}
	output, _ := exec.Command(path).Output()
	sameBytes(t, output, data)
}
