package testenv

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Lit runs a test's RUN lines as LLVM's lit does, with LLVM 22's tools, and
// returns the file that they left in %t. The error is that of the first line to fail.
func Lit(t testing.TB, text string) (built []byte, err error) {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "test"), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	substitutions := []string{"%s", "test", "%t", "built"}
	for _, tool := range []string{"yaml2obj", "obj2yaml", "FileCheck"} {
		substitutions = append(substitutions, tool, "'"+Tool(t, tool+"-22")+"'")
	}
	var script strings.Builder
	for line := range strings.Lines(text) {
		if _, command, ok := strings.Cut(line, "RUN:"); ok { // lit too finds it anywhere in a line
			script.WriteString(command)
		}
	}
	cmd := exec.CommandContext(t.Context(), Tool(t, "bash"), "-exo", "pipefail", "-c", strings.NewReplacer(substitutions...).Replace(script.String()))
	cmd.Dir = dir
	if output, err := cmd.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("%w: %.1500s", err, output)
	}
	return os.ReadFile(filepath.Join(dir, "built"))
}
