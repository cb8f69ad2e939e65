// Package e2e uses the built dist/dxplay in a real Chromium, as a person would.
package e2e

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"example.com/dxplay/internal/testenv"
)

// shared is the one server, started by the first test that needs it, and the browsers.
var shared struct {
	once  sync.Once
	err   error
	url   string
	mu    sync.Mutex
	idle  map[string][]context.Context // by program
	inUse map[testing.TB]context.Context
	stops []func()
}

func TestMain(m *testing.M) {
	m.Run()
	for _, stop := range shared.stops {
		stop()
	}
}

func start(t testing.TB) {
	t.Helper()
	program := filepath.Join(testenv.Root(t), "dist", "dxplay")
	if runtime.GOOS == "windows" {
		program += ".exe"
	}
	if _, err := os.Stat(program); err != nil {
		testenv.Missing(t, "dist/dxplay; run ./build.sh")
	}
	shared.once.Do(func() {
		shared.idle, shared.inUse = map[string][]context.Context{}, map[testing.TB]context.Context{}
		shared.err = startServer(program)
	})
	if shared.err != nil {
		t.Fatal(shared.err)
	}
}

const headlessShell = "chromium-headless-shell"

// chromiumFor prefers the headless shell for tests: the same engine without the browser's
// own windows, which cost as much again as the page does. Benchmarks time what people use.
func chromiumFor(t testing.TB) string {
	t.Helper()
	if _, isTest := t.(*testing.T); isTest {
		if shell, err := exec.LookPath(headlessShell); err == nil {
			return shell
		}
	}
	return testenv.Tool(t, "chromium")
}

// browserFor lets a test run beside others. It has a browser to itself, and so the clipboard and the focus.
func browserFor(t testing.TB) context.Context {
	t.Helper()
	chromium := chromiumFor(t)
	start(t)
	shared.mu.Lock()
	browser, ok := shared.inUse[t]
	shared.mu.Unlock()
	if ok {
		return browser
	}
	if test, ok := t.(*testing.T); ok {
		test.Parallel()
	}
	shared.mu.Lock()
	defer shared.mu.Unlock()
	if len(shared.idle[chromium]) == 0 {
		if err := startBrowser(chromium); err != nil {
			t.Fatal(err)
		}
	}
	browser, shared.idle[chromium] = shared.idle[chromium][0], shared.idle[chromium][1:]
	shared.inUse[t] = browser
	t.Cleanup(func() {
		shared.mu.Lock()
		defer shared.mu.Unlock()
		delete(shared.inUse, t)
		shared.idle[chromium] = append(shared.idle[chromium], browser)
	})
	return browser
}

func startServer(program string) error {
	data, err := os.MkdirTemp("", "dxplay-e2e-")
	if err != nil {
		return err
	}
	server := exec.Command(program, "serve", "--addr", "127.0.0.1:0", "--data", data)
	output, err := server.StdoutPipe()
	if err != nil {
		return err
	}
	if err := server.Start(); err != nil {
		return err
	}
	shared.stops = append(shared.stops, func() {
		_ = server.Process.Kill()
		_ = server.Wait()
		_ = os.RemoveAll(data)
	})
	line, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		return fmt.Errorf("dxplay serve printed no address: %w", err)
	}
	shared.url = strings.TrimSuffix(strings.TrimSpace(line), "/")
	return nil
}

func startBrowser(chromium string) error {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(chromium),
		chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // Chromium refuses to sandbox root.
	)
	if filepath.Base(chromium) == headlessShell {
		// Each test compiles the WebAssembly afresh, and uses little of it for long.
		// So optimize only the functions that are very hot.
		options = append(options, chromedp.Flag("js-flags", "--wasm-tiering-budget=500000000"))
	}
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	browser, stopBrowser := chromedp.NewContext(allocator)
	shared.idle[chromium] = append(shared.idle[chromium], browser)
	shared.stops = append(shared.stops, stopBrowser, stopAllocator)
	return chromedp.Do(browser)
}
