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

// shared is the one server and the one browser, started by the first test that needs them.
var shared struct {
	once    sync.Once
	err     error
	url     string
	browser context.Context
	stops   []func()
}

func TestMain(m *testing.M) {
	m.Run()
	for _, stop := range shared.stops {
		stop()
	}
}

func start(t testing.TB) {
	t.Helper()
	chromium := testenv.Tool(t, "chromium")
	program := filepath.Join(testenv.Root(t), "dist", "dxplay")
	if runtime.GOOS == "windows" {
		program += ".exe"
	}
	if _, err := os.Stat(program); err != nil {
		testenv.Missing(t, "dist/dxplay; run ./build.sh")
	}
	shared.once.Do(func() {
		if shared.err = startServer(program); shared.err == nil {
			shared.err = startBrowser(chromium)
		}
	})
	if shared.err != nil {
		t.Fatal(shared.err)
	}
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
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	browser, stopBrowser := chromedp.NewContext(allocator)
	shared.browser = browser
	shared.stops = append(shared.stops, stopBrowser, stopAllocator)
	return chromedp.Do(browser)
}
