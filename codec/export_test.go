//go:build !js

package codec_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"example.com/dxplay/internal/testenv"
)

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
