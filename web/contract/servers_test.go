// Package contract holds the built dist/dxplay and the built Worker, under
// wrangler dev with its real D1, to the same tests.
package contract

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"

	"example.com/dxplay/internal/testenv"
)

// A server is one that is running. Its functions go behind its back, to its storage.
type server struct {
	url          string
	slow         bool // wrangler's proxy and inspector spend some 15 ms on each request
	plant        func(t testing.TB, texts map[string]string)
	breakStorage func(t testing.TB)
}

var servers = []struct {
	name  string
	start func(testing.TB) server
}{{"local", startLocal}, {"worker", startWorker}}

func startLocal(t testing.TB) server {
	dir := filepath.Join(t.TempDir(), "not", "yet", "made")
	return server{
		url: launch(t, serveCommand(t, dir)),
		plant: func(t testing.TB, texts map[string]string) {
			must(t, os.MkdirAll(dir, 0o700))
			for id, text := range texts {
				must(t, os.WriteFile(filepath.Join(dir, id+".yaml"), []byte(text), 0o600))
			}
		},
		breakStorage: func(t testing.TB) {
			must(t, os.RemoveAll(dir))
			must(t, os.WriteFile(dir, nil, 0o600))
		},
	}
}

func serveCommand(t testing.TB, dir string) *exec.Cmd {
	return exec.Command(built(t, "dist/dxplay"), "serve", "--addr", "127.0.0.1:0", "--data", dir)
}

func startWorker(t testing.TB) server {
	state := t.TempDir()
	d1 := func(t testing.TB, args ...string) {
		run(t, wrangler(t, append(append([]string{"d1"}, args...), "--local", "--persist-to", state)...))
	}
	d1(t, "migrations", "apply", "DB")
	return server{
		url:  launch(t, wrangler(t, "dev", "--local", "--ip", "127.0.0.1", "--port", "0", "--inspector-port", "0", "--persist-to", state)),
		slow: true,
		plant: func(t testing.TB, texts map[string]string) {
			var sql strings.Builder
			for id, text := range texts {
				fmt.Fprintf(&sql, "INSERT OR REPLACE INTO snippets (id, text) VALUES ('%s', CAST(x'%x' AS TEXT));", id, text)
			}
			d1(t, "execute", "DB", "--command", sql.String())
		},
		breakStorage: func(t testing.TB) { d1(t, "execute", "DB", "--command", "DROP TABLE snippets") },
	}
}

func wrangler(t testing.TB, args ...string) *exec.Cmd {
	built(t, "web/worker/dist/api.wasm")
	built(t, "web/worker/wrangler.toml")
	cmd := exec.Command(built(t, "web/worker/node_modules/.bin/wrangler"), args...)
	cmd.Dir = filepath.Dir(built(t, "web/worker/index.js"))
	cmd.Env = append(os.Environ(), "WRANGLER_LOG_PATH="+t.TempDir(), "WRANGLER_HIDE_BANNER=true", "NO_COLOR=1",
		"WRANGLER_SEND_METRICS=false", "WRANGLER_SEND_ERROR_REPORTS=false", "CLOUDFLARE_CF_FETCH_ENABLED=false")
	return cmd
}

// built returns the path of a file that the servers need. Looking at it also
// tells go test to forget its cached result when the file changes.
func built(t testing.TB, name string) string {
	t.Helper()
	if runtime.GOOS == "windows" {
		testenv.Missing(t, "Unix signals")
	}
	path := filepath.Join(testenv.Root(t), name)
	if _, err := os.Stat(path); err != nil {
		testenv.Missing(t, name+"; run ./build.sh test")
	}
	return path
}

var loopbackURL = regexp.MustCompile(`http://127\.0\.0\.1:[1-9]\d*`)

// launch runs a server until the test ends, and returns the address that it prints.
func launch(t testing.TB, cmd *exec.Cmd) string {
	t.Helper()
	output, err := cmd.StdoutPipe()
	must(t, err)
	cmd.Stderr = cmd.Stdout
	must(t, cmd.Start())
	stop := func() { _ = cmd.Process.Signal(os.Interrupt) }
	t.Cleanup(func() {
		stop()
		_ = cmd.Wait()
	})
	defer time.AfterFunc(time.Minute, stop).Stop()

	var said []string
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if url := loopbackURL.FindString(lines.Text()); url != "" {
			go func() { _, _ = io.Copy(io.Discard, output) }()
			return url
		}
		said = append(said, lines.Text())
	}
	t.Fatalf("%s printed no address: %q", cmd, said)
	return ""
}

func run(t testing.TB, cmd *exec.Cmd) []byte {
	t.Helper()
	output, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, output)
	}
	return output
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
