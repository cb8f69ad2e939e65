//go:build browsers

// Package browsers follows the main journeys in Chromium, Firefox and WebKit. Run it with ./build.sh browsers.
package browsers

import (
	"bufio"
	"flag"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/dxplay/internal/testenv"
)

var (
	firefox     = flag.String("firefox", "firefox-esr", "the Firefox to test, such as the `path` of an older one")
	screenshots = flag.String("screenshots", "", "save light and dark pictures of the journeys in this `directory`")
)

// An engine is a kind of browser.
type engine struct {
	name   string
	driver string
	// options returns the capabilities that start the browser and have it save files in a directory.
	options func(t *testing.T, downloads string) object
}

// Chromium and Firefox would call their makers, so they may look up no name but localhost.
var engines = []engine{
	{name: "chromium", driver: "chromedriver", options: func(t *testing.T, downloads string) object {
		args := []string{"--headless", "--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"}
		if os.Geteuid() == 0 {
			args = append(args, "--no-sandbox") // Chromium refuses to sandbox root.
		}
		return object{"goog:chromeOptions": object{"binary": tool(t, "chromium"), "args": args, "prefs": object{
			"download.default_directory":                                 downloads,
			"profile.default_content_setting_values.automatic_downloads": 1,
		}}}
	}},
	{name: "firefox", driver: "geckodriver", options: func(t *testing.T, downloads string) object {
		return object{"moz:firefoxOptions": object{"binary": tool(t, *firefox), "args": []string{"-headless"}, "prefs": object{
			"browser.download.dir":             downloads,
			"browser.download.folderList":      2,
			"browser.download.alwaysOpenPanel": false,
			"network.dns.disabled":             true,
		}}}
	}},
	{name: "webkit", driver: "WebKitWebDriver", options: func(*testing.T, string) object { return object{} }},
}

func tool(t *testing.T, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		t.Fatal(err)
	}
	return path
}

// eventually waits until a check passes, and fails with its last complaint if it never does.
func eventually(t *testing.T, check func() error) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(50 * time.Millisecond) {
		if err := check(); err == nil {
			return
		} else if time.Now().After(deadline) {
			t.Fatal(err)
		}
	}
}

// start runs a program until stop is called or the test ends.
func start(t *testing.T, cmd *exec.Cmd) (stop func()) {
	t.Helper()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	stop = sync.OnceFunc(func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	})
	t.Cleanup(stop)
	return stop
}

func freePort(t *testing.T) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
}

// A browser is one running engine, with an empty profile.
type browser struct {
	session   remote
	downloads string
}

func (e engine) launch(t *testing.T) browser {
	t.Helper()
	home, downloads, port := t.TempDir(), t.TempDir(), freePort(t)
	driver := exec.Command(tool(t, e.driver), "--port="+port)
	driver.Env = append(os.Environ(), "HOME="+home, "XDG_CONFIG_HOME="+home)
	// This tells WebKit where to save files.
	if err := os.WriteFile(filepath.Join(home, "user-dirs.dirs"), fmt.Appendf(nil, "XDG_DOWNLOAD_DIR=%q\n", downloads), 0o600); err != nil {
		t.Fatal(err)
	}
	start(t, driver)
	server := remote("http://127.0.0.1:" + port)
	eventually(t, func() error { return server.call(http.MethodGet, "/status", nil, nil) })

	var made struct {
		SessionID    string
		Capabilities struct{ BrowserName, BrowserVersion string }
	}
	wanted := object{"capabilities": object{"alwaysMatch": e.options(t, downloads)}}
	if err := server.call(http.MethodPost, "/session", wanted, &made); err != nil {
		t.Fatal(err)
	}
	t.Log(made.Capabilities.BrowserName, made.Capabilities.BrowserVersion)
	session := server + "/session/" + remote(made.SessionID)
	t.Cleanup(func() { _ = session.call(http.MethodDelete, "", nil, nil) })
	return browser{session, downloads}
}

// serve starts the playground on a new port, where the browser has stored nothing yet.
func serve(t *testing.T) (address string, stop func()) {
	t.Helper()
	server := exec.Command(filepath.Join(testenv.Root(t), "dist", "dxplay"), "serve", "--addr", "127.0.0.1:0", "--data", t.TempDir())
	output, err := server.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	stop = start(t, server)
	line, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		t.Fatalf("dxplay serve printed no address: %v", err)
	}
	return strings.TrimSpace(line), stop
}

// elsewhere gives a local server's other name. To a browser that is another site.
func elsewhere(address string) string { return strings.Replace(address, "127.0.0.1", "localhost", 1) }
