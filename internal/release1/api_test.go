package release1

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/dxplay/internal/testenv"

	// With these, go test does not reuse a result from before they changed.
	_ "example.com/dxplay/components"
	_ "example.com/dxplay/static"
	_ "example.com/dxplay/web"
)

func output(t *testing.T, dir, program string, args ...string) string {
	t.Helper()
	var stderr strings.Builder
	command := exec.Command(program, args...)
	command.Dir, command.Stderr = dir, &stderr
	stdout, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", command, err, &stderr)
	}
	return strings.TrimSpace(string(stdout))
}

// breaks lists how the module in dir would break a program written for release 1.
// apidiff tells that by what it prints, not by its status.
func breaks(t *testing.T, dir string) string {
	t.Helper()
	apidiff := output(t, ".", testenv.Tool(t, "go"), "tool", "-n", "apidiff")
	return output(t, dir, apidiff, "-m", "-incompatible", must(filepath.Abs("testdata/api.zip")), "example.com/dxplay")
}

func TestAPIIsCompatible(t *testing.T) {
	if found := breaks(t, testenv.Root(t)); found != "" {
		t.Errorf("these changes break programs written for release 1:\n%s", found)
	}
}

func TestIncompatibleAPIIsNoticed(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, fstest.MapFS{
		"go.mod":         {Data: []byte("module example.com/dxplay\n")},
		"codec/codec.go": {Data: []byte("package codec\nfunc IsLink(s []byte) bool { return false }\n")},
	}); err != nil {
		t.Fatal(err)
	}
	found := breaks(t, dir)
	for _, want := range []string{"IsLink: changed", "Encode: removed", "components: removed", "static: removed", "web: removed"} {
		if !strings.Contains(found, want) {
			t.Errorf("%q is not in:\n%s", want, found)
		}
	}
}
