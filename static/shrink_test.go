package static_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"example.com/dxplay/internal/testenv"
)

// shrinkScript shrinks a module in place, and fails if the code, which is most
// of it, compresses little better for that.
const shrinkScript = `
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { editSections, SECTION } from "./module.mjs";
import { shrink } from "./shrink.mjs";

function codeSize(module) {
	let size;
	editSections(module, { [SECTION.code]: (code) => void (size = gzipSync(code).length) });
	return size;
}
const before = readFileSync(process.argv[1]), after = shrink(before);
if (codeSize(after) > 0.9 * codeSize(before)) console.log("the code went from", codeSize(before), "to", codeSize(after));
writeFileSync(process.argv[1], after);
`

func output(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", cmd.Args[0], err, out)
	}
	return strings.TrimSpace(string(out))
}

// A new version of Go may write code or tables that shrink.mjs does not know.
func TestAShrunkProgramStillRuns(t *testing.T) {
	// go test runs this again when the scripts change only if it sees them looked at.
	if _, err := os.ReadDir("."); err != nil {
		t.Fatal(err)
	}
	node, program := testenv.Tool(t, "node"), filepath.Join(t.TempDir(), "exercise.wasm")
	build := exec.CommandContext(t.Context(), "go", "build", "-ldflags=-s -w", "-o", program, "./testdata/exercise")
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	output(t, build)
	if complaint := output(t, exec.CommandContext(t.Context(), node, "--input-type=module", "-e", shrinkScript, program)); complaint != "" {
		t.Error(complaint)
	}

	goRoot := output(t, exec.CommandContext(t.Context(), "go", "env", "GOROOT"))
	run := exec.CommandContext(t.Context(), node, filepath.Join(goRoot, "lib", "wasm", "wasm_exec_node.js"), program)
	run.Env = []string{} // The runtime has room for only a few kilobytes of it.
	var trace strings.Builder
	run.Stderr = &trace
	got, err := run.Output()

	const want = "1001000\n0\n1\n4\n9\n" +
		"runtime error: invalid memory address or nil pointer dereference\n" +
		"runtime error: index out of range [3] with length 0\n" +
		"value method some.type.unnamed called using nil *type pointer\n" +
		"7\n"
	if string(got) != want {
		t.Errorf("it printed\n%swant\n%s", got, want)
	}
	if err == nil || !strings.HasPrefix(trace.String(), "panic: the end\n") || strings.Contains(trace.String(), "fatal") {
		t.Errorf("it ended with %v, and should have failed with only its panic in\n%s", err, &trace)
	}
}
