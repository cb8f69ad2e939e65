package main

import (
	"encoding/base64"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"example.com/dxplay/codec"
)

const debugBuild = `# a comment
Parts:
  - Name: ILDN
    DebugName: { DebugName: secret.pdb }
  - Name: DXIL
    Program: { DXIL: 42 43 C0 DE }
`

const strippedBuild = `# a comment
Parts:
  - Name: DXIL
    Program: { DXIL: 42 43 C0 DE }
`

// A step is a command line and what it must give. Its standard error must hold stderr.
type step struct {
	args, stdin    string
	status         int
	stdout, stderr string
}

func runSteps(t *testing.T, steps []step) {
	t.Helper()
	for _, s := range steps {
		got := run(t, strings.NewReader(s.stdin), strings.Fields(s.args)...)
		if got.status != s.status || got.stdout != s.stdout || !strings.Contains(got.stderr, s.stderr) {
			t.Errorf("%.80s: got %d, %q and %q\nwant %d, %q and %q", s.args, got.status, got.stdout, got.stderr, s.status, s.stdout, s.stderr)
		}
	}
}

func TestPartCommands(t *testing.T) {
	const program = "  - Name: DXIL\n    Program: { DXIL: 42 43 C0 DE }\n"
	root, stripped := containerOf(t, rootSignature), containerOf(t, "Parts:\n"+program)
	both := containerOf(t, "Parts:\n"+program+strings.TrimPrefix(rootSignature, "Parts:\n"))
	stale := root[:4] + strings.Repeat("x", 16) + root[20:]
	inDirectory(t, map[string]string{"debug.yaml": debugBuild, "root.bin": root, "raw": root[44:], "both.bin": both, "stale": stale})
	runSteps(t, []step{
		{args: "extract --part RTS0 both.bin", stdout: root[44:]},
		{args: "extract --part RTS0 --container both.bin", stdout: root},
		{args: "extract --part DXIL --bitcode debug.yaml", stdout: "BC\xC0\xDE"},
		{args: "extract --part RTS0 --bitcode both.bin", status: 1, stderr: "no bitcode"},
		{args: "extract --part PSV0 both.bin", status: 1, stderr: `["DXIL" "RTS0"]`},
		{args: "extract both.bin", status: 2, stderr: "part"},
		{args: "edit debug.yaml --strip-debug", stdout: stripped},
		{args: "edit debug.yaml --remove ILDN --set RTS0=root.bin", stdout: both},
		{args: "edit debug.yaml --strip-debug --set RTS0=raw", stdout: both},
		{args: "edit stale", stdout: stale, stderr: "stale"},
		{args: "edit stale --digest auto", stdout: root},
		{args: "edit root.bin --digest signed", status: 2, stderr: "preview-bypass"},
		{args: "edit root.bin --remove DXIL", status: 1, stderr: "no part"},
		{args: "edit root.bin --set PSV0=both.bin", status: 1, stderr: "no \"PSV0\" part"},
		{args: "edit root.bin --set RTS0", status: 2, stderr: "NAME=FILE"},
		{args: "export --as base64 root.bin", stdout: base64.StdEncoding.EncodeToString([]byte(root)) + "\n"},
		{args: "export --as c root.bin -o root.h"},
		{args: "edit root.h", stdout: root},
		{args: "export --as llvm-test root.bin -o root.test"},
		{args: "encode root.test", stdout: root},
		{args: "export --as llvm-test debug.yaml -o lossy.test", stderr: "ILDN"},
		{args: "export root.bin", status: 2, stderr: "as"},
	})
}

func TestLinks(t *testing.T) {
	const lit = "---\nParts: []\n---\nParts: [ { Name: [[N]] } ]\n"
	root := containerOf(t, rootSignature)
	decoded, _ := codec.Decode([]byte(root))
	linkTo := func(text string) string { return "http://127.0.0.1:8080/#" + codec.Link{Text: text}.Fragment() }
	litLink := linkTo(lit) + "&doc=2&define=N%3DPRIV"
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/sub/api/snippets/known" {
			_, _ = io.WriteString(w, rootSignature)
		} else {
			http.Error(w, `{"error": "no such snippet"}`, http.StatusNotFound)
		}
	}))
	defer server.Close()
	runSteps(t, []step{
		{args: "link", stdin: rootSignature, stdout: linkTo(rootSignature) + "\n"},
		{args: "link", stdin: root, stdout: linkTo(decoded) + "\n"},
		{args: "link --base https://example.com/x", stdin: "Parts: []", stdout: "https://example.com/x/#" + codec.Link{Text: "Parts: []"}.Fragment() + "\n"},
		{args: "link", stdin: debugBuild, stdout: linkTo(debugBuild) + "\n", stderr: "includes ILDN"},
		{args: "link --strip-debug", stdin: debugBuild, stdout: linkTo(strippedBuild) + "\n"},
		{args: "link --docnum 2 -D N=PRIV", stdin: lit, stdout: litLink + "\n", stderr: "in document 2"},
		{args: "encode " + litLink, stdout: containerOf(t, "Parts: [ { Name: PRIV } ]")},
		{args: "encode", stdin: linkTo(rootSignature) + "\r\n", stdout: root},
		{args: "decode " + linkTo(rootSignature), stdout: decoded},
		{args: "check " + linkTo("Part: []"), status: 1, stderr: "<link>:1:1: error"},
		{args: "encode " + linkTo(rootSignature)[:60], status: 1, stderr: "cut short"},
		{args: "encode " + server.URL + "/sub/s/known#tab=structure", stdout: root},
		{args: "encode " + server.URL + "/s/other", status: 1, stderr: `404: "no such snippet"`},
		{args: "encode " + server.URL + "/", status: 1, stderr: "no share link"},
	})
}
